// Whether a trap changes anything, and how a player would come to fall in.
import type { TaskRunner } from '../../jobs/task-runner';
import { cellAt, isBlocked, isTrap } from '../../level/cell-kinds';
import { type Point, pointsIn, STEPS, wholeMap } from '../../level/grid';
import type { Cell, Program, Puzzle } from '../../level/level';
import { BLOCKED, boardOf, pointOf } from './board';
import { routesOf, straightLine } from './route';
import { solve } from './solve';

interface Trap {
  cell: Point;
  kind: Cell;
  /** Why it changes nothing: no move ends on it, or no route to the target passes it. Absent if it matters. */
  idle?: 'out-of-reach' | 'dead-end';
}

export interface Fall {
  cell: Point;
  /** Ends as `trapped` on that cell. */
  program: Program;
}

const MOST_FALLS = 20;
const FALL_WORK = 200_000;

/**
 * The cells on some path from start to target that visits no cell twice. With an edge added between those two, they
 * are that edge's biconnected component, found by a depth-first walk that takes the added edge first.
 */
function cellsEnRoute(level: Puzzle): Set<number> {
  const indexOf = ({ x, y }: Point): number => y * level.width + x;
  const [start, target] = [indexOf(level.player), indexOf(level.target)];
  const steps = Object.values(STEPS);
  const seenAt = new Int32Array(level.width * level.height);
  seenAt[start] = 1;
  seenAt[target] = 2;
  // `earliest` is the earliest-seen cell that this one, or any reached through it, is beside.
  const visits = [{ cell: target, parent: start, earliest: 2, tried: 0 }];
  const stack = [...visits];
  for (let visit = stack.at(-1); visit; visit = stack.at(-1)) {
    const step = steps[visit.tried++];
    if (!step) {
      stack.pop();
      const parent = stack.at(-1);
      if (parent) parent.earliest = Math.min(parent.earliest, visit.earliest);
      continue;
    }
    const { x, y } = pointOf(level, visit.cell);
    const beside = { x: x + step.x, y: y + step.y };
    if (isBlocked(cellAt(level, beside))) continue;
    const cell = indexOf(beside);
    if (seenAt[cell] === 0) {
      seenAt[cell] = visits.length + 2;
      const child = { cell, parent: visit.cell, earliest: seenAt[cell]!, tried: 0 };
      visits.push(child);
      stack.push(child);
    } else visit.earliest = Math.min(visit.earliest, seenAt[cell]!);
  }
  const enRoute = new Set([target]);
  for (const { cell, parent, earliest } of visits)
    if (enRoute.has(parent) && earliest < seenAt[parent]!) enRoute.add(cell);
  return enRoute;
}

/** The level's traps, row by row. */
export function trapsOf(level: Puzzle): Trap[] {
  const { allowedActions } = level;
  if (!level.map.some((row) => row.some(isTrap))) return [];
  const board = boardOf(level);
  const movers = allowedActions.includes('move-forward') ? routesOf(board, allowedActions).reached : [];
  const landings = new Set(
    movers
      .filter((pose) => pose >> 2 !== board.targetCell && board.landing[pose] !== BLOCKED)
      .map((pose) => board.landing[pose]! >> 2),
  );
  const enRoute = cellsEnRoute(level);
  return pointsIn(wholeMap(level)).flatMap((cell, index): Trap[] => {
    if (!board.traps[index]) return [];
    const trap = { cell, kind: cellAt(level, cell) };
    if (!landings.has(index)) return [{ ...trap, idle: 'out-of-reach' }];
    return [enRoute.has(index) ? trap : { ...trap, idle: 'dead-end' }];
  });
}

/** The level with this trap and the target swapped. A program that wins it falls into the trap of the real level. */
function aimedAt(level: Puzzle, trap: Point): Puzzle {
  const put = (map: Cell[][], { x, y }: Point, cell: Cell): Cell[][] => map.with(y, map[y]!.with(x, cell));
  const map = put(put(level.map, level.target, cellAt(level, trap)), trap, 'ground');
  return { ...level, map, target: trap, optimalSolution: [] };
}

/** A short program that falls into each trap that matters, for the first 20 of them. It keeps to the starters if it can. */
export async function trapFalls(level: Puzzle, runner: TaskRunner): Promise<Fall[]> {
  const falls: Fall[] = [];
  const traps = trapsOf(level).filter(({ idle }) => !idle);
  for (const { cell } of traps.slice(0, MOST_FALLS)) {
    const aimed = aimedAt(level, cell);
    const { win } = await solve(aimed, { runner }, { work: FALL_WORK });
    const board = boardOf(aimed);
    const program = win?.solution ?? straightLine(routesOf(board, level.allowedActions), board.start);
    falls.push({ cell, program });
  }
  return falls;
}
