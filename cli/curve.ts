// What `playtest` and `tune` share.
import { type CurvePoint, curvePointOf } from '../core/difficulty/curve';
import type { Level } from '../core/level/level';
import { fileProblem } from '../core/level/problem';
import { isBlocking } from '../core/check/check-level';
import { Stopped } from '../core/jobs/task-runner';
import { causeOf } from '../workspace/failure';
import { type LoadedCampaign, type LoadedLevel, problemsIn } from './load';
import { type FileProblem, inFile, reportProblems } from './print';

export interface Outcome<Result> {
  result?: Result;
  /** Why there is no result. */
  problems?: FileProblem[];
}

/** The levels that were named, each at its position among all the levels of its campaign. */
export function curveOf({ campaign, levels }: LoadedCampaign): { level: LoadedLevel; point: CurvePoint }[] {
  const named = new Map(levels.map((level) => [level.stored.path, level]));
  return campaign.levels.flatMap((member, index) => {
    const level = named.get(member.path);
    return level
      ? [{ level, point: { ...curvePointOf(member, index, campaign), introduces: level.context.introduced } }]
      : [];
  });
}

/** A level that has errors, or whose work fails, is reported and does not keep the others from theirs. */
export async function withPlayable<Result>(
  loaded: LoadedLevel,
  work: (level: Level) => Promise<Result>,
): Promise<Outcome<Result>> {
  const { file, checked } = loaded;
  let problems: FileProblem[];
  try {
    if (checked.playable) return { result: await work(checked.playable) };
    problems = problemsIn(loaded, checked.findings.filter(isBlocking));
  } catch (error) {
    if (error instanceof Stopped) throw error;
    problems = inFile(file, [fileProblem('failed', causeOf(error))]);
  }
  reportProblems(problems);
  return { problems };
}
