// Whether a trap changes anything, and how a player would come to fall in.
import type { TaskRunner } from '../../jobs/task-runner';
import { cellAt, isBlocked, isSlippery, isTrap } from '../../level/cell-kinds';
import { type Point, STEPS } from '../../level/grid';
import type { Cell, Program, Puzzle } from '../../level/level';
import type { SearchResult } from '../../level/solution';
import { BLOCKED, boardOf, pointOf } from './board';
import { comparePar } from './program';
import { routesOf, straightLine } from './route';
import { DEFAULT_WORK, type Solved, solve, solveNow } from './solve';

export interface Trap {
  cell: Point;
  kind: Cell;
  /** Set if no move ends on it, or no route to the target passes it. It may change par even so. */
  offRoute?: 'out-of-reach' | 'dead-end';
  /** The kinds of cell that could give another par if they stood where it does. */
  rivals: Cell[];
}

export interface Fall {
  cell: Point;
  /** Ends as `trapped` on that cell. */
  program: Program;
}

const MOST_FALLS = 20;
const FALL_WORK = 200_000;
/** The work, for all of a level's traps, of the searches that every check makes. */
const QUICK_WORK = 600_000;
/** What setting up a search counts as for each cell of the map, in loop passes. */
const CELL_WORK = 20;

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
  const { width, allowedActions } = level;
  if (!level.map.some((row) => row.some(isTrap))) return [];
  const board = boardOf(level);
  const movers = allowedActions.includes('move-forward') ? routesOf(board, allowedActions).reached : [];
  const landings = new Set(
    movers
      .filter((pose) => pose >> 2 !== board.targetCell && board.landing[pose] !== BLOCKED)
      .map((pose) => board.landing[pose]! >> 2),
  );
  const enRoute = cellsEnRoute(level);
  const stops = new Set(movers.map((pose) => pose >> 2));
  const senses = allowedActions.includes('if') || allowedActions.includes('switch');
  const hasIce = level.map.some((row) => row.some(isSlippery));
  const indexes = [...board.traps.keys()].filter((index) => board.traps[index]);
  return indexes.map((index): Trap => {
    const cell = pointOf(level, index);
    const trap = { cell, kind: cellAt(level, cell) };
    // A wall differs from a trap only in that conditions do not read it as path, and that it stops a slide safely.
    if (!landings.has(index)) {
      const isRead = senses && [-width, -1, 1, width].some((step) => stops.has(index + step));
      return { ...trap, offRoute: 'out-of-reach', rivals: isRead ? ['wall'] : [] };
    }
    const rivals: Cell[] = hasIce ? ['ground', 'wall', 'ice'] : senses ? ['ground', 'wall'] : ['ground'];
    return { ...trap, rivals, ...(!enRoute.has(index) && { offRoute: 'dead-end' }) };
  });
}

function withCell(level: Puzzle, { x, y }: Point, cell: Cell): Puzzle {
  return { ...level, map: level.map.with(y, level.map[y]!.with(x, cell)) };
}

/** The level with another cell for the trap. Par's program is stored in it, as a head start for its search. */
function rivalLevel(level: Puzzle, { cell }: Trap, rival: Cell, par: SearchResult<Program>): Puzzle {
  return { ...withCell(level, cell, rival), optimalSolution: par.win?.solution ?? [] };
}

function isSamePar(a: SearchResult<Program>, b: SearchResult<Program>): boolean {
  return a.status === 'proven' && b.status === 'proven' && comparePar(a.win!, b.win!) === 0;
}

/**
 * The traps that are off every route, and that a short search proves to leave par as it would be without them.
 * Being off the route is not enough: the best program often walks into a dead end and out again.
 */
export function idleTraps(level: Puzzle, traps = trapsOf(level)): Trap[] {
  let workLeft = QUICK_WORK;
  const search = (one: Puzzle): Solved | undefined => {
    workLeft -= CELL_WORK * level.width * level.height;
    const solved = workLeft > 0 ? solveNow(one, workLeft) : undefined;
    workLeft -= solved?.work ?? 0;
    return solved;
  };
  const offRoute = traps.filter((trap) => trap.offRoute);
  const par = offRoute.some(({ rivals }) => rivals.length > 0) ? search(level) : undefined;
  const keepsPar = (trap: Trap, rival: Cell): boolean => {
    if (par?.status !== 'proven') return false;
    const other = search(rivalLevel(level, trap, rival, par));
    return other !== undefined && isSamePar(par, other);
  };
  return offRoute.filter((trap) => trap.rivals.every((rival) => keepsPar(trap, rival)));
}

/** The idle traps that `idleTraps` could not prove so. All of them share one default budget. */
export async function furtherIdleTraps(
  level: Puzzle,
  par: SearchResult<Program>,
  runner: TaskRunner,
): Promise<Trap[]> {
  if (par.status !== 'proven') return [];
  let workLeft = DEFAULT_WORK;
  const keepsPar = async (trap: Trap): Promise<boolean> => {
    for (const rival of trap.rivals) {
      workLeft -= CELL_WORK * level.width * level.height;
      if (workLeft <= 0) return false;
      const other = await solve(rivalLevel(level, trap, rival, par), { runner }, { work: workLeft });
      workLeft -= other.work;
      if (!isSamePar(par, other)) return false;
    }
    return true;
  };
  const traps = trapsOf(level);
  const known = new Set(idleTraps(level, traps));
  const idle: Trap[] = [];
  for (const trap of traps) if (trap.offRoute && !known.has(trap) && (await keepsPar(trap))) idle.push(trap);
  return idle;
}

/** The level with this trap and the target swapped. A program that wins it falls into the trap of the real level. */
function aimedAt(level: Puzzle, trap: Point): Puzzle {
  const swapped = withCell(withCell(level, level.target, 'hole'), trap, 'ground');
  return { ...swapped, target: trap, optimalSolution: [] };
}

/** A short program that falls into each of the first 20 traps in reach that are not idle. It keeps to the starters if it can. */
export async function trapFalls(level: Puzzle, runner: TaskRunner): Promise<Fall[]> {
  const falls: Fall[] = [];
  const traps = trapsOf(level);
  const idle = new Set(idleTraps(level, traps));
  const active = traps.filter((trap) => trap.offRoute !== 'out-of-reach' && !idle.has(trap));
  for (const { cell } of active.slice(0, MOST_FALLS)) {
    const aimed = aimedAt(level, cell);
    const { win } = await solve(aimed, { runner }, { work: FALL_WORK });
    const board = boardOf(aimed);
    const program = win?.solution ?? straightLine(routesOf(board, level.allowedActions), board.start);
    falls.push({ cell, program });
  }
  return falls;
}
