// Cells as Excel and Sheets put them on the clipboard: tabs between them, a line for each row, and quotes where needed.
import Papa from 'papaparse';
import { textOfValue } from '../../../core/edit/field-text';
import type { FieldValue, LevelField } from '../../../core/edit/level-fields';
import { isNumberField } from '../../../core/level/fields';
import type { TypedReading } from '../../../core/level/read-typed';

/** What a spreadsheet would take for a formula, a number, a date or a truth value, or would strip of its apostrophe. */
const NOT_PLAIN_TEXT = /^\s*[=+\-@'＝＋－＠]|^[\s$€£(.,]*\d[\d\s.,:/%)e+-]*([ap]m?)?$|^\s*(true|false)\s*$/i;

/** "1.125" and "1,125" are each a thousand and more in some languages. */
const MAY_BE_THOUSANDS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;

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

/** The text to type into the cell. A mark that may stand for thousands is a decimal mark where the field holds no such number. */
export function pastedText({ schema }: LevelField, text: string): TypedReading<string> {
  const written = text.trim();
  if (isNumberField({ schema }) && MAY_BE_THOUSANDS.test(written)) {
    const [whole, decimal] = [Number(written.replace(/[.,]/, '')), Number(written.replace(',', '.'))];
    const { minimum = -Infinity, maximum = Infinity } = schema;
    return whole >= minimum && whole <= maximum
      ? { fault: `Is ${written} meant as ${whole} or as ${decimal}? Type one of those into its cell.` }
      : { value: String(decimal) };
  }
  // Excel gives the apostrophe back, and Sheets does not.
  return { value: text.startsWith("'") && NOT_PLAIN_TEXT.test(text.slice(1)) ? text.slice(1) : text };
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
