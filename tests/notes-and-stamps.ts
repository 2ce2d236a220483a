// The frozen puzzle with notes, and the frozen parlour.json with stamps.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './folders';

export const [NOTED_TEXT, STAMPS_TEXT] = ['Level1.json', 'parlour.json'].map((name) =>
  readFileSync(join(ROOT, 'tests/fixtures/notes-and-stamps', name), 'utf8'),
);
export const [NOTED, STAMPS] = [NOTED_TEXT, STAMPS_TEXT].map((text) => JSON.parse(text));
