// Moving a level to another position in its campaign. The campaign keeps its set of slugs, gaps and all, and deals them out in the new order.

import type { CampaignFile } from '../level/level';
import { type Campaign, slugOf, slugRank } from './campaign';
import { nameOf, pathAfterSlugChange } from './paths';

export interface Renumbering {
  path: string;
  newPath: string;
  slug: string;
  newSlug: string;
}

/**
 * What changes when the level at index `from` goes to index `to`. A level whose slug cannot be read stays as it is, and the
 * others move past it. Throws, with the cause, where the move cannot be made.
 */
export function reorder({ levels }: Pick<Campaign, 'levels'>, from: number, to: number): Renumbering[] {
  const moved = levels[from];
  if (!moved || !levels[to] || from === to) return [];
  if (!slugOf(moved.checked.value))
    throw new Error(`${nameOf(moved.path)} cannot be moved until it is saved with a slug that can be read.`);
  const slugged = levels.flatMap(({ path, checked }, index) => {
    const slug = slugOf(checked.value);
    return slug ? [{ path, slug, index }] : [];
  });
  const passed = slugged.filter(({ index }) => index >= Math.min(from, to) && index <= Math.max(from, to));
  if (passed.length === 1)
    throw new Error(
      `${nameOf(moved.path)} cannot pass ${nameOf(levels[to].path)} until that is saved with a slug that can be read.`,
    );
  const ranks = new Set(passed.map(({ slug }) => slugRank(slug)));
  // Levels are in order of slug, so two that share one are neighbours.
  for (const [index, { path, slug }] of slugged.entries()) {
    const next = slugged[index + 1];
    if (!next || !ranks.has(slugRank(slug)) || slugRank(next.slug) !== slugRank(slug)) continue;
    const [a, b] = [nameOf(path), nameOf(next.path)];
    throw new Error(`${a} and ${b} have the same slug. Give one another before reordering.`);
  }
  const order =
    from < to ? [...passed.slice(1), ...passed.slice(0, 1)] : [...passed.slice(-1), ...passed.slice(0, -1)];
  const changes = order
    .map(({ path, slug }, index) => {
      const newSlug = passed[index]?.slug ?? slug;
      return { path, slug, newSlug, newPath: pathAfterSlugChange(path, slug, newSlug) };
    })
    .filter(({ slug, newSlug }) => slug !== newSlug);
  const leaving = new Set(changes.filter(({ path, newPath }) => path !== newPath).map(({ path }) => path));
  const staying = new Set(
    levels.filter(({ path }) => !leaving.has(path)).map(({ path }) => path.toLowerCase()),
  );
  const blocked = changes.find(
    ({ path, newPath }) => leaving.has(path) && staying.has(newPath.toLowerCase()),
  );
  if (blocked) {
    throw new Error(
      `${nameOf(blocked.path)} would become ${nameOf(blocked.newPath)}, but another level has that name. Rename that one before reordering.`,
    );
  }
  return changes;
}

/** Settings that name a level by its slug stay with the level. The target curve stays with the positions. */
export function settingsAfter(settings: CampaignFile, changes: readonly Renumbering[]): CampaignFile {
  const slugs = new Map(changes.map(({ slug, newSlug }) => [slug, newSlug]));
  const entries = Object.entries(settings.levels ?? {});
  if (!entries.some(([key]) => slugs.has(key))) return settings;
  const levels = Object.fromEntries(entries.map(([key, own]) => [slugs.get(key) ?? key, own]));
  return { ...settings, levels };
}
