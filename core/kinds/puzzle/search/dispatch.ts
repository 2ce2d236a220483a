// Hands jobs to the runner in units of fixed work. What a unit is told depends only on the units merged before it was
// drawn up, and units are merged in order, so the result is the same for any size of runner.
import type { TaskRunner } from '../../../jobs/task-runner';
import type { Bounds, Job, Problem, Unit, UnitResult } from './unit';
import { writeStatements } from './writer';

/** Work is counted in loop passes. A unit takes some tens of milliseconds. */
const UNIT_WORK = 300_000;
/** While there are few units, each soon hands back its rest, to be shared among idle workers. */
const SHORT_UNIT_WORK = 40_000;
const MOST_JOBS = 2000;
/** How many units are drawn up ahead of the merge, and so how many workers one search can use. */
const WINDOW = 8;

/** Shared by every search that goes into one answer. */
export interface Budget {
  runner: TaskRunner;
  spent: number;
  /** Called after each unit. */
  onWork: () => void;
}

interface Merger {
  bounds: () => Bounds;
  merge: (result: UnitResult) => void;
}

/** Deals jobs out like cards, since neighbours tend to be of like size. */
function dealt(jobs: readonly Job[], hands: number): Job[][] {
  const count = Math.min(hands, jobs.length);
  return Array.from({ length: count }, (_, hand) => jobs.filter((_job, index) => index % count === hand));
}

/** Returns the jobs that were not done when the work spent reached `limit`. */
export async function dispatch(
  problem: Problem,
  jobs: readonly Job[],
  merger: Merger,
  budget: Budget,
  limit: number,
): Promise<Job[]> {
  const { runner } = budget;
  const waiting: Job[][] = [];
  for (let i = 0; i < jobs.length; i += MOST_JOBS) waiting.push(jobs.slice(i, i + MOST_JOBS));
  const window: (() => Promise<UnitResult>)[] = [];
  const drawUp = (unit: Unit): (() => Promise<UnitResult>) => {
    // A lone worker is given one unit at a time, so that progress is reported between them.
    if (runner.size === 1) return () => runner.run(writeStatements, unit);
    const result = runner.run(writeStatements, unit);
    // If the runner stops, the first unit awaited says so for all.
    result.catch(() => undefined);
    return () => result;
  };
  for (;;) {
    while (waiting.length > 0 && window.length < WINDOW) {
      const share = window.length + waiting.length < WINDOW / 2 ? SHORT_UNIT_WORK : UNIT_WORK;
      const quota = Math.min(share, limit - budget.spent - window.length * UNIT_WORK);
      if (quota <= 0) break;
      window.push(drawUp({ problem, bounds: merger.bounds(), jobs: waiting.shift()!, quota }));
    }
    const result = await window.shift()?.();
    if (!result) return waiting.flat();
    budget.spent += result.work;
    merger.merge(result);
    waiting.unshift(...dealt(result.rest, Math.max(1, WINDOW - window.length - waiting.length)));
    budget.onWork();
  }
}
