// Everything here is synchronous, so two saves in one process cannot interleave.
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { CommitResult, FileChange, ProjectPath } from '../core/host/host';
import { LIMITS } from '../core/limits';
import { assertWritable, discard, flushFolders, stage, writeAtomically } from './atomic';
import { historyOf, keepDeleted, keepVersion, setHistory } from './backups';
import { dataFolder, digest } from './data-folder';
import { attempt, ifPossible } from './failure';
import { beginJournal, type Step } from './journal';
import { fileInside } from './paths';
import { readingOf, readStored, TOO_LARGE } from './stored-file';

/** A file that the change touches. */
interface Place {
  path: ProjectPath;
  /** Where the path leads. Two paths lead to one file through a link, or on a disk that ignores case. */
  real: string;
  /** The version that the caller has seen there; null if they expect no file. */
  seen: string | null;
}

/** One level's way through the change. */
interface Move {
  from?: Place;
  to?: Place & { text: string };
  history: string;
}

/** One rename or removal on the disk. */
interface Operation extends Step {
  place: Place;
  /** The file whose mode the new one takes. */
  model?: string;
  staged?: string;
}

function movesOf(folder: string, changes: readonly FileChange[]): Move[] {
  const realOf = (path: ProjectPath): string => attempt(`save ${path}`, () => fileInside(folder, path));
  const sources = changes.map(
    ({ from }) => from && { path: from.path, real: realOf(from.path), seen: from.version },
  );
  const seen = new Map(sources.flatMap((from) => (from ? [[from.real, from.seen]] : [])));
  const moves = changes.map(({ to }, i): Move => {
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
    for (const place of moves.flatMap((move) => move[side] ?? [])) {
      if (taken.has(place.real))
        throw new Error(`Cannot save ${place.path}: it is named twice in one change.`);
      taken.add(place.real);
    }
  }
  return moves;
}

function operationsOf(folder: string, moves: readonly Move[]): Operation[] {
  const filled = new Set(moves.map(({ to }) => to?.real));
  const at = (place: Place): Pick<Operation, 'place' | 'file' | 'before'> => ({
    place,
    file: join(folder, place.path),
    before: place.seen,
  });
  const writes = moves.flatMap(({ from, to, history }) =>
    to && (to.real !== from?.real || digest(to.text) !== to.seen)
      ? [{ ...at(to), text: to.text, history, model: from?.real }]
      : [],
  );
  const removals = moves.flatMap(({ from }) =>
    from && !filled.has(from.real) ? [{ ...at(from), text: null, history: null }] : [],
  );
  return [...writes, ...removals];
}

function conflictIn(moves: readonly Move[]): CommitResult | undefined {
  for (const { from, to } of moves) {
    for (const place of [from, to?.seen === null ? to : undefined]) {
      if (!place) continue;
      const current = readStored(place.real, place.path)?.file ?? null;
      if ((current?.version ?? null) !== place.seen) return { status: 'conflict', path: place.path, current };
    }
  }
  return undefined;
}

/**
 * Returns each file's old bytes, and adds to `notes` those that list a level as deleted.
 * A save goes ahead without its backup, but a deletion does not.
 */
function backUp(folder: string, moves: readonly Move[], notes: string[]): Map<string, Buffer> {
  const originals = new Map<string, Buffer>();
  for (const { from, to, history } of moves) {
    if (!from) continue;
    const bytes = attempt(`read ${from.path}`, () => readFileSync(from.real));
    originals.set(from.real, bytes);
    const keepLast = (): string => keepDeleted(join(folder, from.path), history, bytes);
    if (to) ifPossible(() => keepVersion(history, bytes));
    else notes.push(attempt(`keep a copy of ${from.path} in ${dataFolder()}`, keepLast));
  }
  return originals;
}

/** If one operation fails, those before it are undone. If that fails too, the journal stays, to be finished later. */
function carryOut(operations: readonly Operation[], originals: Map<string, Buffer>, journal?: string): void {
  const done: Place[] = [];
  try {
    for (const { place, file, staged } of operations) {
      if (staged) attempt(`save ${place.path}`, () => renameSync(staged, place.real));
      else attempt(`remove ${place.path}`, () => rmSync(file));
      done.push(place);
    }
  } catch (error) {
    for (const { path, real } of done.reverse()) {
      const bytes = originals.get(real);
      attempt(`put back ${path}`, () => (bytes ? writeAtomically(real, bytes) : rmSync(real)));
    }
    if (journal) discard(journal);
    throw error;
  }
  flushFolders(operations.map(({ place }) => place.real));
}

function record(folder: string, moves: readonly Move[], operations: readonly Operation[]): void {
  for (const { file, history } of operations) setHistory(file, history);
  for (const { to, history } of moves) {
    if (!to) continue;
    setHistory(join(folder, to.path), history);
    keepVersion(history, Buffer.from(to.text));
  }
}

/** Makes all the changes below the real path `folder`, or none. It never replaces a file that the caller has not seen. */
export function commit(folder: string, changes: readonly FileChange[]): CommitResult {
  const moves = movesOf(folder, changes);
  const operations = operationsOf(folder, moves);
  const early = conflictIn(moves);
  if (early) return early;
  let journal: string | undefined;
  /** The files that must go unless the change is made. */
  const provisional: string[] = [];
  try {
    for (const operation of operations) {
      const { place, text, model } = operation;
      attempt(`${text === null ? 'remove' : 'save'} ${place.path}`, () => {
        assertWritable(place.real);
        if (text === null) return;
        operation.staged = stage(place.real, text, { model });
        provisional.push(operation.staged);
      });
    }
    const originals = backUp(folder, moves, provisional);
    // Flushing takes long enough for another program to have written meanwhile.
    const late = conflictIn(moves);
    if (late) return late;
    if (operations.length > 1) {
      const steps = operations.map(({ file, before, text, history }) => ({ file, before, text, history }));
      journal = attempt(`note the change in ${dataFolder()}`, () => beginJournal(folder, steps));
    }
    carryOut(operations, originals, journal);
    provisional.length = 0;
  } finally {
    for (const file of provisional) discard(file);
  }
  ifPossible(() => record(folder, moves, operations));
  if (journal) discard(journal);
  return {
    status: 'done',
    files: moves.flatMap(({ to }) => (to ? [readingOf(to.path, Buffer.from(to.text)).file] : [])),
  };
}
