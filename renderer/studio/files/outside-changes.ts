// What happens to an open level when another program changes its file.
import type { ProjectPath, StoredFile } from '../../../core/host/host';
import type { LevelDocument } from '../document';
import type { Session } from '../session';
import type { Studio } from '../studio';

/** Shows the file beside the edits. Resolves with whether the designer, having seen it, wants the edits over it. */
export async function chooseVersion(
  { questions, project }: Studio,
  document: LevelDocument,
  file: StoredFile,
  keepLabel: string,
): Promise<boolean> {
  const choice = await questions.ask({
    title: `${document.path} was changed by another program`,
    paragraphs: [
      file.unreadable ??
        'Lines with − are only in the file; lines with + are only in your edits. Loading the file can be undone.',
    ],
    diff: file.unreadable ? undefined : { before: file.text, after: document.text },
    choices: { load: 'Load the file', keep: keepLabel },
    cancel: 'Decide later',
  });
  if (choice === 'load') document.load(file, project.checked(file));
  if (choice === 'keep') document.update({ base: file });
  return choice === 'keep';
}

async function catchUp(studio: Studio, session: Session): Promise<void> {
  const { project, tabs, notices } = studio;
  const { document } = session;
  const file = project.files.get(document.path);
  if (!tabs.sessions.includes(session) || file?.version === document.base?.version) return;
  if (file && (!document.isUnsaved || file.text === document.text))
    document.load(file, project.checked(file));
  else if (file) await chooseVersion(studio, document, file, 'Keep my edits');
  else if (document.isUnsaved) {
    document.update({ base: null });
    notices.notify(
      `${document.path} was removed by another program. Your edits are kept, and Save writes it again.`,
    );
  } else {
    tabs.remove(session);
    notices.notify(`${document.path} was removed by another program.`);
  }
}

export function onOutsideChanges(
  studio: Studio,
  changed: readonly StoredFile[],
  removed: readonly ProjectPath[],
): void {
  studio.project.update(changed, removed);
  const paths = new Set([...changed.map(({ path }) => path), ...removed]);
  for (const session of studio.tabs.sessions) {
    const { path, enqueue } = session.document;
    if (paths.has(path)) studio.notices.attempt(() => enqueue(catchUp, studio, session));
  }
}
