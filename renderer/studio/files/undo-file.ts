// Takes back a change of a campaign.json or a parlour.json, and keeps what has been changed in it since.
import { dequal } from 'dequal';
import type { FileChange, StoredFile } from '../../../core/host/host';
import { formatFile } from '../../../core/json/format';
import { parseJson } from '../../../core/json/parse';
import { patchText } from '../../../core/json/patch';
import { CLASH, takenBack } from '../../../core/json/take-back';
import { isObject } from '../../../core/json/value';
import { versionOf, withVersion } from '../../../core/level/versions';
import type { Studio } from '../studio';
import { ChangedSince } from './file-history';

/** A file around a change. A text is absent where there was no file. */
export interface FileTexts {
  path: string;
  before?: string;
  after?: string;
}

function fileAt({ project }: Studio, path: string): StoredFile | undefined {
  return project.allFiles.find((file) => file.path === path);
}

/** Of changes that are about to be written. */
export function textsOf(studio: Studio, changes: readonly FileChange[]): FileTexts[] {
  return changes.flatMap(({ from, to }) => {
    const path = (to ?? from)?.path;
    return path ? { path, before: from && fileAt(studio, from.path)?.text, after: to?.text } : [];
  });
}

export function undoneText(path: string, now: string, before: string, after: string): string {
  if (now === after) return before;
  const [value, old] = [parseJson(now).value, parseJson(before).value];
  if (!isObject(value)) throw new Error(`Nothing was written. First mend ${path}.`);
  const undone = takenBack(value, parseJson(after).value, old);
  if (undone === CLASH || !isObject(undone)) throw new ChangedSince(`The same part of ${path}`);
  // What has been added since may need the version that the change brought.
  return patchText(now, value, dequal(undone, old) ? undone : withVersion(undone, versionOf(value)));
}

/** A file that the change made goes again, unless it has been given more since. */
export function undoOfFile(studio: Studio, { path, before, after }: FileTexts): FileChange[] {
  const file = fileAt(studio, path);
  const empty = formatFile({});
  const text =
    file?.text === after ? before : undoneText(path, file?.text ?? empty, before ?? empty, after ?? empty);
  if (text === file?.text) return [];
  return [{ from: file && { path, version: file.version }, to: text === undefined ? text : { path, text } }];
}
