// The runs files of a campaign, on disk.
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inFolder, isRunsPath, RUNS_ENDING, RUNS_FOLDER } from '../core/campaign/paths';
import type { AddedRuns, IncomingRuns, ProjectPath, StoredFile } from '../core/host/host';
import { mergeRuns } from '../core/runs/merge-runs';
import { readRuns } from '../core/runs/read-runs';
import { assertWritable, writeAtomically } from './atomic';
import { causeOf, tryTo } from './failure';
import { assertPlainPath, fileInside } from './paths';
import { byName, isSkipped } from './scan';
import { readStored, unreadable } from './stored-file';

/** `campaign` is a folder below the real path `root`, or empty for `root` itself. */
export function runsFilesOf(root: string, campaign: ProjectPath): StoredFile[] {
  const folder = inFolder(campaign, RUNS_FOLDER);
  tryTo(`look into ${folder}`, () => assertPlainPath(folder));
  if (!statSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  const names = tryTo(`look into ${folder}`, () => readdirSync(fileInside(root, folder)));
  // Without its ending, a tester's first file sorts before the second, as "Ann" does before "Ann-2".
  const paths = names.flatMap((name) => (isSkipped(name) ? [] : inFolder(folder, name))).filter(isRunsPath);
  return paths
    .sort((a, b) => byName(a.slice(0, -RUNS_ENDING.length), b.slice(0, -RUNS_ENDING.length)))
    .flatMap((path) => {
      try {
        return readStored(fileInside(root, path), path, 'runsBytes')?.file ?? [];
      } catch (error) {
        return unreadable(path, causeOf(error)).file;
      }
    });
}

/** Keeps those of a tester's runs that the campaign does not have yet. */
export function addRuns(root: string, campaign: ProjectPath, incoming: IncomingRuns): AddedRuns {
  const { added, known, writes } = mergeRuns(runsFilesOf(root, campaign).map(readRuns), incoming);
  const paths = writes.map(({ name, text }) => {
    const path = inFolder(inFolder(campaign, RUNS_FOLDER), name);
    tryTo(`save ${path}`, () => {
      const file = fileInside(root, path);
      mkdirSync(dirname(file), { recursive: true });
      assertWritable(file);
      writeAtomically(file, text);
    });
    return path;
  });
  return { added, known, paths };
}
