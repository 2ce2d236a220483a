// Reads what is typed into a field, by the field's schema.
import { NumberParser } from '@internationalized/number';
import { isNumberField, rangeText, type Schema } from './fields';

export interface TypedReading<Value> {
  value?: Value;
  /** Why the text is refused, as a sentence. */
  fault?: string;
  /** How the text is read, where that is not plain. */
  note?: string;
}

/** A decimal point and a decimal comma, whatever the system's language. A thousands mark is never dropped. */
const PARSERS = ['en', 'de'].map((locale) => new NumberParser(locale, { useGrouping: false }));
/** "1,250" and "1.250" may be thousands. "1.125" is not asked about: the fields show numbers so themselves. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2}(,\d{3}|\.\d\d0)$/;

/** NaN where the text is no number. */
export function numberIn(text: string): number {
  return PARSERS.map((parser) => parser.parse(text)).find(Number.isFinite) ?? NaN;
}

function readNumber(typed: string, schema: Schema): TypedReading<number> {
  const text = schema['x-unit']?.startsWith('%') ? typed.replace(/(?<=\d)\s*%$/, '') : typed;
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
export function readTyped(typed: string, schema: Schema, required = false): TypedReading<string | number> {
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
