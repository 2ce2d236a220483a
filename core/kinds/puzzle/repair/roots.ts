// The variants from which a search for changes of cells sets out: the level itself, or with a figure moved, or grown.
import { dequal } from 'dequal';
import { withValue } from '../../../json/value';
import { CELLS, canStandOn } from '../../../level/cell-kinds';
import type { Program, Puzzle } from '../../../level/level';
import { LIMITS } from '../../../limits';
import { isBuildable } from '../buildable';
import { blocksIn, MOST } from '../program';
import { type Variant, variantOf, freeCells, type Site, type Growth, isWalledIn, pointOn } from './variant';

export type RootKind = 'level' | 'target' | 'start' | 'growth';

/** The most rows, and the most columns, that a map gains. */
export const MOST_GROWTH = 3;
/** Rows and columns are added together only where there are no more pairs of places for them than this. */
const MOST_PAIRS = 900;
/** Counts are raised in every combination only for so many loops; more loops are raised one at a time, or all alike. */
const MOST_COMBINED = 3;

/** Roots are made on demand, since there may be many thousands. */
export interface Roots {
  count: number;
  at: (index: number) => Variant;
}

function listed<Item>(items: readonly Item[], variant: (item: Item) => Variant): Roots {
  return { count: items.length, at: (index) => variant(items[index]!) };
}

/** The cells to which a figure can go, the nearest to `from` first. */
function standingCells(site: Site, variant: Variant, from: number, taken: number): number[] {
  const free = freeCells(site, variant);
  const origin = pointOn(variant, from);
  const distance = (cell: number): number => {
    const { x, y } = pointOn(variant, cell);
    return Math.abs(x - origin.x) + Math.abs(y - origin.y);
  };
  return [...free.keys()]
    .filter(
      (cell) => (free[cell] || cell === from) && cell !== taken && canStandOn(CELLS[variant.cells[cell]!]),
    )
    .sort((a, b) => distance(a) - distance(b));
}

/** Each place for one new line, as a copy of the line before it or after it. */
export function placesToGrow({ level, occupied }: Site, axis: 'x' | 'y'): Growth[] {
  const side = axis === 'x' ? 'width' : 'height';
  const lineAt = (index: number): unknown =>
    axis === 'y' ? level.map[index] : level.map.map((row) => row[index]);
  const holdsFigure = (index: number): boolean =>
    level.player[axis] === index || level.target[axis] === index;
  const margin = Number(isWalledIn(level));
  const places: Growth[] = [];
  for (let at = margin; at <= level[side] - margin && level[side] + MOST_GROWTH <= LIMITS.mapSide; at++) {
    if (occupied.some((rect) => rect[axis] < at && at < rect[axis] + rect[side])) continue;
    for (const source of [at - 1, at].filter((index) => index >= 0 && index < level[side])) {
      const last = places.at(-1);
      const isSame = last && last.at >= at - 1 && dequal(lineAt(last.source), lineAt(source));
      if (!isSame || !dequal(lineAt(at - 1), lineAt(source)) || holdsFigure(at - 1))
        places.push({ axis, at, source, count: 1 });
    }
  }
  return places;
}

/** The solution with the counts of one or more of its loops raised by up to MOST_GROWTH, the least change first. */
export function raisedCounts({ optimalSolution: solution = [], defaultActions = [] }: Puzzle): Program[] {
  const loops = blocksIn(solution).flatMap(({ block, path }) =>
    block.action === 'for' ? [{ count: block.count, path: [...path, 'count'] }] : [],
  );
  const amounts = [...Array(MOST_GROWTH + 1).keys()];
  const raises =
    loops.length <= MOST_COMBINED
      ? loops.reduce<number[][]>((all) => all.flatMap((raise) => amounts.map((by) => [...raise, by])), [[]])
      : amounts.flatMap((by) => [
          loops.map(() => by),
          ...loops.map((one) => loops.map((loop) => (loop === one ? by : 0))),
        ]);
  const total = (raise: number[]): number => raise.reduce((sum, by) => sum + by, 0);
  return raises
    .filter((raise) => total(raise) > 0 && loops.every(({ count }, i) => count + raise[i]! <= MOST.count))
    .sort((a, b) => total(a) - total(b))
    .map((raise) =>
      loops.reduce((all, { count, path }, i) => withValue(all, path, count + raise[i]!) as Program, solution),
    )
    .filter((program) => isBuildable(program, defaultActions));
}

/** Each way to add rows, columns or both, the fewest lines first. */
function growths(site: Site): Growth[][] {
  const [columns, rows] = [placesToGrow(site, 'x'), placesToGrow(site, 'y')];
  const pairs =
    columns.length * rows.length > MOST_PAIRS ? [] : columns.flatMap((x) => rows.map((y) => [x, y]));
  const places = [...[...columns, ...rows].map((place) => [place]), ...pairs];
  return Array.from({ length: MOST_GROWTH }, (_, less) =>
    places.map((lines) => lines.map((line) => ({ ...line, count: less + 1 }))),
  )
    .flat()
    .sort((a, b) => a.length * a[0]!.count - b.length * b[0]!.count);
}

/** All growths with the solution as it is come before any with other counts. */
function grownRoots(site: Site): Roots {
  const { level } = site;
  const [all, raised] = [growths(site), raisedCounts(level)];
  let last: Variant | undefined;
  const at = (index: number): Variant => {
    const later = index - all.length;
    const growth = all[later < 0 ? index : Math.floor(later / raised.length)]!;
    if (last?.growth !== growth) last = variantOf(level, growth);
    return later < 0 ? last : { ...last, solution: raised[later % raised.length]! };
  };
  return { count: all.length * (1 + raised.length), at };
}

export function rootsOf(site: Site, kind: RootKind): Roots {
  if (kind === 'growth') return grownRoots(site);
  const variant = variantOf(site.level);
  const start = variant.start >> 2;
  if (kind === 'level') return listed([variant], () => variant);
  if (kind === 'target')
    return listed(standingCells(site, variant, variant.target, start).slice(1), (target) => ({
      ...variant,
      target,
    }));
  const poses = standingCells(site, variant, start, variant.target).flatMap((cell) =>
    [0, 1, 3, 2].map((turns) => cell * 4 + ((variant.start + turns) & 3)),
  );
  return listed(poses.slice(1), (pose) => ({ ...variant, start: pose }));
}
