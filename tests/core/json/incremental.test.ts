// What reads only a part of a text is held to what reads all of it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parseTree } from 'jsonc-parser';
import { expect, it } from 'vitest';
import { checkLevel, problemsOf } from '../../../core/check/check-level';
import { paint } from '../../../core/edit/cells';
import { formatFile, formatInline, styleOf } from '../../../core/json/format';
import { lazyTree } from '../../../core/json/lazy-tree';
import { isExact } from '../../../core/json/number-texts';
import { parseEdited, parseJson } from '../../../core/json/parse';
import { patchText } from '../../../core/json/patch';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { LIMITS } from '../../../core/limits';
import { ROOT } from '../../folders';

const SEED = { seed: 19 };
const sample = (path) => readFileSync(join(ROOT, 'sample-levels', path), 'utf8');

const awkward = fc.string({ unit: fc.constantFrom(...'a1 ":,\\[]{}é'.split('')), maxLength: 4 });
const key = fc.oneof(awkward, fc.constantFrom('a', 'b', '0', '__proto__'));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(awkward, fc.nat(99), fc.constantFrom(true, false, null, -1.5, 1e21)),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
  ),
}));
const jsonText = fc
  .tuple(fc.array(value, { minLength: 1, maxLength: 3 }), fc.constantFrom('', ' ', '\t'), fc.boolean())
  .map(([list, indent, isCrlf]) =>
    JSON.stringify(list, null, indent).replaceAll('\n', isCrlf ? '\r\n' : '\n'),
  );

const TYPED = [
  '',
  '',
  '1',
  '7',
  '.0',
  '-',
  ' ',
  '"',
  '\\',
  ',',
  ':',
  '.',
  '#',
  'x',
  '[',
  ']',
  '{',
  '}',
  '],[',
];
const PASTED = ['"a":1,', '"x":2,', '"__proto__":[],', '[],', '1.0,', '12345678901234567890', '},{'];
const keystroke = fc.record({
  at: fc.nat(),
  removed: fc.nat(2),
  typed: fc.constantFrom(...TYPED, ...PASTED),
});

function afterKeystroke(text, { at, removed, typed }) {
  const offset = at % (text.length + 1);
  return text.slice(0, offset) + typed + text.slice(offset + removed);
}

/** With the order of the keys and the texts of the numbers, which comparing two values would miss. */
const written = ({ value, fault }) => fault ?? [formatInline(value, styleOf('')), isExact(value)];

it('builds the tree that jsonc-parser builds', () => {
  const shapeOf = (node) => [
    [node.type, node.offset, node.length, node.value, node.parent?.offset],
    node.children?.map(shapeOf),
  ];
  fc.assert(
    fc.property(
      fc.oneof(
        jsonText,
        value.map((each) => ` ${JSON.stringify(each)}\n`),
      ),
      (text) => {
        expect(shapeOf(lazyTree(text))).toEqual(shapeOf(parseTree(text)));
      },
    ),
    { ...SEED, numRuns: 300 },
  );
});

it('parses an edited text to the value, or the fault, of a whole parse', () => {
  let shared = 0;
  fc.assert(
    fc.property(
      jsonText,
      fc.boolean(),
      fc.array(keystroke, { minLength: 8 }),
      (start, hasMark, keystrokes) => {
        const first = (hasMark ? '\uFEFF' : '') + start;
        let earlier = { text: first, ...parseJson(first) };
        for (const each of keystrokes) {
          const text = afterKeystroke(earlier.text, each);
          const parsed = parseEdited(text, earlier);
          expect(written(parsed)).toEqual(written(parseJson(text)));
          if (!Array.isArray(parsed.value)) continue;
          if (parsed.value.some((part, i) => part instanceof Object && part === earlier.value[i])) shared++;
          earlier = { text, ...parsed };
        }
      },
    ),
    { ...SEED, numRuns: 400 },
  );
  expect(shared).toBeGreaterThan(50);
});

it('counts the depth of an edited part from the top of the file', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  const text = nested(LIMITS.nesting);
  expect(parseEdited(nested(LIMITS.nesting + 1), { text, ...parseJson(text) }).fault.code).toBe('limit');
});

it.each(['puzzles/Level7.json', 'diner/Level2.json'])(
  'gives %s, after strokes and keys, the layout and problems of a whole check',
  (path) => {
    const stroke = fc.record({ x: fc.nat(8), y: fc.nat(6), cell: fc.constantFrom('wall', 'ice', 'ground') });
    const seen = (checked) => {
      const { cells, objects, player } = checked.layout ?? {};
      const placed = objects?.map(({ objectType, ...object }) => object);
      return [checked.value, cells, placed, player, checked.stored, problemsOf(checked)];
    };
    fc.assert(
      fc.property(fc.array(fc.oneof(stroke, keystroke), { minLength: 8 }), (edits) => {
        let checked = checkLevel(sample(path), BUILT_IN_CATALOGUE);
        for (const edit of edits) {
          const text = edit.cell
            ? patchText(checked.text, checked.value, paint(checked.layout, [edit], edit.cell).value)
            : afterKeystroke(checked.text, edit);
          const next = checkLevel(text, BUILT_IN_CATALOGUE, checked);
          expect(seen(next)).toEqual(seen(checkLevel(text, BUILT_IN_CATALOGUE)));
          if (next.layout) checked = next;
        }
      }),
      { ...SEED, numRuns: 12 },
    );
  },
);

it('reads no object again after a stroke, and no row after a move', () => {
  const level = { map: [['wall'], ['wall']], objects: [{ id: 'a', type: 'table', x: 0, y: 0 }] };
  const before = checkLevel(formatFile(level), BUILT_IN_CATALOGUE);
  const after = (from, to) => checkLevel(before.text.replaceAll(from, to), BUILT_IN_CATALOGUE, before);
  expect(after('wall', 'ice').layout.objects).toBe(before.layout.objects);
  expect(after('"y": 0', '"y": 1').value.map).toBe(before.value.map);
});
