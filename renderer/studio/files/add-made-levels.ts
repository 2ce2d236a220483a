// Adding levels that are complete but for their place in a campaign, such as generated ones.
import { type AddedLevel, addedLevels } from '../../../core/campaign/add-levels';
import { slugOf } from '../../../core/campaign/campaign';
import { isFree } from '../../../core/campaign/new-level';
import { folderOf, pathAfterSlugChange } from '../../../core/campaign/paths';
import { reorder, settingsAfter } from '../../../core/campaign/reorder';
import { withSlug } from '../../../core/campaign/slug-text';
import { checkLevel } from '../../../core/check/check-level';
import type { Level } from '../../../core/level/level';
import type { Studio } from '../studio';
import { CampaignQueue, requireCampaign, requireSoundSettings, settingsChanges } from './campaign-settings';
import { commitOrFail, enqueueFor } from './commit';
import { identitiesOf, renumberingChange } from './move-level';

/** Puts the levels at the end of the folder's campaign, all or none, and opens the first. */
export function appendLevels(
  studio: Studio,
  folder: string,
  levels: readonly Level[],
): Promise<AddedLevel[]> {
  return studio.part(CampaignQueue).enqueue(async () => {
    const added = addedLevels(folder, studio.tabs.levelsIn(folder), levels);
    await commitOrFail(
      studio,
      added.map(({ path, text }) => ({ to: { path, text } })),
    );
    if (added[0]) studio.tabs.open(added[0].path);
    return added;
  });
}

/**
 * Puts the level before the one that has this identity, and resolves with its path. It takes a slug that is free there,
 * or else the later levels move up. Each level keeps its target.
 */
export function insertLevel(studio: Studio, folder: string, level: Level, identity: string): Promise<string> {
  const insert = async (): Promise<string> => {
    const campaign = requireCampaign(studio, folder);
    requireSoundSettings(campaign);
    const { levels, settings } = campaign;
    const index = identitiesOf(levels).indexOf(identity);
    if (index < 0) throw new Error('Nothing was written: the level after the gap is no longer there.');
    const all = studio.tabs.levelsIn(folder);
    const last = addedLevels(folder, all, [level])[0]!;
    const named = (slug: string): { slug: string; path: string } => ({
      slug,
      path: pathAfterSlugChange(last.path, last.slug, slug),
    });
    const [low = 0n, high = 0n] = [index - 1, index].map((at) =>
      BigInt(slugOf(levels[at]?.checked.value) ?? 0),
    );
    const between = named(String(low + 1n));
    const withNew = [
      ...levels,
      { path: last.path, checked: checkLevel(last.text, studio.project.catalogueAt(folder)) },
    ];
    const moves =
      low + 1n < high && isFree(all, between) ? [] : reorder({ levels: withNew }, levels.length, index);
    const own = moves.find(({ path }) => path === last.path);
    const { slug, path } = own ? named(own.newSlug) : between;
    const others = moves.filter((move) => move !== own);
    const moved = settingsAfter(settings, others);
    const { targetCurve = [] } = moved;
    const wanted =
      index < targetCurve.length ? { ...moved, targetCurve: targetCurve.toSpliced(index, 0, null) } : moved;
    await commitOrFail(studio, [
      ...others.map((move) => renumberingChange(studio, move)),
      { to: { path, text: withSlug(last.text, { newSlug: slug }) } },
      ...settingsChanges(studio, campaign, wanted),
    ]);
    await studio.recovery.sync();
    return path;
  };
  // As in a move, a save that is still searching would write its level's old slug.
  const inTurn = (): Promise<string> =>
    enqueueFor(
      studio,
      studio.tabs.documents.filter(({ path }) => folderOf(path) === folder),
      insert,
    );
  return studio.part(CampaignQueue).enqueue(inTurn);
}
