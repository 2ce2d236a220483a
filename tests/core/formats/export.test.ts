import { describe, expect, test } from 'vitest';
import { FORMATS, holdsKind } from '../../../core/formats/export';
import { puzzleKind } from '../../../core/kinds/puzzle/kind';
import { codesOf, corridor, exported, formatNamed, plan, sample } from './campaigns';

const [diner] = sample('diner').levels;
const [banquet] = sample('banquet').levels;

test.each(FORMATS.filter((format) => holdsKind(format, puzzleKind)))(
  '$name lists every cause at its place, and has no files',
  ({ name }) => {
    const { causes, outputs } = plan(name, {
      'campaign.json': { targetCurve: 'steep' },
      'Level1.json': corridor('1', { optimalActionCount: undefined }),
      'Level2.json': corridor('2', { optimalIterations: 9 }),
      'Level3.json': corridor('3'),
      'Level4.json': corridor('4', { id: corridor('3').id }),
      'Level5.json': corridor('5', { optimalSolution: [{ action: 'move-forward' }] }),
      'Level6.json': corridor('6', { slug: '../6' }),
      'Level7.json': '{ "map": ',
      'Level8.json': corridor('8'),
      'other.json': corridor('9', { slug: '08' }),
    });
    expect(outputs).toEqual([]);
    expect(causes.map(({ file, code }) => `${file} ${code}`)).toEqual([
      'campaign.json schema',
      'Level1.json draft',
      'Level2.json stale-count',
      'Level3.json duplicate-id',
      'Level4.json duplicate-id',
      'Level5.json solution-fails',
      'Level6.json schema',
      'Level7.json syntax',
      'Level8.json duplicate-slug',
      'other.json duplicate-slug',
    ]);
    expect(causes[3]).toMatchObject({ line: 2, column: 9 });
  },
);

test('a kind that the format cannot hold is refused', () => {
  const files = {
    'Level1.json': diner,
    'Level2.json': corridor('2'),
    'Level3.json': { ...banquet, slug: '3' },
  };
  const refused = (format) => plan(format, files).causes.map(({ file, message }) => `${file}: ${message}`);
  expect(refused('algorithy')).toEqual([
    'Level1.json: this is a shift, but the algorithy format holds only puzzles',
    'Level3.json: this is a shift, but the algorithy format holds only puzzles',
  ]);
  expect(refused('jack')).toEqual([
    'Level2.json: this is a puzzle, but the jack format holds only shifts',
    'Level3.json: this is a banquet, but the jack format holds only diners',
  ]);
  expect(refused('bundle')).toEqual([]);
});

test('a campaign without levels is refused', () => {
  expect(codesOf({ problems: plan('bundle', { 'campaign.json': {} }).causes })).toEqual(['error empty']);
});

test.each([
  [{ looks: { carpet: { terrain: 'amber' } } }, ['looks', 'carpet']],
  [
    { optimalSolution: [{ action: 'move-forward' }, { action: 'move-forward', children: [] }] },
    ['optimalSolution', 1, 'children'],
  ],
  [{ defaultActions: [{ action: 'move-forward', movable: true, count: 1 }] }, ['defaultActions', 0, 'count']],
])('algorithy refuses a key that keeps the game from starting: %j', (more, path) => {
  const files = { 'Level1.json': corridor('1', more) };
  expect(plan('algorithy', files)).toMatchObject({ causes: [{ code: 'game-refuses', path }], outputs: [] });
  expect(plan('bundle', files).causes).toEqual([]);
});

test.each(FORMATS)('$name names no file after a title, a colour or an unknown key', ({ name }) => {
  const odd = '../../CON';
  const table = { id: odd, type: 'table', x: 0, y: 1, item: odd, shape: odd };
  const level = holdsKind(formatNamed(name), puzzleKind)
    ? corridor('1', { objects: [table], player: { x: 0, y: 0, color: odd } })
    : diner;
  const files = { 'Level1.json': { ...level, title: { en: odd } }, 'campaign.json': { title: { en: odd } } };
  for (const path of Object.keys(exported(name, files, 'CON')))
    expect(path).toMatch(/^(art\/)?(?!CON)\w[\w.-]*$/);
});

