// How likely a run of one level is at each skill, learned from the bots' runs of it.
import { DEFAULT_SEED } from '../../level/difficulty';
import type { Level } from '../../level/level';
import { type Evidence, type Performance, TOP_SKILL } from '../../level/skill';
import { type PlayAtSkill, SKILL_STEP, SKILLS } from './skill-runs';
import { densityAt, dot, fitBell, interpolated, mean, rankAmong, ridgeWeights, smoothed } from './statistics';

const RUNS_AT_EACH_SKILL = 32;
const RIDGE_PENALTY = 0.002;
/** However alike the bots' runs are, one run of a person's is not trusted to more than this much skill. */
const LEAST_WIDTH = 0.08;
/** The share of a person's runs that are expected to say nothing of their skill. */
const ODD_RUNS = 0.05;

/** The likelihood of the run at each of the skills. */
export type Yardstick = (run: Evidence, skills: readonly number[]) => number[];

function figuresOf({ isWon, figures }: Performance): number[] {
  return [Number(isWon), ...figures];
}

/** Sums a run up in one number: the skill that it suggests by itself. Ranks keep a wild figure from weighing more than a bad one. */
function summariser(bySkill: readonly Performance[][]): (run: Performance) => number {
  const rows = bySkill.flat().map(figuresOf);
  const columns = rows[0]!.map((_, index) => rows.map((row) => row[index]!));
  const ranks = columns.map(rankAmong);
  const weights = ridgeWeights(
    columns.map((column, index) => column.map(ranks[index]!)),
    bySkill.flatMap((runs, index) => runs.map(() => SKILLS[index]! - TOP_SKILL / 2)),
    RIDGE_PENALTY,
  );
  return (run) =>
    dot(
      weights,
      figuresOf(run).map((figure, index) => ranks[index]!(figure)),
    );
}

export async function yardstickOf(level: Level, isOnOwnSeed: boolean, play: PlayAtSkill): Promise<Yardstick> {
  const seeds = { seed: DEFAULT_SEED, isOnOwnSeed };
  const bySkill = await Promise.all(SKILLS.map((skill) => play(level, skill, RUNS_AT_EACH_SKILL, seeds)));
  const summaryOf = summariser(bySkill);
  const bells = bySkill.map((runs) => fitBell(runs.map(summaryOf), LEAST_WIDTH));
  const centres = smoothed(bells.map(({ centre }) => centre));
  const widths = smoothed(bells.map(({ width }) => width));
  const lossRates = smoothed(bySkill.map((runs) => mean(runs.map(({ isWon }) => Number(!isWon)))));
  return ({ isWon = false, figures }, skills) => {
    const summary = figures && summaryOf({ isWon, figures });
    return skills.map((skill) => {
      const at = (values: number[]): number => interpolated(values, skill / SKILL_STEP);
      // People leave runs that they would still have won, so a quit is weaker evidence than a loss.
      if (summary === undefined) return (1 + 3 * at(lossRates)) / 4;
      const density = densityAt({ centre: at(centres), width: at(widths) }, summary);
      return (1 - ODD_RUNS) * density + ODD_RUNS / TOP_SKILL;
    });
  };
}
