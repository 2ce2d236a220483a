// No disk renames several files in one step. So a change of many is written down first, with all its texts, outside the
// project. If the process dies half way, the next one to open the folder finishes it.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { PROJECT_FILE } from '../core/campaign/project-file';
import { counted } from '../core/wording';
import {
  clearAbandonedIn,
  discard,
  flushFolders,
  isAbandoned,
  processOwnedName,
  remove,
  rename,
  writeAtomically,
} from './atomic';
import { clearHistory, setHistory } from './backups';
import { dataFiles, dataPath, digest, makeDataFolder, readData, writeData } from './data-folder';
import { causeOf } from './failure';
import { fileInside, pathBelow } from './paths';
import { keepCopy, NO_PAGE } from './recovery-copies';
import { identityOf, readStored } from './stored-file';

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
  /** The file's name before the change, where the two differ only by case. */
  oldSpelling?: string;
  /** Of a picture. */
  encoding?: 'base64';
}

interface Journal {
  /** 2 for an export or with pictures, so that the first release, which would take its files for levels, leaves it alone. */
  formatVersion: 1 | 2;
  folder: string;
  /** The folders whose levels were being exported. */
  sources?: string[];
  /** Removals come last, so that a renamed level is never without a file. */
  steps: Step[];
}

/** A journal may hold a whole campaign, which is not to be in memory a second time. */
function* textInParts({ steps, ...head }: Journal): Iterable<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"steps":[`;
  for (const [index, step] of steps.entries()) yield `${index > 0 ? ',' : ''}\n${JSON.stringify(step)}`;
  yield '\n]}\n';
}

/** Returns the journal's file, to be discarded when the steps are done or undone. Only an export has `sources`. */
export function beginJournal(folder: string, steps: Step[], sources?: string[]): string {
  const file = dataPath('journal', `${processOwnedName()}.json`);
  const isNew = sources !== undefined || steps.some(({ encoding }) => encoding);
  makeDataFolder();
  writeAtomically(file, textInParts({ formatVersion: isNew ? 2 : 1, folder, sources, steps }));
  flushFolders([file]);
  return file;
}

/** Makes the saved versions follow a step that has been taken. */
export function recordStep({ file, text, history, oldSpelling }: Step): void {
  if (oldSpelling) clearHistory(oldSpelling);
  if (history === null || text === null) clearHistory(file);
  else setHistory({ file, history, level: identityOf(text) });
}

/** Returns what the user must know, if anything. A file that has been changed since the crash is not overwritten. */
function finishSaveStep(folder: string, step: Step): string[] {
  const { file, before, text, encoding, oldSpelling } = step;
  if (encoding) return finishBytesStep(folder, step);
  if (oldSpelling && existsSync(oldSpelling) && !readdirSync(dirname(file)).includes(basename(file)))
    rename(oldSpelling, file);
  const path = pathBelow(folder, file) ?? file;
  const real = fileInside(folder, path);
  const now = readStored(real, path)?.file.version ?? null;
  if (now !== (text === null ? null : digest(text))) {
    if (now !== before && text === null) return [`${path} has been changed since, so it was not removed.`];
    if (text === null) remove(file);
    else if (now === before) writeAtomically(real, text);
    else {
      keepCopy(NO_PAGE, folder, { formatVersion: 1, key: randomUUID(), path, text, base: before });
      return [`${path} has been changed since, so the text meant for it is kept as unsaved edits.`];
    }
  }
  recordStep(step);
  return [];
}

function finishBytesStep(folder: string, { file, before, text, encoding }: Step): string[] {
  const real = fileInside(folder, pathBelow(folder, file) ?? file);
  const bytes = Buffer.from(text ?? '', encoding);
  const now = existsSync(real) ? digest(readFileSync(real)) : null;
  if (now === before) writeAtomically(real, bytes);
  else if (now !== digest(bytes)) return [`${file} has been changed since, so it was left as it is.`];
  return [];
}

function abandonedJournals(): [file: string, Journal][] {
  return dataFiles(dataPath('journal')).flatMap((file) => {
    const journal = isAbandoned(file) ? (readData(file) as Journal | undefined) : undefined;
    return journal?.formatVersion === 1 || journal?.formatVersion === 2 ? [[file, journal]] : [];
  });
}

function finishJournal(file: string, { folder, sources, steps }: Journal): string[] {
  const what = sources ? `export to ${folder}` : `change to ${counted(steps.length, 'file')}`;
  try {
    // An export whose folder the user has removed is no longer wanted.
    const wanted = !sources || existsSync(folder);
    const remarks = wanted
      ? steps.flatMap((step) => (sources ? finishBytesStep : finishSaveStep)(folder, step))
      : [];
    flushFolders(steps.map((step) => step.file));
    for (const parent of new Set(steps.map((step) => dirname(step.file)))) clearAbandonedIn(parent);
    discard(file);
    return wanted ? [`An interrupted ${what} has been finished.`, ...remarks] : [];
  } catch (error) {
    return [
      `An interrupted ${what} cannot be finished yet: ${causeOf(error)}. Its texts are safe in ${file}.`,
    ];
  }
}

/** Finishes the interrupted changes and exports that touch the real path `folder` or its project, and returns what to tell the user. */
export function finishJournals(folder: string, { exportsOnly = false } = {}): string[] {
  const isInside = (path: string): boolean => path === folder || pathBelow(folder, path) !== undefined;
  const touches = ({ file }: Step): boolean =>
    isInside(file) || (basename(file) === PROJECT_FILE && pathBelow(dirname(file), folder) !== undefined);
  return abandonedJournals()
    .filter(([, { sources }]) => sources || !exportsOnly)
    .filter(([, { sources = [], steps }]) => sources.some(isInside) || steps.some(touches))
    .flatMap(([file, journal]) => finishJournal(file, journal));
}

/** `moved` gives the new path of whatever lay in a folder that has been moved. Returns whether a journal was there. */
export function relocateJournals(moved: (path: string) => string | undefined): boolean {
  const follow = (path: string): string => moved(path) ?? path;
  const journals = abandonedJournals().filter(([, { folder }]) => moved(folder));
  for (const [file, journal] of journals) {
    const steps = journal.steps.map((step) => ({
      ...step,
      file: follow(step.file),
      oldSpelling: step.oldSpelling && follow(step.oldSpelling),
    }));
    writeData(file, { ...journal, folder: follow(journal.folder), steps });
  }
  return journals.length > 0;
}
