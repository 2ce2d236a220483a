// A field's value as one line of text, in a cell of a table or on the command line, and the way back.
import { formatInline, styleOf } from '../json/format';
import { parseJson } from '../json/parse';
import { isList } from '../json/value';
import { isNumberField, type Schema } from '../level/fields';
import { bare, nearest } from '../level/near-miss';
import { readTyped, type TypedReading } from '../level/read-typed';
import { inWords } from '../wording';
import type { LevelField } from './level-fields';

/** A spreadsheet writes TRUE and FALSE in its own language. */
const YES = new Set(['true', 'yes', 'on', '1', 'wahr', 'vrai', 'verdadero', 'verdadeiro', 'vero', 'waar']);
const NO = new Set(['false', 'no', 'off', '0', 'falsch', 'faux', 'falso', 'onwaar']);

const ONE_LINE = styleOf('{ "a": 1 }');

/** A list of choices has commas between them; any other list or object is JSON. */
export function textOfValue({ schema, isSwitch }: LevelField, value: unknown): string {
  if (value === undefined) return '';
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return (isSwitch ? ['off', 'on'] : ['no', 'yes'])[Number(value)] ?? '';
  const choices = schema.items?.enum;
  const isPlain = choices && isList(value) && value.length > 0 && !choices.some((each) => /^\[|,/.test(each));
  return isPlain ? value.join(', ') : formatInline(value, ONE_LINE);
}

/** The texts that a field with few values can hold. */
export function choicesOf(field: LevelField): readonly string[] | undefined {
  const { schema } = field;
  const values = schema.type === 'boolean' ? [true, false] : (schema.enum ?? schema['x-choices']);
  return values?.map((value) => textOfValue(field, value));
}

function readChoice(text: string, choices: readonly string[]): TypedReading<string> {
  const value = choices.find((each) => each === text) ?? choices.find((each) => bare(each) === bare(text));
  if (value !== undefined) return { value };
  const meant = nearest(text, choices);
  return { fault: meant ? `Did you mean ${meant}?` : `This must be ${inWords(choices, 'disjunction')}.` };
}

function readNumber(text: string, schema: Schema): TypedReading<unknown> {
  const reading = readTyped(text, schema);
  const choices = schema['x-choices'];
  return choices && !reading.fault && !choices.includes(Number(reading.value))
    ? { fault: `This must be ${inWords(choices.map(String), 'disjunction')}.` }
    : reading;
}

function readListOrObject(text: string, { items }: Schema): TypedReading<unknown> {
  if (items?.enum && !text.startsWith('[')) {
    const readings = text.split(',').map((each) => readChoice(each.trim(), items.enum ?? []));
    return readings.find(({ fault }) => fault) ?? { value: readings.map(({ value }) => value) };
  }
  const { value, fault } = parseJson(text);
  return fault ? { fault: `This must be JSON: ${fault.message}.` } : { value };
}

/** An empty text gives no value, which stands for the default. Lists and objects are left to the level's own check. */
export function readValue({ schema, required }: LevelField, written: string): TypedReading<unknown> {
  const text = written.trim();
  if (text === '') return readTyped('', schema, required);
  if (schema.enum) return readChoice(text, schema.enum);
  if (isNumberField({ schema })) return readNumber(text, schema);
  if (schema.type === 'string') return readTyped(written, schema, required);
  if (schema.type !== 'boolean') return readListOrObject(text, schema);
  const word = text.toLowerCase();
  return YES.has(word) || NO.has(word) ? { value: YES.has(word) } : { fault: 'This must be yes or no.' };
}
