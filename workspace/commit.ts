// Everything here is synchronous, so two saves in one process cannot interleave.
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { CommitResult, FileChange, ProjectPath } from '../core/host/host';
import { LIMITS } from '../core/limits';
import { assertWritable, discard, flushFolders, writeTemporary, writeAtomically } from './atomic';
import { historyOf, keepDeleted, keepVersion, setHistory } from './backups';
import { dataFolder, digest } from './data-folder';
import { tryTo, ifPossible } from './failure';
import { beginJournal, type Step } from './journal';
import { fileInside } from './paths';
import { fromBytes, readStored, TOO_LARGE } from './stored-file';

/** A file that the change touches. */
interface Target {
  path: ProjectPath;
  /** Where the path leads. Two paths lead to one file through a link, or on a disk that ignores case. */
  real: string;
  /** The version that the caller has seen there; null if they expect no file. */
  seen: string | null;
}

/** A `FileChange` with its paths resolved, and the history of its level. */
interface Change {
  from?: Target;
  to?: Target & { text: string };
  history: string;
}

/** One rename or removal on the disk. */
interface Operation extends Step {
  target: Target;
  /** The file whose mode the new one takes. */
  model?: string;
  temporary?: string;
}

function resolveChanges(folder: string, asked: readonly FileChange[]): Change[] {
  const realOf = (path: ProjectPath): string => tryTo(`save ${path}`, () => fileInside(folder, path));
  const sources = asked.map(
    ({ from }) => from && { path: from.path, real: realOf(from.path), seen: from.version },
  );
  const seen = new Map(sources.flatMap((from) => (from ? [[from.real, from.seen]] : [])));
  const changes = asked.map(({ to }, i): Change => {
    const from = sources[i];
    const history = historyOf(from && join(folder, from.path));
    if (!to) return { from, history };
    if (Buffer.byteLength(to.text) > LIMITS.levelBytes)
      throw new Error(`Cannot save ${to.path}: ${TOO_LARGE}.`);
    const real = realOf(to.path);
    return { from, to: { ...to, real, seen: seen.get(real) ?? null }, history };
  });
  for (const side of ['from', 'to'] as const) {
    const taken = new Set<string>();
    for (const target of changes.flatMap((change) => change[side] ?? [])) {
      if (taken.has(target.real))
        throw new Error(`Cannot save ${target.path}: it is named twice in one change.`);
      taken.add(target.real);
    }
  }
  return changes;
}

function operationsOf(folder: string, changes: readonly Change[]): Operation[] {
  const written = new Set(changes.map(({ to }) => to?.real));
  const at = (target: Target): Pick<Operation, 'target' | 'file' | 'before'> => ({
    target,
    file: join(folder, target.path),
    before: target.seen,
  });
  const writes = changes.flatMap(({ from, to, history }) =>
    to && (to.real !== from?.real || digest(to.text) !== to.seen)
      ? [{ ...at(to), text: to.text, history, model: from?.real }]
      : [],
  );
  const removals = changes.flatMap(({ from }) =>
    from && !written.has(from.real) ? [{ ...at(from), text: null, history: null }] : [],
  );
  return [...writes, ...removals];
}

function conflictIn(changes: readonly Change[]): CommitResult | undefined {
  for (const { from, to } of changes) {
    for (const target of [from, to?.seen === null ? to : undefined]) {
      if (!target) continue;
      const { real, path, seen } = target;
      const current = readStored(real, path)?.file ?? null;
      if ((current?.version ?? null) !== seen) return { status: 'conflict', path, current };
    }
  }
  return undefined;
}

/** Returns each file's old bytes, and adds each deletion's record to `notes`. Only a deletion needs its backup. */
function backUp(folder: string, changes: readonly Change[], notes: string[]): Map<string, Buffer> {
  const originals = new Map<string, Buffer>();
  for (const { from, to, history } of changes) {
    if (!from) continue;
    const bytes = tryTo(`read ${from.path}`, () => readFileSync(from.real));
    originals.set(from.real, bytes);
    const keepLast = (): string => keepDeleted(join(folder, from.path), history, bytes);
    if (to) ifPossible(() => keepVersion(history, bytes));
    else notes.push(tryTo(`keep a copy of ${from.path} in ${dataFolder()}`, keepLast));
  }
  return originals;
}

/** If one operation fails, those before it are undone. If that fails too, the journal stays, to be finished later. */
function perform(operations: readonly Operation[], originals: Map<string, Buffer>, journal?: string): void {
  const done: Target[] = [];
  try {
    for (const { target, file, temporary } of operations) {
      if (temporary) tryTo(`save ${target.path}`, () => renameSync(temporary, target.real));
      else tryTo(`remove ${target.path}`, () => rmSync(file));
      done.push(target);
    }
  } catch (error) {
    for (const { path, real } of done.reverse()) {
      const bytes = originals.get(real);
      tryTo(`put back ${path}`, () => (bytes ? writeAtomically(real, bytes) : rmSync(real)));
    }
    if (journal) discard(journal);
    throw error;
  }
  flushFolders(operations.map(({ target }) => target.real));
}

function keepHistories(folder: string, changes: readonly Change[], operations: readonly Operation[]): void {
  for (const { file, history } of operations) setHistory(file, history);
  for (const { to, history } of changes) {
    if (!to) continue;
    setHistory(join(folder, to.path), history);
    keepVersion(history, Buffer.from(to.text));
  }
}

/** Makes all the changes below the real path `folder`, or none. It never replaces a file that the caller has not seen. */
export function commit(folder: string, asked: readonly FileChange[]): CommitResult {
  const changes = resolveChanges(folder, asked);
  const operations = operationsOf(folder, changes);
  const early = conflictIn(changes);
  if (early) return early;
  let journal: string | undefined;
  /** Files to remove if the change is not made after all. */
  const provisional: string[] = [];
  try {
    for (const operation of operations) {
      const { target, text, model } = operation;
      tryTo(`${text === null ? 'remove' : 'save'} ${target.path}`, () => {
        assertWritable(target.real);
        if (text === null) return;
        operation.temporary = writeTemporary(target.real, text, { model });
        provisional.push(operation.temporary);
      });
    }
    const originals = backUp(folder, changes, provisional);
    // Flushing takes long enough for another program to have written meanwhile.
    const late = conflictIn(changes);
    if (late) return late;
    if (operations.length > 1) {
      const steps = operations.map(({ file, before, text, history }) => ({ file, before, text, history }));
      journal = tryTo(`note the change in ${dataFolder()}`, () => beginJournal(folder, steps));
    }
    perform(operations, originals, journal);
    provisional.length = 0;
  } finally {
    for (const file of provisional) discard(file);
  }
  ifPossible(() => keepHistories(folder, changes, operations));
  if (journal) discard(journal);
  return {
    status: 'done',
    files: changes.flatMap(({ to }) => (to ? [fromBytes(to.path, Buffer.from(to.text)).file] : [])),
  };
}
