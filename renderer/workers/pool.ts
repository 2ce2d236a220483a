import { createPool, type PoolWorker } from '../../core/jobs/pool';
import { remote } from './remote';

/** What Save waits for comes before what is merely on show, and that before the rest of a campaign. */
export const PRIORITY = { par: 2, shown: 1, background: 0 } as const;

const MOST_WORKERS = 8;

function spawn(): PoolWorker {
  return remote(new Worker(new URL('./task.worker.ts', import.meta.url), { type: 'module' }));
}

export const pool = createPool(Math.min(MOST_WORKERS, navigator.hardwareConcurrency), spawn);
