import type { Puzzle } from '../../../level/level';
import { boardOf } from '../board';
import { countActions } from '../program';
import { replay } from '../replay';
import { LOST, routesOf, straightLine } from '../route';
import { kitsOf, type Piece } from '../starters';
import { FREE, type Problem, type Stage } from './unit';
import { Wins } from './wins';

export interface Setup {
  problem: Problem;
  /** One for each way to take the starters apart. */
  stages: Stage[];
  /** Whether those are all the ways. */
  isComplete: boolean;
  /** The blocks that every program has: the start and the starters. */
  baseActions: number;
}

/** What a search starts from, with the wins that need none. Undefined if no moves and turns reach the target. */
export function setUp(level: Puzzle): { setup: Setup; wins: Wins } | undefined {
  const { allowedActions: allowed, defaultActions: starters = [], optimalSolution: stored = [] } = level;
  const board = boardOf(level);
  const routes = routesOf(board, allowed);
  if (routes.distance[board.start] === LOST) return undefined;

  const wins = new Wins();
  for (const solution of [stored, straightLine(routes, board.start)]) {
    const { outcome, faults, actions, cycles } = replay(level, solution, board);
    if (outcome === 'won' && faults.length === 0) wins.add({ actions, cycles, solution });
  }

  const pieces: Piece[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (piece: Piece): number => {
    const text = JSON.stringify(piece);
    if (!indexes.has(text)) indexes.set(text, pieces.push(piece) - 1);
    return indexes.get(text)!;
  };
  const { kits, complete } = kitsOf(starters);
  const stages = kits.map(({ pinned, loose }) => ({
    ...FREE,
    pinned: pinned.map(indexOf),
    loose: loose.map(indexOf).sort((a, b) => a - b),
  }));
  const problem = { board, next: routes.next, distance: routes.distance, allowed, pieces };
  return { setup: { problem, stages, isComplete: complete, baseActions: countActions(starters) }, wins };
}
