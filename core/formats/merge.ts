// Where imported levels go in a folder that may hold levels already.
import { slugOf, UNIQUE_KEYS } from '../campaign/campaign';
import {
  CAMPAIGN_FILE,
  inFolder,
  isCampaignFile,
  levelFileName,
  pathAfterSlugChange,
} from '../campaign/paths';
import type { StoredFile } from '../host/host';
import { formatFile } from '../json/format';
import { markExact } from '../json/number-texts';
import { patchText } from '../json/patch';
import { valueAt } from '../json/value';
import type { Level } from '../level/level';
import { parseFile } from '../level/parse';
import { type Imported, isLevelText, type LevelText } from './import';
import { addProject, type Destination, type Merge } from './merge-project';

/** `value` holds only what a level is matched by, so that a large folder's values need not all be in memory. */
type ExistingFile = StoredFile & { value: unknown };

type Matched = Pick<Level, 'id' | 'slug'>;

/** For a caller that has the folder's files parsed already, or that does slow work elsewhere. */
export interface MergeHelp {
  parsed?: (file: StoredFile) => unknown;
  /** In place of `patchedText`. */
  patched?: (holder: StoredFile, level: LevelText) => string;
}

export type { Merge };

const { id: idOf, slug: rankOf } = UNIQUE_KEYS;

/** The file that each level replaces: the one with its id, or else with its slug, or else with its name. */
function replacedFiles(
  levels: Matched[],
  existing: ExistingFile[],
  folder: string,
): Map<Matched, ExistingFile> {
  const holders = new Map<Matched, ExistingFile>();
  const free = new Set(existing);
  for (const keyOf of [idOf, rankOf, undefined]) {
    const byKey = new Map([...free].map((file) => [keyOf ? keyOf(file.value) : file.path, file]));
    for (const level of levels) {
      const file = byKey.get(keyOf ? keyOf(level) : inFolder(folder, levelFileName(level.slug)));
      if (file && !holders.has(level) && free.delete(file)) holders.set(level, file);
    }
  }
  return holders;
}

function textOver(present: string | undefined, value: unknown): string {
  const before = present === undefined ? undefined : parseFile({ text: present }).value;
  if (present === undefined || before === undefined) return formatFile(value);
  markExact(value);
  return patchText(present, before, value);
}

/** What a file's `present` text becomes when it is given the value of the text `incoming`. */
export function patchedText(present: string, incoming: string): string {
  return textOver(present, parseFile({ text: incoming }).value);
}

/** `present` are the levels and the campaign.json in `folder`. A replaced file keeps its name and its formatting. */
export function mergeInto(
  folder: string,
  present: readonly StoredFile[],
  imported: Imported,
  destination: Destination = { lookUp: () => undefined },
  help: MergeHelp = {},
): Merge {
  const {
    parsed = ({ text }) => parseFile({ text }).value,
    patched = (holder, level) => patchedText(holder.text, level.text),
  } = help;
  const { levels, settings } = imported;
  const merge: Merge = { changes: [], inTheWay: [], clashes: [], redefined: [] };
  const textOf = (level: Level | LevelText, holder: StoredFile | undefined): string => {
    if (!isLevelText(level)) return textOver(holder?.text, level);
    return holder && holder.text !== level.text ? patched(holder, level) : level.text;
  };
  const put = (path: string, text: string, holder: ExistingFile | undefined): void => {
    merge.changes.push({
      from: holder && { path: holder.path, version: holder.version },
      to: { path, text },
    });
    if (holder && holder.text !== text) merge.inTheWay.push(holder.path);
  };
  const all = present.map((file) => {
    const value = parsed(file);
    return { ...file, value: { id: valueAt(value, ['id']), slug: valueAt(value, ['slug']) } };
  });
  const existing = all.filter(({ path }) => !isCampaignFile(path));
  const holders = replacedFiles(levels, existing, folder);
  const replaced = new Set(holders.values());
  const staying = existing.filter((candidate) => !replaced.has(candidate));
  const stayingByRank = new Map(staying.map(({ path, value }) => [rankOf(value), path]));
  for (const level of levels) {
    const holder = holders.get(level);
    const path = holder
      ? pathAfterSlugChange(holder.path, slugOf(holder.value), level.slug)
      : inFolder(folder, levelFileName(level.slug));
    const rival = stayingByRank.get(rankOf(level));
    if (holder && rival && rankOf(holder.value) !== rankOf(level))
      merge.clashes.push(`level ${level.slug} has the id of ${holder.path} and the slug of ${rival}`);
    put(path, textOf(level, holder), holder);
  }
  const settingsFile = all.find(({ path }) => isCampaignFile(path));
  if (settings) put(inFolder(folder, CAMPAIGN_FILE), textOver(settingsFile?.text, settings), settingsFile);
  addProject(merge, folder, imported, destination);
  return merge;
}
