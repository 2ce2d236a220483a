// The data folder knows files by their absolute paths. When another program moves a level or a whole folder, what is kept
// for it is found again by the ids of the levels.
import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CAMPAIGN_FILE, isCampaignFile } from '../core/campaign/paths';
import type { StoredFile } from '../core/host/host';
import { isList, valueAt } from '../core/json/value';
import { discard } from './atomic';
import {
  clearHistory,
  type HistoryRecord,
  historyAt,
  historyRecords,
  levelOf,
  listAsDeleted,
  retireHistory,
  setHistory,
} from './backups';
import { dataFiles, dataPath, digest, readData, writeData } from './data-folder';
import { ifPossible } from './failure';
import { relocateJournals } from './journal';
import { pathBelow } from './paths';
import { storedCopies } from './recovery-copies';
import { scanFolder } from './scan';
import { identityOf, readStored } from './stored-file';

/** A level, by its `identityOf`, and the absolute path at which it was seen. */
interface Sighting {
  file: string;
  level: string | undefined;
}

/** What an opened folder can be recognised by after a move. */
interface FolderRecord {
  folder: string;
  /** Stays the same while the folder is moved within its disk, and differs for a copy. */
  inode?: string;
  levels: Sighting[];
}

const LEVELS_IN_RECORD = 20;

function levelsIn(folder: string, files: readonly StoredFile[]): Sighting[] {
  return files
    .filter(({ path, unreadable }) => !unreadable && !isCampaignFile(path))
    .map(({ path, text }) => ({ file: join(folder, path), level: identityOf(text) }));
}

function inodeOf(folder: string): string | undefined {
  const stats = ifPossible(() => statSync(folder, { bigint: true }));
  // The number alone is given to the next folder that is made after this one is removed.
  return stats?.birthtimeNs ? `${stats.dev} ${stats.ino} ${stats.birthtimeNs}` : undefined;
}

function recordFile(folder: string): string {
  return dataPath('folders', `${digest(folder)}.json`);
}

function folderRecords(): FolderRecord[] {
  return dataFiles(dataPath('folders'))
    .map(readData)
    .filter(
      (record) => typeof valueAt(record, ['folder']) === 'string' && isList(valueAt(record, ['levels'])),
    )
    .map((record) => record as FolderRecord);
}

export function recordFolder(folder: string, files: readonly StoredFile[]): void {
  const record = {
    folder,
    inode: inodeOf(folder),
    levels: levelsIn(folder, files.slice(0, LEVELS_IN_RECORD)),
  };
  ifPossible(() => writeData(recordFile(folder), record satisfies FolderRecord, false));
}

/** Gives the function that finds where a path has moved, if it is `from` or lies below it. */
function mover(from: string, to: string): (path: string) => string | undefined {
  return (path) => {
    const below = path === from ? '' : pathBelow(from, path);
    return below === undefined ? undefined : join(to, below);
  };
}

/** The levels that were last seen in folders that no longer exist. While an original is there, a copy takes nothing. */
function lostLevels(records: readonly FolderRecord[]): Sighting[] {
  const isLost = ({ file }: { file: string }): boolean =>
    basename(file) !== CAMPAIGN_FILE && isMissing(dirname(file));
  const copies = storedCopies().copies.map(({ copy }) => ({ file: copy.path, level: identityOf(copy.text) }));
  const saved = historyRecords('histories')
    .filter(isLost)
    .map((record) => ({ file: record.file, level: levelOf(record) }));
  return [...saved, ...[...copies, ...records.flatMap(({ levels }) => levels)].filter(isLost)];
}

/** A folder that Parlour may not look into is not missing. */
export function isMissing(folder: string): boolean {
  return ifPossible(() => !statSync(folder, { throwIfNoEntry: false })) ?? false;
}

/** The paths under which the disk says that `folder` was opened before it was moved. */
export function formerPathsOf(folder: string, records = folderRecords()): string[] {
  const inode = inodeOf(folder);
  return records
    .filter((record) => inode && record.inode === inode && inodeOf(record.folder) !== inode)
    .map((record) => record.folder);
}

