import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../folders';

export const SAMPLE_SETS = { puzzles: ['puzzles'], shifts: ['diner', 'banquet'] };

/** The files of a campaign of any size, made by repeating samples. The banquets are those of version 1, as in large-hall.ts. */
export function repeatedSamples(sets, size) {
  const texts = sets.flatMap((set) => {
    const folder = join(ROOT, 'sample-levels', set);
    const names = readdirSync(folder).filter((name) => name.startsWith('Level'));
    const steady = (name) => join(ROOT, 'tests/fixtures/format-1-shifts', name);
    const pathOf = (name) =>
      set === 'banquet' && existsSync(steady(name)) ? steady(name) : join(folder, name);
    return names.map((name) => readFileSync(pathOf(name), 'utf8'));
  });
  const copy = (slug) => {
    const text = texts[slug % texts.length];
    return text.replace(JSON.parse(text).id, randomUUID()).replace(/"slug": "\d+"/, `"slug": "${slug}"`);
  };
  return Object.fromEntries(Array.from({ length: size }, (_, i) => [`Level${i + 1}.json`, copy(i + 1)]));
}
