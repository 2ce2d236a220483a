// A change too large for one call. It is still made all or none, but neither the page nor the host handles its text in one piece.
import { isProjectFile } from '../../../core/campaign/project-file';
import type { FileChange, StoredFile } from '../../../core/host/host';
import { inSlices } from '../in-slices';
import type { Studio } from '../studio';
import { commitOrFail, conflictError } from './commit';
import { applyFileNews, readFilesAgain } from './follow';

/** Sending this much holds the window up for about a frame. */
const PART_CHARACTERS = 1_000_000;

export function inParts<Item>(items: readonly Item[], sizeOf: (item: Item) => number): Item[][] {
  const parts: Item[][] = [];
  let size = Infinity;
  for (const item of items) {
    if (size + sizeOf(item) > PART_CHARACTERS) {
      parts.push([]);
      size = 0;
    }
    parts.at(-1)!.push(item);
    size += sizeOf(item);
  }
  return parts;
}

export interface CommitWatcher {
  /** Only sending can be cancelled. `done` is from 0 to 1, where that is known. */
  onStep?: (step: 'sending' | 'writing' | 'opening', done?: number) => void;
  isCancelled?: () => boolean;
}

/** Takes the written files into the studio, once they have been checked without holding the window up. */
async function takeIn(
  studio: Studio,
  changes: FileChange[],
  files: StoredFile[],
  { onStep }: CommitWatcher,
): Promise<void> {
  const { project } = studio;
  // The levels are checked in their project's catalogue, so that comes first.
  applyFileNews(studio, { changed: files.filter(isProjectFile), removed: [] });
  const before = project.files;
  const levels = files.filter((file) => !isProjectFile(file));
  await inSlices(
    levels,
    (file) => project.checked(file).played,
    () => true,
    (done) => onStep?.('opening', done / levels.length),
  );
  // News that has come in the meantime is newer.
  const isUntouched = (path: string): boolean => before.get(path) === project.files.get(path);
  applyFileNews(studio, {
    changed: levels.filter(({ path }) => isUntouched(path)),
    removed: changes.flatMap(({ from, to }) =>
      from && from.path !== to?.path && isUntouched(from.path) ? from.path : [],
    ),
    moves: changes,
  });
}

/** As `commitOrFail`. Resolves with false if it was cancelled, and then nothing is written. */
export async function commitInParts(
  studio: Studio,
  changes: FileChange[],
  watcher: CommitWatcher = {},
): Promise<boolean> {
  const { host } = studio;
  const { onStep, isCancelled } = watcher;
  const parts = inParts(changes, ({ to }) => to?.text.length ?? 0);
  let sent = 0;
  for (const part of parts.length > 1 ? parts : []) {
    if (isCancelled?.()) break;
    onStep?.('sending', sent / changes.length);
    await host.stage(sent, part);
    sent += part.length;
  }
  if (isCancelled?.()) return host.stage(0, []).then(() => false);
  onStep?.('writing');
  if (sent === 0) return commitOrFail(studio, changes).then(() => true);
  const result = await host.commitStaged(sent);
  if (result.status === 'conflict') {
    await readFilesAgain(studio);
    throw conflictError(result);
  }
  const texts = new Map(changes.map(({ to }) => [to?.path, to?.text]));
  const files = result.files.map((file) => ({ ...file, text: texts.get(file.path) ?? '' }));
  await takeIn(studio, changes, files, watcher);
  return true;
}
