import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { OutputFile } from '../core/host/host';
import { clearAbandonedIn, discard } from './atomic';
import { digest } from './data-folder';
import { ifPossible, tryTo } from './failure';
import { beginJournal, finishJournals } from './journal';
import { fileInside, foldCase, realPath } from './paths';
import { isJsonName } from './scan';
import { isListedFile, readStored } from './stored-file';
import { type Operation, Transaction } from './transaction';

function versionAt(file: string): string | null {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return null;
  return stats.isFile() ? digest(readFileSync(file)) : 'not a file';
}

/** An export leaves things out, so it may neither replace a file of its own campaign nor add a second copy of a level. */
function assertSourcesSafe(operations: readonly Operation[], sources: readonly string[]): void {
  const files = new Set(sources.map((file) => foldCase(ifPossible(() => realPath(file)) ?? file)));
  const folders = new Set(sources.map((file) => foldCase(dirname(file))));
  const harmful = operations.find(({ real, step }) => {
    if (files.has(foldCase(real))) return true;
    if (!folders.has(foldCase(dirname(real))) || !isJsonName(real)) return false;
    const texts = [step.text, readStored(real, '')?.partialText];
    return texts.some((text) => typeof text === 'string' && isListedFile(basename(real), text));
  });
  if (harmful)
    throw new Error(
      `Cannot write ${harmful.name}: that would change the campaign in that folder. Choose another folder.`,
    );
}

/**
 * As `HostCalls.writeOutput`, below the absolute path `folder`, which is made if need be, and never outside it.
 * `sources` are the absolute paths of the levels whose campaigns must come to no harm.
 */
export function writeOutput(
  folder: string,
  files: readonly OutputFile[],
  overwrite: boolean,
  sources: readonly string[] = [],
): { inTheWay: string[] } {
  const root = tryTo(`write into ${folder}`, () => realPath(folder));
  finishJournals(root, { exportsOnly: true });
  const outputs = files.map(({ path, content, encoding }) =>
    tryTo(`write ${path} into ${folder}`, () => {
      const real = fileInside(root, path);
      const step = {
        file: real,
        before: versionAt(real),
        text: content,
        history: null,
        ...(encoding === 'base64' && { encoding }),
      };
      return {
        path,
        real,
        step,
        name: join(folder, path),
        same: step.before === digest(Buffer.from(content, encoding)),
      };
    }),
  );
  for (const parent of new Set(outputs.map(({ real }) => dirname(real)))) clearAbandonedIn(parent);
  const operations = outputs.filter(({ same }) => !same);
  assertSourcesSafe(operations, sources);
  const inTheWay = operations.filter(({ step }) => step.before !== null).map(({ path }) => path);
  if (inTheWay.length > 0 && !overwrite) return { inTheWay };
  const transaction = new Transaction('write', operations);
  try {
    transaction.prepare();
    const steps = operations.map(({ step }) => step);
    const sourceFolders = [...new Set(sources.map((file) => dirname(file)))];
    // An export can be made again, so it goes ahead even where there is no data folder to hold a journal.
    const journal = steps.length > 1 ? ifPossible(() => beginJournal(root, steps, sourceFolders)) : undefined;
    transaction.perform(journal);
    if (journal) discard(journal);
  } finally {
    transaction.dispose();
  }
  return { inTheWay: [] };
}
