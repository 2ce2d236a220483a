import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isValid, problemsOf } from '../../../core/check/check-level';
import { campaignContexts, reviewLevelDeep } from '../../../core/campaign/review';
import { inlineRunner } from '../../../core/jobs/task-runner';
import { formatFile } from '../../../core/json/format';
import { applyEdits } from '../../../core/json/text';
import { valueAt, withValue } from '../../../core/json/value';
import { error } from '../../../core/level/problem';
import { planSave } from '../../../core/par/save-plan';
import { campaignsOf, checkLevel } from '../../built-in';
import { F, lane, laneText, puzzleMap, SEALED } from '../../small-levels';
import { hall } from '../kinds/shift/halls';

const NO_COUNTS = { optimalActionCount: undefined, optimalIterations: undefined };

/** Its objects, from index 0: entrance, kitchen, waiter, spill, two tables, the waiter's table and the boss. */
const HALL = hall(
  '######## E..K.W.# #P.s...# #.T.T.t# #......# ########',
  { timeLimitSeconds: 90, goal: 1, hearts: 3, guests: { arrivalSeconds: 4.5 }, boss: { speed: 2 } },
  [
    {
      type: 'boss',
      x: 1,
      y: 4,
      route: [
        { x: 5, y: 4 },
        { x: 6, y: 2 },
      ],
    },
  ],
);
const PUZZLE = lane({
  map: puzzleMap('#######', '#.....#', '#.#...#', '#######'),
  objects: [{ id: 't', type: 'table', x: 2, y: 2, width: 1 }],
  looks: { wall: { terrain: 'stone' } },
  allowedActions: ['move-forward', 'for', 'switch'],
  defaultActions: [
    { action: 'for', count: 4, movable: true, children: [{ ...F, movable: true }] },
    { action: 'switch', movable: true, branches: [{ condition: 'path-left' }, { condition: 'path-ahead' }] },
  ],
  ...NO_COUNTS,
});

const pathOf = (dotted) => dotted.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
const changed = (level, changes) =>
  formatFile(
    Object.entries(changes).reduce((value, [at, part]) => withValue(value, pathOf(at), part), level),
  );
const problems = (text) => problemsOf(checkLevel(text)).filter(({ code }) => code !== 'draft');
const messages = (level, changes) => problems(changed(level, changes)).map(({ message }) => message);
const mended = (text, { fixes }) => applyEdits(text, fixes[0].edits);

function pathsIn(value, at = []) {
  const parts = typeof value === 'object' && value ? Object.entries(value) : [];
  return parts.flatMap(([key, part]) => {
    const path = [...at, Array.isArray(value) ? Number(key) : key];
    return [path, ...pathsIn(part, path)];
  });
}

