// A level's versions lie in a folder of their own, its history. A small file per path names the history of the level
// that is there now, so a rename moves no versions, and doing it twice after a crash does no harm.
// Only a deleted level's last text is flushed, as the one copy left: flushing every version would make a reorder slow.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CAMPAIGN_FILE } from '../core/campaign/paths';
import { isProjectFile, PROJECT_FILE } from '../core/campaign/project-file';
import type { Backup, DeletedLevel } from '../core/host/host';
import { valueAt } from '../core/json/value';
import { discard, writeAtomically } from './atomic';
import { dataFiles, dataPath, digest, readData, writeData } from './data-folder';
import { ifPossible } from './failure';
import { pathBelow } from './paths';
import { identityOf } from './stored-file';

const VERSIONS = 20;

/** Ties a history to an absolute path: where its level is, or where it was when it was deleted. */
export interface HistoryRecord {
  file: string;
  history: string;
  /** The `identityOf` its level. The first release did not record it. */
  level?: string;
  /** When the level was deleted. */
  time?: number;
}

function pointerFile(file: string): string {
  return dataPath('histories', `${digest(file)}.json`);
}

function deletionFile(history: string): string {
  return dataPath('deleted', `${history}.json`);
}

function readRecord(dataFile: string): HistoryRecord | undefined {
  const record = readData(dataFile);
  const complete = ['file', 'history'].every((key) => typeof valueAt(record, [key]) === 'string');
  return complete ? (record as HistoryRecord) : undefined;
}

/** The records of all projects: those of levels that have a file, or those of deleted levels. */
export function historyRecords(list: 'histories' | 'deleted'): HistoryRecord[] {
  return dataFiles(dataPath(list)).flatMap((dataFile) => readRecord(dataFile) ?? []);
}

/** The history of the level that was last saved at this absolute path. */
export function historyAt(file: string): HistoryRecord | undefined {
  return readRecord(pointerFile(file));
}

/** The `identityOf` the level whose history this is. */
export function levelOf({ level, history }: HistoryRecord): string | undefined {
  if (level) return level;
  const [newest] = versionsIn(history);
  return newest && identityOf(readFileSync(newest.file, 'utf8'));
}

/** Says where a history's level is now, which also takes it off the list of deleted levels. */
export function setHistory(record: HistoryRecord): void {
  const old = historyAt(record.file);
  if (old?.history !== record.history || old.level !== record.level)
    writeData(pointerFile(record.file), record, false);
  discard(deletionFile(record.history));
}

export function clearHistory(file: string): void {
  discard(pointerFile(file));
}

/** Lists a history's level as deleted. Returns the file that says so, to be discarded if the deletion fails. */
export function listAsDeleted({ file, history, time = Date.now() }: HistoryRecord): string {
  writeData(deletionFile(history), { file, history, time });
  return deletionFile(history);
}

/** Keeps a history within reach when another level takes its path, after its own file was removed from outside. */
export function retireHistory(record: HistoryRecord): void {
  if (![CAMPAIGN_FILE, PROJECT_FILE].includes(basename(record.file))) listAsDeleted(record);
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

/** A level's saved versions. The last save is among them only if another program has since replaced it. */
export function backupsOf(folder: string, path: string): Backup[] {
  const file = join(folder, path);
  const present = ifPossible(() => readFileSync(file, 'utf8'));
  const record = historyAt(file);
  return (record ? versionsIn(record.history) : [])
    .map((version) => ({ path, time: version.time, text: readFileSync(version.file, 'utf8') }))
    .filter(({ text }, age) => age > 0 || text !== present)
    .slice(0, VERSIONS);
}

export function deletedIn(folder: string, isWanted: (path: string) => boolean): DeletedLevel[] {
  return historyRecords('deleted')
    .flatMap(({ file, history, time = 0 }) => {
      const path = pathBelow(folder, file);
      const [last] = path !== undefined && isWanted(path) ? versionsIn(history) : [];
      return path !== undefined && last
        ? [{ id: history, path, time, text: readFileSync(last.file, 'utf8') }]
        : [];
    })
    .filter((file) => !isProjectFile(file))
    .sort((a, b) => b.time - a.time);
}
