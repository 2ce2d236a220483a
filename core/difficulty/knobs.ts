// The fields of a shift that can be turned up or down, by tuning or in a sweep.
import { isNumberField, type NamedField, RULE_FIELDS, TUNABLE_FIELDS } from '../campaign/tuning-ranges';
import { clamp } from '../clamp';
import { type JsonObject, valueAt, withValue } from '../json/value';
import { objectFields, type Schema } from '../level/fields';
import type { CampaignFile, Shift, TuningRange, TuningRanges } from '../level/level';
import { checkValue, isBlocking } from '../check/check-level';
import { resolveRules } from '../kinds/shift/defaults';

/** A number field of one level, with the values that it may be given. */
export interface Knob extends NamedField {
  value: number;
  min: number;
  max: number;
  step: number;
}

export interface Change {
  field: NamedField;
  from: number;
  to: number;
}

const DEFAULT_FIELDS = {
  diner: [
    'timeLimitSeconds',
    'goal',
    'guests.pairPercent',
    'patience.queueSeconds',
    'patience.orderSeconds',
    'patience.foodSeconds',
    'boss.speed',
  ],
  banquet: [
    'timeLimitSeconds',
    'goal',
    'guests.arrivalSeconds',
    'patience.requestSeconds',
    'boss.speed',
    'boss.rangeCells',
  ],
};

/** Its own or the default; undefined where the field's section is off. */
export function valueOf(level: Shift, { path, schema }: NamedField): unknown {
  return path[0] === 'rules'
    ? valueAt(resolveRules(level), path.slice(1))
    : (valueAt(level, path) ?? schema.default);
}

/** Every number and choice that bears on how this level plays, but for places and sizes. */
export function fieldsOf(level: Shift): NamedField[] {
  const ofObjects = (level.objects ?? []).flatMap((object, index) =>
    object.type === 'marker'
      ? []
      : objectFields(object.type)
          .filter(({ key }) => !['type', 'x', 'y', 'width', 'height'].includes(key))
          .map(({ key, label, schema }) => ({
            name: `${object.id}.${key}`,
            label: `${object.id}: ${label.toLowerCase()}`,
            path: ['objects', index, key],
            schema,
          })),
  );
  return [...RULE_FIELDS, ...ofObjects].filter(
    (field) => (isNumberField(field) || field.schema.enum) && valueOf(level, field) !== undefined,
  );
}

/** From half the value to double it; for a share, 30 points either way; from 0, a tenth of all that it can be. */
function usualRange(value: number, { maximum = 100, 'x-unit': unit }: Schema): [number, number] {
  if (unit === '%' && maximum <= 100) return [value - 30, value + 30];
  return value === 0 ? [0, maximum / 10] : [value / 2, value * 2];
}

/** Rid of the noise that binary fractions leave, so that it can be written into a file. */
function tidy(value: number): number {
  return Number(value.toFixed(4));
}

export function knobOf(level: Shift, field: NamedField, range: TuningRange = {}): Knob | undefined {
  const value = valueOf(level, field);
  if (typeof value !== 'number') return undefined;
  const { type, minimum = 0, maximum = Infinity } = field.schema;
  const step = type === 'integer' || value >= 30 ? 1 : value >= 10 ? 0.5 : 0.1;
  const [low, high] = usualRange(value, field.schema);
  const least = Math.max(
    minimum,
    range.min ?? Math.min(range.max ?? Infinity, tidy(Math.ceil(tidy(low / step)) * step)),
  );
  const most = Math.min(maximum, range.max ?? Math.max(least, tidy(Math.floor(tidy(high / step)) * step)));
  const [min, max] = type === 'integer' ? [Math.ceil(least), Math.floor(most)] : [least, most];
  return min <= max ? { ...field, value, min, max, step } : undefined;
}

/** The nearest round value that the knob allows. */
export function snap({ min, max, step }: Knob, value: number): number {
  return clamp(tidy(Math.round(value / step) * step), min, max);
}

/** What tuning may change in this level: its own list, or else the campaign's, or else the usual fields. */
export function allowedRanges(level: Shift, { levels, tuning }: CampaignFile): TuningRanges {
  return (
    levels?.[level.id]?.tuning ??
    levels?.[level.slug]?.tuning ??
    tuning ??
    Object.fromEntries(DEFAULT_FIELDS[resolveRules(level).service].map((name) => [name, {}]))
  );
}

export function allowedKnobs(level: Shift, settings: CampaignFile): Knob[] {
  const ranges = allowedRanges(level, settings);
  return TUNABLE_FIELDS.flatMap(
    (field) => (ranges[field.name] && knobOf(level, field, ranges[field.name])) ?? [],
  );
}

type Setting = { field: NamedField; to: number | string };

export function withChanges(level: object, changes: readonly Setting[]): JsonObject {
  return changes.reduce<unknown>(
    (value, { field, to }) => withValue(value, field.path, to),
    level,
  ) as JsonObject;
}

/** The level with these changes, or else the error that they give it. Its stored solution is left out: it is of another level. */
export function variantOf(level: Shift, changes: readonly Setting[]): { variant?: Shift; fault?: string } {
  const { optimalSolution, ...rules } = level;
  const { playable, findings } = checkValue(withChanges(rules, changes));
  return playable ? { variant: playable as Shift } : { fault: findings.find(isBlocking)?.message };
}

/** Such as "Time limit 120 → 95 seconds". */
export function changeText({ field, from, to }: Change): string {
  return `${field.label} ${from} → ${to} ${field.schema['x-unit'] ?? ''}`.trim();
}
