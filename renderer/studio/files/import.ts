import { isCampaignFile } from '../../../core/campaign/paths';
import { isProjectFile } from '../../../core/campaign/project-file';
import type { Merge } from '../../../core/formats/merge';
import { counted, someNames } from '../../../core/wording';
import type { Studio } from '../studio';
import { commitInParts, type CommitWatcher } from './commit-in-parts';

export async function mayOverwrite(
  { questions }: Studio,
  files: readonly string[],
  consequence: string,
): Promise<boolean> {
  const answer = await questions.ask({
    title: `Overwrite ${counted(files.length, 'file')}?`,
    paragraphs: [consequence],
    files,
    choices: { overwrite: 'Overwrite' },
  });
  return answer !== undefined;
}

/** Resolves with false if the designer cancels. */
export async function writeImport(
  studio: Studio,
  { changes, inTheWay, redefined }: Merge,
  watcher?: CommitWatcher,
): Promise<boolean> {
  const replaced = studio.tabs.documents.filter(({ path, hasFile }) => hasFile && inTheWay.includes(path));
  const edited = replaced.filter(({ isUnsaved }) => isUnsaved).map(({ path }) => path);
  const consequence = [
    redefined.length > 0 &&
      `The import defines these in another way than parlour.json: ${someNames(redefined)}.`,
    'Their present versions are kept as backups.',
    edited.length > 0 && `The unsaved edits of ${edited.join(', ')} are replaced too.`,
    'In an open level, Undo brings back what it holds now.',
  ];
  if (inTheWay.length > 0 && !(await mayOverwrite(studio, inTheWay, consequence.filter(Boolean).join(' '))))
    return false;
  if (!(await commitInParts(studio, changes, watcher))) return false;
  for (const document of replaced) {
    const file = studio.project.files.get(document.path);
    if (file) document.load(file, studio.project.checked(file), 'Import');
  }
  const levels = changes.filter(({ to }) => !isCampaignFile(to.path) && !to.encoding && !isProjectFile(to));
  studio.tabs.open(levels[0]?.to.path ?? '');
  studio.notices.notify(`Imported ${counted(levels.length, 'level')}.`);
  return true;
}