/** The old and new paths of the folders that have been moved to `folder` or into it. */
function movedFolders(folder: string, present: readonly Sighting[]): Map<string, string> {
  const records = folderRecords();
  const moves = new Map(formerPathsOf(folder, records).map((former) => [former, folder]));
  const fileOf = new Map(present.map(({ file, level }) => [level, file]));
  const filled = new Set(present.map(({ file }) => file));
  const lost = lostLevels(records);
  const weighed = new Set<string>();
  for (const { file, level } of lost) {
    const found = fileOf.get(level);
    if (!found) continue;
    let [from, to] = [dirname(file), dirname(found)];
    while (to !== folder && basename(from) === basename(to) && isMissing(dirname(from)))
      [from, to] = [dirname(from), dirname(to)];
    if (moves.has(from) || weighed.has(`${from}\0${to}`)) continue;
    weighed.add(`${from}\0${to}`);
    // One level that was copied from another project does not make this folder that project.
    const moved = mover(from, to);
    const inside = lost.filter((each) => moved(each.file));
    const agreeing = inside.filter((each) => fileOf.has(each.level));
    const contrary = inside.filter((each) => !fileOf.has(each.level) && filled.has(moved(each.file) ?? ''));
    if (agreeing.length > contrary.length) moves.set(from, to);
  }
  return moves;
}

function moveHistory(record: HistoryRecord, file: string): void {
  const former = historyAt(file);
  if (former && former.history !== record.history) retireHistory(former);
  setHistory({ ...record, file });
  clearHistory(record.file);
}

/** Returns whether any of the user's work was kept for the old folder. Doing it again after a crash does no harm. */
function relocate(moved: (path: string) => string | undefined): boolean {
  let found = relocateJournals(moved);
  for (const { file, copy } of storedCopies().copies) {
    const path = moved(copy.path);
    if (!path) continue;
    writeData(file, { ...copy, path });
    found = true;
  }
  for (const list of ['deleted', 'histories'] as const) {
    for (const record of historyRecords(list)) {
      const file = moved(record.file);
      if (!file) continue;
      if (list === 'deleted') listAsDeleted({ ...record, file });
      else moveHistory(record, file);
      found = true;
    }
  }
  for (const { folder } of folderRecords()) if (moved(folder)) discard(recordFile(folder));
  return found;
}

/** Brings over what was kept for `folder`, or for folders in it, under an earlier path. Returns what to tell the user. */
export function followMovedFolders(folder: string, files: readonly StoredFile[]): string[] {
  const formerPaths = ifPossible(() => formerPathsOf(folder)) ?? [];
  return [...(ifPossible(() => movedFolders(folder, levelsIn(folder, files))) ?? [])]
    .filter(([from, to]) => ifPossible(() => relocate(mover(from, to))))
    .map(([from, to]) =>
      // Only the disk can tell a move from a deleted folder whose levels were copied or imported.
      formerPaths.includes(from)
        ? `${from} has moved to ${to}. Any unsaved edits, saved versions and deleted levels have followed.`
        : `${from} is not there any more, and ${to} has levels with the same ids. Any unsaved edits, saved versions and deleted levels of the old folder now belong to the new one.`,
    );
}

/** Makes the saved versions follow each level in `files` whose file another program has renamed. */
export function followRenamedLevels(folder: string, files: readonly StoredFile[]): void {
  const present = new Map(levelsIn(folder, files).map(({ file, level }) => [file, level]));
  // `files` may leave some of the folder out.
  const levelAt = (file: string): string | undefined =>
    present.get(file) ?? identityOf(readStored(file, '')?.partialText ?? '');
  const records = historyRecords('histories')
    .filter(({ file }) => pathBelow(folder, file) !== undefined && basename(file) !== CAMPAIGN_FILE)
    .map((record) => ({ ...record, level: levelOf(record) }));
  const unmoved = new Set(
    records.filter(({ file, level }) => levelAt(file) === level).map(({ file }) => file),
  );
  const unclaimed = new Map(
    [...present].filter(([file]) => !unmoved.has(file)).map(([file, level]) => [level, file]),
  );
  const moves = new Map<string, (typeof records)[number]>();
  for (const record of records) {
    const file = unmoved.has(record.file) ? undefined : unclaimed.get(record.level);
    if (file && !moves.has(file)) moves.set(file, record);
  }
  const moving = new Set(moves.values());
  for (const record of records) if (moves.has(record.file) && !moving.has(record)) retireHistory(record);
  for (const [file, record] of moves) setHistory({ ...record, file });
  for (const { file } of moving) if (!moves.has(file)) clearHistory(file);
}

/** For a command that is about to save levels into `folder`, which would otherwise begin new histories for moved ones. */
export function followMovedFiles(folder: string): string[] {
  const { files } = scanFolder(folder, { shallow: true });
  const notices = followMovedFolders(folder, files);
  ifPossible(() => followRenamedLevels(folder, files));
  return notices;
}
