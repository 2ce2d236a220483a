// Searches for par. One starts after each edit, so that Save seldom has to wait.
import { when } from 'mobx';
import { wins } from '../../core/check/check-level';
import type { Pool } from '../../core/jobs/pool';
import { kindOf } from '../../core/kinds/kind-of';
import type { Level, SolutionOf } from '../../core/level/level';
import type { Replay, Search, SearchResult, Win } from '../../core/level/solution';
import type { Job } from './job';
import { JobCache, type JobRequest, PRIORITY } from './job-cache';
import { Restraint } from './restraint';

export type SearchPar = (level: Level, search: Required<Search>) => Promise<SearchResult>;

export type ParSearch<L extends Level = Level> = Job<SearchResult<SolutionOf<L>>>;

const PAUSE_AFTER_EDIT_MS = 40;

export class ParSearches {
  private readonly cache: JobCache<SearchResult>;
  /** That of the search which last began in the background. A level that plays alike shares that search. */
  private restraint?: Restraint;

  constructor(
    pool: Pool,
    /** One search, which is not shared or remembered. */
    readonly searchPar: SearchPar,
  ) {
    this.cache = new JobCache(pool, { priority: PRIORITY.par, capacity: 100 });
  }

  /** Levels that play alike share a search, so a new title or a stored par needs no new one. */
  of<L extends Level>(level: L): ParSearch<L> | undefined {
    return this.cache.get(kindOf(level).playKey(level)) as ParSearch<L> | undefined;
  }

  /** The better of what the search has found and what the level stores. `stored` is the replay of the latter. */
  bestWin<L extends Level>(level: L, stored: Replay | undefined): Win<SolutionOf<L>> | undefined {
    const found = this.of(level)?.value?.win;
    const solution = level.optimalSolution;
    if (!solution || !wins(stored)) return found;
    return found && kindOf(level).compare(found, stored) < 0 ? found : { ...stored, solution };
  }

  /** Searches until the returned function is called. */
  searchInBackground(level: Level): () => void {
    const { key, work } = this.request(level);
    const restraint = new Restraint();
    const restrained: typeof work = (runner, report) => {
      this.restraint = restraint;
      return work(restraint.on(runner), report);
    };
    return this.cache.need({ key, work: restrained }, PAUSE_AFTER_EDIT_MS);
  }

  /** Has the background search rest until the returned function is called, unless someone waits for its result. */
  holdBack(): (() => void) | undefined {
    return this.restraint?.hold();
  }

  /**
   * The search with the default budget, which runs to its end whatever is on show, or until `signal` is aborted and
   * nothing else needs it. One that was cut short starts again.
   */
  complete(level: Level, signal?: AbortSignal): ParSearch {
    this.restraint?.lift();
    const known = this.of(level);
    const isGood = known && (known.state === 'finished' || !known.isOver);
    return this.keepUntilOver(level, isGood ? known : this.cache.restart(this.request(level)), signal);
  }

  searchLonger(level: Level, seconds: number): void {
    this.keepUntilOver(level, this.cache.restart(this.request(level, seconds)));
  }

  dispose(): void {
    this.cache.dispose();
  }

  private keepUntilOver(level: Level, search: ParSearch, signal?: AbortSignal): ParSearch {
    const release = this.cache.need(this.request(level));
    when(() => search.isOver, { signal }).then(release, release);
    return search;
  }

  private request(level: Level, seconds?: number): JobRequest<SearchResult> {
    return {
      key: kindOf(level).playKey(level),
      work: (runner, report) => {
        const began = performance.now();
        const timer = seconds && setTimeout(runner.stop, seconds * 1000);
        // A search that goes on from an earlier one starts with that one's win as the one to beat.
        const known = this.of(level)?.value?.win;
        return this.searchPar(known ? { ...level, optimalSolution: known.solution } : level, {
          runner,
          unlimited: seconds !== undefined,
          onProgress: (value, spent) =>
            report({ value, progress: seconds ? (performance.now() - began) / (seconds * 1000) : spent }),
        }).finally(() => clearTimeout(timer));
      },
    };
  }
}

/** Waits for a search to end. A crash must not keep work from the disk, so it counts as a search that found nothing. */
export async function resultOf(search: ParSearch): Promise<SearchResult> {
  await when(() => search.isOver);
  if (search.failure) return { status: 'not-found', note: `the search failed (${search.failure})` };
  return search.value ?? { status: 'not-found', note: 'the search was stopped before it found a win' };
}
