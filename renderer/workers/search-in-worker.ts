import { proxy } from 'comlink';
import type { Level } from '../../core/level/level';
import type { Search, SearchResult } from '../../core/level/solution';
import { Stopped, type Task } from '../../core/jobs/task-runner';
import { type RemoteFunction, remote } from './remote';
import type { Relay, SearchCall } from './search.worker';

let director: RemoteFunction<SearchCall, SearchResult> | undefined;

/** `searchPar`, with none of its work on the UI thread. */
export async function searchInWorker(
  level: Level,
  { runner, unlimited, onProgress }: Required<Search>,
): Promise<SearchResult> {
  const relay: Relay = (name, input) =>
    runner.run({ name } as Task<unknown, unknown>, input).then(
      (output) => ({ output }),
      (error: unknown) => (error instanceof Stopped ? undefined : Promise.reject(error)),
    );
  if (!director || director.hasCrashed()) {
    director?.terminate();
    director = remote(new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }));
  }
  return director.call(level, { size: runner.size, unlimited }, proxy(relay), proxy(onProgress));
}
