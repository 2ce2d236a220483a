import { wrap } from 'comlink';
import { createPool, type Hand } from '../../core/work/pool';

/** What Save waits for comes before what is merely on show, and that before the rest of a campaign. */
export const PRIORITY = { par: 2, shown: 1, background: 0 } as const;

const MOST_WORKERS = 8;

function spawn(): Hand {
  const worker = new Worker(new URL('./task.worker.ts', import.meta.url), { type: 'module' });
  const run = wrap<(name: string, input: unknown) => unknown>(worker);
  let crash: Error | undefined;
  let failCall: ((error: Error) => void) | undefined;
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    crash = new Error(`A background worker crashed: ${event.message || 'it could not start'}`);
    failCall?.(crash);
  });
  return {
    call: (name, input) =>
      new Promise((resolve, reject) => {
        failCall = reject;
        if (crash) reject(crash);
        else run(name, input).then(resolve, reject);
      }),
    terminate: () => worker.terminate(),
  };
}

export const pool = createPool(Math.min(MOST_WORKERS, navigator.hardwareConcurrency), spawn);
