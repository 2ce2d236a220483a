// The search for the values of a level's fields that meet a target score. docs/method/scores.md describes the method.
import { TOLERANCE } from './curve';
import { type Change, snap, type TunableField } from './tunable-fields';

/** The search aims nearer than `TOLERANCE`, since the confirming seeds differ by a point or two. */
const AIM = 1.5;
/** Runs for each bot: `rough` to compare ways, and `fine` wherever a rough score is within `ROUGH_ERROR` of the target. */
export const RUNS = { rough: 32, fine: 192 };
const ROUGH_ERROR = 7;
/** Each further field that is touched weighs as much as changing one by this share. */
const COST_OF_A_FIELD = 0.1;
const MOST_ROUNDS = 4;
/** An unfair variant counts as this much too hard, which is further off than any fair one. */
const UNFAIR_MISS = 200;

/** A value for each field. */
export type Values = readonly number[];

export interface Played {
  /** The score less the target. A variant that is not valid is infinitely far off. */
  offBy: number;
  isFair: boolean;
}

export interface Trial {
  values: Values;
  /** `offBy`, and far more for an unfair variant. */
  miss: number;
}

/** Whether the level may have these values. */
type IsValid = (values: Values) => boolean;

export interface SearchSpace {
  fields: readonly TunableField[];
  /** The same fields, with the ranges in which they may make the level harder. */
  pressing: readonly TunableField[];
  /** For each field that decides how much work comes, the value that brings the most. */
  busiest: readonly (number | undefined)[];
  isValid: IsValid;
  /** As `isValid`, for values that are to make the level harder. */
  mayPress: IsValid;
  play: (values: Values, runs: number) => Promise<Played>;
}

function trialOf(values: Values, { offBy, isFair }: Played, bias = 0): Trial {
  return { values, miss: offBy - bias + (isFair ? 0 : UNFAIR_MISS) };
}

export function changesOf(fields: readonly TunableField[], values: Values): Change[] {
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
  const atEnd = await probe(end);
  if (fallsShort(atEnd)) return atEnd;
  let [short, past] = [start, atEnd];
  // Where the score is flat, a smaller change may meet the target too, so the search goes on until the bracket is narrow.
  while (high - low > 1 && (Math.abs(past.miss) > AIM || high - low > high / 2)) {
    const middle = (low + high) >> 1;
    const trial = await probe(valuesAt(middle));
    if (fallsShort(trial)) [low, short] = [middle, trial];
    else [high, past] = [middle, trial];
  }
  // Where several fields move at once, the middle of the way may be unfair or not valid although its end is fine.
  return nearest(Math.abs(past.miss) > TOLERANCE ? [past, atEnd] : [past], short);
}

/**
 * The values with one field at `end` or, if that is not valid, at the last value before it that is. A level is often hardest just short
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

/**
 * More work alone can make a level easier, since its goal is met sooner. But it lets a field go further that would
 * otherwise starve the player, such as the goal. These are the ends of the ways that change both.
 */
function busierEnds({ pressing, busiest, mayPress }: SearchSpace, from: Values): Values[] {
  const busy = from.map((value, index) => busiest[index] ?? value);
  if (!mayPress(busy)) return [];
  return pressing.flatMap((field, index) =>
    (busiest[index] === undefined ? [field.min, field.max] : []).flatMap((end) => {
      const further = furthestValid(field, index, busy, end, mayPress);
      return further[index] === furthestValid(field, index, from, end, mayPress)[index] ? [] : [further];
    }),
  );
}

/** Each round takes the smallest way that meets the target, or else the one that comes nearest, and goes on from there. */
export async function search(space: SearchSpace, from: Values): Promise<Trial> {
  const { fields, pressing, isValid, mayPress, play } = space;
  const fine = async (values: Values): Promise<Trial> => trialOf(values, await play(values, RUNS.fine));
  const asNeeded = async (values: Values): Promise<Trial> => {
    const rough = await play(values, RUNS.rough);
    return Math.abs(rough.offBy) > ROUGH_ERROR ? trialOf(values, rough) : fine(values);
  };
  let best = await fine(from);
  for (let round = 0; round < MOST_ROUNDS && Math.abs(best.miss) > AIM; round++) {
    const start = best;
    // Rough scores share their seeds, and so most of their error. The error that is known at the start is subtracted.
    const [roughly, finely] = [await play(start.values, RUNS.rough), await play(start.values, RUNS.fine)];
    const bias = roughly.offBy - finely.offBy;
    const unbiased = async (values: Values): Promise<Trial> => {
      const rough = await play(values, RUNS.rough);
      // Where the rough runs misjudge the start's fairness, they would misjudge that of the values near it too.
      const isFair = roughly.isFair === finely.isFair ? rough.isFair : (await play(values, RUNS.fine)).isFair;
      return trialOf(values, { ...rough, isFair }, bias);
    };
    const ends =
      start.miss < 0
        ? [...(await helpfulEnds(pressing, start, unbiased, mayPress)), ...busierEnds(space, start.values)]
        : await helpfulEnds(fields, start, unbiased, isValid);
    const ways = await Promise.all(
      ends.map(async (end) => {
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
