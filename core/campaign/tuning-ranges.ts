// The fields that campaign.json may allow tuning to change, and what can be wrong with its list of them.
import type { JsonPath } from '../json/value';
import { type Field, LEVEL_FIELDS, type Schema } from '../level/fields';
import type { CampaignFile, TuningRange, TuningRanges } from '../level/level';
import { error, type Finding } from '../level/problem';

export interface NamedField {
  /** Its path below `rules`, such as `boss.speed`; for an object's field, the object's id and the key. */
  name: string;
  label: string;
  /** From the level. */
  path: JsonPath;
  schema: Schema;
}

function leavesOf({ path, label, schema, fields }: Field, section?: string): NamedField[] {
  const full = section
    ? `${section}: ${label.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase())}`
    : label;
  if (fields.length > 0)
    return fields.flatMap((field) => leavesOf(field, path.length > 1 ? full : undefined));
  return [{ name: path.slice(1).join('.'), label: full, path, schema }];
}

export function isNumberField({ schema }: NamedField): boolean {
  return schema.type === 'integer' || schema.type === 'number';
}

export const RULE_FIELDS = LEVEL_FIELDS.shift
  .filter(({ key }) => key === 'rules')
  .flatMap((field) => leavesOf(field));

export const TUNABLE_FIELDS = RULE_FIELDS.filter(isNumberField);

export function rangeFault(name: string, { min, max }: TuningRange): string | undefined {
  const field = TUNABLE_FIELDS.find((known) => known.name === name);
  if (!field)
    return `${JSON.stringify(name)} is not a number field of a shift's rules, such as "goal" or "boss.speed"`;
  const { minimum = 0, maximum = Infinity } = field.schema;
  if (min !== undefined && max !== undefined && min > max)
    return `the range of ${name} starts at ${min}, above its end at ${max}`;
  return (min ?? minimum) > maximum || (max ?? maximum) < minimum
    ? `the range of ${name} is outside what it can be, ${minimum} to ${maximum}`
    : undefined;
}

/** What the schema cannot say of campaign.json. */
export function tuningFindings({ tuning, levels = {} }: CampaignFile): Finding[] {
  const check = (at: JsonPath, ranges: TuningRanges = {}): Finding[] =>
    Object.entries(ranges).flatMap(([name, range]) => {
      const fault = rangeFault(name, range);
      return fault ? [error('tuning', fault, [...at, 'tuning', name])] : [];
    });
  return [
    ...check([], tuning),
    ...Object.entries(levels).flatMap(([key, own]) => check(['levels', key], own?.tuning)),
  ];
}
