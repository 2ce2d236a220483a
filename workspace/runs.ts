// The runs files of a campaign, on disk.
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inFolder, isRunsPath, RUNS_ENDING, RUNS_FOLDER } from '../core/campaign/paths';
import type { AddedRuns, IncomingRuns, ProjectPath, StoredFile } from '../core/host/host';
import { testerKey } from '../core/runs/known-runs';
import { mergeRuns } from '../core/runs/merge-runs';
import { type ReadRuns, readRuns } from '../core/runs/read-runs';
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

/** Adds testers' runs to campaigns. It remembers whose each file is, so as not to parse the others' for each addition. */
export class RunsKeeper {
  private readonly owners = new Map<string, { version: string; tester?: string }>();

  /** Keeps those of a tester's runs that the campaign does not have yet. */
  add(root: string, campaign: ProjectPath, incoming: IncomingRuns): AddedRuns {
    const tester = testerKey(incoming.file);
    const stored = runsFilesOf(root, campaign).map((file) => this.readIfOf(tester, file));
    const { added, known, writes } = mergeRuns(stored, incoming);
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

  /** Of a file that is known to be another tester's, only the path. */
  private readIfOf(tester: string, file: StoredFile): ReadRuns {
    const { path, version } = file;
    const owner = this.owners.get(path);
    if (owner?.version === version && owner.tester !== tester)
      return { path, text: '', indexes: [], problems: [] };
    const read = readRuns(file);
    this.owners.set(path, { version, tester: read.file && testerKey(read.file) });
    return read;
  }
}