describe('algorithy', () => {
  test("drops Parlour's own keys and keeps all others", () => {
    const own = {
      kind: 'puzzle',
      formatVersion: 1,
      optimalSearch: 'proven',
      objects: [{ id: 't', type: 'table', x: 0, y: 1 }],
    };
    const files = exported('algorithy', {
      'intro.json': `\uFEFF${JSON.stringify(corridor('7', { ...own, hint: 'go' }))}`,
    });
    expect(Object.keys(files)).toEqual(['Level7.json', 'index.ts']);
    expect(JSON.parse(files['Level7.json'])).toEqual(corridor('7', { hint: 'go' }));
  });

  test('lets no title into the registry', () => {
    const registry = (en) =>
      exported('algorithy', { 'Level1.json': corridor('1', { title: { en } }) })['index.ts'];
    expect(registry("'; */ process.exit() //\n")).toBe(registry('Plain'));
  });
});

describe('jack', () => {
  const withRules = (rules, more = {}) => ({ ...diner, ...more, rules: { ...diner.rules, ...rules } });
  const classOf = (...levels) =>
    formatNamed('jack').outputs({
      folderName: '',
      settings: {},
      levels: levels.map((level) => ({ played: level, text: '' })),
    })[0].content;
  const arrayIn = (source, name) =>
    [...source.matchAll(new RegExp(`let ${name}\\[\\d+\\] = (\\d+);`, 'g'))].map((match) => Number(match[1]));

  test("has the diner's numbers, and a getter for each", () => {
    const source = exported('jack', sample('diner').files)['LevelConfig.jack'];
    const expected = {
      timeLimits: [1500, 3000, 3000],
      goals: [4, 10, 13],
      hearts: [3, 3, 3],
      tables: [2, 3, 3],
      maxCustomers: [2, 4, 6],
      pairThresholds: [0, 7, 9],
    };
    for (const [name, values] of Object.entries(expected)) {
      expect(arrayIn(source, name)).toEqual(values);
      expect(source).toContain(`let ${name} = Array.new(3);`);
      expect(source).toMatch(new RegExp(`method int get\\w+\\(int index\\) {\\s+return ${name}\\[index\\];`));
    }
  });

  test('rounds pairs to 23rds, and writes out defaults', () => {
    const source = classOf(
      withRules({ guests: { pairPercent: 50 } }),
      withRules({ guests: { pairPercent: 100 } }),
      { ...diner, rules: {} },
    );
    expect(arrayIn(source, 'pairThresholds')).toEqual([12, 23, 0]);
    expect(arrayIn(source, 'timeLimits').at(-1)).toBe(3000);
  });

  test('refuses a time limit past 32767 ticks', () => {
    const causes = (timeLimitSeconds) =>
      plan('jack', { 'Level1.json': withRules({ timeLimitSeconds }) }).causes;
    expect(causes(1310)).toEqual([]);
    expect(causes(1311)).toMatchObject([
      { code: 'limit', path: ['rules', 'timeLimitSeconds'], message: expect.stringContaining('32767') },
    ]);
  });

  test('keeps a title inside its comment', () => {
    const lines = (en) => classOf(withRules({}, { title: { en } })).split('\n');
    const plain = lines('Plain');
    expect(lines('Café\r\n/* "x" */ do Sys.halt();').filter((line, index) => line !== plain[index])).toEqual([
      '        // Level 1: Cafe???? ?x? ?? do Sys.halt()?',
    ]);
  });
});

test('a picture is 64 pixels a cell, and at most 4096 a side', () => {
  const wide = corridor('2', { width: 128, map: [Array(128).fill('ground'), Array(128).fill('wall')] });
  expect(exported('png', { 'Level1.json': corridor(), 'Level2.json': wide })).toMatchObject({
    'Level1.png': { width: 192, height: 128 },
    'Level2.png': { width: 4096, height: 64 },
  });
});
