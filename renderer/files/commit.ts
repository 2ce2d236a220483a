import type { CommitResult, FileChange } from '../../core/host/host';
import { allDocuments, updateDocument } from '../state/documents';
import { host } from '../state/host';
import { noteFiles } from '../state/project';

/** Writes files, all or none. An open level follows its file to its new path and version; its text is the caller's to change. */
export async function commitFiles(changes: FileChange[]): Promise<CommitResult> {
  const result = await host.commit(changes);
  if (result.status === 'conflict') {
    noteFiles(result.current ? [result.current] : [], result.current ? [] : [result.path]);
    return result;
  }
  noteFiles(
    result.files,
    changes.flatMap(({ from }) => from?.path ?? []),
  );
  for (const { key, path } of allDocuments()) {
    const change = changes.find(({ from, to }) => (from ?? to)?.path === path);
    const base = result.files.find((file) => file.path === change?.to?.path) ?? null;
    if (change) updateDocument(key, { base, path: base?.path ?? path });
  }
  return result;
}

/** `commitFiles`, where a change by another program is simply an error. */
export async function commitOrFail(changes: FileChange[]): Promise<void> {
  const result = await commitFiles(changes);
  if (result.status === 'conflict')
    throw new Error(`${result.path} was changed by another program, so nothing was written. Try again.`);
}
