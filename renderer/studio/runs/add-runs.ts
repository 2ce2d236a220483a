// Testers' files come into the studio.
import { NOT_UTF8_CAUSE } from '../../../core/json/text';
import { fileProblem } from '../../../core/level/problem';
import { largerThan, LIMITS } from '../../../core/limits';
import { admitRuns } from '../../../core/runs/admit-runs';
import type { RunsSource } from '../../../core/runs/read-runs';
import { type CampaignRuns, readRunsTask } from '../../../core/runs/stored-runs';
import { counted, messageOf } from '../../../core/wording';
import { PRIORITY } from '../job-cache';
import type { Studio } from '../studio';
import { Runs } from './runs';

/** As much of a browser's `File` as is needed. */
export interface GivenFile {
  name: string;
  size: number;
  arrayBuffer: () => Promise<ArrayBuffer>;
}

export interface RunsReceipt {
  added: number;
  known: number;
  /** How many of the added and known runs are of other versions of their levels. */
  earlier: number;
  /** The campaigns that have the runs now. */
  folders: string[];
  problems: CampaignRuns['problems'];
}

async function sourceOf(file: GivenFile): Promise<RunsSource> {
  const refused = (unreadable: string): RunsSource => ({ path: file.name, text: '', unreadable });
  if (file.size > LIMITS.runsBytes) return refused(`the file is ${largerThan('runsBytes')}`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refused('it cannot be read; it may be a folder, or have been moved');
  try {
    return { path: file.name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return refused(
      /\.json$/i.test(file.name) ? NOT_UTF8_CAUSE : 'this is not a runs file, which is JSON text',
    );
  }
}

async function addFile(studio: Studio, file: GivenFile, into: string, receipt: RunsReceipt): Promise<void> {
  const { project, tabs, host, pool } = studio;
  const runner = pool.runner(PRIORITY.par);
  const read = await runner.run(readRunsTask, await sourceOf(file));
  // A copied campaign has the same ids as its original, and then the one on show is meant.
  const isShown = ({ folder }: { folder: string }): number => Number(folder === tabs.folderOnShow);
  const campaigns = project.campaigns.toSorted((a, b) => isShown(b) - isShown(a));
  const { byFolder, earlier, problems } = await admitRuns(read, campaigns, runner);
  if (project.folder !== into) throw new Error('another folder was opened before its runs were added');
  receipt.problems.push(...problems.map((problem) => ({ ...problem, file: file.name })));
  for (const [folder, runs] of byFolder) {
    const { added, known } = await host.addRuns(folder, runs);
    receipt.added += added;
    receipt.known += known;
    if (!receipt.folders.includes(folder)) receipt.folders.push(folder);
  }
  receipt.earlier += earlier;
}

/** One bad file or run does not keep the others from being added. */
export async function addRunsFiles(studio: Studio, files: readonly GivenFile[]): Promise<RunsReceipt> {
  const receipt: RunsReceipt = { added: 0, known: 0, earlier: 0, folders: [], problems: [] };
  const into = studio.project.folder;
  await studio.part(Runs).inOneGo(async () => {
    for (const file of files)
      await addFile(studio, file, into, receipt).catch((error: unknown) =>
        receipt.problems.push({ ...fileProblem('failed', messageOf(error)), file: file.name }),
      );
  });
  return receipt;
}

export function receiptText({ added, known, earlier }: RunsReceipt): string {
  const are = (count: number): string => (count === 1 ? 'is' : 'are');
  return [
    added > 0 ? `Added ${counted(added, 'run')}.` : 'No runs were added.',
    known > 0 && `${counted(known, 'run')} ${are(known)} known already.`,
    earlier > 0 &&
      `${counted(earlier, 'run')} ${are(earlier)} of earlier versions of levels: kept, but not counted.`,
  ]
    .filter(Boolean)
    .join(' ');
}
