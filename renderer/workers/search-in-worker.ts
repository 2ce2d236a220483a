import { proxy } from 'comlink';
import { Stopped, type Task } from '../../core/jobs/task-runner';
import type { SearchResult } from '../../core/level/solution';
import type { SearchPar } from '../studio/par-searches';
import { remote, type RemoteFunction } from './remote';
import type { Relay, SearchCall } from './search.worker';

/** Gives a `searchPar` that does none of its work on the UI thread. */
export function searchParInWorker(): SearchPar {
  let worker: RemoteFunction<SearchCall, SearchResult> | undefined;
  return (level, { runner, unlimited, onProgress }) => {
    const relay: Relay = (name, input) =>
      runner.run({ name } as Task<unknown, unknown>, input).then(
        (output) => ({ output }),
        (error: unknown) => (error instanceof Stopped ? undefined : Promise.reject(error)),
      );
    if (!worker || worker.hasCrashed()) {
      worker?.terminate();
      worker = remote(new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }));
    }
    return worker.call(level, { size: runner.size, unlimited }, proxy(relay), proxy(onProgress));
  };
}
