// Telling levels from the other JSON files around them.
import { blankBom } from '../json/text';
import { isObject } from '../json/value';
import { nameOf } from './paths';

export const PROJECT_FILE = 'parlour.json';

/** Keys that levels must have. Each level has eight or more; five is the most that other files are likely to share. */
const LEVEL_KEYS = 'id slug title width height map player target allowedActions rules'.split(' ');
const ENOUGH_KEYS = 6;

export function hasLevelKeys(has: (key: string) => boolean): boolean {
  return (has('map') && has('player')) || LEVEL_KEYS.filter(has).length >= ENOUGH_KEYS;
}

/** A level may have the project file's name, and is still a level. */
export function isProjectFile({ path, text }: { path: string; text: string }): boolean {
  if (nameOf(path) !== PROJECT_FILE) return false;
  const mentions = (key: string): boolean => new RegExp(`"${key}"\\s*:`).test(text);
  if (!hasLevelKeys(mentions)) return true;
  try {
    const value: unknown = JSON.parse(blankBom(text));
    return !isObject(value) || !hasLevelKeys((key) => key in value);
  } catch {
    return !mentions('slug') || mentions('objectTypes');
  }
}
