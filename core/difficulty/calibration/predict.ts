// The share of runs that a group of placed testers would win on a level. Each tester counts alike.
import { clamp } from '../../clamp';
import { DEFAULT_RUNS, DEFAULT_SEED, type Interval } from '../../level/difficulty';
import { wilsonInterval, Z_95 } from '../../level/intervals';
import type { Level } from '../../level/level';
import { TOP_SKILL } from '../../level/skill';
import type { Calibration } from './calibrate';
import { FINE_SKILLS, LEVEL_TO_LEVEL } from './place';
import { type PlayAtSkill, SKILL_STEP, SKILLS } from './skill-runs';
import { dot, mean, normalised, sum } from './statistics';

/** A skill with less of the group than this is not played. */
const LEAST_SHARE = 0.004;
/** The ends of the interval need less precision than the figure itself. */
const RUNS_FOR_AN_END = 100;
/** A level may suit all people better or worse than it suits bots, and more testers do not average that out. In skill. */
const SHARED_MISFIT = 0.08;

export interface Prediction {
  /** From 0 to 1, with its 95% interval. */
  winRate: number;
  interval: Interval;
}

/** Of a calibration that has placed its testers. */
export type Group = Pick<Calibration, 'placed' | 'isOnOwnSeed'>;

/** The share of the group at each of `SKILLS`, if everyone were better by `shift`. */
function sharesOf({ placed }: Group, shift: number): number[] {
  const shares = SKILLS.map(() => 0);
  for (const [index, skill] of FINE_SKILLS.entries()) {
    const chance = mean(placed.map(({ chances }) => chances[index]!));
    const position = clamp(skill + shift, 0, TOP_SKILL) / SKILL_STEP;
    const below = Math.min(Math.floor(position), SKILLS.length - 2);
    shares[below]! += chance * (below + 1 - position);
    shares[below + 1]! += chance * (position - below);
  }
  return normalised(shares.map((share) => (share < LEAST_SHARE ? 0 : share)));
}

/** Bots play about `runs` runs in all, shared out over the skills as the group is. */
export async function groupWinRate(
  level: Level,
  group: Group,
  play: PlayAtSkill,
  { runs, seed, shift = 0 }: { runs: number; seed: number; shift?: number },
): Promise<number> {
  const shares = sharesOf(group, shift);
  const rates = await Promise.all(
    shares.map(async (share, index) => {
      if (share === 0) return 0;
      const played = await play(level, SKILLS[index]!, share * runs, {
        seed,
        isOnOwnSeed: group.isOnOwnSeed,
      });
      return mean(played.map(({ isWon }) => Number(isWon)));
    }),
  );
  // The shares' sum can be a rounding error off 1, and a group that always wins must get exactly 1.
  return dot(shares, rates) / sum(shares);
}

/** How far the group's mean skill on a new level may be from its estimate, at 95%. */
function skillMargin({ placed }: Group): number {
  const variances = placed.map(({ skill, chances }) =>
    dot(
      chances,
      FINE_SKILLS.map((each) => (each - skill) * (each - skill)),
    ),
  );
  const ofEach = mean(variances) + LEVEL_TO_LEVEL * LEVEL_TO_LEVEL;
  return Z_95 * Math.sqrt(ofEach / placed.length + SHARED_MISFIT * SHARED_MISFIT);
}

/** The interval joins the doubt about the group's skill with the luck of the bots' runs. */
export async function predict(level: Level, group: Group, play: PlayAtSkill): Promise<Prediction> {
  const winRate = await groupWinRate(level, group, play, { runs: DEFAULT_RUNS, seed: DEFAULT_SEED });
  const changes = [0];
  for (const shift of [-skillMargin(group), skillMargin(group)])
    changes.push(
      (await groupWinRate(level, group, play, { runs: RUNS_FOR_AN_END, seed: DEFAULT_SEED, shift })) -
        winRate,
    );
  const [low, high] = wilsonInterval(winRate * DEFAULT_RUNS, DEFAULT_RUNS);
  const down = Math.hypot(Math.min(...changes), winRate - low);
  const up = Math.hypot(Math.max(...changes), high - winRate);
  return { winRate, interval: [Math.max(0, winRate - down), Math.min(1, winRate + up)] };
}
