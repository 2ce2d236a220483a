// Finds a small change that brings a level to a target score. docs/difficulty.md describes the method.
import type { Catalogue } from '../level/catalogue';
import type { Level } from '../level/level';
import { BOT_NAMES, DEFAULT_RUNS, type Rating } from '../level/difficulty';
import { DEFAULT_SEED, type Measure } from './curve';
import { type Change, changeText, type TunableField, snap, variantOf } from './tunable-fields';
import { points } from './wording';

/** A confirmed score this near its target is on it. */
const TOLERANCE = 4;
/** The search aims nearer, since the confirming seeds differ by a point or two. */
const AIM = 1.5;
/** Runs for each bot: `rough` to compare ways, and `fine` wherever a rough score is within `ROUGH_ERROR` of the target. */
const RUNS = { rough: 32, fine: 192 };
const ROUGH_ERROR = 7;
/** Each further field that is touched weighs as much as changing one by this share. */
const COST_OF_A_FIELD = 0.1;
const MOST_ROUNDS = 4;
const MOST_ATTEMPTS = 2;

export interface Tuning {
  status: 'on-target' | 'tuned' | 'out-of-reach';
  /** Where the target is out of reach, those that come nearest. */
  changes: Change[];
  /** Both on the curve's own seeds, which the search never uses. */
  before: Rating;
  after: Rating;
  target: number;
}

/** A value for each field. */
type Values = readonly number[];

interface Trial {
  values: Values;
  /** The score less the target. A variant that has an error is infinitely far off. */
  miss: number;
}

type Probe = (values: Values, runs: number) => Promise<Trial>;

/** Whether the level has no error with these values. */
type IsValid = (values: Values) => boolean;

function changesOf(fields: readonly TunableField[], values: Values): Change[] {
  return fields
    .map((field, index) => ({ field, from: field.value, to: values[index] ?? field.value }))
    .filter(({ from, to }) => from !== to);
}

/** Relative, so that seconds and guests can be compared. */
function sizeOf(changes: readonly Change[]): number {
  return changes.reduce((size, { field, from, to }) => {
    const scale = field.schema['x-unit'] === '%' ? 100 : Math.max(from, to);
    return size + COST_OF_A_FIELD + Math.abs(to - from) / scale;
  }, 0);
}

function nearest(trials: readonly Trial[], start: Trial): Trial {
  return trials.reduce((best, trial) => (Math.abs(trial.miss) < Math.abs(best.miss) ? trial : best), start);
}

/** Bisects the straight way from `start` to `end` for the first values that meet the target. */
async function bisect(
  fields: readonly TunableField[],
  start: Trial,
  end: Values,
  probe: (values: Values) => Promise<Trial>,
): Promise<Trial> {
  const spans = fields.map((_, index) => (end[index] ?? 0) - (start.values[index] ?? 0));
  const length = Math.max(...fields.map(({ step }, index) => Math.ceil(Math.abs(spans[index] ?? 0) / step)));
  const valuesAt = (position: number): Values =>
    fields.map((field, index) => {
      const [from = 0, span = 0] = [start.values[index], spans[index]];
      return span === 0 ? from : snap(field, from + (span * position) / length);
    });
  const fallsShort = ({ miss }: Trial): boolean =>
    Number.isFinite(miss) && miss * Math.sign(start.miss) > AIM;
  let [low, high] = [0, length];
  let [short, past] = [start, await probe(end)];
  if (fallsShort(past)) return past;
  // Where the score is flat, a smaller change may meet the target too, so the search goes on until the bracket is narrow.
  while (high - low > 1 && (Math.abs(past.miss) > AIM || high - low > high / 2)) {
    const middle = (low + high) >> 1;
    const trial = await probe(valuesAt(middle));
    if (fallsShort(trial)) [low, short] = [middle, trial];
    else [high, past] = [middle, trial];
  }
  return nearest([past], short);
}

/**
 * The values with one field at `end` or, if that gives the level an error, at the last value before it that does not. A level is often hardest just short
 * of being impossible, so that value may be only a step away and still matter.
 */
function furthestValid(
  field: TunableField,
  index: number,
  values: Values,
  end: number,
  isValid: IsValid,
): Values {
  if (isValid(values.with(index, end))) return values.with(index, end);
  let [valid, invalid] = [values[index] ?? field.value, end];
  for (;;) {
    const middle = snap(field, (valid + invalid) / 2);
    if ((middle - valid) * (invalid - middle) <= 0) return values.with(index, valid);
    if (isValid(values.with(index, middle))) valid = middle;
    else invalid = middle;
  }
}

/** The end of each field's range that moves the score towards the target, alone and then all together. */
async function helpfulEnds(
  fields: readonly TunableField[],
  start: Trial,
  rough: (values: Values) => Promise<Trial>,
  isValid: IsValid,
): Promise<Values[]> {
  const gain = ({ miss }: Trial): number => (start.miss - miss) * Math.sign(start.miss);
  const ends = await Promise.all(
    fields.map(async (field, index) => {
      const trials = await Promise.all(
        [field.min, field.max].map((end) => rough(furthestValid(field, index, start.values, end, isValid))),
      );
      const helpful = trials.filter((trial) => Number.isFinite(trial.miss) && gain(trial) > 0);
      return helpful.sort((a, b) => gain(b) - gain(a))[0];
    }),
  );
  const useful = ends.map((end) => (end && gain(end) > 0.5 ? end : undefined));
  const together = start.values.map((value, index) => useful[index]?.values[index] ?? value);
  const alone = useful.flatMap((end) => (end ? [end.values] : []));
  return alone.length > 1 ? [...alone, together] : alone;
}

