// A field's definition as the form sees it: the type of one value, and whether the field is a list of those.
import { isList, isObject, type JsonObject, without } from '../../core/json/value';

export const FIELD_TYPES = {
  string: 'Text',
  integer: 'Whole number',
  number: 'Number',
  boolean: 'Yes or no',
  enum: 'Choice',
  color: 'Colour',
  cell: 'Cell',
  reference: 'Object',
} as const;

/** The keys that describe one value. In a list they stand in `items`. */
const VALUE_KEYS = ['type', 'enum', 'to', 'minimum', 'maximum', 'maxLength'];
const CLEARED = Object.fromEntries([...VALUE_KEYS, 'items', 'maxItems'].map((key) => [key, undefined]));

export function isListField(field: JsonObject): boolean {
  return field.type === 'array';
}

/** The part of the definition that describes one value. */
export function entryOf(field: JsonObject): JsonObject {
  if (!isListField(field)) return field;
  return isObject(field.items) ? field.items : {};
}

export function typeOfField(field: JsonObject): string {
  const { type, enum: choices } = entryOf(field);
  return choices ? 'enum' : typeof type === 'string' ? type : '';
}

/** The keys to set so that one value of the field gets `keys`. */
export function withEntryKeys(field: JsonObject, keys: JsonObject): JsonObject {
  return isListField(field) ? { items: { ...entryOf(field), ...keys } } : keys;
}

/** The keys to set for another type. A range and a default are kept only from one type of number to the other. */
export function withType(field: JsonObject, type: string): JsonObject {
  const { minimum, maximum } = entryOf(field);
  const numbers = [minimum, maximum, field.default].flat().filter((each) => each !== undefined);
  const areNumbers = [type, typeOfField(field)].every((each) => each === 'number' || each === 'integer');
  if (areNumbers && (type === 'number' || numbers.every(Number.isInteger)))
    return withEntryKeys(field, { type });
  const entry = type === 'enum' ? { enum: ['first', 'second'] } : { type };
  const cleared = Object.fromEntries(VALUE_KEYS.map((key) => [key, undefined]));
  return { ...withEntryKeys(field, { ...cleared, ...entry }), default: undefined };
}

/** The keys to set to make the field a list of its values, or one value of its list. */
export function withList(field: JsonObject, isOn: boolean): JsonObject {
  if (isOn === isListField(field)) return {};
  const entry = entryOf(field);
  const value = without(
    entry,
    Object.keys(entry).filter((key) => !VALUE_KEYS.includes(key)),
  );
  const fallback = field.default;
  return isOn
    ? { ...CLEARED, type: 'array', items: value, default: fallback === undefined ? undefined : [fallback] }
    : { ...CLEARED, ...value, default: isList(fallback) ? fallback[0] : undefined };
}

/** The keys to set for other choices. A default follows a choice that is renamed, and goes with one that is removed. */
export function withChoices(field: JsonObject, choices: readonly unknown[]): JsonObject {
  const { enum: written } = entryOf(field);
  const old = isList(written) ? written : [];
  const followed = (value: unknown): unknown[] =>
    choices.includes(value)
      ? [value]
      : old.length === choices.length
        ? choices.filter((_, index) => old[index] === value)
        : [];
  const fallback = isList(field.default) ? field.default.flatMap(followed) : followed(field.default)[0];
  return { ...withEntryKeys(field, { enum: choices }), default: fallback };
}
