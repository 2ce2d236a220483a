// Sends queries to the workers in tasks of fixed work. A task's input depends only on the tasks merged before it was
// submitted, and tasks are merged in order, so the result is the same for any number of workers.
import type { TaskRunner } from '../../../jobs/task-runner';
import type { Bounds, Query, SearchSpace, TaskInput, TaskResult } from './messages';
import { writeStatements } from './writer';

/** Work is counted in loop passes. A task takes some tens of milliseconds. */
const TASK_WORK = 300_000;
/** While tasks are few they are short, so that their remaining queries are soon shared among idle workers. */
const SHORT_TASK_WORK = 80_000;
/** A search that ends within this work is over before sharing it would pay. */
const SHARED_AFTER = 300_000;
/** Most of what a task leaves undone is in its last few queries, so more parts than this would be nearly empty. */
const MOST_PARTS = 3;
const MOST_QUERIES = 2000;
/** How many tasks are submitted ahead of the merge, and so how many workers one search can use. */
const WINDOW = 8;

/** The work spent, shared by every search that goes into one answer. */
export interface Budget {
  runner: TaskRunner;
  spent: number;
  /** Called after each task. */
  onWork: () => void;
}

interface Merger {
  bounds: () => Bounds;
  merge: (result: TaskResult) => void;
}

/** Splits queries round-robin, since neighbours tend to take similar work. */
function splitEvenly(queries: readonly Query[], most: number): Query[][] {
  const count = Math.min(most, queries.length);
  return Array.from({ length: count }, (_, part) =>
    queries.filter((_query, index) => index % count === part),
  );
}

/** Returns the queries that were not done when the work spent reached `limit`. */
export async function dispatch(
  space: SearchSpace,
  queries: readonly Query[],
  merger: Merger,
  budget: Budget,
  limit: number,
): Promise<Query[]> {
  const { runner } = budget;
  const waiting: Query[][] = [];
  for (let i = 0; i < queries.length; i += MOST_QUERIES) waiting.push(queries.slice(i, i + MOST_QUERIES));
  const window: { quota: number; result: () => Promise<TaskResult> }[] = [];
  const submit = (task: TaskInput): (() => Promise<TaskResult>) => {
    // A lone worker is given one task at a time, so that progress is reported between them.
    if (runner.size === 1) return () => runner.run(writeStatements, task);
    const result = runner.run(writeStatements, task);
    // If the runner stops, the first task awaited rejects; the others must not go unhandled.
    result.catch(() => undefined);
    return () => result;
  };
  for (;;) {
    while (waiting.length > 0 && window.length < WINDOW) {
      const areFew = window.length + waiting.length < WINDOW / 2;
      const share = areFew && budget.spent >= SHARED_AFTER ? SHORT_TASK_WORK : TASK_WORK;
      const left = window.reduce((work, task) => work - task.quota, limit - budget.spent);
      const quota = Math.min(share, left);
      if (quota <= 0) break;
      window.push({
        quota,
        result: submit({ space, bounds: merger.bounds(), queries: waiting.shift()!, quota }),
      });
    }
    const result = await window.shift()?.result();
    if (!result) return waiting.flat();
    budget.spent += result.work;
    merger.merge(result);
    const idle = WINDOW - window.length - waiting.length;
    waiting.unshift(...splitEvenly(result.remaining, Math.max(1, Math.min(idle, MOST_PARTS))));
    budget.onWork();
  }
}
