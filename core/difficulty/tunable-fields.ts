// The fields of a level that can be turned up or down, by tuning or in a sweep.
import { clamp } from '../clamp';
import { type JsonObject, valueAt, withValue } from '../json/value';
import { kindOf } from '../kinds/kind-of';
import type { Catalogue } from '../level/catalogue';
import { COMMON_OBJECT_KEYS, isNumberField, type NamedField, type Schema, sinceOf } from '../level/fields';
import type { CampaignFile, Level, TuningRange, TuningRanges } from '../level/level';
import { hideNamesakes, readAsVersion } from '../level/versions';
import { type CheckedLevel, checkValue, isBlocking } from '../check/check-level';
import { type VersionedEdit, versionedEdit } from '../edit/versioned-edit';

/** A number field of one level, with the values that it may be given. */
export interface TunableField extends NamedField {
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

/** The level in a version of the format that has all these fields. */
function havingFields(level: Level, fields: readonly NamedField[]): Level {
  return readAsVersion(
    kindOf(level).schema,
    level,
    Math.max(1, ...fields.map(({ schema }) => sinceOf(schema))),
  );
}

/** The level's own value or the default; undefined where the field's section is off. */
export function fieldValue(written: Level, field: NamedField): unknown {
  const level = havingFields(written, [field]);
  return field.path[0] === 'objects'
    ? (valueAt(level, field.path) ?? field.schema.default)
    : kindOf(level).tuning?.resolvedValue(level, field);
}

/** Every number and choice that bears on how this level plays, except where its objects are and how large. */
export function sweepableFields(level: Level, catalogue: Catalogue): NamedField[] {
  const ofObjects = (level.objects ?? []).flatMap(({ id, type }, index) => {
    const { fields = [], ownFields = [], decorative } = catalogue.get(type) ?? {};
    return fields
      .filter((field) => !decorative && !COMMON_OBJECT_KEYS.includes(field.key) && !ownFields.includes(field))
      .map(({ key, label, schema }) => ({
        name: `${id}.${key}`,
        label: `${id}: ${label.toLowerCase()}`,
        path: ['objects', index, key],
        schema,
      }));
  });
  return [...(kindOf(level).tuning?.fields ?? []), ...ofObjects].filter(
    (field) => (isNumberField(field) || field.schema.enum) && fieldValue(level, field) !== undefined,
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

export function tunableField(
  level: Level,
  field: NamedField,
  range: TuningRange = {},
): TunableField | undefined {
  const value = fieldValue(level, field);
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

/** The nearest round value that the field allows. */
export function snap({ min, max, step }: TunableField, value: number): number {
  return clamp(tidy(Math.round(value / step) * step), min, max);
}

/** What tuning may change in this level: its own list, or else the campaign's, or else the usual fields. */
export function allowedRanges(level: Level, { levels, tuning }: CampaignFile): TuningRanges {
  return (
    levels?.[level.id]?.tuning ??
    levels?.[level.slug]?.tuning ??
    tuning ??
    Object.fromEntries((kindOf(level).tuning?.usualFields(level) ?? []).map((name) => [name, {}]))
  );
}

export function allowedFields(level: Level, settings: CampaignFile): TunableField[] {
  const ranges = allowedRanges(level, settings);
  return (kindOf(level).tuning?.fields ?? []).flatMap(
    (field) => (ranges[field.name] && tunableField(level, field, ranges[field.name])) ?? [],
  );
}

/** The field with its range cut off at its value, on the side of `starvingWay`. The field itself if nothing is cut. */
export function withoutStarving(field: TunableField, starvingWay?: 'up' | 'down'): TunableField {
  const { value, min, max } = field;
  if (starvingWay === 'up' && max > value) return { ...field, min: Math.min(min, value), max: value };
  if (starvingWay === 'down' && min < value) return { ...field, min: value, max: Math.max(max, value) };
  return field;
}

type Setting = { field: NamedField; to: number | string };

export function withChanges(level: object, changes: readonly Setting[]): JsonObject {
  return changes.reduce((value, { field, to }) => withValue(value, field.path, to) as JsonObject, {
    ...level,
  });
}

/** The level's file with these changes. */
export function changedFile(
  { schema, text, value }: CheckedLevel,
  changes: readonly Setting[],
): VersionedEdit {
  const before = value as JsonObject;
  return versionedEdit(schema, text, before, withChanges(hideNamesakes(schema, before), changes));
}

/** The level with these changes, or else the error that they give it. Its stored solution is left out: it is of another level. */
export function variantOf(
  level: Level,
  catalogue: Catalogue,
  changes: readonly Setting[],
): { variant?: Level; fault?: string } {
  const { optimalSolution, ...rules } = havingFields(
    level,
    changes.map(({ field }) => field),
  );
  const { playable, findings } = checkValue(withChanges(rules, changes), catalogue);
  return playable ? { variant: playable } : { fault: findings.find(isBlocking)?.message };
}

/** Such as "Time limit 120 → 95 seconds". */
export function changeText({ field, from, to }: Change): string {
  return `${field.label} ${from} → ${to} ${field.schema['x-unit'] ?? ''}`.trim();
}
