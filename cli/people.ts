// The runs that people played on a loaded campaign, for the commands that report them.
import { dirname, join } from 'node:path';
import { UNIQUE_KEYS } from '../core/campaign/campaign';
import { RUNS_FOLDER } from '../core/campaign/paths';
import type { TaskRunner } from '../core/jobs/task-runner';
import { type Finding, locate } from '../core/level/problem';
import { faultFinding, unknownLevelFinding } from '../core/runs/admit-runs';
import { type LevelRuns, type People, peopleOf, runsByLevel, type TesterRun } from '../core/runs/people';
import { type ReadRuns, readRuns, type RunsSource } from '../core/runs/read-runs';
import { causeOf } from '../workspace/failure';
import { runsFilesOf } from '../workspace/runs';
import type { LoadedCampaign, LoadedLevel } from './load';
import { type FileProblem, inFile } from './print';

/** A folder of runs that cannot be listed is reported like a file that cannot be read, and stops no command. */
function sourcesIn(folder: string): RunsSource[] {
  try {
    return runsFilesOf(folder, '');
  } catch (error) {
    return [{ path: RUNS_FOLDER, text: '', unreadable: causeOf(error) }];
  }
}

/** A campaign's runs files, read once. */
export class KeptRuns {
  private readonly files: ReadRuns[];
  private readonly byLevel: Map<string, LevelRuns>;
  private readonly findings: [run: TesterRun, finding: Finding][] = [];

  constructor(private readonly loaded: LoadedCampaign) {
    this.files = sourcesIn(loaded.folder).map(readRuns);
    this.byLevel = runsByLevel(this.files);
    const ids = new Set(loaded.campaign.levels.map(({ checked }) => UNIQUE_KEYS.id(checked.value)));
    for (const [id, { runs }] of this.byLevel)
      if (!ids.has(id) && runs[0]) this.findings.push([runs[0], unknownLevelFinding(id, runs)]);
  }

  /** Undefined for a level without runs or ratings. */
  of({ checked }: Pick<LoadedLevel, 'checked'>): LevelRuns | undefined {
    return this.byLevel.get(UNIQUE_KEYS.id(checked.value) ?? '');
  }

  /** Undefined for a level without runs, or one that cannot be played. */
  async replay(level: LoadedLevel, runner: TaskRunner): Promise<People | undefined> {
    const [runs, { playable }] = [this.of(level), level.checked];
    const people = runs && playable && (await peopleOf(playable, runs, runner));
    for (const run of people?.faulty ?? []) this.findings.push([run, faultFinding(run)]);
    return people;
  }

  /** What is wrong in the files, as far as their runs have been replayed. The other runs still count, so all are warnings. */
  problems(): FileProblem[] {
    const shown = dirname(this.loaded.levels[0]?.file ?? '');
    return this.files.flatMap(({ path, text, problems }) => {
      const findings = this.findings.flatMap(([run, finding]) => (run.path === path ? finding : []));
      const all = [...problems, ...locate(text, findings)];
      return inFile(
        join(shown, path),
        all.map((problem) => ({ ...problem, severity: 'warning' })),
      );
    });
  }
}
