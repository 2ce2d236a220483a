import { wins } from '../check/check-level';
import type { Level, SolutionOf } from '../level/level';
import type { Counts, Replay, Search, SearchResult } from '../level/solution';
import { counted } from '../wording';
import { Stopped } from '../jobs/task-runner';
import { cyclesText } from '../kinds/cycles-text';
import { kindOf } from '../kinds/kind-of';

type Result<L extends Level> = SearchResult<SolutionOf<L>>;

/** Runs one of a kind's searches. If the runner is stopped, the answer is the best so far. */
async function searchUntilStopped<L extends Level>(
  level: L,
  search: Search<SolutionOf<L>>,
  solve: (search: Search<SolutionOf<L>>) => Promise<Result<L>>,
  ofStored: (stored: Replay) => Partial<Result<L>> = () => ({}),
): Promise<Result<L>> {
  let best: Result<L> = { status: 'not-found' };
  const onProgress: typeof search.onProgress = (result, spent) => {
    best = result;
    search.onProgress?.(result, spent);
  };
  try {
    return await solve({ ...search, onProgress });
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
  if (best.win) return best;
  // The search may have been stopped before it had even played the stored solution.
  const solution = level.optimalSolution as SolutionOf<L> | undefined;
  const stored = solution && kindOf(level).replay(level);
  if (!solution || !wins(stored)) return { note: 'the search was stopped before it found a win', ...best };
  const win = { actions: stored.actions, cycles: stored.cycles, solution };
  return { status: 'best-found', win, lowerBound: best.lowerBound, ...ofStored(stored) };
}

/** Searches a playable level for its par. If the runner is stopped, the answer is the best so far. */
export function searchPar<L extends Level>(level: L, search: Search<SolutionOf<L>>): Promise<Result<L>> {
  return searchUntilStopped(level, search, (each) => kindOf(level).solve(level, each));
}

/** Why a playable level has no best score to search for, if it has none. */
export function whyNoBestScore(level: Level): string | undefined {
  const { bestScore, name } = kindOf(level);
  return bestScore ? bestScore.whyNoTips(level) : `a ${name} has no tips`;
}

/** As `searchPar`, for the win with the most tips. Ask `whyNoBestScore` first. */
export function searchBestScore<L extends Level>(
  level: L,
  search: Search<SolutionOf<L>>,
): Promise<Result<L>> {
  const solve = (each: typeof search): Promise<Result<L>> => kindOf(level).bestScore!.solve(level, each);
  return searchUntilStopped(level, search, solve, ({ tips }) => ({ tips }));
}

export function tipsText(coins: number): string {
  return `${counted(coins, 'coin')} in tips`;
}

/** Such as "5 blocks, 70 cycles". */
export function countsText(level: Level, { actions, cycles }: Counts): string {
  return `${counted(actions, kindOf(level).units.action)}, ${cyclesText(level, cycles)}`;
}

/** Why a search has no win to show. */
export function noWinText({ status, note }: SearchResult): string {
  return note ?? (status === 'unsolvable' ? 'the level cannot be won' : 'no win was found');
}
