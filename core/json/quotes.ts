// Finds the end of a text whose quotes a word processor, or another language, has written.
import type { TextEdit } from './text';

const DOUBLE = '"“”„‟«»';
const SINGLE = "'‘’‚‛";
const QUOTES = DOUBLE + SINGLE;

/** What JSON can have after a text: the next entry, a closing bracket, a comment or the end of the line. */
const NEXT_ENTRY = `(?:[${QUOTES}[\\]{}/]|-?[\\d.]+\\s*(?:[,\\]}]|$)|true\\b|false\\b|null\\b|\\w+\\s*:|$)`;
const AFTER_TEXT = new RegExp(`\\s*(?:[,:]\\s*${NEXT_ENTRY}|[\\]}]\\s*(?:[,\\]}]|$)|/[/*]|$)`, 'y');

/** The index of the quote that closes the text with which `line` starts. Apostrophes and inner quotations do not. */
function closingQuote(line: string): number | undefined {
  const family = DOUBLE.includes(line.charAt(0)) ? DOUBLE : SINGLE;
  let [likely, lastResort]: (number | undefined)[] = [];
  let open = 0;
  for (let at = 1; at < line.length; at++) {
    const sign = line.charAt(at);
    if (sign === '\\') at++;
    if (!QUOTES.includes(sign)) continue;
    AFTER_TEXT.lastIndex = at + 1;
    const couldEnd = AFTER_TEXT.test(line);
    const isInWord = /\p{L}/u.test(line.charAt(at + 1));
    if (!family.includes(sign)) lastResort ??= couldEnd ? at : undefined;
    else if (couldEnd && open === 0) return at;
    else if (!couldEnd && '“„«‘'.includes(sign) && /[\s(]/.test(line.charAt(at - 1))) open++;
    else if (!isInWord) {
      if (couldEnd || open === 0) likely ??= at;
      open = Math.max(0, open - 1);
    }
  }
  return likely ?? lastResort;
}

/** The edit that puts the text at `offset` in straight double quotes and keeps all between them. None where no text starts there. */
export function requoted(text: string, offset: number): TextEdit | undefined {
  if (!QUOTES.includes(text[offset] ?? 'end')) return undefined;
  const line = /.*/.exec(text.slice(offset))?.[0] ?? '';
  const end = closingQuote(line);
  if (end === undefined) return undefined;
  const unescaped = (match: string): string => (QUOTES.includes(match.charAt(1)) ? match.charAt(1) : match);
  const inner = line
    .slice(1, end)
    .replaceAll(/\\.|"/g, (match) => (match.endsWith('"') ? '\\"' : unescaped(match)));
  return { offset, length: end + 1, content: `"${inner}"` };
}
