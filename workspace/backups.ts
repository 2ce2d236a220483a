// A level's versions lie in a folder of their own, its history. A small file per path names the history of the level
// that is there now, so a rename moves no versions, and doing it twice after a crash does no harm.
// Only a deleted level's last text is flushed, as the one copy left: flushing every version would make a reorder slow.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Backup } from '../core/host/host';
import { valueAt } from '../core/json/value';
import { discard, writeAtomically } from './atomic';
import { dataFiles, dataPath, digest, readData, writeData } from './data-folder';
import { ifPossible } from './failure';
import { pathBelow } from './paths';

const VERSIONS = 20;

function pointerFile(file: string): string {
  return dataPath('histories', `${digest(file)}.json`);
}

/** The history of the level at this absolute path, or a new one. */
export function historyOf(file: string | undefined): string {
  const history = file && valueAt(readData(pointerFile(file)), ['history']);
  return typeof history === 'string' ? history : randomUUID();
}

/** Says whose history `file` has; null where no level is there any more. */
export function setHistory(file: string, history: string | null): void {
  if (history === null) discard(pointerFile(file));
  else if (historyOf(file) !== history) writeData(pointerFile(file), { file, history }, false);
}

function versionsIn(history: string): { file: string; time: number }[] {
  return dataFiles(dataPath('versions', history))
    .map((file) => ({ file, time: Number(basename(file, '.json')) }))
    .sort((a, b) => b.time - a.time);
}

/** Adds a version, unless it is the newest already. The file's present text is kept on top of the 20 listed. */
export function keepVersion(history: string, bytes: Buffer, flush = false): void {
  const versions = versionsIn(history);
  const [newest] = versions;
  const repeats = newest && readFileSync(newest.file).equals(bytes);
  if (repeats && !flush) return;
  const time = repeats ? newest.time : Math.max(Date.now(), (newest?.time ?? 0) + 1);
  writeAtomically(dataPath('versions', history, `${time}.json`), bytes, flush);
  for (const { file } of versions.slice(VERSIONS)) discard(file);
}

/** Lists the level at `file` as deleted. Returns the file that says so, to be discarded if the deletion fails. */
export function keepDeleted(file: string, history: string, bytes: Buffer): string {
  const note = dataPath('deleted', `${history}.json`);
  keepVersion(history, bytes, true);
  writeData(note, { file, history, time: Date.now() });
  return note;
}

/** A level's saved versions. The last save is among them only if another program has since replaced it. */
export function backupsOf(folder: string, path: string): Backup[] {
  const file = join(folder, path);
  const present = ifPossible(() => readFileSync(file, 'utf8'));
  return versionsIn(historyOf(file))
    .map((version) => ({ path, time: version.time, text: readFileSync(version.file, 'utf8') }))
    .filter(({ text }, age) => age > 0 || text !== present)
    .slice(0, VERSIONS);
}

export function deletedIn(folder: string): Backup[] {
  return dataFiles(dataPath('deleted'))
    .flatMap((entry) => {
      const note = readData(entry);
      const [file, history, time] = ['file', 'history', 'time'].map((key) => valueAt(note, [key]));
      if (typeof file !== 'string' || typeof history !== 'string' || typeof time !== 'number') return [];
      const path = pathBelow(folder, file);
      const [last] = path === undefined ? [] : versionsIn(history);
      return path !== undefined && last ? [{ path, time, text: readFileSync(last.file, 'utf8') }] : [];
    })
    .sort((a, b) => b.time - a.time);
}
