// Reads what is typed into a field, by the field's schema.
import { NumberParser } from '@internationalized/number';
import { isNumberField, rangeText, type Schema } from '../../core/level/fields';
import type { TypedField, Verdict } from '../studio/typing';

/** A decimal point and a decimal comma, whatever the system's language. A thousands mark is never dropped. */
const PARSERS = ['en', 'de'].map((locale) => new NumberParser(locale, { useGrouping: false }));
/** "1,250" and "1.250" may be thousands. "1.125" is not asked about: the fields show numbers so themselves. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2}(,\d{3}|\.\d\d0)$/;

/** NaN where the text is no number. */
export function numberIn(text: string): number {
  return PARSERS.map((parser) => parser.parse(text)).find(Number.isFinite) ?? NaN;
}

function readNumber(text: string, schema: Schema): Verdict & { value?: number } {
  const value = numberIn(text);
  if (Number.isNaN(value)) return { fault: 'This must be a number.' };
  if (AMBIGUOUS.test(text))
    return { fault: `Is ${text} meant as ${text.replace(/[.,]/, '')} or as ${value}? Type one of those.` };
  if (schema.type === 'integer' && !Number.isInteger(value)) return { fault: 'This must be a whole number.' };
  if (value < (schema.minimum ?? -Infinity) || value > (schema.maximum ?? Infinity))
    return { fault: `This must be ${rangeText(schema)}.` };
  return { value, note: text.includes(',') ? `Read as ${value}.` : undefined };
}

/** An empty field that is not required gives no value and no fault. */
export function readTyped(
  typed: string,
  schema: Schema,
  required = false,
): Verdict & { value?: string | number } {
  const isNumber = isNumberField({ schema });
  const text = isNumber ? typed.normalize('NFKC').trim() : typed;
  if (text === '') return required ? { fault: 'This must not be empty.' } : {};
  if (isNumber) return readNumber(text, schema);
  if (schema.pattern && !new RegExp(schema.pattern, 'u').test(text))
    return { fault: `This ${schema.patternErrorMessage}.` };
  if (Array.from(text).length > (schema.maxLength ?? Infinity))
    return { fault: `This must have at most ${schema.maxLength} characters.` };
  return { value: text };
}

export interface FieldRules<Value> extends Pick<TypedField, 'label' | 'isLive'> {
  value: string | number | undefined;
  schema: Schema;
  required?: boolean;
  /** Judges a value that fits the schema. An empty field gives undefined, here and to `onCommit`. */
  check?: (value: Value | undefined) => Verdict;
  onCommit: (value: Value | undefined) => unknown;
}

export function typedField(id: string, rules: FieldRules<string | number>): TypedField {
  const { label, value = '', schema, required, isLive } = rules;
  const check = (text: string): Verdict => {
    const read = readTyped(text, schema, required);
    return read.fault ? read : { ...read, ...rules.check?.(read.value) };
  };
  // The old value goes back as it was, even if it does not fit the schema.
  const onCommit = (text: string): unknown =>
    rules.onCommit(text !== '' && text === String(value) ? value : readTyped(text, schema).value);
  return { id, label, value: String(value), isLive, check, onCommit };
}

/** The text after an arrow key, which adds `by` within the range. */
export function stepped(
  text: string,
  by: number,
  { minimum = -Infinity, maximum = Infinity }: Schema,
): string {
  // Rounding hides the error of binary fractions: 1.1 - 1 is 0.1.
  const next = Number(((numberIn(text) || 0) + by).toFixed(10));
  return String(Math.min(maximum, Math.max(minimum, next)));
}
