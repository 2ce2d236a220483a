import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBundle } from '../../../core/formats/bundle';
import { readImport } from '../../built-in';
import { exported, formatNamed, readExportedMap, SAMPLES, written } from './campaigns';
import { randomLevels, redressed } from './random-levels';

const READERS = {
  bundle: (text) => readBundle(JSON.parse(text)),
  tiled: readExportedMap,
  tmx: readExportedMap,
};

/** `toEqual` would not see a key named `__proto__`, and `toStrictEqual` trips over one named `constructor`. */
const sorted = (value) =>
  JSON.stringify(
    value,
    (_, part) =>
      part && typeof part === 'object' && !Array.isArray(part)
        ? Object.entries(part)
            .sort(([a], [b]) => (a < b ? -1 : 1))
            .concat([['{}', 0]])
        : part,
    1,
  );

function thereAndBack(format, files) {
  const texts = Object.values(exported(format, files)).filter((content) => typeof content === 'string');
  const results = texts.map((text) => readImport(text));
  expect(results.flatMap(({ problems }) => problems)).toEqual([]);
  return results.flatMap(({ levels }) => levels);
}

describe.each(['bundle', 'tiled', 'tmx'])('%s', (format) => {
  test.each(SAMPLES)('gives back the $name samples', ({ files, levels }) => {
    const back = thereAndBack(format, files);
    expect(back).toEqual(levels);
    expect(back.map(Object.keys)).toEqual(levels.map(Object.keys));
  });

  test.each(['puzzle', 'shift'])('gives back any %s that fits the schema', (kind) => {
    fc.assert(
      fc.property(randomLevels(kind), (level) => {
        if (formatNamed(format).objections?.(level).length) return;
        const { levels, findings } = READERS[format](written(format, level));
        expect(findings).toEqual([]);
        expect(sorted(levels[0].value)).toBe(sorted(level));
        expect(levels[0].changed).toBe(false);
      }),
      { seed: 6, numRuns: 100 },
    );
  });

  test('gives back a valid level with its par, whatever its titles and unknown keys', () => {
    fc.assert(
      fc.property(redressed(SAMPLES.flatMap(({ levels }) => levels)), (level) => {
        expect(sorted(thereAndBack(format, { 'Level.json': level }))).toBe(sorted([level]));
      }),
      { seed: 6, numRuns: 20 },
    );
  });
});
