// Places a campaign's testers on the scale of skill. docs/method/calibration.md describes the method.
import type { Task, TaskRunner } from '../../jobs/task-runner';
import { kindOf } from '../../kinds/kind-of';
import type { Level } from '../../level/level';
import type { Attempt } from '../../level/runs';
import type { Evidence } from '../../level/skill';
import { isDesigner } from '../../runs/designer';
import type { TesterRun } from '../../runs/people';
import { estimateSkill, FINE_SKILLS, type SkillEstimate } from './place';
import type { SkillRuns } from './skill-runs';
import { sum } from './statistics';
import { yardstickOf } from './yardstick';

/** A tester counts from `ofTester` runs on, and nothing is said until those who count have `inAll`. */
export const LEAST_RUNS = { ofTester: 3, inAll: 20 };
/** People learn, so only a tester's latest runs of a level are used. */
const LATEST_RUNS = 20;

export interface PlacedTester extends SkillEstimate, Pick<TesterRun, 'tester' | 'name'> {
  runs: number;
}

export interface Calibration {
  /** The runs that count, and their testers. */
  runs: number;
  testers: number;
  /** Empty below the minimum. The weakest is first. */
  placed: PlacedTester[];
  /** Whether most runs were of their level's own seed. Predictions are then for that seed too. */
  isOnOwnSeed: boolean;
  /** What does not count: testers with too few runs, runs of earlier versions, and the designer's runs. */
  leftOut: { testers: number; earlierRuns: number; hasOwnRuns: boolean };
}

/** A playable level, and the runs of any version of it. */
export interface LevelWithRuns {
  level: Level;
  runs: readonly TesterRun[];
}

interface Observed {
  level: Level;
  tester: string;
  name: string;
  evidence: Evidence[];
}

export const evidenceTask: Task<{ level: Level; attempts: Attempt[] }, Evidence[]> = {
  name: 'skill-evidence',
  run: ({ level, attempts }) => {
    const evidence: Evidence[] = [];
    for (let index = attempts.length - 1; index >= 0 && evidence.length < LATEST_RUNS; index--) {
      const shown = kindOf(level).calibration!.evidenceOf(level, attempts[index]!);
      if (shown) evidence.push(shown);
    }
    return evidence;
  },
};

function byTester<Item extends { tester: string }>(items: readonly Item[]): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items)
    (groups.get(item.tester) ?? groups.set(item.tester, []).get(item.tester)!).push(item);
  return [...groups.values()];
}

async function observe(level: Level, runs: readonly TesterRun[], runner: TaskRunner): Promise<Observed> {
  const attempts = runs.map(({ run: { solution, seed, quit } }) => ({ solution, seed, quit }));
  const { tester, name } = runs[0]!;
  return { level, tester, name, evidence: await runner.run(evidenceTask, { level, attempts }) };
}

function evidenceIn(observed: readonly Observed[]): Evidence[] {
  return observed.flatMap(({ evidence }) => evidence);
}

async function place(
  testers: Observed[][],
  skillRuns: SkillRuns,
  runner: TaskRunner,
): Promise<PlacedTester[]> {
  const likelihoods = new Map<Evidence, number[]>();
  const all = testers.flat();
  // One level at a time, since a worker keeps the routes of only the last level that it played.
  for (const level of new Set(all.map((each) => each.level)))
    for (const isOnOwnSeed of [true, false]) {
      const runs = evidenceIn(all.filter((each) => each.level === level)).filter(
        (run) => run.isOnOwnSeed === isOnOwnSeed,
      );
      if (runs.length === 0) continue;
      const yardstick = await yardstickOf(level, isOnOwnSeed, skillRuns.on(runner));
      for (const run of runs) likelihoods.set(run, yardstick(run, FINE_SKILLS));
    }
  return testers
    .map((levels) => ({
      tester: levels[0]!.tester,
      name: levels[0]!.name,
      runs: evidenceIn(levels).length,
      ...estimateSkill(levels.map(({ evidence }) => evidence.map((run) => likelihoods.get(run)!))),
    }))
    .sort((a, b) => a.skill - b.skill);
}

/** The runs by testers of the level as it stands, which a change to it would make runs of an earlier version. */
export function testersRunsOf({ level, runs }: LevelWithRuns): TesterRun[] {
  const hash = kindOf(level).runs?.playHash(level);
  return runs.filter((each) => !isDesigner(each) && (each.run.playHash ?? hash) === hash);
}

/** Levels of a kind without `calibration` are passed over. */
export async function calibrate(
  levels: readonly LevelWithRuns[],
  skillRuns: SkillRuns,
  runner: TaskRunner,
): Promise<Calibration> {
  const leftOut = { testers: 0, earlierRuns: 0, hasOwnRuns: false };
  const observing = levels.flatMap(({ level, runs }) => {
    if (!kindOf(level).calibration || runs.length === 0) return [];
    const [current, ownRuns] = [testersRunsOf({ level, runs }), runs.filter(isDesigner).length];
    leftOut.hasOwnRuns ||= ownRuns > 0;
    leftOut.earlierRuns += runs.length - ownRuns - current.length;
    return byTester(current).map((own) => observe(level, own, runner));
  });
  const everyone = byTester(await Promise.all(observing));
  // Quits alone would place a tester on next to nothing, so the minimum is of finished runs.
  const testers = everyone.filter(
    (own) => evidenceIn(own).filter(({ figures }) => figures).length >= LEAST_RUNS.ofTester,
  );
  const runs = evidenceIn(testers.flat());
  return {
    runs: runs.length,
    testers: testers.length,
    placed: runs.length >= LEAST_RUNS.inAll ? await place(testers, skillRuns, runner) : [],
    isOnOwnSeed: 2 * sum(runs.map(({ isOnOwnSeed }) => Number(isOnOwnSeed))) >= runs.length,
    leftOut: { ...leftOut, testers: everyone.length - testers.length },
  };
}
