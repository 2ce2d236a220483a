// A level's slug or id, found by tokens, since an unsaved text or one from the undo history may not parse.
import { createScanner } from 'jsonc-parser';
import { slugOf } from './campaign';

type Key = 'id' | 'slug';

function findKey(text: string, wanted: Key): { value: string; start: number; end: number } | undefined {
  const scanner = createScanner(text, true);
  let depth = 0;
  let [key, colon] = ['', false];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    const first = text.charAt(start);
    if (first === '"' && depth === 1 && colon && key === wanted)
      return { value: scanner.getTokenValue(), start, end: scanner.getPosition() };
    if (first === '{' || first === '[') depth++;
    if (first === '}' || first === ']') depth--;
    if (first === '"') key = scanner.getTokenValue();
    colon = first === ':';
  }
  return undefined;
}

export function keyIn(text: string, key: Key): string | undefined {
  return findKey(text, key)?.value;
}

/** A text that lacks the key stays as it is. */
export function withKey(text: string, key: Key, value: string): string {
  const found = findKey(text, key);
  return found ? text.slice(0, found.start) + JSON.stringify(value) + text.slice(found.end) : text;
}

export function slugIn(text: string): string | undefined {
  return slugOf({ slug: keyIn(text, 'slug') });
}

/** The text with its slug changed; where `slug` is given, only if it has that one. */
export function withSlug(text: string, { slug, newSlug }: { slug?: string; newSlug: string }): string {
  return slug === undefined || keyIn(text, 'slug') === slug ? withKey(text, 'slug', newSlug) : text;
}
