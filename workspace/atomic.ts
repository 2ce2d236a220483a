// New content goes to a temporary file, which is flushed and renamed over the old one: a file is never half written.
// Writing and renaming are separate so that a change of many files meets a full disk before it has touched any.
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

/** A unique file name with the id of this process, by which `isAbandoned` knows whether it is still in use. */
export function processOwnedName(): string {
  return `${process.pid}-${randomBytes(6).toString('hex')}`;
}

/** Whether the process that made this file is gone. Age decides too, since process numbers are used again. */
export function isAbandoned(file: string): boolean {
  const pid = Number(/(\d+)-[0-9a-f]{12}\.\w+$/.exec(file)?.[1]);
  const made = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (made === undefined) return false;
  // Writing is synchronous, so this process cannot be using the file now.
  if (pid === process.pid || Date.now() - made > 5 * 60_000) return true;
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

export function isTemporaryName(name: string): boolean {
  return /^\.parlour-\d+-[0-9a-f]{12}\.tmp$/.test(name);
}

/** Writes a temporary file beside `file`, with the mode and owner of `model`, and returns its path. */
export function writeTemporary(
  file: string,
  content: string | Buffer,
  { model = file, flush = true } = {},
): string {
  const temporary = join(dirname(file), `.parlour-${processOwnedName()}.tmp`);
  const stats = statSync(model, { throwIfNoEntry: false });
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(temporary, content, { flag: 'wx', flush, mode: stats?.mode });
  } catch (error) {
    discard(temporary);
    throw error;
  }
  if (stats) {
    // Only root may give a file away, and some disks have no modes.
    ifPossible(() => chownSync(temporary, stats.uid, stats.gid));
    ifPossible(() => chmodSync(temporary, stats.mode));
  }
  return temporary;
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

/** Without `flush` the write is much faster, and outlasts a crash but perhaps not a power cut. */
export function writeAtomically(file: string, content: string | Buffer, flush = true): void {
  const temporary = writeTemporary(file, content, { flush });
  try {
    renameSync(temporary, file);
  } catch (error) {
    discard(temporary);
    throw error;
  }
}
