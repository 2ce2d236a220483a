import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder of outside levels and their known answers. It is no part of the project. */
export const CORPUS = process.env.PARLOUR_CORPUS;

export function corpusJson(path) {
  return JSON.parse(readFileSync(join(CORPUS, path), 'utf8'));
}

/** The levels of one set (`algorithy`, `boards` or `hard-boards`), each with its known optimum. None without a corpus. */
export function corpusLevels(set) {
  if (!CORPUS) return [];
  const optima = corpusJson(`${set}/optima.json`);
  return readdirSync(join(CORPUS, set, 'levels')).map((name) => {
    const file = join(CORPUS, set, 'levels', name);
    const text = readFileSync(file, 'utf8');
    return { name, file, text, level: JSON.parse(text), optimum: optima[name] };
  });
}
