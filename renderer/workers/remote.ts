import { wrap } from 'comlink';

export interface RemoteFunction<Args extends unknown[], Result> {
  call: (...args: Args) => Promise<Result>;
  hasCrashed: () => boolean;
  terminate: () => void;
}

/** The function that a worker exposes. If the worker dies, its calls reject; comlink would leave them waiting. */
export function remote<Args extends unknown[], Result>(worker: Worker): RemoteFunction<Args, Result> {
  const exposed = wrap(worker) as unknown as (...args: Args) => Promise<Result>;
  const underWay = new Set<(error: Error) => void>();
  let crash: Error | undefined;
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    crash = new Error(`A background worker crashed: ${event.message || 'it could not start'}`);
    for (const fail of underWay) fail(crash);
  });
  return {
    call: (...args) =>
      new Promise((resolve, reject) => {
        if (crash) throw crash;
        underWay.add(reject);
        void exposed(...args)
          .then(resolve, reject)
          .finally(() => underWay.delete(reject));
      }),
    hasCrashed: () => crash !== undefined,
    terminate: () => worker.terminate(),
  };
}
