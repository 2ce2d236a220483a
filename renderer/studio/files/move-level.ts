// Reordering: the files change all together or not at all, and open levels follow.
import { type Campaign, type CampaignLevel, levelName, slugOf } from '../../../core/campaign/campaign';
import { folderOf, pathAfterSlugChange } from '../../../core/campaign/paths';
import { type Renumbering, reorder, settingsAfter } from '../../../core/campaign/reorder';
import { withSlug } from '../../../core/campaign/slug-text';
import { clamp } from '../../../core/clamp';
import type { FileChange } from '../../../core/host/host';
import { valueAt } from '../../../core/json/value';
import type { LevelDocument } from '../document';
import type { Studio } from '../studio';
import { CampaignQueue, requireCampaign, requireSoundSettings, settingsChanges } from './campaign-settings';
import { commitOrFail, enqueueFor } from './commit';
import { ChangedSince, FileHistory, type Written } from './file-history';
import { unseenFile } from './outside-changes';
import { type FileTexts, textsOf, undoOfFile } from './undo-file';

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

/** A save that is still searching would write its level's old slug, so a move waits in each open level's queue. */
function inTurn<Result>(studio: Studio, folder: string, move: () => Promise<Result>): Promise<Result> {
  const open = (): LevelDocument[] => studio.tabs.documents.filter(({ path }) => folderOf(path) === folder);
  return studio.part(CampaignQueue).enqueue(() => enqueueFor(studio, open(), move));
}

/** `last` is campaign.json around the move that this one takes back. */
async function renumber(
  studio: Studio,
  campaign: Campaign,
  changes: readonly Renumbering[],
  last?: FileTexts,
): Promise<Written> {
  requireSoundSettings(campaign);
  const { folder, levels, settings } = campaign;
  const identities = new Map(identitiesOf(levels).map((identity, index) => [levels[index]?.path, identity]));
  const ofSettings =
    last && studio.project.files.get(last.path)?.text === last.after
      ? undoOfFile(studio, last)
      : settingsChanges(studio, campaign, settingsAfter(settings, changes));
  const [settingsTexts] = textsOf(studio, ofSettings);
  await commitOrFail(studio, [...changes.map((change) => renumberingChange(studio, change)), ...ofSettings]);
  await studio.recovery.sync();

  // A level without an id of its own goes by its path, which the move has changed.
  const moved = changes.map((change) => {
    const identity = identities.get(change.path);
    return { ...change, identity: identity === change.path ? change.newPath : identity };
  });
  const takeBack = (): Promise<Written> => {
    const now = requireCampaign(studio, folder);
    const known = new Map(identitiesOf(now.levels).map((identity, index) => [identity, now.levels[index]]));
    const back = moved.map(({ identity = '', path, newPath, slug, newSlug }): Renumbering => {
      const level = known.get(identity);
      if (!level && now.levels.some((each) => each.path === newPath && each.checked.unparsed))
        throw new Error(`Nothing was written. First mend the JSON of ${newPath}.`);
      if (!level || slugOf(level.checked.value) !== newSlug) throw new ChangedSince(level?.path ?? newPath);
      const oldPath = level.path === newPath ? path : pathAfterSlugChange(level.path, newSlug, slug);
      return { path: level.path, newPath: oldPath, slug: newSlug, newSlug: slug };
    });
    return renumber(studio, now, back, settingsTexts);
  };
  return { takeBack: () => inTurn(studio, folder, takeBack) };
}

/**
 * Resolves with the level's new position, from 1. `positionAfter` is given the old one only when earlier moves are done,
 * so that quick key presses add up.
 */
export async function moveLevel(
  studio: Studio,
  folder: string,
  identity: string,
  positionAfter: (position: number) => number,
): Promise<number> {
  let position = 0;
  await studio.part(FileHistory).record(() =>
    inTurn(studio, folder, async () => {
      const campaign = requireCampaign(studio, folder);
      requireSoundSettings(campaign);
      const from = identitiesOf(campaign.levels).indexOf(identity);
      const to = clamp(positionAfter(from + 1), 1, campaign.levels.length) - 1;
      const changes = reorder(campaign, from, to);
      const level = campaign.levels[from];
      position = (changes.length > 0 ? to : from) + 1;
      if (!level || changes.length === 0) return undefined;
      const name = levelName(studio.tabs.at(level.path)?.document ?? level);
      const written = await renumber(studio, campaign, changes);
      return { ...written, label: `Move ${name}`, report: `${name} is at place ${position}.` };
    }),
  );
  return position;
}
