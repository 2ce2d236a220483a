// What users have stored must open, whole, in every later version. Never edit these fixtures; add a folder for a new format.
// The frozen recovery copy is tested in workspace/recovery-copies.test.ts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { campaignsOf } from './built-in';
import { inFolder } from './cli/parlour';
import { ROOT } from './folders';

const FROZEN = join(ROOT, 'tests/fixtures/format-1');
const NAMES = ['Level1.json', 'Level2.json', 'campaign.json'];
const text = (name) => readFileSync(join(FROZEN, 'campaign', name), 'utf8');
const json = (name) => JSON.parse(text(name));

it('a puzzle, a shift and a campaign.json of format 1 open whole', () => {
  const [{ levels, settings }] = campaignsOf(NAMES.map((path) => ({ path, text: text(path) })));
  expect([...levels.map(({ checked }) => checked.playable), settings]).toEqual(NAMES.map(json));
});

it('they pass check, their pars included', async () => {
  const { code, json: said } = await inFolder({ copyOf: join(FROZEN, 'campaign') }).parlour(
    'check',
    '.',
    '--json',
  );
  expect([code, said().levels]).toEqual([0, 2]);
});

it('a bundle of format 1 imports to the same files', async () => {
  const { parlour, read } = inFolder();
  expect(await parlour('import', join(FROZEN, 'bundle.json'), '--out', 'back')).toMatchObject({ code: 0 });
  expect(NAMES.map((name) => JSON.parse(read(`back/${name}`)))).toEqual(NAMES.map(json));
});
