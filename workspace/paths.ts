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

/** Where a path leads once links are followed. Its last parts need not exist yet. */
export function realPath(file: string): string {
  if (lstatSync(file, { throwIfNoEntry: false }) || dirname(file) === file) return realpathSync.native(file);
  return join(realPath(dirname(file)), basename(file));
}

/** The real file that `path` names below the real `folder`. Every path that the renderer gives passes through here. */
export function fileInside(folder: string, path: string): string {
  const plain = !isAbsolute(path) && path.split(/[/\\]/).every((part) => !/^\.{0,2}$|\0/.test(part));
  if (!plain) throw new Error('it is not a path inside the folder');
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
