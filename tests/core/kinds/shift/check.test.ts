import { describe, expect, test } from 'vitest';
import { formatFile } from '../../../../core/json/format';
import { problemsOf } from '../../../../core/check/check-level';
import { shiftKind } from '../../../../core/kinds/shift/kind';
import { BUILT_IN_CATALOGUE } from '../../../../core/level/catalogue';
import { checkLevel, checkValue } from '../../../built-in';
import { banquet, errorsOf, hall, sample } from './halls';

const ROOM = 'E..K .P.. ...T';
const messages = (level) => errorsOf(level).map(({ message }) => message);

test('a hall with one table and nothing else is a draft that says what it lacks', () => {
  const level = hall('######## #P..~T.# #.o....# ########', {
    timeLimitSeconds: 120,
    goal: 10,
    hearts: 3,
    guests: { maxActive: 4, pairPercent: 30 },
  });
  expect(checkValue(level).findings.map(({ message }) => message)).toEqual([
    'the hall has no kitchen, but the food comes from it',
    "the hall has no entrance, but a diner's guests queue at it",
    expect.stringContaining('this is a draft'),
  ]);
});

describe('what cannot be reached', () => {
  test.each([
    ['E..#K .P.## ...T.', 'kitchen "kitchen-1" at (4, 0) cannot be reached by the player', { x: 4, y: 0 }],
    ['E..K. .P..o ...^T', 'table "table-1" at (4, 2) cannot be reached by the player', { x: 4, y: 2 }],
    [
      'E#T## P~~.K',
      'table "table-1" at (2, 0) cannot be reached by the player, because ice carries them past the way to it',
      { x: 2, y: 0 },
    ],
    [
      'E.KW#. .P.T#t',
      'table "table-2" at (5, 1) cannot be reached by its waiter, "waiter-1"',
      { x: 5, y: 1 },
    ],
    ['E.K.#W .P.T#t', 'waiter "waiter-1" at (5, 0) cannot reach a kitchen', { x: 5, y: 0 }],
  ])('is an error with its cell: %s', (picture, message, cell) => {
    expect(errorsOf(hall(picture))).toMatchObject([
      { code: 'unreachable', message, cell, path: ['objects', expect.any(Number)] },
    ]);
  });

  test('is a warning where it is a spare', () => {
    expect(shiftKind.check(hall('E.K#K .P.## ...T.'), BUILT_IN_CATALOGUE)).toMatchObject([
      { severity: 'warning', code: 'unreachable' },
    ]);
  });

  test("includes the points of the boss's route", () => {
    const route = [
      { x: 5, y: 0 },
      { x: 4, y: 0 },
      { x: 2, y: 0 },
      { x: 40, y: 0 },
    ];
    const errors = errorsOf(hall('E.K.#. .P.T#.', { boss: {} }, [{ type: 'boss', x: 1, y: 0, route }]));
    expect(errors.map(({ code, path }) => `${code} ${path.join('.')}`)).toEqual([
      'unreachable objects.3.route.0',
      'bad-cell objects.3.route.1',
      'bad-cell objects.3.route.2',
      'off-map objects.3.route.3',
    ]);
  });
});

test.each([
  [{ orders: { waterPercent: 10 } }, 'the hall has no bar, but guests ask for water'],
  [{ orders: { stepsPercent: 100 } }, 'the hall has no cutlery station, but orders in steps need cutlery'],
  [
    { guests: { vipPercent: 5, vipItemPercent: 5 } },
    'the hall has no cigar-cutter station, but VIPs ask for one',
  ],
  [{ chaos: { djLightsRate: 1 } }, 'the hall has no DJ, but chaos has DJ effects'],
  [
    { guests: { vipPercent: 60, calmPercent: 60 } },
    'calm, impatient and VIP guests add up to 120%, which is over 100%',
  ],
  [{ tips: { leastCoins: 20 } }, 'the least tip, 20, is above the most, 10'],
  [
    { goal: 100 },
    expect.stringMatching(
      /^serving the goal of 100 takes at least [\d.]+ seconds, but the time limit is 60 seconds$/,
    ),
  ],
])('the rules %j are an error', (rules, message) => {
  expect(messages(banquet('.PK T..', rules))).toEqual([message]);
});

test.each([
  [{ type: 'bar', x: 3, y: 0 }, 'bar "bar-1" overlaps kitchen "kitchen-1"'],
  [{ type: 'bar', x: 0, y: 0 }, 'bar "bar-1" is on a wall at (0, 0)'],
  [{ type: 'drunk', x: 1, y: 1 }, 'drunk "drunk-1" starts on the player\'s cell'],
  [{ type: 'drunk', x: 0, y: 2, width: 2 }, 'drunk "drunk-1" is always 1 x 1'],
  [{ type: 'waiter', x: 90, y: 90 }, 'waiter "waiter-1" at (90, 90) does not fit on the 4 x 3 map'],
])('the object %j is an error', (object, message) => {
  expect(messages(hall(ROOM, {}, [object]))).toEqual([message]);
});

test('nothing throws where the player or a needed counter is off the map', () => {
  expect(errorsOf({ ...hall(ROOM), player: { x: 50, y: 50 } })).toMatchObject([{ code: 'off-map' }]);
  expect(errorsOf(hall('E... .P.T', {}, [{ type: 'kitchen', x: 20, y: 20 }]))[0].code).toBe('off-map');
});

test.each([
  [
    '"timeLimitSeconds": 75',
    '"timeLimitSeconds": -5',
    'rules.timeLimitSeconds is -5, but must be at least 1',
  ],
  ['"timeLimitSeconds": 75', '"timeLimitSeconds": 1801', 'at most 1800 seconds'],
  ['"vipPercent": 15', '"pairPercent": 130', 'rules.guests.pairPercent is 130, but must be at most 100'],
  ['"waiter": "waiter-1"', '"waiter": "walter"', 'is given to "walter", but the waiters are "waiter-1"'],
  ['"#................#"', '"#......#"', 'has 8 cells, but width is 18'],
])('a bad value gets a message at its line: %s as %s', (good, bad, message) => {
  const text = formatFile(sample('banquet 2')).replace(good, bad);
  const line = text.split('\n').findIndex((each) => each.includes(bad)) + 1;
  expect(problemsOf(checkLevel(text))[0]).toMatchObject({ line, message: expect.stringContaining(message) });
});

test('things that will do nothing are warnings', () => {
  const level = hall('E..K nPW. ...T', {}, [{ type: 'boss', x: 1, y: 0 }]);
  expect(
    shiftKind.check(level, BUILT_IN_CATALOGUE).map(({ severity, message }) => `${severity}: ${message}`),
  ).toEqual([
    'warning: snack "snack-1" does nothing, since the rules have no energy section',
    'warning: waiter "waiter-1" has no tables, and only stands there',
    'warning: boss "boss-1" stays away, since the rules have no boss section',
  ]);
});

test('a level from an older engine opens whole, with a warning to recompute', () => {
  const checked = checkValue({ ...sample('diner 1'), optimalEngine: 0 });
  expect(checked.playable).toBeDefined();
  expect(checked.findings).toMatchObject([
    { severity: 'warning', path: ['optimalEngine'], message: expect.stringContaining('recomputes') },
  ]);
});
