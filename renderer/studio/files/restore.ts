// Bringing back earlier versions of levels, which the host keeps outside the project's folder.
import type { Backup } from '../../../core/host/host';
import type { LevelDocument } from '../document';
import type { Studio } from '../studio';
import { createFile } from './levels';

export function timeText({ time }: Backup): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}

function confirmRestore({ questions }: Studio, backup: Backup, present: string): Promise<unknown> {
  return questions.ask({
    title: `${backup.path} as of ${timeText(backup)}`,
    paragraphs: ['Restoring takes away the lines with − and brings back those with +.'],
    diff: { before: present, after: backup.text },
    choices: { restore: 'Restore' },
  });
}

/** The version comes back as an edit, which can be undone and is not yet saved. */
export async function restoreVersion(studio: Studio, document: LevelDocument, backup: Backup): Promise<void> {
  if (await confirmRestore(studio, backup, document.text))
    document.editText('Restore a saved version', backup.text);
}

export async function restoreDeleted(studio: Studio, backup: Backup): Promise<void> {
  if (!(await confirmRestore(studio, backup, ''))) return;
  let { path } = backup;
  while (studio.project.files.has(path)) path = path.replace(/(\.json)?$/i, '-restored.json');
  await createFile(studio, path, backup.text);
}
