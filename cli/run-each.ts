// Long work on the command line: its workers, its time limit and Ctrl+C.
import { setImmediate } from 'node:timers/promises';
import { type TaskRunner, Stopped } from '../core/jobs/task-runner';
import type { StoppableRunner } from '../core/jobs/pool';
import { threadPool } from './thread-pool';
import { EXIT, STOP_SIGNALS } from './exit';
import { WORKER_FILE } from './installation';
import { clearProgress, remark, showProgress } from './print';

/** What the work on one item is given. */
export interface ItemRunner {
  /** All the workers. It stops on Ctrl+C, or when the item's seconds are up. */
  runner: TaskRunner;
  /** Shows how far the item has come, after its name and number. */
  progress: (text: string) => void;
}

/**
 * Works on the items one after another, each with all the workers, and returns the results.
 * On Ctrl+C the work on the present item may still finish with what it has, or reject with `Stopped`; later items are skipped.
 * `stopped` replaces the remark that is then made.
 */
export async function runEach<Item extends { file: string }, Result>(
  items: readonly Item[],
  { jobs, seconds, stopped }: { jobs: number; seconds?: number; stopped?: string },
  work: (item: Item, itemRunner: ItemRunner) => Promise<Result>,
): Promise<Result[]> {
  const pool = threadPool(jobs, WORKER_FILE);
  const results: Result[] = [];
  let runner: StoppableRunner | undefined;
  let timer: NodeJS.Timeout | undefined;
  let interrupted = false;
  const interrupt = (): void => {
    interrupted = true;
    runner?.stop();
  };
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  try {
    for (const item of items) {
      // Signals arrive only between turns of the event loop, and an easy level may be done within one turn.
      await setImmediate();
      if (interrupted) break;
      const progress = (text: string): void =>
        showProgress(`[${results.length + 1}/${items.length}] ${item.file} ${text}`);
      progress('');
      runner = pool.runner();
      if (seconds !== undefined) timer = setTimeout(runner.stop, seconds * 1000);
      results.push(await work(item, { runner, progress }));
      clearTimeout(timer);
      // Tasks that the work started ahead and then had no need of must not delay the next item.
      runner.stop();
    }
  } catch (error) {
    if (!(interrupted && error instanceof Stopped)) throw error;
  } finally {
    clearTimeout(timer);
    pool.close();
    clearProgress();
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  }
  if (interrupted) {
    remark(stopped ?? `Stopped after ${results.length} of ${items.length}.`);
    process.exitCode = EXIT.interrupted;
  }
  return results;
}
