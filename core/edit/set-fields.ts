// Gives a level's fields the values that were typed or pasted. The campaign's table and `parlour set` both come through here.
import { dequal } from 'dequal';
import type { CheckedLevel } from '../check/check-level';
import { isObject, type JsonObject, valueAt, withValue } from '../json/value';
import { clipped } from '../wording';
import { readValue } from './field-text';
import { type Blank, editedValueOf, fieldNamed, type LevelField, valueIn, whyBlank } from './level-fields';
import { type VersionedEdit, versionedEdit } from './versioned-edit';

export interface Setting {
  name: string;
  /** Empty for the default. */
  text: string;
}

export interface FieldChange {
  field: LevelField;
  /** Each is the level's own value, or else the default, if there is one. */
  from: unknown;
  to: unknown;
}

export interface FieldsSet extends VersionedEdit {
  changes: FieldChange[];
  /** The settings that this level does not take. */
  skipped: (Blank & { name: string })[];
}

/** A text that is no value of its field. */
export class BadValue extends Error {
  constructor(
    readonly field: LevelField,
    text: string,
    fault: string,
  ) {
    super(text.trim() === '' ? 'cannot be empty.' : `cannot be "${clipped(text, 40)}". ${fault}`);
  }
}

/** A section that is left empty goes too, unless its being there means something. */
function withFieldValue(level: JsonObject, field: LevelField, value: unknown): JsonObject {
  const now = valueAt(level, field.path);
  const written = field.isSwitch ? (value ? (now ?? {}) : undefined) : value;
  if (dequal(written, now)) return level;
  return field.sections.reduceRight(
    (rest, { path, schema }) => {
      const isNeedless = schema.default !== undefined || path[0] === 'looks';
      return isNeedless && dequal(valueAt(rest, path), {}) ? withValue(rest, path, undefined) : rest;
    },
    withValue(level, field.path, written),
  ) as JsonObject;
}

/** Switches and choices come first, since they decide which other fields a level has. */
function inOrder(checked: CheckedLevel, settings: readonly Setting[]): Setting[] {
  const rank = ({ name }: Setting): number => {
    const field = fieldNamed(checked, name);
    return field?.isSwitch ? 0 : field?.schema.enum ? 1 : 2;
  };
  return settings.toSorted((a, b) => rank(a) - rank(b));
}

/**
 * Throws a `BadValue`. With `keepsDefaults`, a default that is given as a value is not written out. The text's par is not touched.
 * Undefined where the level is no JSON object.
 */
export function setFields(
  checked: CheckedLevel,
  settings: readonly Setting[],
  { keepsDefaults = false } = {},
): FieldsSet | undefined {
  const { schema, text, value: before } = checked;
  let level = editedValueOf(checked);
  if (!level || !isObject(before)) return undefined;
  const result: Pick<FieldsSet, 'changes' | 'skipped'> = { changes: [], skipped: [] };
  for (const { name, text: typed } of inOrder(checked, settings)) {
    const field = fieldNamed(checked, name);
    const blank = whyBlank(checked, name, level);
    if (blank) result.skipped.push({ name, ...blank });
    if (blank || !field) continue;
    const { value, fault } = readValue(field, typed);
    if (fault) throw new BadValue(field, typed, fault);
    const from = valueIn(level, field).value;
    const next: JsonObject =
      keepsDefaults && dequal(value, from) ? level : withFieldValue(level, field, value);
    if (next !== level) result.changes.push({ field, from, to: valueIn(next, field).value });
    level = next;
  }
  const edit = versionedEdit(schema, text, before, level);
  return { ...edit, ...result, ...(edit.text === text && { changes: [] }) };
}
