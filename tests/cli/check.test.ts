import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CORPUS } from '../corpus';
import { shift, STARVED } from '../core/difficulty/shifts';
import { corridor, idOf, par, placeOf, valid } from './levels';
import { inFolder } from './parlour';

const codes = (result) => result.json().problems.map(({ file, code }) => `${file} ${code}`);

test('right levels pass, however they are saved, and each is counted once', async () => {
  const { parlour } = inFolder({
    name: 'Mes créations Уровни 关卡',
    files: {
      'Level1.json': valid(1),
      'Level2.json': `\uFEFF${JSON.stringify(valid(2), null, '\t').replaceAll('\n', '\r\n')}`,
      'more/é Ж 一.json': JSON.stringify(valid(1)),
      'package.json': {},
    },
  });
  const result = await parlour('check', '.', 'more', 'Level1.json');
  expect(result).toMatchObject({ code: 0, out: '3 levels checked: no problems.\n', err: '' });
});

test('a wrong count is named with its place, as text and as JSON', async () => {
  const { parlour, spawnParlour, read } = inFolder({
    files: { 'Level1.json': valid(1, { optimalIterations: 777 }) },
  });
  const { line, column } = placeOf(read('Level1.json'), '777');
  const message = 'optimalIterations is 777, but the stored solution gives 2';
  expect(await spawnParlour('check', '.')).toMatchObject({
    code: 1,
    out: `Level1.json:${line}:${column}: error: ${message} [stale-count]\n1 level checked: 1 error, 0 warnings.\n`,
  });
  expect((await parlour('check', '.', '--json')).json()).toEqual({
    levels: 1,
    problems: [{ file: 'Level1.json', severity: 'error', code: 'stale-count', message, line, column }],
  });
});

test('each bad file and each limit gets its own error, and hides no other file', async () => {
  const row = Array(129).fill('ground');
  const objects = Array.from({ length: 1001 }, (_, i) => ({ id: `t${i}`, type: 'table', x: 0, y: 0 }));
  const bad = [
    ['', /empty/],
    ['{ "map": [], }', /comma/],
    ['[]', /must be an object/],
    [Buffer.from([0xff, 0xfe, 0x7b, 0]), /not UTF-8/],
    [corridor(5), /draft/],
    [valid(6, { width: 4 }), /width is 4/],
    [valid(7, { formatVersion: 3 }), /formatVersion is 3/],
    [valid(8, { map: [row] }), /129 cells, but the limit is 128/],
    [valid(9, { map: row.map(() => ['ground']) }), /129 rows, but the limit is 128/],
    [valid(10, { objects }), /1001 objects, but the limit is 1000/],
    ['['.repeat(100_000), /nested more than 200/],
    [JSON.stringify(valid(12)).padEnd(5_000_001), /limit of 5 MB/],
    [
      {
        ...valid(13),
        kind: 'shift',
        map: ['...', '...'],
        optimalSolution: ['R1'],
        rules: { timeLimitSeconds: 1801 },
      },
      /at most 1800/,
    ],
  ];
  const files = Object.fromEntries(bad.map(([content], i) => [`Level${i + 1}.json`, content]));
  const result = await inFolder({ files: { ...files, 'Level99.json': valid(99) } }).parlour(
    'check',
    '.',
    '--json',
  );
  expect(result).toMatchObject({ code: 1, err: '' });
  const { levels, problems } = result.json();
  const said = (path) => problems.flatMap(({ file, message }) => (file === path ? message : [])).join('\n');
  expect(levels).toBe(bad.length + 1);
  for (const [i, [, cause]] of bad.entries()) expect(said(`Level${i + 1}.json`)).toMatch(cause);
  expect(said('Level99.json')).toBe('');
});

test('a folder of more than 5,000 levels is refused', async () => {
  const files = Object.fromEntries(Array.from({ length: 5001 }, (_, i) => [`Level${i}.json`, '']));
  const result = await inFolder({ files }).parlour('check', '.');
  expect(result).toMatchObject({
    code: 1,
    out: expect.stringContaining('more than the limit of 5000 levels'),
  });
});

