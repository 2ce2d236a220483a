// Edits that are made on a JSON text itself, so that a value keeps the very characters that were typed.
import { patchText } from './patch';
import { applyEdits } from './text';
import { keySpanAt, spanAt, treeOf } from './tree';
import { type JsonPath, valueAt, withValue } from './value';

/** The value at `path` as it is written, on one line. */
export function writtenAt(text: string, path: JsonPath): string {
  const { offset, length } = spanAt(treeOf(text), path);
  // A JSON string holds no line break, so only the space between values goes.
  return text
    .slice(offset, offset + length)
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .join(' ');
}

/** Writes `json` at `path`, adding the key if need be. `value` is what `text` parses to. */
export function withWritten(text: string, value: unknown, path: JsonPath, json: string): string {
  const withKey =
    valueAt(value, path) === undefined ? patchText(text, value, withValue(value, path, null)) : text;
  return applyEdits(withKey, [{ ...spanAt(treeOf(withKey), path), content: json }]);
}

/** Names the last key of each path `to`. The keys stay where they stand, and their values keep their text. */
export function withKeysRenamed(text: string, paths: readonly JsonPath[], to: string): string {
  const content = JSON.stringify(to);
  return applyEdits(
    text,
    paths.map((path) => ({ ...keySpanAt(treeOf(text), path), content })),
  );
}
