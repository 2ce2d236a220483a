// Tuning that aims at the testers' predicted win rate, in place of a score.
import type { TaskRunner } from '../../jobs/task-runner';
import type { Catalogue } from '../../level/catalogue';
import { DEFAULT_RUNS, DEFAULT_SEED, type Rating } from '../../level/difficulty';
import type { Level } from '../../level/level';
import { counted } from '../../wording';
import { type Measure, measureOn, TOLERANCE } from '../curve';
import { changeText, type TunableField, variantOf } from '../tunable-fields';
import {
  inOneParagraph,
  tuneLevel,
  type TuneOptions,
  type Tuning,
  type TuningWords,
  tuningWords,
  unfairSentences,
} from '../tune';
import { winText } from '../wording';
import type { Calibration } from './calibrate';
import { groupWinRate, predict, type Prediction } from './predict';
import { SkillRuns } from './skill-runs';
import { restsOn } from './wording';

/** Nearer to never or always, any level that is hard or easy enough would meet the aim. */
export const TESTERS_WIN_RANGE = { minimum: 5, maximum: 95 };
/** A win rate is noisier than a score, so the search gives it as many runs as the three bots have together. */
const SEARCH_RUNS_TIMES = 3;

export interface TestersAim {
  winPercent: number;
  /** It must have placed its testers. */
  calibration: Calibration;
}

/** `before` and `after` are the bots' ratings, as in any tuning. */
export interface TestersTuning extends Omit<Tuning, 'target'> {
  testers: Pick<Calibration, 'runs' | 'testers'> & {
    winPercent: number;
    before: Prediction;
    after: Prediction;
  };
}

export async function tuneForTesters(
  level: Level,
  catalogue: Catalogue,
  allowed: readonly TunableField[],
  { winPercent, calibration }: TestersAim,
  runner: TaskRunner,
  options: TuneOptions = {},
): Promise<TestersTuning> {
  const [measure, play] = [measureOn(runner), new SkillRuns().on(runner)];
  const start = await measure(level, DEFAULT_RUNS, DEFAULT_SEED);
  const aim = 100 - winPercent;
  const botsRatings = new Map<Rating, Rating>();
  // The search is given the percentage of runs lost as the score.
  const measureLosses: Measure = async (variant, runs, seed) => {
    const isConfirming = seed === DEFAULT_SEED;
    const [rating, winRate] = await Promise.all([
      isConfirming && variant === level ? start : measure(variant, runs, seed),
      groupWinRate(variant, calibration, play, {
        runs: isConfirming ? runs : SEARCH_RUNS_TIMES * runs,
        seed,
      }),
    ]);
    const lost = 100 * (1 - winRate);
    // Where testers always win or always lose, only the bots' score shows which way to go. It fades out near the aim.
    const hint = ((rating.score - start.score) / 100) * Math.max(0, Math.abs(lost - aim) - TOLERANCE);
    const losses = { ...rating, score: lost + hint };
    botsRatings.set(losses, rating);
    return losses;
  };
  const { target, ...tuning } = await tuneLevel(level, catalogue, allowed, aim, measureLosses, options);
  const before = await predict(level, calibration, play);
  const after = await predict(
    variantOf(level, catalogue, tuning.changes).variant ?? level,
    calibration,
    play,
  );
  const offBy = ({ winRate }: Prediction): number => Math.abs(100 * winRate - winPercent);
  const { runs, testers } = calibration;
  const unchanged = {
    ...tuning,
    before: start,
    testers: { runs, testers, winPercent, before, after: before },
  };
  const isInVain = tuning.status === 'out-of-reach' && !tuning.unfair && offBy(after) > offBy(before) - 1;
  if (isInVain) return { ...unchanged, changes: [], after: start };
  return { ...unchanged, after: botsRatings.get(tuning.after)!, testers: { ...unchanged.testers, after } };
}

function testersTuningWords({
  status,
  changes,
  unfair,
  stoppedBy = [],
  testers,
}: TestersTuning): TuningWords {
  const [now, then, aim] = [winText(testers.before), winText(testers.after), `${testers.winPercent}%`];
  const basis = `This rests on ${restsOn(testers)}.`;
  if (status === 'on-target')
    return {
      verdict: `Your testers are predicted to win ${now}, which is within ${TOLERANCE} points of ${aim}. ${basis}`,
    };
  const how = changes.map(changeText).join('; ');
  if (status === 'tuned')
    return {
      verdict: `${how}. That takes your testers' predicted wins from ${now} to ${then}, for an aim of ${aim}.${unfair ? ' It also makes the level fair.' : ''} ${basis}`,
    };
  const best =
    changes.length > 0
      ? `The nearest fair level found is at ${then}, from ${now}: ${how}.`
      : `It stays at ${now}.`;
  const verdict = `A fair level at which your testers win ${aim} was not found.`;
  return { verdict, stoppedBy, more: [best, ...unfairSentences(unfair), basis] };
}

export function anyTuningWords(tuning: Tuning | TestersTuning): TuningWords {
  return 'testers' in tuning ? testersTuningWords(tuning) : tuningWords(tuning);
}

export function anyTuningText(tuning: Tuning | TestersTuning): string {
  return inOneParagraph(anyTuningWords(tuning));
}

/** The warning for any change to a level that testers have played. */
export function runsAtStakeText(runs: number): string {
  return `Testers have played ${counted(runs, 'run')} of this level. With this change, those are of an earlier version: kept, but no longer counted or used for predictions.`;
}
