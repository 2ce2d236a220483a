import { runInAction } from 'mobx';
import type { CommitResult, FileChange, StoredFile } from '../../../core/host/host';
import type { LevelDocument } from '../document';
import type { Studio } from '../studio';
import { applyFileNews, readFilesAgain } from './follow';

type Conflict = Extract<CommitResult, { status: 'conflict' }>;

/**
 * Writes files, all or none. `sources` are the open levels whose texts are written, in the order of `changes`.
 * `onWritten` runs before the open levels follow their files, and as one change of the state with that.
 */
export async function commitFiles(
  studio: Studio,
  changes: FileChange[],
  sources: readonly LevelDocument[] = [],
  onWritten?: (files: readonly StoredFile[]) => void,
): Promise<Conflict | undefined> {
  const result = await studio.host.commit(changes);
  if (result.status === 'conflict') return readFilesAgain(studio).then(() => result);
  const removed = changes.flatMap(({ from }) => from?.path ?? []);
  const saved = new Map(sources.map((document, index) => [document, changes[index]?.to?.path]));
  runInAction(() => {
    onWritten?.(result.files);
    applyFileNews(studio, { changed: result.files, removed, moves: changes, saved });
  });
  return undefined;
}

export function conflictError({ path, takenBy }: Conflict): Error {
  return new Error(
    takenBy
      ? `That name is taken: ${path} is there already, so nothing was written.`
      : `${path} was changed by another program, so nothing was written. Try again.`,
  );
}

/** `commitFiles`, where a conflict is simply an error. */
export async function commitOrFail(studio: Studio, changes: FileChange[]): Promise<void> {
  const conflict = await commitFiles(studio, changes);
  if (conflict) throw conflictError(conflict);
}

/** Runs `work` when the saves, renames and so on that these levels have under way are done, and before any more. */
export function enqueueFor<Result>(
  { questions }: Studio,
  documents: readonly LevelDocument[],
  work: () => Promise<Result>,
): Promise<Result> {
  // The work ahead may be waiting for an answer, which the designer now needs to give.
  if (documents.some(({ enqueue }) => enqueue.activeCount + enqueue.pendingCount > 0))
    questions.bringForward();
  // Always in the same order, so that two such calls never wait for each other.
  return documents
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .reduce((inner, document) => () => document.enqueue(inner), work)();
}
