// Writes new JSON in the manner of the file that it goes into.
import { numberText } from './number-texts';
import { isList, isObject, type JsonObject } from './value';

export interface Style {
  /** One step of indentation. */
  indent: string;
  lineEnd: string;
  /** No line breaks and no spaces at all. */
  minified: boolean;
  /** A list or object that would pass this column is written with one entry to a line. */
  lineWidth: number;
}

const NEW_FILE: Style = { indent: '  ', lineEnd: '\n', minified: false, lineWidth: 100 };

export function styleOf(text: string): Style {
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const firstKey = /[\r\n]([ \t]*)"/.exec(text);
  return {
    ...NEW_FILE,
    indent: firstKey?.[1] ?? NEW_FILE.indent,
    lineEnd,
    // An empty object, from which a new file starts, has no manner of its own.
    minified: !firstKey && !/^\s*\{\s*\}\s*$/.test(text) && !/": /.test(text.slice(0, 200)),
  };
}

export function definedEntries(object: JsonObject): [string, unknown][] {
  return Object.entries(object).filter(([, value]) => value !== undefined);
}

export function formatKey(key: string, style: Style): string {
  return `${JSON.stringify(key)}:${style.minified ? '' : ' '}`;
}

export function formatInline(value: unknown, style: Style): string {
  if (!isList(value) && !isObject(value)) return JSON.stringify(value);
  const space = style.minified ? '' : ' ';
  const write = (key: string | number, entry: unknown): string =>
    numberText(value, key) ?? formatInline(entry, style);
  if (isList(value)) return `[${value.map((entry, index) => write(index, entry)).join(`,${space}`)}]`;
  const entries = definedEntries(value).map(([key, entry]) => formatKey(key, style) + write(key, entry));
  return entries.length === 0 ? '{}' : `{${space}${entries.join(`,${space}`)}${space}}`;
}

/** As `JSON.stringify`, but numbers keep their source text. */
export function formatMinified(value: unknown): string {
  return formatInline(value, { ...NEW_FILE, minified: true });
}

/** Brackets around entries that stand one to a line. `margin` is the indentation of the opening bracket's line. */
export function stack(brackets: string, entries: readonly string[], style: Style, margin: string): string {
  const lineStart = style.lineEnd + margin + style.indent;
  return `${brackets[0]}${lineStart}${entries.join(`,${lineStart}`)}${style.lineEnd}${margin}${brackets[1]}`;
}

/**
 * A short list or object of plain values takes one line; anything else is stacked. A map always has one row to a line,
 * so that it reads as a picture and painting a cell changes one line. `key` is where the value stands in its parent.
 */
export function formatValue(value: unknown, style: Style, margin: string, key?: string | number): string {
  if (style.minified || !(isList(value) || isObject(value))) return formatInline(value, style);
  const entries = isList(value) ? [...value.entries()] : definedEntries(value);
  if (
    entries.every(
      ([, entry]) => typeof entry !== 'object' || entry === null || Object.keys(entry).length === 0,
    )
  ) {
    const line = formatInline(value, style);
    const isRow = isList(value) && typeof key === 'number';
    if (entries.length === 0 || isRow || (key !== 'map' && margin.length + line.length <= style.lineWidth))
      return line;
  }
  const lines = entries.map(
    ([name, entry]) =>
      (typeof name === 'string' ? formatKey(name, style) : '') +
      (numberText(value, name) ?? formatValue(entry, style, margin + style.indent, name)),
  );
  return stack(isList(value) ? '[]' : '{}', lines, style, margin);
}

/** The text of a new file. */
export function formatFile(value: unknown): string {
  return formatValue(value, NEW_FILE, '') + NEW_FILE.lineEnd;
}