test('files that are named clash only with each other', async () => {
  const { parlour } = inFolder({
    files: { 'Level1.json': valid(1), 'copy.json': valid(2, { id: idOf(1) }) },
  });
  const clash = ['Level1.json duplicate-id', 'copy.json duplicate-id'];
  expect(codes(await parlour('check', '.', '--json'))).toEqual(clash);
  expect(codes(await parlour('check', 'Level1.json', 'copy.json', '--json'))).toEqual(clash);
  expect((await parlour('check', 'copy.json', '--json')).json()).toEqual({ levels: 1, problems: [] });
});

test('a named file is always a level, but for campaign.json, which is checked as what it is', async () => {
  const { parlour } = inFolder({
    files: { 'notes.txt': '{ "a": 1 }', 'campaign.json': { targetCurve: [101] } },
  });
  const result = await parlour('check', 'notes.txt', 'campaign.json', '--json');
  expect(result.json().levels).toBe(1);
  expect(new Set(codes(result))).toEqual(new Set(['campaign.json schema', 'notes.txt schema']));
});

test('--deep adds warnings that need a search, --strict fails on them, and campaign.json turns them off', async () => {
  const { parlour, write } = inFolder({ files: { 'Level1.json': corridor(1, par('L R F F', 5, 4)) } });
  expect((await parlour('check', '.', '--strict')).code).toBe(0);
  const deep = await parlour('check', '.', '--deep', '--json');
  expect([deep.code, codes(deep)]).toEqual([0, expect.arrayContaining(['Level1.json beaten'])]);
  expect((await parlour('check', '.', '--deep', '--strict')).code).toBe(1);
  write('campaign.json', { checksOff: ['beaten', 'concept-bypassed'] });
  expect((await parlour('check', 'Level1.json', '--deep', '--strict')).code).toBe(0);
});

test("a terminal's control characters in a file are printed as text", async () => {
  const { parlour } = inFolder({ files: { 'Level1.json': '{ "\\u001b[2J": 1, "\\u001b[2J": 2 }' } });
  const { out } = await parlour('check', '.');
  expect(out).toContain('\\x1b[2J');
  expect(out).not.toContain('\u001B');
});

describe.skipIf(!CORPUS)('the Algorithy levels', () => {
  const copy = () => inFolder({ copyOf: join(CORPUS, 'algorithy/levels') });

  test('all pass', async () => {
    const result = await copy().parlour('check', '.', '--json');
    expect([result.code, result.json().levels]).toEqual([0, 15]);
  });

  test('one whose map or count was altered fails, at that place', async () => {
    const { parlour, read, write } = copy();
    const [blocked, miscounted, misspelt] = ['Level2.json', 'Level7.json', 'Level9.json'].map((path) =>
      JSON.parse(read(path)),
    );
    blocked.map[1][2] = 'wall';
    misspelt.map[0][1] = 'Wall';
    write('Level2.json', blocked);
    write('Level7.json', { ...miscounted, optimalIterations: 4321 });
    write('Level9.json', misspelt);
    const result = await parlour('check', '.', '--json');
    expect(result.code).toBe(1);
    expect(result.json().problems.filter(({ severity }) => severity === 'error')).toMatchObject([
      {
        file: 'Level2.json',
        code: 'solution-fails',
        line: placeOf(read('Level2.json'), '"optimalSolution"').line,
      },
      { file: 'Level7.json', code: 'stale-count', ...placeOf(read('Level7.json'), '4321') },
      { file: 'Level9.json', code: 'schema', ...placeOf(read('Level9.json'), '"Wall"') },
    ]);
  });
});

test('--deep warns of an unfair shift, with the cause, unless campaign.json asks for less', async () => {
  const { parlour, write } = inFolder({ files: { 'Level1.json': shift(1, 'Dull', STARVED, 'banquet') } });
  const unfair = async () =>
    (await parlour('check', '.', '--deep', '--json')).json().problems.filter(({ code }) => code === 'unfair');
  expect(await unfair()).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('too few orders') },
  ]);
  write('campaign.json', { formatVersion: 2, fairness: { otherSeeds: 0, expertWinPercent: 0 } });
  expect(await unfair()).toEqual([]);
});
