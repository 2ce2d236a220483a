// Reordering: the files change all together or not at all, and open levels follow.
import type { CampaignLevel } from '../../../core/campaign/campaign';
import { folderOf } from '../../../core/campaign/paths';
import { type Renumbering, reorder, settingsAfter, withSlug } from '../../../core/campaign/reorder';
import { clamp } from '../../../core/clamp';
import type { FileChange } from '../../../core/host/host';
import { valueAt } from '../../../core/json/value';
import type { Studio } from '../studio';
import { CampaignQueue, requireCampaign, settingsChanges } from './campaign-settings';
import { commitOrFail } from './commit';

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

function fileChange({ project, tabs }: Studio, change: Renumbering): FileChange {
  const { path, newPath } = change;
  const file = project.files.get(path);
  // An open level must not take a file that its designer has not seen for its own, since Save would overwrite it.
  const unseen = [path, newPath].find((at) => {
    const base = tabs.at(at)?.document.base;
    return base !== undefined && (!base || base.version !== project.files.get(at)?.version);
  });
  if (!file || unseen)
    throw new Error(`${unseen ?? path} was changed by another program. Save or close it before reordering.`);
  return { from: { path, version: file.version }, to: { path: newPath, text: withSlug(file.text, change) } };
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
    const from = identitiesOf(campaign.levels).indexOf(identity);
    const to = clamp(positionAfter(from + 1), 1, campaign.levels.length) - 1;
    const changes = reorder(campaign, from, to);
    if (changes.length === 0) return from + 1;
    await commitOrFail(studio, [
      ...changes.map((change) => fileChange(studio, change)),
      ...settingsChanges(studio, campaign, settingsAfter(campaign.settings, changes)),
    ]);
    // No undo may bring back a slug that is now another level's.
    for (const change of changes)
      studio.tabs.at(change.newPath)?.document.rewriteHistory((text) => withSlug(text, change));
    await studio.recovery.sync();
    return to + 1;
  };
  // A save that is still searching would write its level's old slug, so the move waits in each open level's queue.
  return studio
    .part(CampaignQueue)
    .enqueue(() =>
      studio.tabs.documents
        .filter(({ path }) => folderOf(path) === folder)
        .reduce((work, document) => () => document.enqueue(work), move)(),
    );
}
