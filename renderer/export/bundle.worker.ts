// Checks a bundle's levels, and fits them to the files that they replace. It is ended after each job, which frees its memory at once.
import { expose } from 'comlink';
import { type BundleChecks, readBundleFile } from '../../core/formats/bundle-file';
import type { Imported, LevelText } from '../../core/formats/import';
import { patchedText } from '../../core/formats/merge';
import { formatMinified } from '../../core/json/format';

/** The page is compiled with a window's types, and only a worker has this class. */
declare const FileReaderSync: new () => { readAsArrayBuffer: (blob: Blob) => ArrayBuffer };

/** The levels that are ready since the last news, and the share of the work that is done. */
export type OnNews = (levels: LevelText[], done: number) => void;

/** The settings and the definitions travel as JSON, since a clone would lose the digits that their numbers were written with. */
export type BundleRead = Omit<Imported, 'settings' | 'project'> & { json: string };

const NEWS_MS = 100;

async function read(file: File, checks: BundleChecks, onNews: OnNews): Promise<BundleRead | undefined> {
  const reader = new FileReaderSync();
  const bytes = {
    size: file.size,
    read: (start: number, end: number) => new Uint8Array(reader.readAsArrayBuffer(file.slice(start, end))),
  };
  const ready: LevelText[] = [];
  let [toldAt, told]: [number, unknown] = [0, undefined];
  const onProgress = (done: number): void => {
    if (performance.now() - toldAt < NEWS_MS) return;
    toldAt = performance.now();
    told = onNews(ready.splice(0), done);
  };
  const imported = readBundleFile(bytes, checks, { onProgress, onLevel: (level) => ready.push(level) });
  // The news goes by another channel than the result, and must not come after it.
  await told;
  if (!imported) return undefined;
  const { settings, project: definitions, ...rest } = imported;
  return { ...rest, levels: ready, json: formatMinified({ settings, project: definitions }) };
}

/** Undefined for a file that stays as it is. */
function patch(pairs: [present: string, incoming: string][]): (string | undefined)[] {
  return pairs.map(([present, incoming]) => {
    const text = patchedText(present, incoming);
    return text === present ? undefined : text;
  });
}

const JOBS = { read, patch };

export type BundleJobs = typeof JOBS;

expose((name: keyof BundleJobs, ...args: never[]) => (JOBS[name] as (...all: never[]) => unknown)(...args));
