import { type TaskRunner, Stopped } from '../../core/jobs/task-runner';
import { PRIORITY, pool } from '../workers/pool';
import { reportError } from './notices';

/** Starts work for what is on show, and reports its failure. Returns the function that ends it, for an effect to return. */
export function inBackground(work: (runner: TaskRunner) => Promise<unknown>): () => void {
  const runner = pool.runner(PRIORITY.shown);
  work(runner).catch((error: unknown) => error instanceof Stopped || reportError(error));
  return runner.stop;
}
