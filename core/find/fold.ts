// Finding a text in another, whatever the case and the accents of either.
import type { Span } from '../json/text';

const PLAIN = /^[ -~]*$/;
/** A letter with its marks. A match never starts or ends inside one. */
const LETTER = /\P{M}\p{M}*|\p{M}+/gu;
/** Only the accents of Latin, Greek and Cyrillic: in Hindi or Japanese, a mark makes another word. */
const ACCENT = /[\u0300-\u036f]/g;
/** What Unicode does not take apart, and the quotes that word processors put in. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
};

function foldLetter(letter: string): string {
  // By way of the capital, ß becomes ss and a final sigma the usual one.
  const bare = letter.normalize('NFKD').toUpperCase().toLowerCase().replaceAll(ACCENT, '');
  return LOOKALIKES[bare] ?? bare;
}

/** The form in which texts are compared. */
export function fold(text: string): string {
  return PLAIN.test(text) ? text.toLowerCase() : text.replaceAll(LETTER, foldLetter);
}

/** For each offset in the folded text at which a letter starts or ends, the offset in `text`. */
function letterBounds(text: string): Map<number, number> {
  const bounds = new Map([[0, 0]]);
  let folded = 0;
  for (const { 0: letter, index } of text.matchAll(LETTER)) {
    folded += foldLetter(letter).length;
    bounds.set(folded, index + letter.length);
  }
  return bounds;
}

/** Each place in `text` that holds `wanted`, which is folded. */
export function spansIn(text: string, wanted: string): Span[] {
  const folded = fold(text);
  // A lone accent folds to nothing.
  let at = wanted === '' ? -1 : folded.indexOf(wanted);
  const bounds = at < 0 || PLAIN.test(text) ? undefined : letterBounds(text);
  const spans: Span[] = [];
  while (at >= 0) {
    const [start, end] = [at, at + wanted.length].map((offset) => (bounds ? bounds.get(offset) : offset));
    const isWhole = start !== undefined && end !== undefined;
    if (isWhole) spans.push({ offset: start, length: end - start });
    at = folded.indexOf(wanted, at + (isWhole ? wanted.length : 1));
  }
  return spans;
}

/** The form in which names are compared, so that "coat rack" is `coat-rack`, and "walk speed" is `walkSpeed`. */
export function foldName(name: string): string {
  return fold(name).replaceAll(/[\s_-]/g, '');
}