/** Each round takes the smallest way that meets the target, or else the one that comes nearest, and goes on from there. */
async function search(
  fields: readonly TunableField[],
  from: Values,
  probe: Probe,
  isValid: IsValid,
): Promise<Trial> {
  const rough = (values: Values): Promise<Trial> => probe(values, RUNS.rough);
  const fine = (values: Values): Promise<Trial> => probe(values, RUNS.fine);
  const asNeeded = async (values: Values): Promise<Trial> => {
    const trial = await rough(values);
    return Math.abs(trial.miss) > ROUGH_ERROR ? trial : fine(values);
  };
  let best = await fine(from);
  for (let round = 0; round < MOST_ROUNDS && Math.abs(best.miss) > AIM; round++) {
    const start = best;
    // Rough scores share their seeds, and so most of their error. The error that is known at the start is subtracted.
    const bias = (await rough(start.values)).miss - start.miss;
    const unbiased = async (values: Values): Promise<Trial> => ({
      values,
      miss: (await rough(values)).miss - bias,
    });
    const ways = await Promise.all(
      (await helpfulEnds(fields, start, unbiased, isValid)).map(async (end) => {
        const { values, miss } = await bisect(fields, start, end, unbiased);
        const beyond = Math.max(0, Math.abs(miss) - TOLERANCE / 2);
        return { end, cost: sizeOf(changesOf(fields, values)) + beyond / TOLERANCE };
      }),
    );
    for (const { end } of ways.sort((a, b) => a.cost - b.cost).slice(0, 2)) {
      best = nearest([await fine((await bisect(fields, start, end, asNeeded)).values)], start);
      if (best !== start) break;
    }
    if (best === start) break;
  }
  // Fields that moved together with others may have done nothing. Each is put back if the result is as good without it.
  for (const [index, field] of fields.entries()) {
    if (best.values[index] === field.value || changesOf(fields, best.values).length < 2) continue;
    const without = await asNeeded(best.values.with(index, field.value));
    if (Math.abs(without.miss) <= Math.max(AIM, Math.min(ROUGH_ERROR, Math.abs(best.miss)))) best = without;
  }
  return best;
}

/** The same level, fields and target give the same answer. `onTrial` is told how many batches have been played. */
export async function tuneLevel(
  level: Level,
  catalogue: Catalogue,
  fields: readonly TunableField[],
  target: number,
  measure: Measure,
  onTrial?: (count: number) => void,
): Promise<Tuning> {
  const before = await measure(level, DEFAULT_RUNS, DEFAULT_SEED);
  const offBy = ({ score }: Rating): number => Math.abs(score - target);
  let tuning: Tuning = { status: 'out-of-reach', changes: [], before, after: before, target };
  if (offBy(before) <= TOLERANCE) return { ...tuning, status: 'on-target' };

  const isValid: IsValid = (tried) =>
    variantOf(level, catalogue, changesOf(fields, tried)).variant !== undefined;
  let count = 0;
  let values: Values = fields.map(({ value }) => value);
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const known = new Map<string, Promise<Trial>>();
    const play: Probe = async (tried, runs) => {
      const { variant } = variantOf(level, catalogue, changesOf(fields, tried));
      const rating = variant && (await measure(variant, runs, DEFAULT_SEED + attempt));
      onTrial?.(++count);
      return { values: tried, miss: (rating?.score ?? Infinity) - target };
    };
    const probe: Probe = (tried, runs) => {
      const key = `${runs} ${tried.join()}`;
      const trial = known.get(key) ?? play(tried, runs);
      known.set(key, trial);
      return trial;
    };
    const found = await search(fields, values, probe, isValid);
    values = found.values;
    const changes = changesOf(fields, values);
    const variant = changes.length > 0 && variantOf(level, catalogue, changes).variant;
    const after = variant ? await measure(variant, DEFAULT_RUNS, DEFAULT_SEED) : before;
    if (offBy(after) < offBy(tuning.after)) tuning = { ...tuning, changes, after };
    if (offBy(after) <= TOLERANCE) return { ...tuning, status: 'tuned' };
    // Other seeds are worth a try only where these ones misled the search.
    if (Math.abs(found.miss) > TOLERANCE) break;
  }
  return tuning;
}

export function tuningText({ status, changes, before, after, target }: Tuning): string {
  const now = points(before.score);
  if (status === 'on-target')
    return `At ${now}, it is on its target of ${target}, to within ${TOLERANCE} points.`;
  const how = changes.map(changeText).join('; ');
  const { bots } = after;
  const hopeless = bots && BOT_NAMES.every((bot) => bots[bot].winRate === 0) ? ' No bot wins it then.' : '';
  if (status === 'tuned')
    return `${how}. That takes it from ${now} to ${points(after.score)} on fresh seeds, for a target of ${target}.${hopeless}`;
  const best =
    changes.length > 0
      ? `The nearest found is ${points(after.score)}, from ${now}: ${how}.${hopeless}`
      : `No change was found that brings it nearer than ${now}.`;
  return `The target of ${target} is out of reach with the fields and ranges allowed. ${best}`;
}
