import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { CAMPAIGN_FILE } from '../core/campaign/paths';
import { hasLevelKeys, PROJECT_FILE } from '../core/campaign/project-file';
import type { ProjectPath, StoredFile } from '../core/host/host';
import { blankBom, NOT_UTF8_CAUSE } from '../core/json/text';
import { isObject } from '../core/json/value';
import { isPictureName } from '../core/level/sprite';
import { largerThan, LIMITS } from '../core/limits';
import { digest } from './data-folder';
import { causeOf, ifPossible } from './failure';

export const TOO_LARGE = `the file is ${largerThan('levelBytes')}`;

export interface FileRead {
  file: StoredFile;
  /** As much of the text as can be made out, even of an unreadable file: enough to tell whether it is a level. */
  partialText: string;
}

function startOf(file: string): string {
  const bytes = Buffer.alloc(LIMITS.levelBytes);
  const handle = openSync(file, 'r');
  try {
    return bytes.toString('utf8', 0, readSync(handle, bytes));
  } finally {
    closeSync(handle);
  }
}

export function unreadable(path: ProjectPath, why: string, version = 'unreadable', text = ''): FileRead {
  return { file: { path, text: '', version, unreadable: why }, partialText: text };
}

function fromBytes(path: ProjectPath, bytes: Buffer): FileRead {
  const text = bytes.toString('utf8');
  const version = digest(bytes);
  if (isUtf8(bytes)) return { file: { path, text, version }, partialText: text };
  return unreadable(path, NOT_UTF8_CAUSE, version, text);
}

export function limitOf(path: ProjectPath): 'pictureBytes' | 'levelBytes' {
  return isPictureName(path) ? 'pictureBytes' : 'levelBytes';
}

/** Null where there is no such file. It never throws: a file that cannot be read says why. */
export function readStored(
  file: string,
  path: ProjectPath,
  limit: 'levelBytes' | 'runsBytes' | 'pictureBytes' = 'levelBytes',
): FileRead | null {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return null;
    // Reading a pipe or a device could take for ever.
    if (!stats.isFile()) return unreadable(path, 'it is not a regular file');
    if (stats.size > LIMITS[limit])
      return unreadable(
        path,
        `the file is ${largerThan(limit)}`,
        `${stats.size}-${stats.mtimeMs}`,
        startOf(file),
      );
    return fromBytes(path, readFileSync(file));
  } catch (error) {
    return unreadable(path, `the file cannot be read: ${causeOf(error)}`);
  }
}

/** Whether a .json file that nobody named is a level. One with broken JSON or a mistyped key still is, so that it can be mended. */
function looksLikeLevel(name: string, text: string): boolean {
  const indexOf = (key: string): number => text.search(new RegExp(`"${key}"\\s*:`));
  const levelsAt = text.search(/"levels"\s*:\s*\[/);
  const named = name.startsWith('Level');
  if (named && levelsAt < 0) return true;
  if (!hasLevelKeys((key) => indexOf(key) >= 0)) return named;
  // A bundle has those keys too, but inside its list of levels.
  const value = ifPossible(() => JSON.parse(blankBom(text)) as unknown);
  if (value === undefined) return levelsAt < 0 || (indexOf('map') >= 0 && indexOf('map') < levelsAt);
  return isObject(value) && ((named && 'map' in value) || hasLevelKeys((key) => key in value));
}

/** Whether a scan would list a .json file of this name and text. */
export function isListedFile(name: string, text: string): boolean {
  return name === CAMPAIGN_FILE || name === PROJECT_FILE || looksLikeLevel(name, text);
}

/** What a level is known by when its file has moved: its id, read even from broken JSON, or else its version. */
export function identityOf(text: string): string {
  return /"id"\s*:\s*"([\da-f-]{36})"/i.exec(text)?.[1]?.toLowerCase() ?? digest(text);
}
