// Calibration as a designer reads it, alike in the studio, the commands and the report.
import { BOT_NAMES } from '../../level/difficulty';
import { BOT_SKILLS, TOP_SKILL } from '../../level/skill';
import { counted } from '../../wording';
import { type Calibration, LEAST_RUNS, type PlacedTester } from './calibrate';

export const SCALE_MEANS = `Skill runs from 0 to ${TOP_SKILL}: ${BOT_NAMES.map((bot) => `the ${bot} is ${BOT_SKILLS[bot]}`).join(', ')}.`;

export const SIMULATED_ONLY = 'Predictions were tried on simulated testers only.';

export const PREDICTION_MEANS = `A prediction is the share of finished runs that these testers would win, each counting alike, with its 95% interval. ${SIMULATED_ONLY}`;

export const NO_TESTERS = `Predictions need at least ${LEAST_RUNS.inAll} runs of shifts by testers, and there are none. Your own do not count.`;

/** Such as "30 runs by 2 testers". */
export function restsOn({ runs, testers }: Pick<Calibration, 'runs' | 'testers'>): string {
  return `${counted(runs, 'run')} by ${counted(testers, 'tester')}`;
}

export function skillText({ skill, interval: [low, high], beyond }: PlacedTester): string {
  const text = `${skill.toFixed(1)} (${low.toFixed(1)}–${high.toFixed(1)})`;
  return beyond ? `${text}, or ${beyond} the scale` : text;
}

function leftOutText({ leftOut: { testers, earlierRuns, hasOwnRuns } }: Calibration): string {
  const parts = [
    testers > 0 && `${counted(testers, 'tester')} with fewer than ${LEAST_RUNS.ofTester} finished runs`,
    hasOwnRuns && 'your own runs',
    earlierRuns > 0 &&
      `${counted(earlierRuns, 'run')} of levels that have changed since, which cannot be replayed`,
  ].filter(Boolean);
  return parts.length > 0 ? ` Not counted: ${parts.join('; ')}.` : '';
}

/** What the predictions rest on, or else why there are none. */
export function calibrationText(calibration: Calibration): string {
  const { placed, runs, isOnOwnSeed } = calibration;
  const basis =
    placed.length > 0
      ? `Predictions rest on ${restsOn(calibration)}, and are for ${isOnOwnSeed ? "each level's own seed" : 'varied seeds'}.`
      : `More runs are needed to predict how your testers would fare: at least ${LEAST_RUNS.inAll}, and ${runs > 0 ? restsOn(calibration) : 'none'} count so far.`;
  return basis + leftOutText(calibration);
}

/** False where nobody but the designer has played a level that can be calibrated. There is then nothing to say. */
export function isWorthTelling({ testers, leftOut }: Calibration): boolean {
  return testers + leftOut.testers + leftOut.earlierRuns > 0;
}
