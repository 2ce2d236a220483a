// Finds a small change that brings a level to a target score and leaves it fair. docs/difficulty.md describes the method.
import { USUAL_FAIRNESS } from '../campaign/fairness';
import type { TaskRunner } from '../jobs/task-runner';
import { kindOf } from '../kinds/kind-of';
import type { Catalogue } from '../level/catalogue';
import { DEFAULT_RUNS, DEFAULT_SEED, type Rating } from '../level/difficulty';
import type { Fairness, Level } from '../level/level';
import { type Measure, TOLERANCE } from './curve';
import { type Change, changeText, type TunableField, variantOf, withoutStarving } from './tunable-fields';
import { changesOf, type Played, RUNS, search, type Values } from './tune-search';
import { percent, points } from './wording';

const MOST_ATTEMPTS = 3;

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

export interface FairnessTest {
  expertWinPercent: number;
  whyUnfair: (level: Level) => Promise<string | undefined>;
}

export function fairnessTest(fairness: Required<Fairness>, runner: TaskRunner): FairnessTest {
  return { ...fairness, whyUnfair: async (level) => kindOf(level).whyUnfair?.(level, fairness, runner) };
}

export interface TuneOptions {
  /** Without it, only the expert's win rate is looked at. */
  fairness?: FairnessTest;
  /** Is told how many batches have been played. */
  onTrial?: (count: number) => void;
}

const STARVING =
  'slower guests, or a goal that needs nearly all of them, would only starve the player of orders';

function expertWinRate({ bots }: Rating): number {
  return bots?.expert.winRate ?? 1;
}

function rangesText(fields: readonly TunableField[]): string {
  if (fields.length === 0) return 'no field of this level may be changed';
  const ranges = fields.map(({ label, min, max }) => `${label.toLowerCase()} ${min} to ${max}`);
  return `nothing nearer was found in the ranges allowed (${ranges.join(', ')})`;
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

  const { tuning: support } = kindOf(level);
  const pressing = allowed.map((field) => withoutStarving(field, support?.starvingWays?.[field.name]));
  const isEasing = target < before.score - TOLERANCE;
  const fields = isEasing ? allowed : pressing;
  const starvation = (variant: Level): number => support?.starvation?.(variant) ?? 0;
  /** The latest reason of each kind for which a variant was turned down. */
  const stops: { unfair?: string; starving?: string } = {};
  if (!isEasing && pressing.some((field, index) => field !== allowed[index])) stops.starving = STARVING;
  const validVariant = (values: Values): Level | undefined => {
    const { variant } = variantOf(level, catalogue, changesOf(fields, values));
    if (!variant || starvation(variant) <= starvation(level)) return variant;
    if (!isEasing) stops.starving = STARVING;
    return undefined;
  };

  const required = (fairness ?? USUAL_FAIRNESS).expertWinPercent / 100;
  // The search's seeds are not those that confirm, so it keeps a standard error clear of the least win rate.
  const margin = Math.sqrt((required * (1 - required)) / RUNS.fine);
  // The planner is too slow to ask of each variant. Once it has turned one down, the expert must do better than on that.
  const stricterThan = (least: number, refused: Rating): number => {
    const rate = expertWinRate(refused);
    return rate < required ? least + margin : Math.max(least, (rate + 1) / 2);
  };
  let leastWinRate =
    unfair && expertWinRate(before) >= required ? stricterThan(required, before) : required + margin;
  let nearest: Pick<Tuning, 'changes' | 'after'> | undefined = unfair ? undefined : unchanged;
  let count = 0;
  let values: Values = fields.map(({ value }) => value);
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const playAnew = async (tried: Values, runs: number): Promise<Played> => {
      const variant = validVariant(tried);
      if (!variant) return { offBy: Infinity, isFair: true };
      const rating = await measure(variant, runs, DEFAULT_SEED + attempt);
      onTrial?.(++count);
      return { offBy: rating.score - target, isFair: expertWinRate(rating) >= leastWinRate };
    };
    const known = new Map<string, Promise<Played>>();
    const play = (tried: Values, runs: number): Promise<Played> => {
      const key = `${runs} ${tried.join()}`;
      return known.get(key) ?? known.set(key, playAnew(tried, runs)).get(key)!;
    };
    const isValid = (tried: Values): boolean => validVariant(tried) !== undefined;
    const found = await search({ fields, pressing, isValid, play }, values);
    values = found.values;
    const changes = changesOf(fields, values);
    const variant = changes.length > 0 && validVariant(values);
    const after = variant ? await measure(variant, DEFAULT_RUNS, DEFAULT_SEED) : before;
    const fault = variant ? await fairness?.whyUnfair(variant) : unfair;
    if (!fault && offBy(after) <= TOLERANCE)
      return { status: 'tuned', changes, before, after, target, unfair };
    if (!fault && (!nearest || offBy(after) < offBy(nearest.after))) nearest = { changes, after };

    const played = await Promise.all(known.values());
    if (fault && variant) stops.unfair = `with ${changes.map(changeText).join(' and ')}, ${fault}`;
    else if (after.score < target && played.some(({ isFair }) => !isFair))
      stops.unfair ??= `in harder variants the expert wins too few runs to be sure of the ${percent(required)} that a fair level needs`;
    // Another attempt is worth making only where these seeds misled the search, or a stricter one may find a fair level.
    const canBeStricter = fault && (await play(values, RUNS.fine)).isFair && expertWinRate(after) < 1;
    if (canBeStricter) leastWinRate = stricterThan(leastWinRate, after);
    else if (fault || attempt > 1 || Math.abs(found.miss) > TOLERANCE) break;
  }
  const stoppedBy = stops.unfair
    ? [stops.unfair]
    : [rangesText(allowed), stops.starving].flatMap((stop) => stop ?? []);
  return { ...unchanged, ...nearest, status: 'out-of-reach', unfair, stoppedBy };
}

export function tuningText({
  status,
  changes,
  before,
  after,
  target,
  unfair,
  stoppedBy = [],
}: Tuning): string {
  const now = points(before.score);
  if (status === 'on-target')
    return `At ${now}, it is on its target of ${target}, to within ${TOLERANCE} points.`;
  const how = changes.map(changeText).join('; ');
  const wasUnfair = unfair ? ` As it stands it is unfair: ${unfair}.` : '';
  if (status === 'tuned')
    return `${how}. That takes it from ${now} to ${points(after.score)} on fresh seeds, for a target of ${target}.${unfair ? ' It also makes the level fair.' : ''}`;
  const best =
    changes.length > 0
      ? `The nearest fair level found is at ${points(after.score)}, from ${now}: ${how}.`
      : `It stays at ${now}.`;
  return `A fair level at the target of ${target} was not found. What stopped it: ${stoppedBy.join('; ')}. ${best}${wasUnfair}`;
}
