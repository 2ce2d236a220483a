// Parsing turns 1.0 into 1 and rounds a 64-bit id, but a typed game tells the difference. So a parsed list or object carries
// the source text of such numbers under a symbol, which spreading copies and comparing ignores, and the writers use that text.
import { replaceOutsideStrings } from './text';

const TEXTS = Symbol('number texts');

type Holder = Record<string | number, unknown> & { [TEXTS]?: Map<string, string> };

/** Finds every number that may not print as it is written, and also some parts of strings. */
const UNUSUAL = /[:,[]\s*(-?\d+[.eE][\d.eE+-]*|-?\d{16,}|-0)/g;

function printsAsWritten(text: string): boolean {
  return String(Number(text)) === text;
}

/** The lists and objects, not their copies, of which a number with no text is known to be written as it prints. */
const exact = new WeakSet<object>();

/** From now on a 1 in `value` replaces a 1.0, where otherwise an equal number leaves the text alone. */
export function markExact(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  exact.add(value);
  Object.values(value).forEach(markExact);
}

/** Whether a parsed value is of a text in which some number does not print as it is written. */
export function isExact(value: unknown): boolean {
  return typeof value === 'object' && value !== null && exact.has(value);
}

/** `quoted` is `value` with a string in place of each number whose text is to be kept. */
function attach(value: Holder, quoted: Holder): void {
  for (const [key, part] of Object.entries(value)) {
    const twin = quoted[key];
    if (typeof part === 'number' && typeof twin === 'string') (value[TEXTS] ??= new Map()).set(key, twin);
    else if (typeof part === 'object' && part !== null) attach(part as Holder, twin as Holder);
  }
}

/** Gives `value`, which was just parsed from `text`, the texts of its numbers. */
export function withNumberTexts(value: unknown, text: string): unknown {
  for (const [, number = ''] of text.matchAll(UNUSUAL)) {
    if (printsAsWritten(number)) continue;
    const quote = (each: string): string => (printsAsWritten(each) ? each : `"${each}"`);
    const quoted: unknown = JSON.parse(replaceOutsideStrings(text, /-?\d[\d.eE+-]*/, quote));
    attach({ value }, { value: quoted });
    markExact(value);
    break;
  }
  return value;
}

/** The source text of the number at `key`. Undefined if it would print that way anyway, or has been changed since. */
export function numberText(holder: object, key: string | number): string | undefined {
  const text = (holder as Holder)[TEXTS]?.get(String(key));
  return text !== undefined && Number(text) === (holder as Holder)[key] ? text : undefined;
}

/** How the number at `key` must be written. Undefined if any text of the same value will do. */
export function exactText(holder: object, key: string | number): string | undefined {
  const value = (holder as Holder)[key];
  return numberText(holder, key) ?? (typeof value === 'number' && exact.has(holder) ? `${value}` : undefined);
}

/** An object with no keys but the number texts of `source`, to start a copy that is not made by spreading. */
export function numberTextsOf(source: unknown): Record<string, unknown> {
  const texts = (source as Holder | undefined)?.[TEXTS];
  return texts ? { [TEXTS]: texts } : {};
}

/** `numberTextsOf`, for a copy in which the key `from` is named `to`. */
export function numberTextsRenamed(source: object, from: string, to: string): Record<string, unknown> {
  const texts = (source as Holder)[TEXTS];
  if (!texts) return {};
  return { [TEXTS]: new Map([...texts].map(([key, text]) => [key === from ? to : key, text])) };
}

/** Of two equal values, whether `after` writes a number anywhere in another way than `before`. */
export function hasNewNumberText(before: unknown, after: unknown): boolean {
  if (before === after || typeof after !== 'object' || after === null) return false;
  return Object.entries(after).some(([key, part]) => {
    const text = exactText(after, key);
    return text
      ? text !== (numberText(before as Holder, key) ?? String(part))
      : hasNewNumberText((before as Holder)[key], part);
  });
}

/** `numberTextsOf`, for an object that takes each of its keys from the holder given with it. */
export function numberTextsFrom(sources: readonly (readonly [string, object])[]): Record<string, unknown> {
  const texts = sources.flatMap(([key, holder]) => {
    const text = numberText(holder, key);
    return text === undefined ? [] : [[key, text] as const];
  });
  return texts.length > 0 ? { [TEXTS]: new Map(texts) } : {};
}
