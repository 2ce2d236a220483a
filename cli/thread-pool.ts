import { Worker } from 'node:worker_threads';
import type { Reply } from '../core/host/wire';
import { createPool, type PoolWorker, type Pool } from '../core/jobs/pool';

/** The pool gives a worker one task at a time, so a reply need not say which task it answers. */
function threadWorker(workerFile: string): PoolWorker {
  const worker = new Worker(workerFile);
  let settle: ((reply: Reply) => void) | undefined;
  let crash: Reply | undefined;
  const noteCrash = (cause: string): void => {
    crash ??= { error: `A worker has crashed: ${cause}.` };
    settle?.(crash);
  };
  worker.on('message', (reply: Reply) => settle?.(reply));
  worker.on('error', (error) => noteCrash(error.message));
  worker.on('exit', (code) => noteCrash(`it ended with code ${code}`));
  return {
    async call(name, input) {
      const reply =
        crash ??
        (await new Promise<Reply>((resolve) => {
          settle = resolve;
          worker.postMessage({ name, input });
        }));
      if (reply.error !== undefined) throw new Error(reply.error);
      return reply.value;
    },
    terminate: () => void worker.terminate(),
  };
}

/** Up to `size` threads, each running the build of cli/worker.ts. */
export function threadPool(size: number, workerFile: string): Pool {
  return createPool(size, () => threadWorker(workerFile));
}
