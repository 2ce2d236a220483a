// No disk renames several files in one step. So a change of many is written down first, with all its texts, outside the
// project. If the process dies half way, the next one to open the folder finishes it.
import { rmSync } from 'node:fs';
import { discard, flushFolders, isAbandoned, processOwnedName, writeAtomically } from './atomic';
import { setHistory } from './backups';
import { dataFiles, dataPath, digest, readData, writeData } from './data-folder';
import { keepCopy } from './recovery-copies';
import { causeOf } from './failure';
import { fileInside, pathBelow } from './paths';
import { readStored } from './stored-file';

/** What one file is to become. */
export interface Step {
  /** Absolute. */
  file: string;
  /** The version that it has before the change; null if it is new. */
  before: string | null;
  /** Null to remove it. */
  text: string | null;
  /** The history of the level that it will hold. */
  history: string | null;
}

interface Journal {
  formatVersion: 1;
  folder: string;
  /** Removals come last, so that a renamed level is never without a file. */
  steps: Step[];
}

/** Returns the journal's file, to be discarded when the steps are done or undone. */
export function beginJournal(folder: string, steps: Step[]): string {
  const file = dataPath('journal', `${processOwnedName()}.json`);
  writeData(file, { formatVersion: 1, folder, steps } satisfies Journal);
  flushFolders([file]);
  return file;
}

/** Returns what the user must know, if anything. A file that has been changed since the crash is not overwritten. */
function finishStep(folder: string, { file, before, text, history }: Step): string[] {
  const path = pathBelow(folder, file) ?? file;
  const real = fileInside(folder, path);
  const now = readStored(real, path)?.file.version ?? null;
  if (now !== (text === null ? null : digest(text))) {
    if (now !== before && text === null) return [`${path} has been changed since, so it was not removed.`];
    if (text === null) rmSync(file);
    else if (now === before) writeAtomically(real, text);
    else {
      keepCopy(folder, { formatVersion: 1, path, text, base: before });
      return [`${path} has been changed since, so the text meant for it is kept as unsaved edits.`];
    }
  }
  setHistory(file, history);
  return [];
}

/** Finishes the interrupted changes that touch the real path `folder`, and returns what to tell the user. */
export function finishJournals(folder: string): string[] {
  return dataFiles(dataPath('journal')).flatMap((file) => {
    const journal = isAbandoned(file) ? (readData(file) as Journal | undefined) : undefined;
    if (journal?.formatVersion !== 1) return [];
    if (journal.steps.every((step) => pathBelow(folder, step.file) === undefined)) return [];
    try {
      const remarks = journal.steps.flatMap((step) => finishStep(journal.folder, step));
      flushFolders(journal.steps.map((step) => step.file));
      discard(file);
      return [`An interrupted change to ${journal.steps.length} files has been finished.`, ...remarks];
    } catch (error) {
      return [
        `An interrupted change cannot be finished yet: ${causeOf(error)}. Its texts are safe in ${file}.`,
      ];
    }
  });
}
