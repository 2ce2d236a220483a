import type { Level } from '../level/level';
import type { Counts, Search, SearchResult } from '../level/rule-set';
import { counted } from '../wording';
import { Stopped } from '../jobs/task-runner';
import { rulesOf } from '../kinds/rules-of';

/** Searches a playable level for its par. If the runner is stopped, the answer is the best so far. */
export async function searchPar(level: Level, search: Search): Promise<SearchResult> {
  let best: SearchResult = { status: 'not-found', note: 'the search was stopped before it found a win' };
  const onProgress: Search['onProgress'] = (result, spent) => {
    best = result;
    search.onProgress?.(result, spent);
  };
  try {
    return await rulesOf(level).solve({ ...search, onProgress });
  } catch (error) {
    if (error instanceof Stopped) return best;
    throw error;
  }
}

/** Such as "5 blocks, 70 cycles". */
export function countsText(level: Level, { actions, cycles }: Counts): string {
  return `${counted(actions, rulesOf(level).units.action)}, ${counted(cycles, 'cycle')}`;
}

/** Why a search has no win to show. */
export function noWinText({ status, note }: SearchResult): string {
  return note ?? (status === 'unsolvable' ? 'the level cannot be won' : 'no win was found');
}
