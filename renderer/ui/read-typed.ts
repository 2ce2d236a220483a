// A field that is typed into, with the rules of its schema.
import type { Schema } from '../../core/level/fields';
import { numberIn, readTyped } from '../../core/level/read-typed';
import type { TypedField, Verdict } from '../studio/typing';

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
