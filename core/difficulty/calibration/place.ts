// From the likelihoods of a tester's runs to their skill.
import type { Interval } from '../../level/difficulty';
import { TOP_SKILL } from '../../level/skill';
import { dot, normalised } from './statistics';

const STEPS = 80;
/** The skills between which a tester's is sought. */
export const FINE_SKILLS = Array.from({ length: STEPS + 1 }, (_, index) => (index * TOP_SKILL) / STEPS);

/** A person suits some levels better than others. This is the standard deviation that is allowed for it, in skill. */
export const LEVEL_TO_LEVEL = 0.15;
/** The share of levels on which a person is expected to play quite unlike themselves. */
const ODD_LEVELS = 0.01;
/** A tester this near an end of the scale may be anywhere beyond it. */
const NEAR_END = 0.25;

export interface SkillEstimate {
  skill: number;
  /** 95%. */
  interval: Interval;
  beyond?: 'below' | 'above';
  /** The chance of each of `FINE_SKILLS`. */
  chances: number[];
}

function product(likelihoods: readonly number[][]): number[] {
  return likelihoods.reduce(
    (chances, each) => normalised(chances.map((chance, index) => chance * each[index]!)),
    normalised(FINE_SKILLS.map(() => 1)),
  );
}

const BLUR = FINE_SKILLS.map((skill) =>
  normalised(FINE_SKILLS.map((other) => Math.exp(-(((other - skill) / LEVEL_TO_LEVEL) ** 2) / 2))),
);

/** However many runs a level has, they tell only how the tester plays that level. */
function allowingForLevel(chances: readonly number[]): number[] {
  return BLUR.map((weights) => dot(weights, chances) + ODD_LEVELS / FINE_SKILLS.length);
}

/** Takes, for each level, each run's likelihood at each of `FINE_SKILLS`. Before any run, all skills are equally likely. */
export function estimateSkill(levels: readonly number[][][]): SkillEstimate {
  const chances = product(levels.map((runs) => allowingForLevel(product(runs))));
  const quantile = (share: number): number => {
    let below = 0;
    return FINE_SKILLS.find((_, index) => (below += chances[index]!) >= share)!;
  };
  const skill = dot(chances, FINE_SKILLS);
  const beyond = skill < NEAR_END ? 'below' : skill > TOP_SKILL - NEAR_END ? 'above' : undefined;
  return { skill, interval: [quantile(0.025), quantile(0.975)], beyond, chances };
}
