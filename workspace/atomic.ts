// A file is written beside its place, flushed, and renamed into it, so that it is at all times wholly old or wholly new.
// The two steps are apart so that a change of many files meets a full disk before it has touched any.
import { randomBytes } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, ifPossible } from './failure';

/** Renaming would replace a read-only file without complaint. The mode is checked too, since root may write anything. */
export function assertWritable(file: string): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return;
  if (stats.isDirectory()) throw new Error('it is a folder');
  if ((stats.mode & 0o222) === 0) throw new Error('it is read-only');
  accessSync(file, constants.W_OK);
}

/** A name for something that this process must finish or remove. See `isAbandoned`. */
export function ownedName(): string {
  return `${process.pid}-${randomBytes(6).toString('hex')}`;
}

/** Whether the process that made this file is gone. Age decides too, since process numbers are used again. */
export function isAbandoned(file: string): boolean {
  const pid = Number(/(\d+)-[0-9a-f]{12}\.\w+$/.exec(file)?.[1]);
  const made = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (made === undefined) return false;
  // Writing is synchronous, so this process has none under way.
  if (pid === process.pid || Date.now() - made > 5 * 60_000) return true;
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

export function isStagedName(name: string): boolean {
  return /^\.parlour-\d+-[0-9a-f]{12}\.tmp$/.test(name);
}

/** Writes `content` beside `file`, with the mode and owner of `model`, and returns where. */
export function stage(file: string, content: string | Buffer, { model = file, flush = true } = {}): string {
  const staged = join(dirname(file), `.parlour-${ownedName()}.tmp`);
  const stats = statSync(model, { throwIfNoEntry: false });
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(staged, content, { flag: 'wx', flush, mode: stats?.mode });
  } catch (error) {
    discard(staged);
    throw error;
  }
  if (stats) {
    // Only root may give a file away, and some disks have no modes.
    ifPossible(() => chownSync(staged, stats.uid, stats.gid));
    ifPossible(() => chmodSync(staged, stats.mode));
  }
  return staged;
}

export function discard(file: string): void {
  ifPossible(() => rmSync(file, { force: true }));
}

/** Makes the renames of these files outlast a power cut. Windows cannot flush a folder, and needs no such step. */
export function flushFolders(files: readonly string[]): void {
  for (const folder of new Set(files.map((file) => dirname(file)))) {
    const handle = ifPossible(() => openSync(folder, 'r'));
    if (handle === undefined) continue;
    ifPossible(() => fsyncSync(handle));
    closeSync(handle);
  }
}

/** Without `flush` it outlasts a crash but perhaps not a power cut, and takes a small part of the time. */
export function writeAtomically(file: string, content: string | Buffer, flush = true): void {
  const staged = stage(file, content, { flush });
  try {
    renameSync(staged, file);
  } catch (error) {
    discard(staged);
    throw error;
  }
}
