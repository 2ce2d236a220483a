// Reordering: the files change all together or not at all, and open levels follow.
import type { CampaignLevel } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';
import { type Renumbering, reorder, settingsAfter, withSlug } from '../../core/campaign/reorder';
import { clamp } from '../../core/clamp';
import type { FileChange } from '../../core/host/host';
import { valueAt } from '../../core/json/value';
import { checkLevel } from '../../core/check/check-level';
import { commitOrFail } from '../files/commit';
import { syncDrafts } from '../files/drafts';
import { inTurn } from '../files/turns';
import { allDocuments, derive, documentAt, updateDocument } from '../state/documents';
import { storedFile } from '../state/project';
import { campaignAt, inCampaignTurn, settingsChanges } from './campaign-file';

/** What each level goes by while paths and slugs change hands: its id or, where that is missing or shared, its path. */
export function identitiesOf(levels: readonly CampaignLevel[]): string[] {
  const ids = levels.map(({ checked }) => valueAt(checked.value, ['id']));
  const holders = new Map<unknown, number>();
  for (const id of ids) holders.set(id, (holders.get(id) ?? 0) + 1);
  return levels.map(({ path }, index) => {
    const id = ids[index];
    return typeof id === 'string' && holders.get(id) === 1 ? id : path;
  });
}

function fileChange(change: Renumbering): FileChange {
  const { path, newPath } = change;
  // Otherwise an open level would take a file that its designer has not seen for its own, and Save would overwrite it.
  const unsettled = [path, newPath].find(
    (at) => documentAt(at) && documentAt(at)?.base?.version !== storedFile(at)?.version,
  );
  const orphan = documentAt(newPath)?.base === null ? newPath : undefined;
  const file = storedFile(path);
  if (!file || unsettled || orphan)
    throw new Error(
      `${unsettled ?? orphan ?? path} was changed by another program. Save or close it before reordering.`,
    );
  return { from: { path, version: file.version }, to: { path: newPath, text: withSlug(file.text, change) } };
}

/** The new slug goes into every step of the history too, so that no undo brings back one that is now another level's. */
function follow(change: Renumbering): void {
  const document = documentAt(change.newPath);
  if (!document) return;
  const { key, history, checked, layout } = document;
  updateDocument(key, {
    history: {
      ...history,
      steps: history.steps.map((step) => ({ ...step, text: withSlug(step.text, change) })),
    },
    ...derive(checkLevel(withSlug(checked.text, change), checked.catalogue), layout),
  });
}

async function moveNow(
  folder: string,
  identity: string,
  placeAfter: (place: number) => number,
): Promise<number> {
  const campaign = campaignAt(folder);
  const from = identitiesOf(campaign.levels).indexOf(identity);
  const to = clamp(placeAfter(from + 1), 1, campaign.levels.length) - 1;
  const changes = reorder(campaign, from, to);
  if (changes.length === 0) return from + 1;
  await commitOrFail([
    ...changes.map(fileChange),
    ...settingsChanges(campaign, settingsAfter(campaign.settings, changes)),
  ]);
  changes.forEach(follow);
  await syncDrafts();
  return to + 1;
}

/** Resolves with its new place. `placeAfter` is given the old one once its turn has come, so that quick key presses add up. */
export function moveLevel(
  folder: string,
  identity: string,
  placeAfter: (place: number) => number,
): Promise<number> {
  // A save that is still searching would write its level's old slug, so each open level's turn is taken first.
  return inCampaignTurn(() =>
    allDocuments()
      .filter(({ path }) => folderOf(path) === folder)
      .reduce(
        (work, { key }) =>
          () =>
            inTurn(key, work),
        () => moveNow(folder, identity, placeAfter),
      )(),
  );
}
