// Versions of the format, as the schemas' `x-since` declares them. A key that came with a later version than its file's
// is a namesake: a key of the user's own that only has the name of one of Parlour's.
import { isList, isObject, type JsonPath, valueAt, withKeyRenamed, withValue } from '../json/value';
import { isOwnInAnyVersion, type Schema, type SchemaFile, sinceOf } from './fields';
import { SchemaNode } from './schema-node';

/** A key in a file that has the name of one which came after version 1. */
export interface NewKey {
  /** With the key's own name, even where it is hidden. */
  path: JsonPath;
  schema: Schema;
  isHidden: boolean;
  /** No version would read its value, so it has to make way only for the key itself. */
  staysOwn: boolean;
}

/** Put before a namesake's name, it makes a key that no code reads. It never reaches a file. */
const HIDDEN = '\u0000namesake:';

export function versionOf(file: unknown): number {
  const version = valueAt(file, ['formatVersion']);
  return typeof version === 'number' && version > 1 ? Math.floor(version) : 1;
}

/** The outermost keys that came after `version`, all hidden ones, and all that stay the user's own. */
export function keysAfter(version: number, schema: SchemaFile, file: unknown): NewKey[] {
  const found: NewKey[] = [];
  // Each edit and each check comes through here, so only the keys that can lead to a new one are followed.
  function visit(node: SchemaNode, value: unknown, at: JsonPath): void {
    const item = isList(value) && node.child(0);
    for (let index = 0; item && item.holdsNewKeys && index < value.length; index++) {
      const entry = item.narrowedTo(value[index]);
      if (entry.holdsNewKeys) visit(entry, value[index], [...at, index]);
    }
    if (!isObject(value)) return;
    for (const written in value) {
      const isHidden = written[0] === HIDDEN[0] && written.startsWith(HIDDEN);
      const key = isHidden ? written.slice(HIDDEN.length) : written;
      const child = node.schema.additionalProperties ? node.child(key) : node.waysToNewKeys.get(key);
      if (!child || value[written] === undefined) continue;
      const staysOwn = isOwnInAnyVersion(child.schema, value[written]);
      if (staysOwn || sinceOf(child.schema) > (isHidden ? 1 : version))
        found.push({ path: [...at, key], schema: child.schema, isHidden, staysOwn });
      else if (!isHidden) visit(child.narrowedTo(value[written]), value[written], [...at, key]);
    }
  }
  visit(SchemaNode.of(schema).narrowedTo(file), file, []);
  return found;
}

/** Of a file as it is written. */
export function namesakesIn(schema: SchemaFile, file: unknown): NewKey[] {
  return keysAfter(versionOf(file), schema, file).filter(({ isHidden }) => !isHidden);
}

export function hiddenNamesakesIn(schema: SchemaFile, file: unknown): NewKey[] {
  return keysAfter(Infinity, schema, file).filter(({ isHidden }) => isHidden);
}

function withoutKeys<File>(file: File, keys: readonly NewKey[]): File {
  return keys.reduce((rest, { path }) => withValue(rest, path, undefined) as File, file);
}

/** The file itself where it has none. */
export function withoutNamesakes<File>(schema: SchemaFile, file: File): File {
  return withoutKeys(file, namesakesIn(schema, file));
}

/**
 * The file as editing sees it. Its namesakes go along with the objects that hold them, but no field shows them, and any
 * new key that an edit leaves in the file is one that the edit wrote.
 */
export function hideNamesakes<File>(schema: SchemaFile, file: File): File {
  return namesakesIn(schema, file).reduce(
    (hidden, { path }) => withKeyRenamed(hidden, path, HIDDEN + nameOfKey({ path })) as File,
    file,
  );
}

/** A key as its file has it, even if it is hidden. */
export function writtenKey(key: string): string {
  return key.startsWith(HIDDEN) ? key.slice(HIDDEN.length) : key;
}

export function nameOfKey({ path }: Pick<NewKey, 'path'>): string {
  return String(path.at(-1));
}

/** Brings one hidden namesake back, under its own name or another. */
export function showNamesake<File>(
  file: File,
  { path }: Pick<NewKey, 'path'>,
  name = nameOfKey({ path }),
): File {
  return withKeyRenamed(file, path.with(-1, HIDDEN + nameOfKey({ path })), name) as File;
}

/** The reverse of `hideNamesakes`. */
export function showNamesakes<File>(schema: SchemaFile, file: File): File {
  return hiddenNamesakesIn(schema, file).reduce((shown, key) => showNamesake(shown, key), file);
}

/** The least version in which all the file's keys are read, but for the hidden ones. It is never below the file's own. */
export function versionNeeded(schema: SchemaFile, file: unknown, least = versionOf(file)): number {
  const newer = keysAfter(least, schema, file).find(({ isHidden, staysOwn }) => !isHidden && !staysOwn);
  return newer ? versionNeeded(schema, file, sinceOf(newer.schema)) : least;
}

/** The file as one of at least `version` that means the same, for playing or measuring. It loses the namesakes that this version would read, so it is never stored. */
export function readAsVersion<File extends object>(schema: SchemaFile, file: File, version: number): File {
  if (version <= versionOf(file)) return file;
  const inTheWay = namesakesIn(schema, file).filter(({ staysOwn }) => !staysOwn);
  return withVersion(withoutKeys(file, inTheWay), version);
}

/** A file that has no `formatVersion` gets it at its top, after any `kind`. */
export function withVersion<File extends object>(file: File, formatVersion: number): File {
  if (formatVersion === versionOf(file)) return file;
  if ('formatVersion' in file) return { ...file, formatVersion };
  return { ...('kind' in file && { kind: file.kind }), formatVersion, ...file };
}
