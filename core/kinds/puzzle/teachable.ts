// The names of what a puzzle can be said to teach, as campaign.json and the command line spell them.
import schema from '../../../schemas/campaign.schema.json';
import type { Teachable } from '../../level/level';
import { clipped } from '../../wording';

export type { Teachable };

export const TEACHABLE = schema.definitions.teaches.items.enum as readonly Teachable[];

const PHRASES: Partial<Record<Teachable, string>> = {
  else: 'an "else" arm',
  nesting: 'nesting',
  ice: 'ice',
  trap: 'a trap',
};

/** Completes "the level teaches …". */
export function conceptPhrase(concept: Teachable): string {
  return PHRASES[concept] ?? `"${concept}"`;
}

/** Other words that a designer may type for a concept. Files hold only the names above. */
const OTHER_NAMES: Readonly<Record<Teachable, readonly string[]>> = {
  'move-forward': ['move', 'forward'],
  'turn-left': ['left'],
  'turn-right': ['right'],
  for: ['repeat', 'for-loop'],
  while: ['until', 'while-loop'],
  if: [],
  switch: [],
  else: ['if-else', 'else-arm'],
  nesting: ['nested', 'nest', 'nested-loops'],
  ice: ['slide', 'sliding'],
  trap: ['traps', 'lava', 'hole', 'holes'],
};

/** Reads a typed list such as "while, if,else", without repeats. */
export function parseTeaches(text: string): { concepts: Teachable[] } | { error: string } {
  const words = text.split(/[\s,]+/).filter((word) => word !== '');
  const choices = `choose from ${TEACHABLE.join(', ')}`;
  if (words.length === 0) return { error: `no concept is named; ${choices}` };
  const concepts = new Set<Teachable>();
  for (const word of words) {
    const name = word.toLowerCase().replaceAll('_', '-');
    const concept = TEACHABLE.find((one) => one === name || OTHER_NAMES[one].includes(name));
    if (!concept) return { error: `"${clipped(word)}" is not something that a level can teach; ${choices}` };
    concepts.add(concept);
  }
  return { concepts: [...concepts] };
}
