import { lstatSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { ProjectPath } from '../core/host/host';

/** The path from `folder` down to `file`, or `undefined` if it is not below it. */
export function pathBelow(folder: string, file: string): ProjectPath | undefined {
  const path = relative(folder, file);
  const parts = path.split(sep);
  return path === '' || parts[0] === '..' || isAbsolute(path) ? undefined : parts.join('/');
}

/** The form in which two names are equal if a disk that ignores case, as on macOS and Windows, takes them for one. */
export function foldCase(path: string): string {
  return path.normalize().toLowerCase();
}

/** Where an existing path leads. The system's own way gives names in their true case, but fails on Windows' RAM disks. */
export function followLinks(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return realpathSync(file);
  }
}

/** Where a path leads once links are followed. Its last parts need not exist yet. */
export function realPath(file: string): string {
  if (lstatSync(file, { throwIfNoEntry: false }) || dirname(file) === file) return followLinks(file);
  return join(realPath(dirname(file)), basename(file));
}

/** Every path that the renderer gives passes through here. */
export function assertPlainPath(path: string): void {
  const plain = !isAbsolute(path) && path.split(/[/\\]/).every((part) => !/^\.{0,2}$|\0/.test(part));
  if (!plain) throw new Error('it is not a path inside the folder');
}

/** The real file that `path` names below the real `folder`. */
export function fileInside(folder: string, path: string): string {
  assertPlainPath(path);
  const file = realPath(join(folder, path));
  if (pathBelow(folder, file) === undefined) throw new Error('a link leads from it out of the folder');
  return file;
}

/** A path as a user types it: absolute, from `base`, or from `~`. */
export function typedPath(base: string, path: string): string {
  return resolve(
    base,
    path.replace(/^~(?=$|[/\\])/, () => homedir()),
  );
}
