import type { Puzzle } from '../../../level/level';
import { boardOf } from '../board';
import { countActions } from '../program';
import { replay } from '../replay';
import { LOST, routesOf, straightLine } from '../route';
import { splitsOf, type StarterGroup } from '../starters';
import { NONE_PENDING, type SearchSpace, type Pending } from './messages';
import { Wins } from './wins';

export interface Setup {
  space: SearchSpace;
  /** One for each way to take the starters apart. */
  starts: Pending[];
  /** Whether `starts` covers every way. */
  isComplete: boolean;
  /** The blocks that every program has: the start and the starters. */
  baseActions: number;
}

/** What a search starts from, and the wins known without searching. Undefined if no moves and turns reach the target. */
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

  const groups: StarterGroup[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (group: StarterGroup): number => {
    const text = JSON.stringify(group);
    if (!indexes.has(text)) indexes.set(text, groups.push(group) - 1);
    return indexes.get(text)!;
  };
  const { splits, complete } = splitsOf(starters);
  const starts = splits.map(({ pinned, loose }) => ({
    ...NONE_PENDING,
    pinned: pinned.map(indexOf),
    loose: loose.map(indexOf).sort((a, b) => a - b),
  }));
  const space = { board, next: routes.next, distance: routes.distance, allowed, groups };
  return { setup: { space, starts, isComplete: complete, baseActions: countActions(starters) }, wins };
}
