// A campaign's runs files, which may hold many megabytes: each is read by a task, and then they are joined.
import type { Task } from '../jobs/task-runner';
import { hashOf } from '../json/hash';
import type { Problem } from '../level/problem';
import { isDesigner } from './designer';
import { type LevelRuns, runsByLevel } from './people';
import { type ReadRuns, readRuns, type RunsSource } from './read-runs';

export interface CampaignRuns {
  /**
   * By the level's id in lower case. `version` changes whenever the level's runs or ratings do, and `testersVersion`
   * whenever those of anyone but the designer do.
   */
  byLevel: Map<string, LevelRuns & { version: string; testersVersion: string }>;
  problems: (Problem & { file: string })[];
}

/** `version` changes with the file's text. */
export type VersionedRuns = Omit<ReadRuns, 'text'> & { version: string };

export const readRunsTask: Task<RunsSource, ReadRuns> = { name: 'read-runs', run: readRuns };

function versionOf(files: readonly VersionedRuns[]): string {
  return hashOf(files.map(({ path, version }) => [path, version]));
}

export function campaignRunsOf(files: readonly VersionedRuns[]): CampaignRuns {
  const levelsIn = files.map(
    ({ file }) =>
      new Set([...(file?.runs ?? []), ...(file?.ratings ?? [])].map(({ level }) => level.toLowerCase())),
  );
  const levels = Array.from(runsByLevel(files), ([id, runs]) => {
    const sources = files.filter((_, index) => levelsIn[index]!.has(id));
    const ofTesters = sources.filter(({ file }) => !isDesigner({ name: file!.tester }));
    return [id, { ...runs, version: versionOf(sources), testersVersion: versionOf(ofTesters) }] as const;
  });
  return {
    byLevel: new Map(levels),
    problems: files.flatMap(({ path, problems }) => problems.map((each) => ({ ...each, file: path }))),
  };
}