describe('checks go on past an error', () => {
  it('gives five rows for five mistakes', () => {
    const changes = {
      'player.y': 0,
      'objects.5.x': 2,
      'objects.3.id': 'kitchen-1',
      'map.4': '#......',
      'rules.hearts': '5',
    };
    expect(messages(HALL, changes)).toEqual([
      'rules.hearts is "5", but must be a whole number',
      'row 5 has 7 cells, but width is 8',
      'two objects have the id "kitchen-1"',
      'the player at (1, 0) is on a wall',
      'table "table-2" overlaps table "table-1"',
    ]);
  });

  it.each([
    [HALL, { 'objects.6.waiter': 'walter' }, 'unknown-waiter'],
    [HALL, { 'objects.7.route.1.y': 0, 'objects.7.route.0': 'here' }, 'schema bad-cell'],
    [HALL, { 'objects.1': undefined }, 'missing'],
    [HALL, { 'rules.goal': 100 }, 'impossible-goal'],
    [HALL, { 'objects.3.type': 'Spill', 'objects.3.slowPercent': 500 }, 'schema schema'],
    [PUZZLE, { allowedActions: ['for', 'switch'] }, 'not-allowed'],
    [PUZZLE, { 'target.y': 0, 'map.3.0': 'sand' }, 'schema bad-cell'],
  ])('finds what else is wrong (%#)', (level, changes, codes) => {
    const found = problems(changed(level, { slug: 'one', ...changes }));
    expect(found.map(({ code }) => code).join(' ')).toBe(`schema ${codes}`);
  });

  it.each([
    ['a table off the map', { 'objects.4.x': 30 }, /does not fit/],
    [
      'a player who is walled in',
      { 'map.1': '###....#', 'map.2': '#.#....#', 'map.3': '##.....#' },
      /player.*any table/,
    ],
    ['a spill on a wall', { 'objects.3.y': 0 }, /spill "spill-1" is on a wall/],
    ['a wrong width', { width: 6 }, /every row has 8 cells/],
    ['a missing kind', { kind: undefined }, /needs "kind": "shift"/],
    ['a value that breaks two rules', { 'rules.goal': -1.5 }, /rules.goal/],
  ])('gives one row for %s', (_name, changes, message) => {
    expect(messages(HALL, changes)).toEqual([expect.stringMatching(message)]);
  });

  it.each([[HALL], [PUZZLE]])('gives one row for any one value of the wrong type (%#)', (level) => {
    expect(messages(level, {})).toEqual([]);
    for (const path of pathsIn(level)) {
      if (valueAt(level, path) === undefined) continue;
      const found = messages(level, { [path.join('.')]: null });
      expect({ path, found }).toEqual({ path, found: [expect.stringContaining('null')] });
    }
  });

  it.each([[HALL], [PUZZLE]])('neither throws nor shows a stand-in, whatever is wrong (%#)', (level) => {
    const odd = fc.constantFrom(
      undefined,
      null,
      -1,
      0,
      1.5,
      127,
      1e21,
      '',
      '3',
      'Boss',
      'For',
      '~~',
      true,
      [],
      [[]],
      {},
      [null],
    );
    const changes = fc.array(fc.tuple(fc.constantFrom(...pathsIn(level)), odd), { maxLength: 5 });
    fc.assert(
      fc.property(changes, (list) => {
        const text = formatFile(list.reduce((value, [path, part]) => withValue(value, path, part), level));
        for (const problem of problems(text)) {
          expect(`${problem.message} ${problem.cell?.x} `.replace(/ undefined $/, '')).not.toMatch(
            /undefined|NaN|\[object/,
          );
          if (problem.fixes) expect(checkLevel(mended(text, problem)).unparsed).toBeUndefined();
        }
      }),
      { seed: 6, numRuns: 300 },
    );
  });
});

describe('a problem with an object', () => {
  it.each([
    ['type', 'Spill', 'type of object "spill-1" at (3, 2) is "Spill"; it is spelt "spill"'],
    ['type', 'spil', 'type of object "spill-1" at (3, 2) is "spil"; did you mean "spill"?'],
    ['x', '3', 'x of spill "spill-1" at (3, 2) is "3", but must be a whole number'],
  ])('names it, has its cell, and is mended: %s = %j', (key, value, message) => {
    const text = changed(HALL, { [`objects.3.${key}`]: value });
    expect(problems(text)).toMatchObject([{ message, cell: { x: 3, y: 2 } }]);
    expect(mended(text, problems(text)[0])).toBe(formatFile(HALL));
  });
});

it.each([
  ['guests.arrivalSeconds', '4.5', 4.5],
  ['guests.arrivalSeconds', '4,5', 4.5],
  ['guests.arrivalSeconds', '1,000', undefined],
  ['hearts', '4.5', undefined],
])('rules.%s = %j is taken to mean %j', (key, written, meant) => {
  expect(problems(changed(HALL, { [`rules.${key}`]: written })).map((each) => each.meant)).toEqual([meant]);
});

describe('a near-miss key', () => {
  it.each([
    [HALL, 'route', 'rout', 'warning'],
    [HALL, 'hearts', 'heart', 'warning'],
    [HALL, 'speed', 'sped', 'warning'],
    [HALL, 'goal', 'gaol', 'warning'],
    [HALL, 'timeLimitSeconds', 'timelimitseconds', 'warning'],
    [HALL, 'timeLimitSeconds', 'timeLimit', 'warning'],
    [HALL, 'kind', 'Kind', 'error'],
    [HALL, 'width', 'Width', 'error'],
    [HALL, 'type', 'Type', 'error'],
    [PUZZLE, 'terrain', 'terain', 'warning'],
    [PUZZLE, 'children', 'childern', 'warning'],
  ])('is one row, with a button that renames it (%#)', (level, key, miss, severity) => {
    const right = formatFile(level);
    const text = right.replace(`"${key}":`, `"${miss}":`);
    const found = problems(text);
    expect(found).toMatchObject([{ severity, message: expect.stringContaining(`did you mean "${key}"?`) }]);
    expect(mended(text, found[0])).toBe(right);
  });

  it('leaves the level valid', () => {
    expect(isValid(checkLevel(laneText({ look: {} })))).toBe(true);
  });

  it.each([
    'notes',
    'rules.heart',
    'objects.4.weight',
    'rules.boss.code',
    'title.enn',
    'constructor',
    'mine.rout',
  ])('is not %s, which is the user’s own', (at) => expect(messages(HALL, { [at]: 'mine' })).toEqual([]));
});

describe('campaign.json', () => {
  const read = (text) => campaignsOf([{ path: 'campaign.json', text }])[0];

  it('stays in force with near misses, at any depth', () => {
    const settings = { targetcurve: [1], levels: { 1: { checkOff: [], tuning: { goal: { Max: 3 } } } } };
    const campaign = read(formatFile(settings));
    expect(campaign).toMatchObject({ settings, settingsProblems: [] });
    expect(campaign.settingsWarnings.map(({ meantKey }) => meantKey)).toEqual([
      'targetCurve',
      'checksOff',
      'max',
    ]);
  });

  it('lists every error in plain words', () => {
    expect(
      read(formatFile({ targetCurve: ['14'], tuning: { 'boss.sped': {} } })).settingsProblems,
    ).toMatchObject([
      { message: 'targetCurve[0] is "14", but must be a number or null', meant: 14 },
      { code: 'tuning', meantKey: 'boss.speed' },
    ]);
  });
});

describe('a level without par', () => {
  const said = (text, more = []) => problemsOf(checkLevel(text), more).map(({ message }) => message);
  const clash = error('duplicate-slug', 'b.json has the same slug', ['slug']);

  it('says that no route reaches the target', () => {
    const cause = /, and the level cannot be won: no moves and turns of the palette lead to the target$/;
    expect(said(laneText({ ...SEALED, ...NO_COUNTS }))).toEqual([expect.stringMatching(cause)]);
    expect(said(laneText(SEALED))).toEqual([expect.stringMatching(cause)]);
  });

  it('says why a search found no win', async () => {
    const text = laneText(NO_COUNTS);
    const context = campaignContexts(campaignsOf([{ path: 'a.json', text }])[0]).get('a.json');
    const result = { status: 'not-found', note: 'it is too long' };
    expect(
      said(text, await reviewLevelDeep(checkLevel(text).playable, context, result, inlineRunner)),
    ).toEqual(['this is a draft: it has no par yet, and no win was found: it is too long']);
  });

  it('promises no par while errors forbid it', () => {
    expect(said(laneText(NO_COUNTS)).join()).toContain('computes it');
    expect(said(laneText(NO_COUNTS), [clash]).join()).not.toContain('computes it');
    expect(said(laneText({ ...NO_COUNTS, player: { x: 0, y: 0 } })).join()).not.toContain('computes it');
  });

  it('is saved with the cause', () => {
    expect(planSave(checkLevel(laneText({ player: { x: 0, y: 0 } })), undefined, [clash]).reason).toBe(
      'b.json has the same slug; the player at (0, 0) is on a wall',
    );
  });
});
