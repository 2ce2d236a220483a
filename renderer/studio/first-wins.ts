// Some win for each level whose stored solution a change defeats. Any win shows that the level is not broken, and makes its
// file valid. The search for par goes on after the writing.
import pLimit from 'p-limit';
import type { CheckedLevel } from '../../core/check/check-level';
import type { SearchResult } from '../../core/level/solution';
import { PRIORITY } from './job-cache';
import type { Studio } from './studio';

const SEARCHES_AT_ONCE = 4;

/** The first win of each playable level, or the search that found none, by `winKey`. */
export type FirstWins = ReadonlyMap<string, SearchResult>;

/** Levels that play alike share a search. */
export function winKey({ kind, playable }: CheckedLevel): string {
  return kind.playKey(playable!);
}

async function firstWin(studio: Studio, level: CheckedLevel, signal: AbortSignal): Promise<SearchResult> {
  const runner = studio.pool.runner(PRIORITY.par);
  let first: SearchResult | undefined;
  const onProgress = (found: SearchResult): void => {
    if (!found.win) return;
    first ??= found;
    runner.stop();
  };
  signal.addEventListener('abort', runner.stop);
  try {
    const last = await studio.par.searchPar(level.playable!, { runner, unlimited: false, onProgress });
    return first ?? last;
  } finally {
    runner.stop();
    signal.removeEventListener('abort', runner.stop);
  }
}

export interface WinsWanted {
  /** Ends the searches. Those that it cuts short are left out of the result. */
  signal: AbortSignal;
  /** Is given such as "finding a win for each changed level: 2 of 5…". */
  onProgress: (doing: string) => void;
  /** One level without a win ends the other searches. */
  endsAtNoWin?: boolean;
}

export async function findWins(
  studio: Studio,
  levels: readonly CheckedLevel[],
  { signal, onProgress, endsAtNoWin }: WinsWanted,
): Promise<FirstWins> {
  const wanted = new Map(levels.map((level) => [winKey(level), level]));
  const found = new Map<string, SearchResult>();
  const ending = new AbortController();
  const ended = AbortSignal.any([signal, ending.signal]);
  const report = (): void =>
    onProgress(`finding a win for each changed level: ${found.size} of ${wanted.size}…`);
  if (wanted.size > 0) report();
  await pLimit(SEARCHES_AT_ONCE)
    .map([...wanted], async ([key, level]) => {
      const result = ended.aborted ? undefined : await firstWin(studio, level, ended);
      if (!result || ended.aborted) return;
      found.set(key, result);
      report();
      if (endsAtNoWin && !result.win) ending.abort();
    })
    .finally(() => ending.abort());
  return found;
}
