// Making, renaming and deleting level files.
import { copyOf, freeSlugAndPath, levelFrom } from '../../../core/campaign/new-level';
import { folderOf } from '../../../core/campaign/paths';
import { withSlug } from '../../../core/campaign/slug-text';
import { checkLevel, isValid } from '../../../core/check/check-level';
import { formatFile } from '../../../core/json/format';
import { patchText } from '../../../core/json/patch';
import { isObject } from '../../../core/json/value';
import { textWithPar } from '../../../core/par/changed-par';
import type { LevelDocument } from '../document';
import { resultOf } from '../par-searches';
import type { Session } from '../session';
import type { Studio } from '../studio';
import { CampaignQueue, targetChanges } from './campaign-settings';
import { commitOrFail, enqueueFor } from './commit';
import { compareWithFile } from './outside-changes';

export function nextLevelIn(studio: Studio, folder: string): { slug: string; path: string } {
  return freeSlugAndPath(folder, studio.tabs.levelsIn(folder));
}

/** A new file gets its par as in a Save that keeps what is authored, so that it never holds a wrong count. */
async function withParFound({ project, par }: Studio, folder: string, text: string): Promise<string> {
  const checked = checkLevel(text, project.catalogueAt(folder));
  if (isValid(checked)) return text;
  return textWithPar(checked, checked.playable && (await resultOf(par.complete(checked.playable))));
}

/** The level gets its slug only once its par is found, since other levels may be added meanwhile. */
async function addLevel(studio: Studio, folder: string, text: string, signal?: AbortSignal): Promise<void> {
  const opened = studio.project.folder;
  const withPar = await withParFound(studio, folder, text);
  await studio.part(CampaignQueue).enqueue(async () => {
    if (signal?.aborted) return;
    if (studio.project.folder !== opened) throw new Error(`No level was added: ${opened} is no longer open.`);
    const { slug, path } = nextLevelIn(studio, folder);
    await commitOrFail(studio, [{ to: { path, text: withSlug(withPar, { newSlug: slug }) } }]);
    studio.tabs.open(path);
  });
}

export function createLevel(
  studio: Studio,
  { template, folder, title }: { template: string; folder: string; title: string },
  signal?: AbortSignal,
): Promise<void> {
  const level = levelFrom(template, crypto.randomUUID(), nextLevelIn(studio, folder).slug, title);
  return addLevel(studio, folder, formatFile(level), signal);
}

/** The copy has the unsaved edits too. */
export async function duplicateLevel(studio: Studio, { document }: Session): Promise<void> {
  const { path, checked } = document;
  const { text, value } = checked;
  if (!isObject(value)) throw new Error(`${path} cannot be duplicated until its JSON is mended.`);
  const copy = copyOf(value, crypto.randomUUID(), nextLevelIn(studio, folderOf(path)).slug);
  const adding = addLevel(studio, folderOf(path), patchText(text, value, copy));
  const wait = `The copy of ${path} opens as soon as its par is found.`;
  await (isValid(checked) ? adding : studio.notices.during(wait, adding));
}

/** The file keeps its saved text, and the level its unsaved edits. */
export function renameFile(studio: Studio, document: LevelDocument, path: string): Promise<void> {
  return enqueueFor(studio, [document], async () => {
    if (!(await compareWithFile(studio, document))) return;
    const { base } = document;
    if (!base && studio.project.files.has(path))
      throw new Error(`That name is taken: ${path} is there already.`);
    if (!base) return document.update({ path });
    if (base.unreadable) throw new Error(`${base.path} was left as it is: ${base.unreadable}.`);
    const from = { path: base.path, version: base.version };
    await commitOrFail(studio, [{ from, to: { path, text: base.text } }]);
  });
}

export async function deleteLevel(studio: Studio, session: Session): Promise<void> {
  const { document } = session;
  if (!(await compareWithFile(studio, document))) return;
  const edits = document.isUnsaved ? ' Its unsaved edits are discarded.' : '';
  const answer = await studio.questions.ask({
    title: `Delete ${document.path}?`,
    paragraphs: [`The saved file can be brought back with File › Restore a deleted level.${edits}`],
    choices: { delete: 'Delete' },
  });
  if (!answer) return;
  document.awaitedSearch?.stop();
  const remove = async (): Promise<void> => {
    const { base, path } = document;
    if (base)
      await commitOrFail(studio, [
        { from: { path, version: base.version } },
        ...targetChanges(studio, { removed: path }),
      ]);
    studio.tabs.remove(session);
  };
  await studio.part(CampaignQueue).enqueue(() => enqueueFor(studio, [document], remove));
  studio.notices.notify(`Deleted ${document.path}.`);
}
