// What happens to an open level when another program changes its file.
import type { ProjectPath, StoredFile } from '../../core/host/host';
import {
  allDocuments,
  derive,
  documentByKey,
  isUnsaved,
  type LevelDocument,
  removeDocument,
  updateDocument,
} from '../state/documents';
import { editText } from '../state/editing';
import { attempt, notify } from '../state/notices';
import { checkedFile, noteFiles, storedFile } from '../state/project';
import { ask } from '../ui/dialog';
import { DiffView } from '../ui/diff-view';
import { inTurn } from './turns';

function reload(key: number, file: StoredFile): void {
  editText(key, 'Reload from disk', file.text);
  updateDocument(key, { base: file, ...derive(checkedFile(file), documentByKey(key)?.layout) });
}

/** Shows the file beside the edits. Resolves with whether the designer, having seen it, wants the edits over it. */
export async function chooseVersion(
  { key, path, checked }: LevelDocument,
  file: StoredFile,
  keepLabel: string,
): Promise<boolean> {
  const choice = await ask({
    title: `${path} was changed by another program`,
    wide: true,
    body: (
      <>
        <p>
          Lines with − are only in the file; lines with + are only in your edits. Loading the file can be
          undone.
        </p>
        {file.unreadable ? (
          <p className="bad">{file.unreadable}</p>
        ) : (
          <DiffView before={file.text} after={checked.text} />
        )}
      </>
    ),
    choices: { load: 'Load the file', keep: keepLabel },
    cancel: 'Decide later',
  });
  if (choice === 'load') reload(key, file);
  if (choice === 'keep') updateDocument(key, { base: file });
  return choice === 'keep';
}

async function catchUp(key: number): Promise<void> {
  const document = documentByKey(key);
  const file = document && storedFile(document.path);
  if (!document || file?.version === document.base?.version) return;
  if (file && (!isUnsaved(document) || file.text === document.checked.text)) reload(key, file);
  else if (file) await chooseVersion(document, file, 'Keep my edits');
  else if (isUnsaved(document)) {
    updateDocument(key, { base: null });
    notify(`${document.path} was removed by another program. Your edits are kept, and Save writes it again.`);
  } else {
    removeDocument(key);
    notify(`${document.path} was removed by another program.`);
  }
}

export function onOutsideChanges(changed: readonly StoredFile[], removed: readonly ProjectPath[]): void {
  noteFiles(changed, removed);
  const paths = new Set([...changed.map(({ path }) => path), ...removed]);
  for (const { key, path } of allDocuments()) {
    if (paths.has(path)) attempt(() => inTurn(key, () => catchUp(key)));
  }
}
