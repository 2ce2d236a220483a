// Everything here is synchronous, so two saves in one process cannot interleave.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isCampaignFile, isVariantPath, nameOf } from '../core/campaign/paths';
import { PROJECT_FILE } from '../core/campaign/project-file';
import type { CommitResult, FileChange, ProjectPath, StoredFile } from '../core/host/host';
import { isPictureName } from '../core/level/sprite';
import { LIMITS } from '../core/limits';
import { inspectPicture } from '../core/project/picture-file';
import { discard } from './atomic';
import {
  type HistoryRecord,
  historyAt,
  historyRecords,
  keepVersion,
  levelOf,
  listAsDeleted,
  retireHistory,
} from './backups';
import { caseTwinFinder } from './case-twins';
import { dataFolder, digest } from './data-folder';
import { ifPossible, tryTo } from './failure';
import { beginJournal, recordStep, type Step } from './journal';
import { foldCase, pathBelow } from './paths';
import { fileInReach, projectRoot } from './pictures';
import { isJsonName, type ScanOptions, scanFolder } from './scan';
import { identityOf, isListedFile, limitOf, readStored, TOO_LARGE } from './stored-file';
import { type Operation, Transaction } from './transaction';

/** A file that the change touches. */
interface Target {
  path: ProjectPath;
  /** Where the path leads. Two paths lead to one file through a link, or on a disk that ignores case. */
  real: string;
  /** The version that the caller has seen there; null if they expect no file. */
  seen: string | null;
  /** The file or folder on disk whose name differs from this path only by case. */
  twin?: ProjectPath;
}

type Content = Omit<NonNullable<FileChange['to']>, 'path'>;

function bytesOf({ text, encoding }: Content): Buffer {
  return Buffer.from(text, encoding);
}

/** The file as a scan will read it. It shares the text, which may be one of thousands. */
function storedAs({ path, text }: Target & Content): StoredFile {
  return { path, text: text.replaceAll(/\p{Surrogate}/gu, '\uFFFD'), version: digest(text) };
}

/** Why this may not be written. */
function contentFault(path: ProjectPath, content: Content): string | undefined {
  if (!content.encoding) return Buffer.byteLength(content.text) > LIMITS.levelBytes ? TOO_LARGE : undefined;
  return isPictureName(path)
    ? inspectPicture(bytesOf(content)).unreadable
    : 'its name is not that of a picture';
}

/** A `FileChange` with its paths resolved, and the history of its level. */
interface Change {
  from?: Target;
  to?: Target & Content;
  history: string;
  /** The history of another level that was at the new path until it was removed from outside. */
  displaced?: HistoryRecord;
}

function assertDistinct(targets: readonly Target[]): void {
  const taken = new Set<string>();
  for (const { path, real, seen } of targets) {
    const key = seen === null ? foldCase(real) : real;
    if (taken.has(key)) throw new Error(`Cannot save ${path}: it is named twice in one change.`);
    taken.add(key);
  }
}

function historyFor(
  folder: string,
  { from, to, restores }: FileChange,
  isNewPath: boolean,
): Pick<Change, 'history' | 'displaced'> {
  const former = to && isNewPath ? historyAt(join(folder, to.path)) : undefined;
  // A level that was removed from outside and is saved again goes on with its history.
  const returning =
    to && former && ifPossible(() => levelOf(former)) === identityOf(to.text) ? former : undefined;
  const own = from ? historyAt(join(folder, from.path))?.history : restores;
  const history = own ?? returning?.history ?? randomUUID();
  return { history, displaced: former?.history === history ? undefined : former };
}

function resolveChanges(folder: string, asked: readonly FileChange[]): Change[] {
  const realOf = (path: ProjectPath): string => tryTo(`save ${path}`, () => fileInReach(folder, path));
  const sources = asked.map(
    ({ from }) => from && { path: from.path, real: realOf(from.path), seen: from.version },
  );
  const byPath = new Map(sources.flatMap((from) => (from ? [[from.path, from]] : [])));
  const byReal = new Map(sources.flatMap((from) => (from ? [[from.real, from]] : [])));
  const twinOf = caseTwinFinder(folder);

  function destination({ path, ...content }: NonNullable<FileChange['to']>): Change['to'] {
    const fault = contentFault(path, content);
    if (fault) throw new Error(`Cannot save ${path}: ${fault}.`);
    const real = realOf(path);
    const twin = byPath.has(path) ? undefined : twinOf(path);
    // A twin that this change gives up is renamed to the new spelling, which is the one way that works on every disk.
    const vacated = twin === undefined ? byReal.get(real) : byPath.get(twin);
    return { path, ...content, twin, real: vacated?.real ?? real, seen: vacated?.seen ?? null };
  }

  const changes = asked.map((change, i): Change => {
    const to = change.to && destination(change.to);
    if (to?.encoding && change.from && change.from.path !== to.path)
      throw new Error(`Cannot save ${to.path}: a picture can replace only itself.`);
    return { from: sources[i], to, ...historyFor(folder, change, to?.seen === null) };
  });
  for (const side of ['from', 'to'] as const) assertDistinct(changes.flatMap((change) => change[side] ?? []));
  return changes;
}

function assertRestorable(asked: readonly FileChange[]): void {
  const restoring = asked.filter(({ restores }) => restores !== undefined);
  const deleted = new Set<unknown>(
    restoring.length > 0 ? historyRecords('deleted').map(({ history }) => history) : [],
  );
  for (const { from, to, restores } of restoring) {
    if (from || !to) throw new Error('A deleted level can be restored only as a new file.');
    if (!deleted.delete(restores))
      throw new Error(`Cannot restore ${to.path}: it is no longer among the deleted levels.`);
  }
}

