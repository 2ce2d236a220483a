// Reordering: the files change all together or not at all, and open levels follow.
import type { CampaignLevel } from '../../../core/campaign/campaign';
import { folderOf } from '../../../core/campaign/paths';
import { type Renumbering, reorder, settingsAfter } from '../../../core/campaign/reorder';
import { withSlug } from '../../../core/campaign/slug-text';
import { clamp } from '../../../core/clamp';
import type { FileChange } from '../../../core/host/host';
import { valueAt } from '../../../core/json/value';
import type { LevelDocument } from '../document';
import type { Studio } from '../studio';
import { CampaignQueue, requireCampaign, requireSoundSettings, settingsChanges } from './campaign-settings';
import { commitOrFail, enqueueFor } from './commit';
import { unseenFile } from './outside-changes';

/** What each level goes by while paths and slugs are exchanged: its id or, where that is missing or shared, its path. */
export function identitiesOf(levels: readonly CampaignLevel[]): string[] {
  const ids = levels.map(({ checked }) => valueAt(checked.value, ['id']));
  const holders = new Map<unknown, number>();
  for (const id of ids) holders.set(id, (holders.get(id) ?? 0) + 1);
  return levels.map(({ path }, index) => {
    const id = ids[index];
    return typeof id === 'string' && holders.get(id) === 1 ? id : path;
  });
}

export function renumberingChange(studio: Studio, change: Renumbering): FileChange {
  const { path, newPath } = change;
  const file = studio.project.files.get(path);
  if (!file || studio.tabs.documents.some((document) => unseenFile(studio, document) === file))
    throw new Error(`${path} was changed by another program. Save or close it before reordering.`);
  const { text, version } = file;
  return { from: { path, version }, to: { path: newPath, text: withSlug(text, change) } };
}

/**
 * Resolves with the level's new position, from 1. `positionAfter` is given the old one only when earlier moves are done,
 * so that quick key presses add up.
 */
export function moveLevel(
  studio: Studio,
  folder: string,
  identity: string,
  positionAfter: (position: number) => number,
): Promise<number> {
  const move = async (): Promise<number> => {
    const campaign = requireCampaign(studio, folder);
    requireSoundSettings(campaign);
    const from = identitiesOf(campaign.levels).indexOf(identity);
    const to = clamp(positionAfter(from + 1), 1, campaign.levels.length) - 1;
    const changes = reorder(campaign, from, to);
    if (changes.length === 0) return from + 1;
    await commitOrFail(studio, [
      ...changes.map((change) => renumberingChange(studio, change)),
      ...settingsChanges(studio, campaign, settingsAfter(campaign.settings, changes)),
    ]);
    await studio.recovery.sync();
    return to + 1;
  };
  // A save that is still searching would write its level's old slug, so the move waits in each open level's queue.
  const open = (): LevelDocument[] => studio.tabs.documents.filter(({ path }) => folderOf(path) === folder);
  return studio.part(CampaignQueue).enqueue(() => enqueueFor(studio, open(), move));
}
