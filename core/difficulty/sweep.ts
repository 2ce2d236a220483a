// The bots' win rates against one field of a shift.
import type { NamedField } from '../campaign/tuning-ranges';
import type { Shift, TuningRange } from '../level/level';
import { DEFAULT_SEED, type Measure, type Rating } from './curve';
import { knobOf, snap, variantOf } from './knobs';

const STOPS = 9;
export const SWEEP_RUNS = 200;

export interface SweepPoint {
  value: number | string;
  rating?: Rating;
  /** The error that this value gives the level, in place of a rating. */
  fault?: string;
}

/** A field's choices, or round values spread evenly over the range. */
export function sweepValues(
  level: Shift,
  field: NamedField,
  range?: TuningRange,
): readonly (number | string)[] {
  const knob = knobOf(level, field, range);
  if (!knob) return field.schema.enum ?? [];
  const spread = Array.from({ length: STOPS }, (_, stop) =>
    snap(knob, knob.min + ((knob.max - knob.min) * stop) / (STOPS - 1)),
  );
  return [...new Set(spread)];
}

/** Every value is played on the same seeds, so that the line shows the field's effect and not the luck of the draw. */
export async function sweep(
  level: Shift,
  field: NamedField,
  values: readonly (number | string)[],
  measure: Measure,
  onPoint: (point: SweepPoint) => void,
): Promise<void> {
  for (const value of values) {
    const { variant, fault } = variantOf(level, [{ field, to: value }]);
    onPoint({ value, fault, rating: variant && (await measure(variant, SWEEP_RUNS, DEFAULT_SEED)) });
  }
}
