// Nothing unsaved is closed without a question.
import {
  allDocuments,
  documentByKey,
  isUnsaved,
  type LevelDocument,
  removeDocument,
  useDocuments,
} from '../state/documents';
import { editText } from '../state/editing';
import { host } from '../state/host';
import { attempt } from '../state/notices';
import { ask } from '../ui/dialog';
import { syncDrafts } from './drafts';
import { saveAll, stopSaveSearches } from './save';
import { inTurn } from './turns';

/** Finishes the saves under way, and has the designer save or discard the rest. Resolves with false if they cancel. */
export async function settle(documents: readonly LevelDocument[]): Promise<boolean> {
  stopSaveSearches();
  await Promise.all(documents.map(({ key }) => inTurn(key, () => Promise.resolve())));
  const unsaved = documents.flatMap(({ key }) => documentByKey(key) ?? []).filter(isUnsaved);
  if (unsaved.length > 0) {
    const choice = await ask({
      title: 'Save your edits?',
      body: <p>These have unsaved edits: {unsaved.map(({ path }) => path).join(', ')}</p>,
      choices: { discard: 'Discard', save: 'Save' },
    });
    if (!choice) return false;
    // Edits made while that save searched are asked about in turn.
    if (choice === 'save') return (await saveAll(unsaved)) && settle(documents);
    for (const { key, base } of unsaved) {
      if (base) editText(key, 'Discard edits', base.text);
      else removeDocument(key);
    }
  }
  await syncDrafts();
  return true;
}

export async function closeLevel(document: LevelDocument): Promise<void> {
  if (await settle([document])) removeDocument(document.key);
}

export async function closeWindow(): Promise<void> {
  if (await settle(allDocuments())) await host.desktop?.close();
}

export function guardWindow(): void {
  const { desktop } = host;
  const anyUnsaved = (): boolean => allDocuments().some(isUnsaved);
  if (desktop) {
    useDocuments.subscribe(({ documents }, previous) => {
      if (documents.some(isUnsaved) !== previous.documents.some(isUnsaved))
        attempt(() => desktop.setUnsaved(anyUnsaved()));
    });
    return;
  }
  window.addEventListener('beforeunload', (event) => {
    stopSaveSearches();
    if (anyUnsaved()) event.preventDefault();
  });
}
