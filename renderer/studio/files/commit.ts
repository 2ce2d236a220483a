import { runInAction } from 'mobx';
import type { CommitResult, FileChange } from '../../../core/host/host';
import type { Studio } from '../studio';

/** Writes files, all or none. An open level follows its file to its new path and version; its text is the caller's to change. */
export async function commitFiles(
  { host, project, tabs }: Studio,
  changes: FileChange[],
): Promise<CommitResult> {
  const result = await host.commit(changes);
  if (result.status === 'conflict') {
    project.update(result.current ? [result.current] : [], result.current ? [] : [result.path]);
    return result;
  }
  runInAction(() => {
    project.update(
      result.files,
      changes.flatMap(({ from }) => from?.path ?? []),
    );
    for (const document of tabs.documents) {
      const change = changes.find(({ from, to }) => (from ?? to)?.path === document.path);
      const base = result.files.find((file) => file.path === change?.to?.path) ?? null;
      if (change) document.update({ base, path: base?.path ?? document.path });
    }
  });
  return result;
}

/** `commitFiles`, where a change by another program is simply an error. */
export async function commitOrFail(studio: Studio, changes: FileChange[]): Promise<void> {
  const result = await commitFiles(studio, changes);
  if (result.status === 'conflict')
    throw new Error(`${result.path} was changed by another program, so nothing was written. Try again.`);
}
