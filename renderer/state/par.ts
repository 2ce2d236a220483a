// Searches for par. One starts after each edit, so that Save seldom has to wait.
import { create } from 'zustand';
import type { Level } from '../../core/level/level';
import type { SearchResult, Win } from '../../core/level/solution';
import { type CheckedLevel, wins } from '../../core/check/check-level';
import { kindOf } from '../../core/kinds/kind-of';
import { PRIORITY, pool } from '../workers/pool';
import { searchInWorker } from '../workers/search-in-worker';
import { activeDocument, useActiveDocument, useDocuments } from './documents';
import { messageOf } from './notices';

export interface ParSearch {
  /** `stopped` was cut short by the designer; `failed` by a crash, which `failure` describes. */
  state: 'running' | 'finished' | 'stopped' | 'failed';
  best?: SearchResult;
  /** The share of the budget spent. */
  spent: number;
  failure?: string;
  /** Settles with the last `best`, also when stopped. */
  done: Promise<SearchResult>;
  stop: () => void;
  /** Someone waits for it, so an edit does not end it. */
  wanted: boolean;
}

const REMEMBERED = 100;
const PAUSE_AFTER_EDIT_MS = 40;

const useSearches = create<{ searches: ReadonlyMap<string, ParSearch> }>(() => ({ searches: new Map() }));
/** The same for levels that play alike, so that a new title or a stored par needs no new search. */
export const playKey = (level: Level): string => kindOf(level).playKey(level);

function searchAt(key: string): ParSearch | undefined {
  return useSearches.getState().searches.get(key);
}

function put(key: string, search: ParSearch | undefined): void {
  const others = [...useSearches.getState().searches].filter(([other]) => other !== key).slice(-REMEMBERED);
  useSearches.setState({ searches: new Map(search ? [...others, [key, search]] : others) });
}

function start(level: Level, wanted: boolean, seconds?: number): ParSearch {
  const key = playKey(level);
  const earlier = searchAt(key);
  earlier?.stop();
  const runner = pool.runner(PRIORITY.par);
  const began = performance.now();
  const timer = seconds === undefined ? undefined : setTimeout(runner.stop, seconds * 1000);
  let cutShort = false;
  const stop = (): void => {
    cutShort = true;
    runner.stop();
  };
  const update = (change: Partial<ParSearch>): void => {
    const search = searchAt(key);
    if (search?.stop === stop && search.state === 'running') put(key, { ...search, ...change });
  };
  // A search that goes on from an earlier one starts with its win as the one to beat.
  const known = earlier?.best?.win;
  const done = searchInWorker(
    { ...level, ...(known && { optimalSolution: known.solution }) },
    {
      runner,
      unlimited: seconds !== undefined,
      onProgress: (best, spent) =>
        update({ best, spent: seconds ? (performance.now() - began) / (seconds * 1000) : spent }),
    },
  );
  void done
    .then(
      (best) => update({ best, state: cutShort ? 'stopped' : 'finished' }),
      (error: unknown) => update({ state: 'failed', failure: messageOf(error) }),
    )
    .finally(() => {
      clearTimeout(timer);
      runner.stop();
    });
  const search: ParSearch = { state: 'running', best: earlier?.best, spent: 0, done, stop, wanted };
  put(key, search);
  return search;
}

/** The level's search with the default budget: the one under way or finished, or else a new one. */
export function parSearchOf(level: Level): ParSearch {
  const key = playKey(level);
  const search = searchAt(key);
  if (search?.state !== 'running' && search?.state !== 'finished') return start(level, true);
  put(key, { ...search, wanted: true });
  return search;
}

export function knownSearch(level: Level): ParSearch | undefined {
  return searchAt(playKey(level));
}

export function searchLonger(level: Level, seconds: number): void {
  start(level, true, seconds);
}

export function useParSearch(level: Level | undefined): ParSearch | undefined {
  return useSearches(({ searches }) => level && searches.get(playKey(level)));
}

/** The better of what the search found and what the level stores. */
export function bestWin({ playable, stored }: CheckedLevel, search: ParSearch | undefined): Win | undefined {
  const found = search?.best?.win;
  if (!playable?.optimalSolution || !wins(stored)) return found;
  return found && kindOf(playable).compare(found, stored) < 0
    ? found
    : { ...stored, solution: playable.optimalSolution };
}

/** The best win known for the level on show. */
export function useBestWin(): Win | undefined {
  const checked = useActiveDocument()?.checked;
  const search = useParSearch(checked?.playable);
  return checked && bestWin(checked, search);
}

/** Keeps a search going for the level on show, and ends those that nobody needs any more. */
export function searchInBackground(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  useDocuments.subscribe(() => {
    const level = activeDocument()?.checked.playable;
    for (const [key, search] of useSearches.getState().searches) {
      if (search.state !== 'running' || search.wanted || (level && key === playKey(level))) continue;
      put(key, undefined);
      search.stop();
    }
    clearTimeout(timer);
    timer = setTimeout(() => level && !knownSearch(level) && start(level, false), PAUSE_AFTER_EDIT_MS);
  });
}
