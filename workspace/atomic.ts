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
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { uptime } from 'node:os';
import { dirname, join } from 'node:path';
import { codeOf, ifPossible } from './failure';

/** The pauses between tries at a locked file, 1.3 s in all. */
const RETRY_MS = [10, 20, 40, 80, 160, 320, 640];
const LOCKED = ['EPERM', 'EACCES', 'EBUSY'];

/** No file of a running process goes untouched for this long. */
export const ABANDONED_MS = 5 * 60_000;

/** On Windows a rename or a removal fails while a virus scanner or an indexer has the file open, which is not for long. */
export function retryWhileLocked(step: (isRetry: boolean) => void): void {
  for (let tries = 0; ; tries++) {
    try {
      return step(tries > 0);
    } catch (error) {
      const pause = RETRY_MS[tries];
      if (pause === undefined || !LOCKED.includes(codeOf(error))) throw error;
      // The pause blocks, so that no other call can run in the middle of a change.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

export function rename(from: string, to: string): void {
  retryWhileLocked(() => renameSync(from, to));
}

export function remove(file: string): void {
  retryWhileLocked(() => rmSync(file, { force: true }));
}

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
  if (pid === process.pid || Date.now() - made > Math.min(ABANDONED_MS, uptime() * 1000)) return true;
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

/** Removes a temporary file if the process that was writing it is gone. */
export function clearIfAbandoned(temporary: string): void {
  if (ifPossible(() => isAbandoned(temporary))) ifPossible(() => rmSync(temporary));
}

export function clearAbandonedIn(folder: string): void {
  for (const name of ifPossible(() => readdirSync(folder)) ?? [])
    if (isTemporaryName(name)) clearIfAbandoned(join(folder, name));
}

/** A list is written a part at a time, as each is asked for. */
type Content = string | Buffer | Iterable<string>;

function writeNew(file: string, content: Content, flush: boolean, mode?: number): void {
  if (typeof content === 'string' || Buffer.isBuffer(content))
    return writeFileSync(file, content, { flag: 'wx', flush, mode });
  const handle = openSync(file, 'wx', mode);
  try {
    for (const part of content) writeFileSync(handle, part);
    if (flush) fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** Writes a temporary file beside `file`, with the mode and owner of `model`, and returns its path. */
export function writeTemporary(file: string, content: Content, { model = file, flush = true } = {}): string {
  const temporary = join(dirname(file), `.parlour-${processOwnedName()}.tmp`);
  const stats = statSync(model, { throwIfNoEntry: false });
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeNew(temporary, content, flush, stats?.mode);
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
  ifPossible(() => remove(file));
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
export function writeAtomically(file: string, content: Content, flush = true): void {
  const temporary = writeTemporary(file, content, { flush });
  try {
    rename(temporary, file);
  } catch (error) {
    discard(temporary);
    throw error;
  }
}
