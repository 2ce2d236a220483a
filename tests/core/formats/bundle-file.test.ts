// Reading a bundle a level at a time is held to reading its whole text.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBundleFile } from '../../../core/formats/bundle-file';
import { piecesOf } from '../../../core/json/outline';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { bytesOf, readImport } from '../../built-in';
import { readWhole } from '../../read-whole';
import { corridor, exported } from './campaigns';

const LEVELS = ['1', '2', '3'].map((slug) => corridor(slug, { title: { en: `Café 😀 "{[\\ ${slug}` } }));
const [BUNDLE] = Object.values<string>(
  exported('bundle', Object.fromEntries(LEVELS.map((level) => [`Level${level.slug}.json`, level]))),
);
const FORMS = [BUNDLE, BUNDLE.replaceAll('\n', '\r\n'), `\uFEFF${JSON.stringify(JSON.parse(BUNDLE))}`];

const outcome = ({ levels, problems }) => ({
  levels,
  problems: problems.map(({ severity, message, path, offset, line, column }) => ({
    severity,
    message,
    path,
    offset,
    line,
    column,
  })),
});

test('any slip in a bundle gives the same levels, or the same problems in the same places', () => {
  const slips = fc.record({
    text: fc.constantFrom(...FORMS),
    at: fc.integer({ min: 0, max: 9999 }).map((step) => step / 10_000),
    removed: fc.integer({ min: 0, max: 2 }),
    added: fc.constantFrom('', '"', '{', '}', '[', ']', ',', '7', 'é', '\n'),
    ignoreHashes: fc.boolean(),
  });
  fc.assert(
    fc.property(slips, ({ text, at, removed, added, ignoreHashes }) => {
      const letters = Array.from(text);
      const slipped = letters.toSpliced(Math.floor(at * letters.length), removed, added).join('');
      expect(outcome(readImport(slipped, { ignoreHashes }))).toEqual(
        outcome(readWhole(slipped, BUILT_IN_CATALOGUE, { ignoreHashes })),
      );
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('an escape that falls between two reads does not end its string', () => {
  const start = '{"levels":[{"a":"';
  const text = `${start}${'x'.repeat(2 ** 20 - start.length - 1)}\\"}"},{}]}`;
  expect(piecesOf(bytesOf(text), 'levels').map(({ end }) => end.byte)).toEqual([
    text.length - 5,
    text.length - 2,
  ]);
});

test('an error in the last level is found before any par is replayed, and progress only rises', () => {
  const [levels, shares] = [[], []];
  const watcher = { onLevel: (level) => levels.push(level), onProgress: (done) => shares.push(done) };
  const { problems } = readBundleFile(bytesOf(BUNDLE.replace('"slug": "3"', '"slug": "4"')), {}, watcher);
  expect([problems.map(({ code }) => code), levels]).toEqual([['hash-mismatch'], []]);
  shares.length = 0;
  readBundleFile(bytesOf(BUNDLE), {}, watcher);
  expect(levels.map(({ text }) => JSON.parse(text))).toEqual(LEVELS);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});
