// Directs the searches for par. On a large map even that is too much for the UI thread, which only passes the tasks on.
import { expose } from 'comlink';
import type { Level } from '../../core/level/level';
import type { Search, SearchResult } from '../../core/level/solution';
import { searchPar } from '../../core/par/search';
import { Stopped, type Task } from '../../core/jobs/task-runner';

/** Resolves with nothing once the runner is stopped: an error would lose its class on the way. */
export type Relay = (name: string, input: unknown) => Promise<{ output: unknown } | undefined>;

export type SearchCall = [
  level: Level,
  options: { size: number; unlimited?: boolean },
  relay: Relay,
  onProgress: Search['onProgress'],
];

function search(...[level, { size, unlimited }, relay, onProgress]: SearchCall): Promise<SearchResult> {
  function run<Input, Output>({ name }: Task<Input, Output>, input: Input): Promise<Output> {
    return relay(name, input).then((reply) =>
      reply ? (reply.output as Output) : Promise.reject(new Stopped()),
    );
  }
  return searchPar(level, { runner: { size, run }, unlimited, onProgress });
}

// A search may have several tasks under way and hear only of the first that stops.
addEventListener('unhandledrejection', (event) => event.reason instanceof Stopped && event.preventDefault());
expose(search);
