// A field's definition as the form sees it: the type of one value, and whether the field is a list of those.
import { isList, isObject, type JsonObject, without } from '../../core/json/value';
import type { FieldDefinition } from '../../core/level/level';
import { typeOf } from '../../core/project/field-schema';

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
const VALUE_KEYS = ['type', 'format', 'enum', 'to', 'minimum', 'maximum', 'maxLength'];
const NO_VALUE_KEYS = Object.fromEntries(VALUE_KEYS.map((key) => [key, undefined]));
const CLEARED = { ...NO_VALUE_KEYS, items: undefined, maxItems: undefined };

/** In its usual spelling, such as "array" for "list". Empty where the field has no type that can be read. */
function typeWritten(field: JsonObject): string {
  return typeof field.type === 'string' ? (typeOf(field as FieldDefinition) ?? '') : '';
}

export function isListField(field: JsonObject): boolean {
  return typeWritten(field) === 'array';
}

/** The part of the definition that describes one value. */
export function entryOf(field: JsonObject): JsonObject {
  if (!isListField(field)) return field;
  return isObject(field.items) ? field.items : {};
}

export function typeOfField(field: JsonObject): string {
  const entry = entryOf(field);
  return entry.enum ? 'enum' : typeWritten(entry);
}

/** The keys to set so that one value of the field gets `keys`. */
export function withEntryKeys(field: JsonObject, keys: JsonObject): JsonObject {
  return isListField(field) ? { items: { ...entryOf(field), ...keys } } : keys;
}

/** The keys to set to make the field a choice of its default and the texts `inUse`, so that no level gets an error. */
export function withChoiceType(field: JsonObject, inUse: readonly string[]): JsonObject {
  const defaults = [field.default ?? []].flat();
  const keepsDefault = defaults.every((each) => typeof each === 'string' && each !== '');
  const choices = [...new Set([...(keepsDefault ? defaults : []), ...inUse])];
  return {
    ...withEntryKeys(field, { ...NO_VALUE_KEYS, enum: choices.length > 0 ? choices : ['first', 'second'] }),
    default: keepsDefault ? field.default : undefined,
  };
}

/** The keys to set for any other type. A range and a default are kept only from one type of number to the other. */
export function withType(field: JsonObject, type: string): JsonObject {
  const { minimum, maximum } = entryOf(field);
  const numbers = [minimum, maximum, field.default].flat().filter((each) => each !== undefined);
  const areNumbers = [type, typeOfField(field)].every((each) => each === 'number' || each === 'integer');
  if (areNumbers && (type === 'number' || numbers.every(Number.isInteger)))
    return withEntryKeys(field, { type });
  return { ...withEntryKeys(field, { ...NO_VALUE_KEYS, type }), default: undefined };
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

export function choicesOf(field: JsonObject): readonly unknown[] {
  const { enum: choices } = entryOf(field);
  return isList(choices) ? choices : [];
}

/** The keys to set to add a choice, which is a number if the others are. */
export function withNewChoice(field: JsonObject): JsonObject {
  const choices = choicesOf(field);
  const choiceFor = (number: number): unknown =>
    typeof choices[0] === 'number' ? number : `choice-${number}`;
  let number = choices.length + 1;
  while (choices.includes(choiceFor(number))) number++;
  return withEntryKeys(field, { enum: [...choices, choiceFor(number)] });
}

/** The keys to set to take a choice out of the field's list, and out of its default. */
export function withoutChoice(field: JsonObject, choice: unknown): JsonObject {
  const others = (values: readonly unknown[]): unknown[] => values.filter((each) => each !== choice);
  return {
    ...withEntryKeys(field, { enum: others(choicesOf(field)) }),
    default: isList(field.default) ? others(field.default) : others([field.default])[0],
  };
}
