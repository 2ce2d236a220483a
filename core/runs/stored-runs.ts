// Reading runs files, as tasks: a campaign's may hold many megabytes.
import type { Task } from '../jobs/task-runner';
import { hashOf } from '../json/hash';
import type { Problem } from '../level/problem';
import { type LevelRuns, runsByLevel } from './people';
import { type ReadRuns, readRuns, type RunsSource } from './read-runs';

export interface CampaignRuns {
  /** By the level's id in lower case. `version` changes whenever the level's runs or ratings do. */
  byLevel: Map<string, LevelRuns & { version: string }>;
  problems: (Problem & { file: string })[];
}

export const readRunsTask: Task<RunsSource, ReadRuns> = { name: 'read-runs', run: readRuns };

export const readCampaignRunsTask: Task<RunsSource[], CampaignRuns> = {
  name: 'read-campaign-runs',
  run(sources) {
    const files = sources.map(readRuns);
    const levels = Array.from(
      runsByLevel(files),
      ([id, runs]) => [id, { ...runs, version: hashOf(JSON.stringify(runs)) }] as const,
    );
    return {
      byLevel: new Map(levels),
      problems: files.flatMap(({ path, problems }) => problems.map((each) => ({ ...each, file: path }))),
    };
  },
};
