// From an edit of a file's value to its new text, in the version of the format that the edit needs.
import { dequal } from 'dequal';
import { patchText } from '../json/patch';
import { applyEdits } from '../json/text';
import { keySpanAt, treeOf } from '../json/tree';
import { type JsonObject, type JsonPath, valueAt, withKeyRenamed, withValue } from '../json/value';
import { type SchemaFile, sinceOf } from '../level/fields';
import { SchemaNode } from '../level/schema-node';
import {
  hiddenNamesakesIn,
  keysAfter,
  nameOfKey,
  namesakesIn,
  showNamesake,
  versionNeeded,
  versionOf,
  withVersion,
} from '../level/versions';
import { capitalised } from '../wording';

export interface VersionedEdit {
  text: string;
  version: number;
  /** The new name of each namesake that this version would read. The user must agree to these before `text` is used. */
  renames: ReadonlyMap<string, string>;
}

/** The edit's text, for a command, which cannot ask whether it may rename a key. */
export function textWithoutRenames({ text, version, renames }: VersionedEdit): string {
  if (renames.size === 0) return text;
  const names = [...renames.keys()].map((name) => `"${name}"`).join(', ');
  throw new Error(
    `nothing is written, since the change needs "formatVersion": ${version}, in which Parlour would read your own ${names} as its own; rename ${renames.size === 1 ? 'that key' : 'those keys'} first`,
  );
}

/** A new key that only spells out its default is not worth a new version. A section that was made just for it goes too. */
function withoutNewDefaults(schema: SchemaFile, before: JsonObject, after: JsonObject): JsonObject {
  function removed(file: unknown, path: JsonPath): unknown {
    const [rest, outer] = [withValue(file, path, undefined), path.slice(0, -1)];
    const fallback = SchemaNode.of(schema).at(rest, outer)?.schema.default;
    const isNeedless = valueAt(before, outer) === undefined && dequal(valueAt(rest, outer), fallback);
    return isNeedless ? removed(rest, outer) : rest;
  }
  return keysAfter(versionOf(after), schema, after)
    .filter((key) => !key.isHidden && dequal(valueAt(after, key.path), key.schema.default))
    .reduce((file, { path }) => removed(file, path) as JsonObject, after);
}

/** Such as "myStars": a name that no key in the files has. */
function freeName(name: string, files: readonly JsonObject[]): string {
  const [text, stem] = [JSON.stringify(files), `my${capitalised(name)}`];
  let free = stem;
  for (let number = 2; text.includes(`"${free}":`); number++) free = stem + number;
  return free;
}

/**
 * `before` is what `text` parses to. `edited` is what an edit made of `hideNamesakes(schema, before)`.
 * `least` is a version that the edit needs for a reason other than a new key.
 */
export function versionedEdit(
  schema: SchemaFile,
  text: string,
  before: JsonObject,
  edited: JsonObject,
  least = 1,
): VersionedEdit {
  const wanted = withoutNewDefaults(schema, before, edited);
  const version = Math.max(least, versionNeeded(schema, wanted));
  const renames = new Map<string, string>();
  let after = withVersion(wanted, version);
  for (const key of hiddenNamesakesIn(schema, after)) {
    const name = nameOfKey(key);
    const isUnread =
      sinceOf(key.schema) > version || (key.staysOwn && valueAt(after, key.path) === undefined);
    if (isUnread) after = showNamesake(after, key);
    else {
      if (!renames.has(name)) renames.set(name, freeName(name, [before, wanted]));
      after = showNamesake(after, key, renames.get(name));
    }
  }
  // The keys are first renamed where they stand, so that their values keep their exact text.
  const renamed = (renames.size > 0 ? namesakesIn(schema, before) : []).flatMap((key) => {
    const to = renames.get(nameOfKey(key));
    return to ? { path: key.path, to } : [];
  });
  const edits = renamed.map(({ path, to }) => ({
    ...keySpanAt(treeOf(text), path),
    content: JSON.stringify(to),
  }));
  const from = renamed.reduce<unknown>((file, { path, to }) => withKeyRenamed(file, path, to), before);
  return { text: patchText(applyEdits(text, edits), from, after), version, renames };
}
