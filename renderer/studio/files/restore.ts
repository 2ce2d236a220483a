// Bringing back earlier versions of levels, which the host keeps outside the project's folder.
import { UNIQUE_KEYS } from '../../../core/campaign/campaign';
import { freeSlugAndPath, isFree } from '../../../core/campaign/new-level';
import { folderOf } from '../../../core/campaign/paths';
import { slugIn, withSlug } from '../../../core/campaign/slug-text';
import type { Backup, DeletedLevel } from '../../../core/host/host';
import { parseJson } from '../../../core/json/parse';
import { patchText } from '../../../core/json/patch';
import { isObject } from '../../../core/json/value';
import type { LevelDocument } from '../document';
import type { Studio } from '../studio';
import { CampaignQueue, targetChanges } from './campaign-settings';
import { commitOrFail } from './commit';

export function timeText({ time }: Backup): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}

/** The version comes back as an edit, which can be undone and is not yet saved. */
export function restoreVersion(document: LevelDocument, { text }: Pick<Backup, 'text'>): void {
  // The slug is the level's position in its campaign now, and no part of the design that comes back.
  const newSlug = slugIn(document.text) ?? slugIn(document.base?.text ?? '');
  document.editText('Restore a saved version', newSlug ? withSlug(text, { newSlug }) : text);
}

/** The level comes back with its saved versions. Any of its name, slug and id that another level has taken is replaced. */
export async function restoreDeleted(studio: Studio, deleted: DeletedLevel): Promise<void> {
  const answer = await studio.questions.ask({
    title: `${deleted.path} as of ${timeText(deleted)}`,
    paragraphs: ['Restoring brings back the level with these lines.'],
    diff: { before: '', after: deleted.text },
    choices: { restore: 'Restore' },
  });
  if (!answer) return;
  await studio.part(CampaignQueue).enqueue(async () => {
    const folder = folderOf(deleted.path);
    const levels = studio.tabs.levelsIn(folder);
    const { value } = parseJson(deleted.text);
    const old = { path: deleted.path, slug: slugIn(deleted.text) };
    const { path, slug } = isFree(levels, old) ? old : freeSlugAndPath(folder, levels, old);
    const id = UNIQUE_KEYS.id(value);
    const isIdTaken = id !== undefined && levels.some(({ checked }) => UNIQUE_KEYS.id(checked.value) === id);
    let { text } = deleted;
    if (isIdTaken && isObject(value)) text = patchText(text, value, { ...value, id: crypto.randomUUID() });
    if (slug) text = withSlug(text, { newSlug: slug });
    const targets = slug ? targetChanges(studio, { added: path, slug }) : [];
    await commitOrFail(studio, [{ to: { path, text }, restores: deleted.id }, ...targets]);
    studio.tabs.open(path);
  });
}
