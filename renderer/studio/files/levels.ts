// Making, renaming and deleting level files.
import { copyOf, levelFrom, nextSlugAndPath } from '../../../core/campaign/new-level';
import { folderOf } from '../../../core/campaign/paths';
import { checkLevel, isValid } from '../../../core/check/check-level';
import { formatFile } from '../../../core/json/format';
import { patchText } from '../../../core/json/patch';
import { isObject } from '../../../core/json/value';
import { planSave } from '../../../core/par/save-plan';
import type { LevelDocument } from '../document';
import { resultOf } from '../par-searches';
import type { Session } from '../session';
import type { Studio } from '../studio';
import { commitOrFail } from './commit';

export function nextLevelIn({ project }: Studio, folder: string): { slug: string; path: string } {
  return nextSlugAndPath(folder, project.campaignAt(folder));
}

export async function createFile(studio: Studio, path: string, text: string): Promise<void> {
  await commitOrFail(studio, [{ to: { path, text } }]);
  studio.tabs.open(path);
}

/** A new file gets its par as in a Save that keeps what is authored, so that it never holds a wrong count. */
async function withParFound({ project, par }: Studio, text: string): Promise<string> {
  const checked = checkLevel(text, project.catalogue);
  if (isValid(checked)) return text;
  const plan = planSave(checked, checked.playable && (await resultOf(par.complete(checked.playable))));
  if (plan.row === 'not-json') return text;
  return 'keep' in plan ? plan.keep : 'draft' in plan ? plan.draft : plan.adopt;
}

export async function createLevel(
  studio: Studio,
  template: string,
  folder: string,
  title: string,
): Promise<void> {
  const { slug, path } = nextLevelIn(studio, folder);
  const text = formatFile(levelFrom(template, crypto.randomUUID(), slug, title));
  await createFile(studio, path, await withParFound(studio, text));
}

/** The copy has the unsaved edits too. */
export async function duplicateLevel(studio: Studio, { document }: Session): Promise<void> {
  const { text, value } = document.checked;
  if (!isObject(value)) throw new Error(`${document.path} cannot be duplicated until its JSON is mended.`);
  const { slug, path } = nextLevelIn(studio, folderOf(document.path));
  const copy = patchText(text, value, copyOf(value, crypto.randomUUID(), slug));
  await createFile(studio, path, await withParFound(studio, copy));
}

/** The file keeps its saved text, and the level its unsaved edits. */
export function renameFile(studio: Studio, document: LevelDocument, path: string): Promise<void> {
  return document.enqueue(async () => {
    const { base } = document;
    if (!base) return document.update({ path });
    if (base.unreadable) throw new Error(`${base.path} was left as it is: ${base.unreadable}.`);
    await commitOrFail(studio, [
      { from: { path: base.path, version: base.version }, to: { path, text: base.text } },
    ]);
  });
}

export async function deleteLevel(studio: Studio, session: Session): Promise<void> {
  const { document } = session;
  const edits = document.isUnsaved ? ' Its unsaved edits are discarded.' : '';
  const answer = await studio.questions.ask({
    title: `Delete ${document.path}?`,
    paragraphs: [`The saved file can be brought back with File › Restore a deleted level.${edits}`],
    choices: { delete: 'Delete' },
  });
  if (!answer) return;
  document.awaitedSearch?.stop();
  await document.enqueue(async () => {
    const { base } = document;
    if (base) await commitOrFail(studio, [{ from: { path: base.path, version: base.version } }]);
    studio.tabs.remove(session);
  });
  studio.notices.notify(`Deleted ${document.path}.`);
}
