import { isCampaignFile } from '../../../core/campaign/paths';
import type { Merge } from '../../../core/formats/merge';
import { counted } from '../../../core/wording';
import type { Studio } from '../studio';
import { commitOrFail } from './commit';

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
export async function writeImport(studio: Studio, { changes, inTheWay }: Merge): Promise<boolean> {
  const consequence =
    'Their present versions are kept as backups. In an open level, Undo brings back what it holds now.';
  if (inTheWay.length > 0 && !(await mayOverwrite(studio, inTheWay, consequence))) return false;
  await commitOrFail(studio, changes);
  for (const { from, to } of changes)
    if (from && inTheWay.includes(from.path)) studio.tabs.at(to.path)?.document.editText('Import', to.text);
  const levels = changes.filter(({ to }) => !isCampaignFile(to.path));
  studio.tabs.open(levels[0]?.to.path ?? '');
  studio.notices.notify(`Imported ${counted(levels.length, 'level')}.`);
  return true;
}