function assertRoom(folder: string, changes: readonly Change[], known: ScanOptions): void {
  const levelsIn = (files: readonly ({ path: ProjectPath } | undefined)[]): number =>
    files.filter(
      (file) =>
        file &&
        !isCampaignFile(file.path) &&
        !isPictureName(file.path) &&
        !isVariantPath(file.path) &&
        nameOf(file.path) !== PROJECT_FILE,
    ).length;
  const added = levelsIn(changes.map(({ to }) => to)) - levelsIn(changes.map(({ from }) => from));
  if (added > 0 && levelsIn(scanFolder(folder, known).files) + added > LIMITS.levelsInFolder)
    throw new Error(
      `Cannot add to ${folder}: it would have more than the limit of ${LIMITS.levelsInFolder} levels.`,
    );
}

function saveStep(
  folder: string,
  { path, seen, text, encoding, twin }: Target & Content,
  history: string,
): Step {
  return {
    file: join(folder, path),
    before: seen,
    text,
    encoding,
    history,
    oldSpelling: twin && join(folder, twin),
  };
}

function operationsOf(folder: string, changes: readonly Change[]): Operation[] {
  const written = new Set(changes.map(({ to }) => to?.real));
  const writes = changes.flatMap(({ from, to, history }) =>
    to && (to.twin || to.real !== from?.real || digest(bytesOf(to)) !== to.seen)
      ? [{ step: saveStep(folder, to, history), name: to.path, real: to.real, model: from?.real }]
      : [],
  );
  const removals = changes
    .flatMap(({ from }) => (from && !written.has(from.real) ? [from] : []))
    .map(({ path, real, seen }) => ({
      step: { file: join(folder, path), before: seen, text: null, history: null },
      name: path,
      real,
    }));
  return [...writes, ...removals];
}

/** A new picture that is there already, byte for byte, needs no writing. */
function isPictureThere({ from, to }: Change): boolean {
  if (from || !to?.encoding) return false;
  return readStored(to.real, to.path, 'pictureBytes')?.file.version === digest(bytesOf(to));
}

function conflictIn(
  folder: string,
  changes: readonly Change[],
  { named }: ScanOptions,
): CommitResult | undefined {
  for (const { from, to } of changes) {
    const current = (from && readStored(from.real, from.path, limitOf(from.path))?.file) ?? null;
    if (from && current?.version !== from.seen) return { status: 'conflict', path: from.path, current };
    if (to?.seen !== null) continue;
    const path = to.twin ?? to.path;
    const found = readStored(
      to.twin ? tryTo(`save ${to.path}`, () => fileInReach(folder, path)) : to.real,
      path,
    );
    if (!found) continue;
    const isLevel = named?.has(path) || (isJsonName(path) && isListedFile(nameOf(path), found.partialText));
    return { status: 'conflict', path, current: found.file, takenBy: isLevel ? 'level' : 'other' };
  }
  return undefined;
}

/** Keeps each file's old bytes, and adds each deletion's record to `records`. Only a deletion fails without its backup. */
function backUp(folder: string, changes: readonly Change[], records: string[]): void {
  for (const { from, to, history } of changes) {
    if (!from) continue;
    const bytes = tryTo(`read ${from.path}`, () => readFileSync(from.real));
    if (to) ifPossible(() => keepVersion(history, bytes));
    else
      tryTo(`keep a copy of ${from.path} in ${dataFolder()}`, () => {
        keepVersion(history, bytes, true);
        records.push(listAsDeleted({ file: join(folder, from.path), history }));
      });
  }
}

function keepHistories(folder: string, changes: readonly Change[], steps: readonly Step[]): void {
  for (const step of steps) if (step.text === null) recordStep(step);
  for (const { to, history, displaced } of changes) {
    if (!to) continue;
    if (displaced && !to.encoding) retireHistory(displaced);
    recordStep(saveStep(folder, to, history));
    if (!to.encoding) keepVersion(history, bytesOf(to));
  }
}

/**
 * Makes all the changes below the real path `folder`, or none. It never replaces a file that the caller has not seen.
 * `known` is what the caller's own scans have found there.
 */
export function commit(folder: string, asked: readonly FileChange[], known: ScanOptions = {}): CommitResult {
  assertRestorable(asked);
  const changes = resolveChanges(folder, asked).filter((change) => !isPictureThere(change));
  const early = conflictIn(folder, changes, known);
  if (early) return early;
  assertRoom(folder, changes, known);
  const operations = operationsOf(folder, changes);
  const steps = operations.map(({ step }) => step);
  const isInside = steps.every(({ file }) => pathBelow(folder, file) !== undefined);
  const transaction = new Transaction('save', operations);
  let journal: string | undefined;
  /** To be removed if the change is not made after all. */
  const deletionRecords: string[] = [];
  try {
    transaction.prepare();
    backUp(folder, changes, deletionRecords);
    // Flushing takes long enough for another program to have written meanwhile.
    const late = conflictIn(folder, changes, known);
    if (late) return late;
    // Only a plain save is one step: the others also change a name, or the list of deleted levels.
    if (steps.length > 1 || steps[0]?.oldSpelling || asked.some(({ to, restores }) => !to || restores))
      journal = tryTo(`note the change in ${dataFolder()}`, () =>
        beginJournal(isInside ? folder : projectRoot(folder), steps),
      );
    transaction.perform(journal);
    deletionRecords.length = 0;
  } finally {
    transaction.dispose();
    for (const file of deletionRecords) discard(file);
  }
  ifPossible(() => keepHistories(folder, changes, steps));
  if (journal) discard(journal);
  return {
    status: 'done',
    files: changes.flatMap(({ to }) => (to && !to.encoding ? [storedAs(to)] : [])),
  };
}
