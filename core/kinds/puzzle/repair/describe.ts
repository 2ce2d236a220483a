// From a proven variant to the repair that a designer reads: its words, its size, and the keys that it changes.
import { CELL_KINDS, CELLS, isTrap } from '../../../level/cell-kinds';
import { coordinatesOf, type Rect, rectOf } from '../../../level/grid';
import type { Cell, Program, Puzzle } from '../../../level/level';
import type { Repair } from '../../../level/repair';
import { capitalised, counted, inWords } from '../../../wording';
import { blocksIn, countActions } from '../program';
import { programPhrase } from '../program-text';
import type { PuzzleWin } from '../search/wins';
import { withoutFlags } from '../starters';
import { changedCells, type Variant, variantOf, levelOf, pointOn } from './variant';
import { type Toolbox, withToolbox } from './toolbox';

/** How large each change counts as, in cells. A figure that moves alters two. */
const SIZE = { cell: 1, figure: 2, withdrawn: 3, locked: 3, line: 4, count: 3 } as const;

/** More cells than this are counted, not listed. */
const MOST_NAMED = 4;

export interface SizedRepair extends Repair<Puzzle> {
  size: number;
}

interface Part {
  text: string;
  size: number;
  changed?: Rect[];
}

function growthParts({ growth }: Variant, { width, height }: Puzzle): Part[] {
  return growth.map(({ axis, at, count }) => ({
    text: `add ${counted(count, axis === 'x' ? 'column' : 'row')} at ${axis} = ${at}`,
    size: SIZE.line * count,
    changed: [axis === 'x' ? { x: at, y: 0, width: count, height } : { x: 0, y: at, width, height: count }],
  }));
}

/** "a wall", but "walls"; "ground" and "ice" stay. */
function pluralOf(kind: Cell, count: number): string {
  const { phrase } = CELL_KINDS[kind];
  return count > 1 && phrase !== kind ? `${kind}s` : phrase;
}

function cellParts(variant: Variant, origin: Variant): Part[] {
  const cells = changedCells(variant, origin);
  const trapCount = variant.cells.filter((kind) => isTrap(CELLS[kind])).length;
  return CELLS.flatMap((kind, index) => {
    const points = cells
      .filter((cell) => variant.cells[cell] === index)
      .map((cell) => pointOn(variant, cell));
    if (points.length === 0) return [];
    const where =
      cells.length > MOST_NAMED
        ? `on ${counted(points.length, 'cell')}`
        : `at ${inWords(points.map(coordinatesOf))}`;
    const what = pluralOf(kind, points.length);
    const remark = isTrap(kind) && trapCount > 1 ? ` (${trapCount} traps in all)` : '';
    return {
      text: `put ${what} ${where}${remark}`,
      size: SIZE.cell * points.length,
      changed: points.map(rectOf),
    };
  });
}

function figureParts(variant: Variant, origin: Variant, { player, target }: Puzzle): Part[] {
  const part = (text: string, size: number, ...cells: number[]): Part => ({
    text,
    size,
    changed: [...new Set(cells)].map((cell) => rectOf(pointOn(variant, cell))),
  });
  const [start, oldStart] = [variant.start >> 2, origin.start >> 2];
  const facing = (variant.start & 3) === (origin.start & 3) ? '' : ` facing ${player.direction}`;
  const startText = start === oldStart ? `start${facing}` : `start at ${coordinatesOf(player)}${facing}`;
  return [
    ...(variant.start === origin.start ? [] : [part(startText, SIZE.figure, start)]),
    ...(variant.target === origin.target
      ? []
      : [part(`move the target to ${coordinatesOf(target)}`, SIZE.figure, variant.target)]),
  ];
}

function countParts(solution: Program, old: Program): Part[] {
  const countsIn = (program: Program): number[] =>
    blocksIn(program).flatMap(({ block }) => (block.action === 'for' ? [block.count] : []));
  const counts = countsIn(solution);
  return countsIn(old).flatMap((count, i) =>
    count === counts[i]
      ? []
      : { text: `make the solution's "for ${count}" a "for ${counts[i]}"`, size: SIZE.count },
  );
}

function toolboxParts({ withdrawn, locked }: Toolbox): Part[] {
  const names = inWords(withdrawn.map((action) => `"${action}"`));
  const blocks = countActions(locked) - 1;
  const starters = `give ${counted(blocks, 'locked starter')} (${programPhrase(locked.map(withoutFlags))})`;
  return [
    { text: `withdraw ${names} from the palette`, size: SIZE.withdrawn * withdrawn.length },
    { text: starters, size: SIZE.locked * blocks },
  ].filter(({ size }) => size > 0);
}

/** All of a repair that needs no proof. */
export function changeOf(
  level: Puzzle,
  toolbox: Toolbox,
  variant: Variant,
): Omit<SizedRepair, 'win' | 'isPar'> {
  const repaired = levelOf(withToolbox(level, toolbox), variant);
  const origin = variantOf(level, variant.growth);
  const parts = [
    ...growthParts(variant, repaired),
    ...cellParts(variant, origin),
    ...figureParts(variant, origin, repaired),
    ...toolboxParts(toolbox),
    ...countParts(variant.solution, origin.solution),
  ];
  const { width, height, map, player, target, allowedActions, defaultActions } = repaired;
  return {
    summary: capitalised(parts.map(({ text }) => text).join('; ')),
    size: parts.reduce((sum, { size }) => sum + size, 0),
    keys: {
      width,
      height,
      map,
      player,
      target,
      allowedActions,
      ...(toolbox.locked.length > 0 && { defaultActions }),
    },
    insertions: variant.growth,
    changed: parts.flatMap(({ changed = [] }) => changed),
  };
}

export function repairOf(
  level: Puzzle,
  toolbox: Toolbox,
  variant: Variant,
  { win, fewestCycles }: { win: PuzzleWin; fewestCycles: number },
): SizedRepair {
  const change = changeOf(level, toolbox, variant);
  const isPar = fewestCycles >= win.cycles;
  const caveat = `. The solution then has the fewest blocks, but is still beaten in cycles: ${fewestCycles} against its ${win.cycles}`;
  return { ...change, summary: change.summary + (isPar ? '' : caveat), win, isPar };
}
