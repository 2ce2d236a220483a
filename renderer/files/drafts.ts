// Recovery drafts: the host keeps a copy of every unsaved text, outside the project's folder.
import type { ProjectPath } from '../../core/host/host';
import type { RecoveryDraft } from '../../core/level/level';
import { afterPaint } from '../state/after-paint';
import { addDocument, allDocuments, isUnsaved, useDocuments } from '../state/documents';
import { editText } from '../state/editing';
import { host } from '../state/host';
import { messageOf, notify, reportError } from '../state/notices';
import { storedFile } from '../state/project';

/** What the host holds. */
let kept = new Map<ProjectPath, RecoveryDraft>();
let syncing = Promise.resolve();
let queued = false;

function wantedDrafts(): RecoveryDraft[] {
  return allDocuments()
    .filter((document) => isUnsaved(document) || (document.checked.unparsed && document.history.at > 0))
    .map(({ path, checked, base }) => ({
      formatVersion: 1,
      path,
      text: checked.text,
      base: base?.version ?? null,
    }));
}

async function sync(): Promise<void> {
  queued = false;
  const wanted = wantedDrafts();
  const stale = [...kept.keys()].filter((path) => !wanted.some((draft) => draft.path === path));
  for (const draft of wanted) {
    const held = kept.get(draft.path);
    if (held?.text === draft.text && held.base === draft.base) continue;
    await host.keepDraft(draft);
    kept.set(draft.path, draft);
  }
  for (const path of stale) {
    await host.dropDraft(path);
    kept.delete(path);
  }
}

/** Resolves once the host's drafts are those of the open levels. Edits made during one write go out together in the next. */
export function syncDrafts(): Promise<void> {
  if (!queued) {
    queued = true;
    syncing = syncing
      .then(sync)
      .catch((error: unknown) =>
        reportError(`No recovery copy of your edits could be kept: ${messageOf(error)}`),
      );
  }
  return syncing;
}

export function keepDrafts(): void {
  const syncSoon = (): void => void syncDrafts();
  // A page that is out of sight paints no frame to wait for.
  useDocuments.subscribe(() => (document.hidden ? syncSoon() : afterPaint(syncSoon)));
  document.addEventListener('visibilitychange', syncSoon);
}

/** Reopens the levels of a folder that had unsaved edits. No file is touched. */
export function recoverDrafts(drafts: readonly RecoveryDraft[]): void {
  kept = new Map(drafts.map((draft) => [draft.path, draft]));
  for (const { path, text, base } of drafts) {
    const file = storedFile(path);
    // With the version that the edits were made on, Save notices a file that has changed since.
    const { key } = addDocument(path, file ? { ...file, version: base ?? '' } : null);
    editText(key, 'Recover unsaved edits', text);
  }
  if (drafts.length > 0) notify(`Recovered unsaved edits of ${drafts.map(({ path }) => path).join(', ')}.`);
}
