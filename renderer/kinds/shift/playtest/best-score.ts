import { when } from 'mobx';
import { shiftKind } from '../../../../core/kinds/shift/kind';
import type { InputScript, Shift } from '../../../../core/level/level';
import type { SearchResult } from '../../../../core/level/solution';
import { noWinText, searchBestScore, whyNoBestScore } from '../../../../core/par/search';
import type { Job } from '../../../studio/job';
import { JobCache, type JobRequest, PRIORITY } from '../../../studio/job-cache';
import { makeState } from '../../../studio/observable';
import type { Services } from '../../../studio/services';

type Result = SearchResult<InputScript>;

/** A tab's search for the win with the most tips. It runs only when asked for, and its results are remembered. */
export class BestScoreSearch {
  running?: { playKey: string; job: Job<Result>; stop: () => void } = undefined;
  private readonly cache: JobCache<Result>;

  constructor(private readonly studio: Services) {
    this.cache = new JobCache(studio.pool, { priority: PRIORITY.shown, capacity: 10 });
    makeState(this);
  }

  /** Calls `onFound` with the win, unless the search is cancelled first. Where there is none, a notice says why. */
  start(level: Shift, onFound: (solution: InputScript, tips: number) => void): void {
    this.cancel();
    const refuse = (why: string): void => this.studio.notices.notify(`There is no best score: ${why}.`);
    const whyNot = whyNoBestScore(level);
    if (whyNot) return refuse(whyNot);
    const key = shiftKind.playKey(level);
    const request: JobRequest<Result> = {
      key,
      work: (runner, report) =>
        searchBestScore(level, { runner, onProgress: (_, progress) => report({ progress }) }),
    };
    const release = this.cache.need(request);
    const known = this.cache.get(key)!;
    const job = known.failure ? this.cache.restart(request) : known;
    // `start` is an action, so even for a job that is over already, the effect runs only after `running` is set.
    const stopWaiting = when(
      () => job.isOver,
      () => {
        this.cancel();
        const { value, failure } = job;
        if (value?.win) onFound(value.win.solution, value.tips!);
        else refuse(value ? noWinText(value) : `the search failed (${failure})`);
      },
    );
    const stop = (): void => {
      stopWaiting();
      release();
    };
    this.running = { playKey: key, job, stop };
  }

  cancel(): void {
    this.running?.stop();
    this.running = undefined;
  }
}
