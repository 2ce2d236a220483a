// Levels that were made without a campaign get their id, slug and file in one.
import { formatFile } from '../json/format';
import { hashOf } from '../json/hash';
import { kindOf } from '../kinds/kind-of';
import type { Level } from '../level/level';
import { LIMITS } from '../limits';
import { type CampaignLevel, UNIQUE_KEYS } from './campaign';
import { isFree, freeSlugAndPath } from './new-level';
import { inFolder, levelFileName } from './paths';
import { conceptsOf } from './review';

export interface AddedLevel {
  id: string;
  slug: string;
  path: string;
  text: string;
}

/** A version 4 UUID whose random bits follow from the value. */
function idOf(value: unknown): string {
  return hashOf(value).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

/**
 * The files of new levels that follow `levels`. The same levels give the same bytes. A title names what its level is
 * the first to have, and an id follows from the level unless that one is taken.
 */
export function addedLevels(
  folder: string,
  levels: readonly CampaignLevel[],
  made: readonly Level[],
): AddedLevel[] {
  if (levels.length + made.length > LIMITS.levelsInFolder)
    throw new Error(`A folder can hold at most ${LIMITS.levelsInFolder} levels, so nothing was written.`);
  const ids = new Set(levels.map(({ checked }) => UNIQUE_KEYS.id(checked.value)));
  const seen = new Set(levels.flatMap(({ checked }) => (checked.level ? conceptsOf(checked.level) : [])));
  let number = BigInt(freeSlugAndPath(folder, levels).slug);
  return made.map((level) => {
    const pathOf = (): string => inFolder(folder, levelFileName(String(number)));
    while (!isFree(levels, { path: pathOf() })) number++;
    const [path, slug] = [pathOf(), String(number++)];
    if (!UNIQUE_KEYS.slug({ slug }))
      throw new Error(`No slug is left after ${number - 2n}, so nothing was written.`);
    let id = idOf(JSON.stringify(level));
    while (ids.has(id)) id = idOf(id);
    ids.add(id);
    const introduced = conceptsOf(level).filter((concept) => !seen.has(concept));
    for (const concept of introduced) seen.add(concept);
    const title = kindOf(level).design?.titleFor?.(level, introduced) ?? level.title;
    return { id, slug, path, text: formatFile({ ...level, id, slug, title }) };
  });
}
