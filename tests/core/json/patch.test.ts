import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatFile } from '../../../core/json/format';
import { parseJson } from '../../../core/json/parse';
import { patchText } from '../../../core/json/patch';
import { withValue } from '../../../core/json/value';
import { lane } from '../../small-levels';

function set(text, path, value) {
  const before = parseJson(text).value;
  return patchText(text, before, withValue(before, path, value));
}

const WRITERS = {
  house: formatFile,
  'tabs and CRLF, with a mark': (value) =>
    `\uFEFF${JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')}\r\n`,
  'four spaces': (value) => JSON.stringify(value, null, 4),
  minified: (value) => JSON.stringify(value),
};

describe('patchText', () => {
  it.each(Object.entries(WRITERS))(
    'writes what the same writer would have, in a file of style %s',
    (_name, write) => {
      const level = lane({
        objects: [
          { id: 'a', x: 1 },
          { id: 'b', x: 2 },
        ],
      });
      for (const [path, value] of [
        [['map', 1, 3], 'wall'],
        [['player', 'direction'], 'up'],
        [['optimalIterations'], undefined],
        [['id'], undefined],
        [['objects', 0], undefined],
        [['objects', 1], undefined],
        [['objects', 2], { id: 'c', x: 3 }],
        [['allowedActions', 3], 'for'],
      ]) {
        expect(set(write(level), path, value)).toBe(write(withValue(level, path, value)));
      }
    },
  );

  it('keeps the very bytes of what it does not change', () => {
    const text = '{ "big":12345678901234567890 , "e": 1.0E2,\n "s": "\\u00e9",   "x": 1 }  ';
    expect(set(text, ['x'], 2)).toBe(text.replace('"x": 1', '"x": 2'));
  });

  it('keeps the bytes of the entries that stay when others are removed', () => {
    const text = '{\n  "objects": [\n    {"id":"a"},\n    {"id":"b",  "n":1.50},\n    {"id":"c"}\n  ]\n}';
    const before = JSON.parse(text);
    expect(patchText(text, before, { objects: [before.objects[1]] })).toBe(
      '{\n  "objects": [\n    {"id":"b",  "n":1.50}\n  ]\n}',
    );
  });

  it('stacks a list that gets its first object', () => {
    expect(set('{\r\n\t"objects": []\r\n}', ['objects', 0], { id: 'a' })).toBe(
      '{\r\n\t"objects": [\r\n\t\t{ "id": "a" }\r\n\t]\r\n}',
    );
  });

  it('gives a map one row to a line', () => {
    expect(formatFile({ map: ['..', '##'] })).toBe('{\n  "map": [\n    "..",\n    "##"\n  ]\n}\n');
  });

  it('always parses to the value asked for, in the line ends of the file', () => {
    const key = fc.constantFrom('a', 'b', 'id', 'map', 'é"', '__proto__', 'constructor', 'toString', '0');
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(0, 1, 'x', '', null, true),
        fc.array(tie('value'), { maxLength: 4 }),
        fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map((entries) => Object.fromEntries(entries)),
      ),
    }));
    const sorted = (json) =>
      JSON.stringify(json, (_key, part) =>
        part && !Array.isArray(part) && typeof part === 'object'
          ? Object.entries(part)
              .sort(([a], [b]) => (a < b ? -1 : 1))
              .concat('object')
          : part,
      );
    fc.assert(
      fc.property(value, value, fc.constantFrom(...Object.values(WRITERS)), (before, after, write) => {
        const text = write({ v: before, z: 1 });
        const patched = patchText(text, parseJson(text).value, { v: after, z: 1 });
        expect(sorted(parseJson(patched).value)).toBe(sorted({ v: after, z: 1 }));
        expect(/(?<!\r)\n/.test(patched)).toBe(/(?<!\r)\n/.test(text));
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});
