// Making and deleting level files.
import { copyOf, levelFrom, nextSlugAndPath } from '../../core/campaign/new-level';
import { folderOf } from '../../core/campaign/paths';
import { formatFile } from '../../core/json/format';
import { patchText } from '../../core/json/patch';
import { isObject } from '../../core/json/value';
import { checkLevel, isValid } from '../../core/check/check-level';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { planSave } from '../../core/par/save-plan';
import {
  documentByKey,
  isUnsaved,
  type LevelDocument,
  openLevelAt,
  removeDocument,
} from '../state/documents';
import { notify } from '../state/notices';
import { parSearchOf } from '../state/par';
import { savedCampaigns } from '../state/project';
import { ask } from '../ui/dialog';
import { commitOrFail } from './commit';
import { stopSaveSearches } from './save';
import { inTurn } from './turns';

export function nextPlaceIn(folder: string): { slug: string; path: string } {
  return nextSlugAndPath(
    folder,
    savedCampaigns().find((campaign) => campaign.folder === folder),
  );
}

export async function createFile(path: string, text: string): Promise<void> {
  await commitOrFail([{ to: { path, text } }]);
  openLevelAt(path);
}

/** A new file gets its par as in a Save that keeps what is authored, so that it never holds a wrong count. */
async function createWithPar(path: string, text: string): Promise<void> {
  const checked = checkLevel(text, BUILT_IN_CATALOGUE);
  if (isValid(checked)) return createFile(path, text);
  const plan = planSave(checked, checked.playable && (await parSearchOf(checked.playable).done));
  if (plan.row === 'not-json') return createFile(path, text);
  return createFile(path, 'keep' in plan ? plan.keep : 'draft' in plan ? plan.draft : plan.adopt);
}

export function createLevel(template: string, folder: string, title: string): Promise<void> {
  const { slug, path } = nextPlaceIn(folder);
  return createWithPar(path, formatFile(levelFrom(template, crypto.randomUUID(), slug, title)));
}

/** The copy has the unsaved edits too. */
export async function duplicateLevel({ path: original, checked }: LevelDocument): Promise<void> {
  if (!isObject(checked.value)) throw new Error(`${original} cannot be duplicated until its JSON is mended.`);
  const { slug, path } = nextPlaceIn(folderOf(original));
  await createWithPar(
    path,
    patchText(checked.text, checked.value, copyOf(checked.value, crypto.randomUUID(), slug)),
  );
}

export async function deleteLevel(document: LevelDocument): Promise<void> {
  const { key, path } = document;
  const edits = isUnsaved(document) ? ' Its unsaved edits are discarded.' : '';
  const body = <p>The saved file can be brought back with File › Restore a deleted level.{edits}</p>;
  if (!(await ask({ title: `Delete ${path}?`, body, choices: { delete: 'Delete' } }))) return;
  stopSaveSearches();
  await inTurn(key, async () => {
    const base = documentByKey(key)?.base;
    if (base) await commitOrFail([{ from: { path: base.path, version: base.version } }]);
    removeDocument(key);
  });
  notify(`Deleted ${path}.`);
}
