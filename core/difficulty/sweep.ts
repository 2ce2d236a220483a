// The score and the bots' win rates against one field of a level.
import type { Catalogue } from '../level/catalogue';
import { DEFAULT_SEED, type Rating } from '../level/difficulty';
import type { NamedField } from '../level/fields';
import type { Level, TuningRange } from '../level/level';
import { type Measure } from './curve';
import { tunableField, snap, variantOf } from './tunable-fields';

const STOPS = 9;
export const SWEEP_RUNS = 200;

type SweepValues = readonly (number | string)[];

export interface SweepPoint {
  value: number | string;
  rating?: Rating;
  /** The error that this value gives the level, in place of a rating. */
  fault?: string;
}

/** A field's choices, or round values spread evenly over the range. */
export function sweepValues(level: Level, field: NamedField, range?: TuningRange): SweepValues {
  const tunable = tunableField(level, field, range);
  if (!tunable) return field.schema.enum ?? [];
  const spread = Array.from({ length: STOPS }, (_, stop) =>
    snap(tunable, tunable.min + ((tunable.max - tunable.min) * stop) / (STOPS - 1)),
  );
  return [...new Set(spread)];
}

/** Every value is played on the same seeds, so that the line shows the field's effect and not the luck of the draw. */
export async function sweep(
  level: Level,
  catalogue: Catalogue,
  field: NamedField,
  values: SweepValues,
  measure: Measure,
  onPoint: (point: SweepPoint) => void,
): Promise<void> {
  for (const value of values) {
    const { variant, fault } = variantOf(level, catalogue, [{ field, to: value }]);
    onPoint({ value, fault, rating: variant && (await measure(variant, SWEEP_RUNS, DEFAULT_SEED)) });
  }
}
