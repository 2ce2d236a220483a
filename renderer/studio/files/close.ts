// Nothing unsaved is closed without a question.
import type { Session } from '../session';
import type { Studio } from '../studio';
import { enqueueFor } from './commit';
import { FileHistory } from './file-history';
import { saveAll } from './save';

/** Finishes the saves under way, and has the designer save or discard the rest. Resolves with false if they cancel. */
async function saveOrDiscard(studio: Studio, sessions: readonly Session[]): Promise<boolean> {
  for (const { document } of sessions) document.awaitedSearch?.stop();
  await enqueueFor(
    studio,
    sessions.map(({ document }) => document),
    () => Promise.resolve(),
  );
  const unsaved = studio.tabs.unsaved.filter((session) => sessions.includes(session));
  if (unsaved.length > 0) {
    const choice = await studio.questions.ask({
      title: 'Save your edits?',
      paragraphs: [`These have unsaved edits: ${unsaved.map(({ document }) => document.path).join(', ')}`],
      choices: { discard: 'Discard', save: 'Save' },
    });
    if (!choice) return false;
    // Edits made while that save searched are asked about in turn.
    if (choice === 'save') return (await saveAll(studio, unsaved)) && saveOrDiscard(studio, sessions);
    for (const session of unsaved) {
      const { document } = session;
      const file = studio.project.files.get(document.path);
      if (file) document.load(file, studio.project.checked(file), 'Discard edits');
      else studio.tabs.remove(session);
    }
  }
  await studio.recovery.sync();
  return true;
}

export async function closeLevel(studio: Studio, session: Session): Promise<void> {
  if (await saveOrDiscard(studio, [session])) studio.tabs.remove(session);
}

/**
 * The same for the whole folder, once the changes that are written without a Save are over. Resolves with false too if one of
 * those is refused, so that the designer gets to read why.
 */
export async function finishWork(studio: Studio): Promise<boolean> {
  const history = studio.part(FileHistory);
  if (history.isWriting) {
    studio.questions.bringForward();
    if (!(await studio.notices.during('Closing as soon as your changes are written…', history.settled())))
      return false;
  }
  return (await saveOrDiscard(studio, studio.tabs.sessions)) && (!history.isWriting || finishWork(studio));
}

export async function closeWindow(studio: Studio): Promise<void> {
  if (await finishWork(studio)) await studio.host.desktop?.close();
}
