// Cells as Excel and Sheets put them on the clipboard: tabs between them, a line for each row, and quotes where needed.
import Papa from 'papaparse';
import { textOfValue } from '../../../core/edit/field-text';
import type { FieldValue, LevelField } from '../../../core/edit/level-fields';
import { isNumberField } from '../../../core/level/fields';

/** What a spreadsheet would take for a formula, a number, a date or a truth value, or would strip of its apostrophe. */
const NOT_PLAIN_TEXT = /^\s*[=+\-@'＝＋－＠]|^[\s$€£(.,]*\d[\d\s.,:/%)e+-]*([ap]m?)?$|^\s*(true|false)\s*$/i;

/** "1.125" is a thousand and more where the decimal mark is a comma. */
const MAY_BE_THOUSANDS = /^[-+]?[1-9]\d{0,2}\.\d{3}$/;

/** A number has the decimal mark of `locale`, since a German spreadsheet reads 2.5 as a date. An apostrophe keeps text as text. */
export function copiedText(cell: FieldValue | undefined, locale?: string): string {
  if (!cell) return '';
  const { field, value } = cell;
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value === 'number') {
    const parts = new Intl.NumberFormat(locale).formatToParts(0.5);
    return parts.some((part) => part.value === ',') ? String(value).replace('.', ',') : String(value);
  }
  const text = textOfValue(field, value);
  return NOT_PLAIN_TEXT.test(text) ? `'${text}` : text;
}

/** Excel gives the apostrophe back, and Sheets does not. */
export function pastedText(text: string): string {
  return text.startsWith("'") && NOT_PLAIN_TEXT.test(text.slice(1)) ? text.slice(1) : text;
}

/** Why a pasted number cannot be read, where the field could hold it both with and without a thousands mark. */
export function thousandsFault({ schema }: LevelField, text: string): string | undefined {
  const [written, whole] = [text.trim(), Number(text.replace('.', ''))];
  const { minimum = -Infinity, maximum = Infinity } = schema;
  return isNumberField({ schema }) && MAY_BE_THOUSANDS.test(written) && whole >= minimum && whole <= maximum
    ? `Is ${written} meant as ${whole} or as ${Number(written)}? Type one of those into its cell.`
    : undefined;
}

/** A last line end keeps an empty last row, and a single row has none, so that one value can be pasted into a field. */
export function toTabSeparated(rows: string[][]): string {
  return Papa.unparse(rows, { delimiter: '\t' }) + (rows.length > 1 ? '\r\n' : '');
}

export function fromTabSeparated(text: string): string[][] {
  const lines = text.replaceAll(/\r\n?/g, '\n').replace(/\n$/, '');
  const options = { delimiter: '\t', newline: '\n' } as const;
  const quoted = Papa.parse<string[]>(lines, options);
  // A spreadsheet leaves a cell such as `"Jack" at noon` as it is, though it starts with a quote.
  const { data } =
    quoted.errors.length > 0 ? Papa.parse<string[]>(lines, { ...options, fastMode: true }) : quoted;
  return data.length > 0 ? data : [['']];
}
