import { createPool, type Pool, type PoolWorker } from '../../core/jobs/pool';
import { remote } from './remote';

const MOST_WORKERS = 8;

function spawn(): PoolWorker {
  return remote(new Worker(new URL('./task.worker.ts', import.meta.url), { type: 'module' }));
}

export function browserPool(): Pool {
  return createPool(Math.min(MOST_WORKERS, navigator.hardwareConcurrency), spawn);
}
