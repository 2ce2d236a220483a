import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { hashOf } from '../../../core/json/hash';
import { readImport } from '../../built-in';
import { ROOT } from '../../folders';
import { codesOf, corridor, exported, imported, plan, SAMPLES, sample, written } from './campaigns';

const textOf = (files) => exported('bundle', files)['course.bundle.json'];
const bundleOf = (files) => JSON.parse(textOf(files));
const two = () =>
  bundleOf({ 'Level10.json': corridor('10'), 'Level9.json': corridor('9', { optimalSearch: 'proven' }) });

/** A bundle that another program made, with right hashes. */
const holding = (...levels) => ({
  formatVersion: 1,
  title: { en: 'Made' },
  levels: levels.map((level) => ({ hash: hashOf(level), level })),
});

test('every sample bundle fits the published schema, which looks into its levels', () => {
  const folder = join(ROOT, 'schemas');
  const schemas = readdirSync(folder)
    .filter((name) => name.endsWith('.schema.json'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
  const fits = new Ajv({ schemas, strict: false }).getSchema('bundle.schema.json');
  for (const { files } of SAMPLES) expect(fits(bundleOf(files))).toBe(true);
  expect(fits(holding(corridor('x')))).toBe(false);
});

test('levels are in order of slug, under the name of their folder', () => {
  expect(two()).toMatchObject({
    formatVersion: 1,
    title: { en: 'course' },
    levels: [{ level: { slug: '9' } }, { level: { slug: '10' } }],
  });
});

test('a hash is the SHA-256 of the canonical form', () => {
  const canonical = '{"10":1e+21,"9":[0.5,null],"B":"é\\n","a":{"x":true,"y":{}}}';
  expect(hashOf({ a: { y: {}, x: true }, B: 'é\n', 9: [0.5, null], 10: 1e21 })).toBe(
    createHash('sha256').update(canonical).digest('hex'),
  );
});

test('a shift has its defaults written out beside the level as authored', () => {
  const [level] = sample('diner').levels;
  const [entry] = bundleOf({ 'Level1.json': level }).levels;
  expect(entry.level).toEqual(level);
  expect(entry.resolvedRules).toMatchObject({
    ...level.rules,
    movement: { hands: 2 },
    patience: { queueSeconds: expect.any(Number) },
  });
  expect(entry.resolvedRules.boss).toBeUndefined();
  expect(entry.resolvedObjects).toMatchObject(
    level.objects.map((object) => ({ width: 1, height: 1, ...object })),
  );
});

test('a counter faces the open floor, as it is drawn', () => {
  const counters = [
    { id: 'north', type: 'kitchen', x: 1, y: 0, width: 2 },
    { id: 'east', type: 'bar', x: 3, y: 1, height: 2 },
    { id: 'south', type: 'dj', x: 1, y: 3, width: 2, direction: 'down' },
  ];
  const table = { id: 'table', type: 'table', x: 0, y: 3 };
  const level = { ...sample('banquet').levels[0], width: 4, height: 4, map: Array(4).fill('....') };
  const [entry] = JSON.parse(written('bundle', { ...level, objects: [...counters, table] })).levels;
  expect(entry.resolvedObjects.slice(0, 3).map(({ direction }) => direction)).toEqual(['down', 'left', 'up']);
});

test('the bytes do not depend on how the files were saved, or on their names', () => {
  const clean = textOf({ 'Level1.json': corridor('1'), 'Level2.json': corridor('2') });
  const windows = `\uFEFF${JSON.stringify(corridor('2'), null, '\t').replaceAll('\n', '\r\n')}`;
  expect(textOf({ 'a.json': windows, 'b.json': JSON.stringify(corridor('1')) })).toBe(clean);
});

test.each([
  { title: { en: 'Course', de: 'Kurs' } },
  {
    mine: { deep: [1] },
    title: { en: 'Course' },
    targetCurve: [10],
    levels: { 1: { checksOff: ['beaten'], note: 'x' } },
  },
  { mine: true },
])('campaign.json comes back whole: %j', (settings) => {
  expect(readImport(textOf({ 'Level1.json': corridor(), 'campaign.json': settings })).settings).toEqual(
    settings,
  );
});

test('a changed level is reported at its hash, and comes in only on request, as a draft', () => {
  const bundle = two();
  bundle.levels[0].level.map[1][0] = 'ground';
  const refused = imported(bundle);
  expect(refused).toMatchObject({
    levels: [],
    problems: [{ code: 'hash-mismatch', path: ['levels', 0, 'hash'], line: 8 }],
  });
  const taken = imported(bundle, { ignoreHashes: true });
  expect(codesOf(taken)).toEqual(['warning hash-mismatch', 'warning draft']);
  expect(taken.levels[0]).not.toHaveProperty('optimalActionCount');
  expect(taken.levels[0].optimalSearch).toBe('best-found');
  expect(taken.levels[1]).toEqual(corridor('10'));
});

test('reordering the keys of a bundle keeps its hashes', () => {
  const bundle = two();
  for (const entry of bundle.levels) entry.level = Object.fromEntries(Object.entries(entry.level).reverse());
  expect(imported(bundle).problems).toEqual([]);
});

test('a wrong count does not come in, even under a right hash', () => {
  const result = imported(holding(corridor('1', { optimalIterations: 1 })));
  expect(codesOf(result)).toEqual(['warning draft']);
  expect(result.levels[0]).not.toHaveProperty('optimalIterations');
});

test.each([
  ['a newer bundle', { ...holding(corridor()), formatVersion: 3 }, /formatVersion is 3/],
  ['a newer bundle of another shape', { formatVersion: 4, chapters: [] }, /formatVersion is 4/],
  ['a newer level', holding(corridor('1', { formatVersion: 3 })), /formatVersion is 3/],
  ['a slug that is a path', holding(corridor('1', { slug: '../../x' })), /slug .* must be 1 to 16 digits/],
  [
    'two levels of one slug',
    holding(corridor('1'), corridor('2', { slug: '01' })),
    /levels\[0\] has the same slug/,
  ],
  [
    'two levels of one id',
    holding(corridor('1'), corridor('1', { slug: '2' })),
    /levels\[0\] has the same id/,
  ],
  ['no levels', holding(), /levels must not be empty/],
  ['too many levels', holding(...Array(5001).fill({})), /limit is 5000/],
  ['a level past 5 MB', holding(corridor('1', { note: 'x'.repeat(5e6) })), /limit of 5 MB/],
  ['a level file', corridor(), /needs no import/],
  ["another editor's levels", { levels: [{}, {}] }, /neither a Parlour bundle/],
  ["another editor's layers", { layers: [{}, {}] }, /neither a Parlour bundle/],
  [
    'a campaign.json',
    { formatVersion: 1, title: { en: 'A' }, levels: { 1: {} } },
    /neither a Parlour bundle/,
  ],
  ['a list', [], /neither a Parlour bundle nor a Tiled map/],
])('%s is refused', (_, value, message) => {
  expect(imported(value)).toEqual({
    levels: [],
    problems: [expect.objectContaining({ message: expect.stringMatching(message) })],
  });
});

test('a level too deep to be read back is not exported', () => {
  const nested = (depth) => ({
    'Level1.json': corridor('1', { mine: JSON.parse('['.repeat(depth) + ']'.repeat(depth)) }),
  });
  expect(readImport(textOf(nested(196))).problems).toEqual([]);
  expect(plan('bundle', nested(197)).causes).toMatchObject([{ code: 'limit' }]);
});
