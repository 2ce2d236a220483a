import { numberTextsOf, numberTextsRenamed } from './number-texts';

export type JsonObject = Record<string, unknown>;

/** The keys and indexes that lead from a file's top to one value. */
export type JsonPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function valueAt(root: unknown, path: JsonPath): unknown {
  return path.reduce<unknown>((value, key) => {
    if (isList(value)) return value[Number(key)];
    return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }, root);
}

/** A copy of `root` with `value` at `path`, sharing all else. `undefined` removes the key or the entry. */
export function withValue(root: unknown, path: JsonPath, value: unknown): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  const child = withValue(valueAt(root, [key]), rest, value);
  if (typeof key === 'number') {
    const list = isList(root) ? root : [];
    return child === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, child);
  }
  const object = isObject(root) ? root : {};
  return child === undefined ? without(object, [key]) : { ...object, [key]: child };
}

export function without(object: object, keys: readonly string[]): JsonObject {
  const rest = Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
  return Object.assign(rest, numberTextsOf(object));
}

/** A copy of `root` in which the last key of `path` is named `to`, and stands where it stood. */
export function withKeyRenamed(root: unknown, path: JsonPath, to: string): unknown {
  const [outer, from] = [path.slice(0, -1), String(path.at(-1))];
  const object = valueAt(root, outer) as JsonObject;
  const entries = Object.entries(object).map(([key, value]) => [key === from ? to : key, value] as const);
  return withValue(root, outer, { ...Object.fromEntries(entries), ...numberTextsRenamed(object, from, to) });
}

/** Whether `path` leads to the value at `outer`, or into it. */
export function isWithin(path: JsonPath, outer: JsonPath): boolean {
  return outer.every((key, depth) => path[depth] === key);
}

/** A path as a designer would write it: `objects[2].x`. */
export function pathName(path: JsonPath): string {
  return path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');
}
