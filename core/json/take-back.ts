// Takes an earlier change out of a value that has been changed again since: a three-way merge.
import { dequal } from 'dequal';
import { numberTextsFrom } from './number-texts';
import { isList, isObject, type JsonObject, valueAt } from './value';

/** The same part has been changed again, so the earlier change cannot be taken out of it. */
export const CLASH = Symbol('clash');

/** The keys of `now`, with each that only `before` has after the key that it followed there. */
function keysOf(now: readonly string[], before: readonly string[]): string[] {
  const keys = [...now];
  const known = new Set(now);
  for (const [index, key] of before.entries())
    if (!known.has(key)) keys.splice(keys.indexOf(before[index - 1] ?? key) + 1, 0, key);
  return keys;
}

function mergedEntries(
  keys: readonly string[],
  [now, after, before]: ((key: string) => unknown)[],
): [string, unknown][] | typeof CLASH {
  const entries = keys.map((key): [string, unknown] => [
    key,
    takenBack(now?.(key), after?.(key), before?.(key)),
  ]);
  return entries.some(([, value]) => value === CLASH)
    ? CLASH
    : entries.filter(([, value]) => value !== undefined);
}

function inObject(now: JsonObject, after: JsonObject, before: JsonObject): JsonObject | typeof CLASH {
  const entries = mergedEntries(
    keysOf(Object.keys(now), Object.keys(before)),
    [now, after, before].map((object) => (key) => valueAt(object, [key])),
  );
  if (entries === CLASH) return CLASH;
  const sources = entries.map(([key, value]) => [key, value === now[key] ? now : before] as const);
  return { ...Object.fromEntries(entries), ...numberTextsFrom(sources) };
}

/** Undefined unless each entry has an id of its own. */
function byId(list: readonly unknown[]): Map<string, unknown> | undefined {
  const ids = list.map((entry) => valueAt(entry, ['id'])).filter((id) => typeof id === 'string');
  return new Set(ids).size === list.length ? new Map(ids.map((id, index) => [id, list[index]])) : undefined;
}

/** Entries are matched by their ids or, where no list has grown or shrunk, by their positions. */
function inList(now: readonly unknown[], after: readonly unknown[], before: readonly unknown[]): unknown {
  const maps = [now, after, before].map(byId);
  if (maps.every((map) => map !== undefined)) {
    const keys = keysOf([...maps[0]!.keys()], [...maps[2]!.keys()]);
    const entries = mergedEntries(
      keys,
      maps.map((map) => (id) => map.get(id)),
    );
    return entries === CLASH ? CLASH : entries.map(([, entry]) => entry);
  }
  if (now.length !== after.length || after.length !== before.length) return CLASH;
  const merged = now.map((entry, index) => takenBack(entry, after[index], before[index]));
  return merged.includes(CLASH) ? CLASH : merged;
}

/** `now` without the change that led from `before` to `after`, or else `CLASH`. */
export function takenBack(now: unknown, after: unknown, before: unknown): unknown {
  if (dequal(after, before) || dequal(now, before)) return now;
  if (dequal(now, after)) return before;
  if (isList(now) && isList(after) && isList(before)) return inList(now, after, before);
  // An object that the change made stays for the keys that it has been given since.
  const old = before === undefined ? {} : before;
  return isObject(now) && isObject(after) && isObject(old) ? inObject(now, after, old) : CLASH;
}
