// A typed game tells 1.0 from 1, and reads all the digits of a 64-bit id.
import { expect, test } from 'vitest';
import { clipText, copy, duplicate, place, readClip } from '../../../core/edit/clip';
import { NOTHING } from '../../../core/edit/things';
import { mergeInto } from '../../../core/formats/merge';
import { formatFile, formatMinified } from '../../../core/json/format';
import { parseJson } from '../../../core/json/parse';
import { patchText } from '../../../core/json/patch';
import { Lines } from '../../../core/json/text';
import { applyEdit } from '../../../core/kinds/puzzle/blocks/edits';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { layoutOf, readImport } from '../../built-in';
import { corridor, exported, sample } from './campaigns';

const OWN = '"scale":1.0,"guid":90071992547409931,"more":[2.50,{"far":1E3,"zero":-0,"vast":1e999}]';
const bare = (text) => text.replaceAll(/\s/g, '');

/** The level's text, with OWN in place of each key "own", and each string such as "=3.0" as that number. */
const textOf = (level, indent?) =>
  JSON.stringify(level, null, indent)
    .replaceAll(/"own": ?0/g, OWN)
    .replaceAll(/"=([\d.]+)"/g, '$1');

const puzzle = corridor('1', {
  width: '=3.0',
  player: { x: '=0.0', y: 0 },
  optimalSolution: [{ action: 'move-forward', own: 0 }, { action: 'move-forward' }],
  objects: [{ id: 'floor', type: 'dancefloor', x: 0, y: 0, width: '=1.0', own: 0 }],
  own: 0,
});

test('a value is written as it was read, whatever its strings and keys hold', () => {
  const text = `{"a":", 1.0 \\" 2.0 \\\\","__proto__":3.0,${OWN}}`;
  expect(formatMinified(parseJson(text).value)).toBe(text);
  expect(formatMinified(parseJson('"[1.0"').value)).toBe('"[1.0"');
});

test('a number that is changed loses its text', () => {
  expect(formatMinified({ ...parseJson('{"a":1.0,"b":1.0}').value, a: 2 })).toBe('{"a":2,"b":1.0}');
});

test.each([undefined, 2])('a duplicate and a pasted copy keep their digits (indent %s)', (indent) => {
  const text = textOf(puzzle, indent);
  const layout = layoutOf(parseJson(text).value);
  const selection = { ...NOTHING, objects: ['floor'] };
  const clip = readClip(clipText(copy(layout, selection)), BUILT_IN_CATALOGUE);
  for (const edit of [
    duplicate(layout, selection, () => 'b'),
    place(layout, clip, { x: 1, y: 0 }, () => 'b'),
  ])
    expect(bare(patchText(text, layout.value, edit.layout.value))).toContain(
      `{"id":"dancefloor-b","type":"dancefloor","x":1,"y":0,"width":1.0,${OWN}}`,
    );
});

test.each(['bundle', 'tiled'])('%s gives a level back with the same digits', (format) => {
  const text = textOf(puzzle);
  const { levels, problems } = readImport(Object.values(exported(format, { 'Level1.json': text }))[0]);
  expect(problems).toEqual([]);
  expect(bare(formatFile(levels[0]))).toBe(bare(text));
});

test("a bundle keeps the digits of campaign.json and of a shift's resolved rules", () => {
  const [level] = sample('diner').levels;
  const files = {
    'Level1.json': textOf({ ...level, rules: { ...level.rules, goal: `=${level.rules.goal}.0` } }),
    'campaign.json': `{${OWN}}`,
  };
  const text = bare(exported('bundle', files)['course.bundle.json']);
  expect(text).toContain(`"campaign":{${OWN}}`);
  expect(text.split('"resolvedRules"')[1]).toContain(`"goal":${level.rules.goal}.0`);
});

test('an import replaces an id that differs only in digits that parsing rounds', () => {
  const text = textOf(puzzle);
  const imported = readImport(exported('bundle', { 'Level1.json': text })['course.bundle.json']);
  const present = [{ path: 'Level1.json', text: text.replaceAll('409931', '409932'), version: '1' }];
  expect(mergeInto('', present, imported)).toMatchObject({
    inTheWay: ['Level1.json'],
    changes: [{ to: { text } }, { to: { path: 'campaign.json' } }],
  });
});

test.each([
  ['3.0', '3'],
  ['3', '3.0'],
])('an import writes its own digits: %s gives way to %s', (old, width) => {
  const [text, present] = [width, old].map((each) => textOf(corridor('1', { width: `=${each}` })));
  const imported = readImport(exported('bundle', { 'Level1.json': text })['course.bundle.json']);
  const { changes } = mergeInto('', [{ path: 'Level1.json', text: present, version: '1' }], imported);
  expect(changes[0].to.text).toBe(text);
});

test('blocks that change places keep their own digits', () => {
  const blocks = ['2.0', '2'].map((count) => `{"action":"for","count":${count},"children":[]}`);
  const text = `[${blocks.join()}]`;
  const { value } = parseJson(text);
  const { program } = applyEdit(value, { type: 'move', at: [0], to: [2] }, { role: 'author', allowed: [] });
  expect(patchText(text, value, program)).toBe(`[${blocks.toReversed().join()}]`);
});

test('a bundle that is padded past the size of a level keeps its strings, and the locations of its faults', () => {
  const padding = ' '.repeat(5_000_000);
  const note = ' '.repeat(100);
  const text = exported('bundle', { 'Level1.json': corridor('1', { note }) })['course.bundle.json'];
  expect(readImport(padding.concat(text)).levels).toEqual([corridor('1', { note })]);
  expect(readImport(`${padding}${bare(text)},`).problems).toMatchObject([
    { line: 1, column: padding.length + bare(text).length + 1 },
  ]);
});

test.each([' ', '\n', '\r\n', '\r', '\t\n '])('padding of %j leaves each problem at its place', (unit) => {
  const text = exported('bundle', { 'Level1.json': corridor('1') })['course.bundle.json'];
  const padded = `\uFEFF${text.replaceAll(/(?<=":) /g, unit.repeat(70)).replace('Corridor 1', 'Changed')}`;
  const offset = padded.search(/"[\da-f]{64}"/);
  expect(readImport(padded).problems).toMatchObject([
    { code: 'hash-mismatch', offset, length: 66, ...new Lines(padded).positionAt(offset) },
  ]);
});
