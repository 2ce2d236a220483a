// A level's slug, found by tokens, since an unsaved text or one from the undo history may not parse.
import { createScanner } from 'jsonc-parser';
import { slugOf } from './campaign';

function findSlug(text: string): { value: string; start: number; end: number } | undefined {
  const scanner = createScanner(text, true);
  let depth = 0;
  let [key, colon] = ['', false];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    const first = text.charAt(start);
    if (first === '"' && depth === 1 && colon && key === 'slug')
      return { value: scanner.getTokenValue(), start, end: scanner.getPosition() };
    if (first === '{' || first === '[') depth++;
    if (first === '}' || first === ']') depth--;
    if (first === '"') key = scanner.getTokenValue();
    colon = first === ':';
  }
  return undefined;
}

export function slugIn(text: string): string | undefined {
  return slugOf({ slug: findSlug(text)?.value });
}

/** The text with its slug changed; where `slug` is given, only if it has that one. */
export function withSlug(text: string, { slug, newSlug }: { slug?: string; newSlug: string }): string {
  const found = findSlug(text);
  if (!found || (slug !== undefined && found.value !== slug)) return text;
  return `${text.slice(0, found.start)}"${newSlug}"${text.slice(found.end)}`;
}
