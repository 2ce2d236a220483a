import { expect, test } from 'vitest';
import { problemsOf } from '../../../../core/check/check-level';
import { formatFile } from '../../../../core/json/format';
import { valueAt, withValue } from '../../../../core/json/value';
import { checkLevel, checkValue } from '../../../built-in';
import { banquet, sample } from './halls';

const findingsOf = (rules, more = {}, picture = 'KP.T W..t') =>
  checkValue({ ...banquet(picture, rules), formatVersion: 2, ...more })
    .findings.filter(({ code }) => code !== 'draft')
    .map(({ severity, path, message }) => `${severity} at ${path.join('.')}: ${message}`);
const order = (table, ...items) => ({ type: 'order', atSeconds: 5, table, items });

test.each([
  [
    [order('table-9', 'meat')],
    `error at rules.timeline.0.table: the order at 5 s is at "table-9", but the hall has no such table; the player's tables are "table-1"`,
  ],
  [
    [order('table-2', 'meat')],
    `error at rules.timeline.0.table: the order at 5 s is at "table-2", which "waiter-1" serves; the player's tables are "table-1"`,
  ],
  [
    [{ type: 'mishap', atSeconds: 5, table: 'gone' }],
    'error at rules.timeline.0.table: the mishap at 5 s is at "gone", but the hall has no such table; the tables are "table-1", "table-2"',
  ],
  [
    [order('table-1', 'meat', 'soup')],
    'error at rules.timeline.0.items.1: the order at 5 s asks for "soup", which nobody serves; the items are "water", "meat", "dessert", "drink", "cutlery", "cigar-cutter"',
  ],
  [
    [order('table-1', 'water')],
    'error at rules.timeline.0.items.0: the hall has no bar, but the order at 5 s asks for "water"',
  ],
  [
    [order('table-1', 'cutlery')],
    'error at rules.timeline.0.items.0: the hall has no cutlery station, but the order at 5 s asks for "cutlery"',
  ],
  [
    [{ type: 'mishap', atSeconds: 5, kind: 'djSound' }],
    'error at rules.timeline.0: the hall has no DJ, but the mishap at 5 s is a DJ effect',
  ],
  [
    [{ type: 'wave', atSeconds: 60 }],
    'error at rules.timeline.0.atSeconds: the wave at 60 s never comes, since the shift ends at 60 s',
  ],
  [
    [{ type: 'boss', atSeconds: 5 }],
    "warning at rules.timeline.0: the boss's entrance at 5 s does nothing without a boss in the hall and a boss section in the rules",
  ],
  [
    [
      { type: 'lull', atSeconds: 2, forSeconds: 20 },
      { type: 'wave', atSeconds: 5 },
    ],
    'warning at rules.timeline.1: the wave at 5 s lies wholly in a lull, where no party comes',
  ],
  [
    [{ type: 'lull', atSeconds: 0, forSeconds: 90 }],
    expect.stringMatching(/^error at rules.goal: serving the goal of 1 takes at least 90/),
  ],
])('the timeline %j gets a message with its place', (timeline, finding) => {
  expect(findingsOf({ timeline })).toEqual([finding]);
});

test.each([
  [
    [{ name: 'tea' }, { name: 'tea' }],
    'error at rules.menu.1.name: the menu already has an item called "tea"',
  ],
  [
    [{ name: 'cutlery' }],
    'error at rules.menu.0.name: "cutlery" is what a station holds, and cannot be on the menu',
  ],
  [
    [{ name: 'tea', source: 'table-1' }],
    'error at rules.menu.0.source: "tea" is fetched from "table-1", but the sources are "kitchen", "bar", "kitchen-1"',
  ],
  [
    [{ name: 'tea', source: 'bar' }],
    'error at rules.menu.0.source: the hall has no bar, but "tea" is fetched from it',
  ],
  [
    [{ name: 'tea', weight: 0 }],
    'error at rules.menu: every item of the menu has a weight of 0, so guests have nothing to order',
  ],
  [
    [{ name: 'tea' }, { name: 'pie', weight: 0 }],
    'warning at rules.menu.1: "pie" has a weight of 0, and no order of the timeline asks for it',
  ],
])('the menu %j gets a message with its place', (menu, finding) => {
  expect(findingsOf({ menu })).toEqual([finding]);
});

test('a counter that only the menu needs must be within reach', () => {
  expect(findingsOf({ menu: [{ name: 'tea', source: 'station-1' }] }, {}, 'KPT#c')).toEqual([
    'error at objects.2: station "station-1" at (4, 0) cannot be reached by the player',
  ]);
});

test('a goal of more tips than the guests can leave is impossible', () => {
  expect(findingsOf({ tips: { goalCoins: 5000 } })).toEqual([
    expect.stringMatching(
      /^error at rules.tips.goalCoins: the goal of 5000 coins needs the tips of at least 500 guests, and serving them takes at least/,
    ),
  ]);
  expect(findingsOf({ tips: { goalCoins: 5, leastCoins: 0, mostCoins: 0 } })).toEqual([
    'error at rules.tips.goalCoins: the goal of 5 coins cannot be collected, since guests leave no tips',
  ]);
});

test('stars must rise, and count something that the level has', () => {
  expect(findingsOf({}, { stars: { one: 5, two: 4, three: 9 } })).toEqual([
    'error at stars.two: two stars need 4, which is less than the 5 for one',
    'warning at stars: stars are given for tips, but the rules have no tips section',
  ]);
});

test('stars that no win can earn get a warning', () => {
  const stars = { one: 0, two: 200, three: 300 };
  expect(findingsOf({ timeLimitSeconds: 60 }, { stars: { ...stars, for: 'seconds-left' } })).toEqual([
    'warning at stars.two: two stars need 200 s to spare, but the shift lasts 60 s',
  ]);
  const diner = { ...sample('diner 1'), formatVersion: 2, stars: { ...stars, for: 'guests' } };
  expect(checkValue(diner).findings.map(({ message }) => message)).toEqual([
    'two stars need 200 guests, but a diner ends at its goal of 4',
  ]);
});

test('a boss who comes in after the last lull cannot come by in one', () => {
  const warningsWith = (atSeconds) => {
    const timeline = [
      { type: 'lull', atSeconds: 10, forSeconds: 10 },
      { type: 'boss', atSeconds },
    ];
    return checkValue(withValue(sample('banquet 2'), ['rules', 'timeline'], timeline))
      .findings.filter(({ code }) => code === 'no-effect')
      .map(({ message }) => message);
  };
  expect([warningsWith(15), warningsWith(20)]).toEqual([
    [],
    ['the boss comes by in lulls, but the last is over before he comes in'],
  ]);
});

test('any wrong value in a timeline or a menu gets one error on its line, and none elsewhere', () => {
  const { optimalSolution, optimalActionCount, optimalIterations, ...level } = sample('banquet 3');
  const paths = ['menu', 'timeline'].flatMap((list) =>
    level.rules[list].flatMap((entry, index) => Object.keys(entry).map((key) => ['rules', list, index, key])),
  );
  for (const path of paths)
    for (const wrong of [null, typeof valueAt(level, path) === 'number' ? -1 : {}]) {
      const problems = problemsOf(checkLevel(formatFile(withValue(level, path, wrong))));
      const errors = problems.filter(({ severity, code }) => severity === 'error' && code !== 'draft');
      expect(
        errors.map((error) => error.path.slice(0, 3)),
        `${path.join('.')}: ${JSON.stringify(wrong)}`,
      ).toEqual([path.slice(0, 3)]);
    }
});
