// The page's end of bundle.worker.ts.
import { proxy } from 'comlink';
import type { Imported, LevelText } from '../../core/formats/import';
import { parseJson } from '../../core/json/parse';
import { isError } from '../../core/level/problem';
import type { BundleWorker } from '../studio/files/bundle-work';
import { remote } from '../workers/remote';
import type { BundleJobs, OnNews } from './bundle.worker';

type Answer<Name extends keyof BundleJobs> = Promise<Awaited<ReturnType<BundleJobs[Name]>>>;

export function startBundleWorker(): BundleWorker {
  const worker = remote(new Worker(new URL('./bundle.worker.ts', import.meta.url), { type: 'module' }));
  const call = <Name extends keyof BundleJobs>(
    name: Name,
    ...args: Parameters<BundleJobs[Name]>
  ): Answer<Name> => worker.call(name, ...args) as Answer<Name>;
  return {
    async read({ file }, checks, onProgress) {
      const early: LevelText[] = [];
      const onNews: OnNews = (levels, done) => {
        early.push(...levels);
        onProgress(done);
      };
      const read = await call('read', file as File, checks, proxy(onNews));
      // The worker's proxy keeps `onNews` alive, and must not keep the levels with it.
      const levels = early.splice(0);
      if (!read) return undefined;
      const { json, ...rest } = read;
      return {
        ...rest,
        ...(parseJson(json).value as Pick<Imported, 'settings' | 'project'>),
        levels: rest.problems.some(isError) ? [] : [...levels, ...rest.levels],
      };
    },
    patch: (pairs) => call('patch', pairs),
    terminate: worker.terminate,
  };
}
