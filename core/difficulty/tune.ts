// Finds a small change that brings a level to a target score and leaves it fair. docs/method/scores.md describes the method.
import type { Catalogue } from '../level/catalogue';
import { DEFAULT_RUNS, DEFAULT_SEED, type Rating } from '../level/difficulty';
import type { Level } from '../level/level';
import { type Measure, TOLERANCE } from './curve';
import { type Change, changeText, snap, type TunableField } from './tunable-fields';
import { type FairnessTest, TuningLimits } from './tune-limits';
import { changesOf, type Played, RUNS, search, type SearchSpace, type Values } from './tune-search';
import { points } from './wording';

const MOST_ATTEMPTS = 3;
/** The shares of an unfair change that are tried in its place. */
const RETREATS = [0.85, 0.5];

export interface Tuning {
  /** `out-of-reach` is the status's name in `tune --json`. It means only that nothing was found. */
  status: 'on-target' | 'tuned' | 'out-of-reach';
  /** They give a fair level. Where the target was not met, they are those that come nearest. */
  changes: Change[];
  /** Both on the curve's own seeds, which the search never uses. */
  before: Rating;
  after: Rating;
  target: number;
  /** Why the level is unfair as it stands, if that was looked into. */
  unfair?: string;
  /** Where the target was not met: what stopped the search, as clauses. */
  stoppedBy?: string[];
}

export interface TuneOptions {
  /** Without it, only the expert's win rate is looked at. */
  fairness?: FairnessTest;
  /** Is told how many batches have been played. */
  onTrial?: (count: number) => void;
}

/** The variants within the limits, each played at most once for a number of runs. */
function searchSpace(
  limits: TuningLimits,
  target: number,
  rate: (variant: Level, runs: number) => Promise<Rating>,
): SearchSpace {
  const known = new Map<string, Promise<Played>>();
  const playAnew = async (values: Values, runs: number): Promise<Played> => {
    const variant = limits.variant(values);
    if (!variant) return { offBy: Infinity, isFair: true };
    const rating = await rate(variant, runs);
    return { offBy: rating.score - target, isFair: limits.seemsFair(variant, rating) };
  };
  const { fields, pressing, busiest } = limits;
  return {
    fields,
    pressing,
    busiest,
    isValid: (values) => limits.variant(values) !== undefined,
    mayPress: (values) => limits.mayPress(values),
    play(values, runs) {
      const key = `${runs} ${values.join()}`;
      const played = known.get(key) ?? playAnew(values, runs);
      known.set(key, played);
      return played;
    },
  };
}

/** The same level, fields, target and fairness give the same answer. */
export async function tuneLevel(
  level: Level,
  catalogue: Catalogue,
  allowed: readonly TunableField[],
  target: number,
  measure: Measure,
  { fairness, onTrial }: TuneOptions = {},
): Promise<Tuning> {
  const before = await measure(level, DEFAULT_RUNS, DEFAULT_SEED);
  const offBy = ({ score }: Rating): number => Math.abs(score - target);
  const unchanged = { changes: [], before, after: before, target };
  const unfair = await fairness?.whyUnfair(level);
  if (offBy(before) <= TOLERANCE && !unfair) return { ...unchanged, status: 'on-target' };

  const isEasing = target < before.score - TOLERANCE;
  const limits = new TuningLimits({
    level,
    catalogue,
    allowed,
    target,
    isEasing,
    isUnfair: unfair !== undefined,
    fairness,
  });
  limits.learnFromStart(before);
  let nearest: Pick<Tuning, 'changes' | 'after'> | undefined = unfair ? undefined : unchanged;
  let refusal: string | undefined;
  let count = 0;
  /** Confirms values on the curve's seeds, and keeps them if they are the nearest that are fair. */
  const confirm = async (tried: Values): Promise<{ after: Rating; isFair: boolean }> => {
    const changes = changesOf(allowed, tried);
    const variant = changes.length > 0 && limits.variant(tried);
    if (!variant) return { after: before, isFair: !unfair };
    const after = await measure(variant, DEFAULT_RUNS, DEFAULT_SEED);
    const fault = await limits.whyUnfair(variant);
    if (fault) refusal ??= `with ${changes.map(changeText).join(' and ')}, ${fault}`;
    else if (!nearest || offBy(after) < offBy(nearest.after)) nearest = { changes, after };
    return { after, isFair: !fault };
  };
  const isMet = (): boolean => nearest !== undefined && offBy(nearest.after) <= TOLERANCE;
  let values: Values = allowed.map(({ value }) => value);
  let isRefused = false;
  for (let attempt = 1; attempt <= MOST_ATTEMPTS && !isMet(); attempt++) {
    const space = searchSpace(limits, target, async (variant, runs) => {
      const rating = await measure(variant, runs, DEFAULT_SEED + attempt);
      onTrial?.(++count);
      return rating;
    });
    const found = await search(space, values);
    values = found.values;
    const { after, isFair } = await confirm(values);
    isRefused = !isFair;
    // Other seeds are worth a try only where these ones misled the search, and a stricter search only where this one
    // took its result for fair.
    const mayDoBetter = isFair
      ? Math.abs(found.miss) <= TOLERANCE
      : (await space.play(values, RUNS.fine)).isFair && limits.tightenPast(after);
    if (!mayDoBetter) break;
  }
  for (const share of isRefused && !unfair ? RETREATS : []) {
    const partOfTheWay = allowed.map((field, index) => {
      const span = (values[index] ?? field.value) - field.value;
      return span === 0 ? field.value : snap(field, field.value + share * span);
    });
    if ((await confirm(partOfTheWay)).isFair) break;
  }
  if (isMet()) return { ...unchanged, ...nearest, status: 'tuned', unfair };
  const stoppedBy = refusal ? [refusal] : limits.stoppedBy((nearest?.after ?? before).score < target);
  return { ...unchanged, ...nearest, status: 'out-of-reach', unfair, stoppedBy };
}

/** What a tuning came to, in parts that a dialog can set apart. */
export interface TuningWords {
  verdict: string;
  stoppedBy?: readonly string[];
  /** A sentence each. */
  more?: readonly string[];
}

export function inOneParagraph({ verdict, stoppedBy, more = [] }: TuningWords): string {
  return [verdict, ...(stoppedBy ? [`What stopped it: ${stoppedBy.join('; ')}.`] : []), ...more].join(' ');
}

export function unfairSentences(unfair: string | undefined): string[] {
  return unfair ? [`Without a change, the level is unfair: ${unfair}.`] : [];
}

export function tuningWords({
  status,
  changes,
  before,
  after,
  target,
  unfair,
  stoppedBy = [],
}: Tuning): TuningWords {
  const now = points(before.score);
  if (status === 'on-target')
    return { verdict: `At ${now}, it is on its target of ${target}, to within ${TOLERANCE} points.` };
  const how = changes.map(changeText).join('; ');
  if (status === 'tuned')
    return {
      verdict: `${how}. That takes it from ${now} to ${points(after.score)} on fresh seeds, for a target of ${target}.${unfair ? ' It also makes the level fair.' : ''}`,
    };
  const best =
    changes.length > 0
      ? `The nearest fair level found is at ${points(after.score)}, from ${now}: ${how}.`
      : `It stays at ${now}.`;
  return {
    verdict: `A fair level at the target of ${target} was not found.`,
    stoppedBy,
    more: [best, ...unfairSentences(unfair)],
  };
}
