// How hard one run was. A level's difficulty is the mean of this score over all runs, so it must move one way:
// on the same inputs, a higher goal or less time can only raise it.
import { tipsGoalOf } from '../defaults';
import type { Run } from '../engine/run';
import { NEVER } from '../engine/time';

/** The most points that each part of the score can give. */
export const MOST_POINTS = { losses: 40, pace: 40, closeCalls: 20 } as const;

/** Points are counted in whole ten-thousandths, so that sums do not depend on their order. */
export const POINT = 10_000;

export type RunScore = Record<keyof typeof MOST_POINTS, number>;

/** The share of the time limit that the goal took or, by the guests and tips when the run ended, would have taken. */
export function paceOf({ hall, goalAt, served, coins }: Run): number {
  if (goalAt !== NEVER) return goalAt / hall.timeLimit;
  return Math.max(hall.rules.goal / (served + 0.5), tipsGoalOf(hall.rules) / (coins + 0.5));
}

export function scoreOf(run: Run): RunScore {
  const isLost = run.outcome !== 'won';
  const { hearts } = run.hall.rules;
  const pace = paceOf(run) * paceOf(run);
  const heartsAtStake = (hearts - run.hearts + run.closestCall / 1000) / hearts;
  const safety = (1 - heartsAtStake) / (1 + run.caught / 4);
  return {
    losses: isLost ? MOST_POINTS.losses * POINT : 0,
    pace: Math.round((MOST_POINTS.pace * POINT * pace) / (1 + pace)),
    closeCalls: Math.round(MOST_POINTS.closeCalls * POINT * (isLost ? 1 : 1 - safety)),
  };
}
