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
import type { Level } from '../level/level';
import { parseFile } from '../level/parse';
import type { Imported } from './import';
import { addProject, type Destination, type Merge } from './merge-project';

type ExistingFile = StoredFile & { value: unknown };

export type { Merge };

const { id: idOf, slug: rankOf } = UNIQUE_KEYS;

/** The file that each level replaces: the one with its id, or else with its slug, or else with its name. */
function replacedFiles(levels: Level[], existing: ExistingFile[], folder: string): Map<Level, ExistingFile> {
  const holders = new Map<Level, ExistingFile>();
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

/** `present` are the levels and the campaign.json in `folder`. A replaced file keeps its name and its formatting. */
export function mergeInto(
  folder: string,
  present: readonly StoredFile[],
  imported: Imported,
  destination: Destination = { lookUp: () => undefined },
): Merge {
  const { levels, settings } = imported;
  const merge: Merge = { changes: [], inTheWay: [], clashes: [], redefined: [] };
  const put = (path: string, value: unknown, holder: ExistingFile | undefined): void => {
    markExact(value);
    const text =
      holder?.value === undefined ? formatFile(value) : patchText(holder.text, holder.value, value);
    merge.changes.push({
      from: holder && { path: holder.path, version: holder.version },
      to: { path, text },
    });
    if (holder && holder.text !== text) merge.inTheWay.push(holder.path);
  };
  const all = present.map((file) => ({ ...file, value: parseFile({ text: file.text }).value }));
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
    put(path, level, holder);
  }
  const settingsFile = all.find(({ path }) => isCampaignFile(path));
  if (settings) put(inFolder(folder, CAMPAIGN_FILE), settings, settingsFile);
  addProject(merge, folder, imported, destination);
  return merge;
}
