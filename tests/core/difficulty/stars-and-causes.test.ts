import { expect, test } from 'vitest';
import { measureOn } from '../../../core/difficulty/curve';
import { inlineRunner } from '../../../core/jobs/task-runner';
import { spreadOf } from '../../../core/kinds/shift/bots/spread';
import { ownSeedTask } from '../../../core/kinds/shift/bots/suggest-stars';
import { shiftKind } from '../../../core/kinds/shift/kind';
import { QUICK, shift, STARVED } from './shifts';

const rate = (level) => measureOn(inlineRunner)(level, 20, 1);
const suggest = async (level) => shiftKind.suggestStars(level, await rate(level), inlineRunner);
const banquet = (rules) => ({
  ...shift(1, 'Ball', { timeLimitSeconds: 30, goal: 2, boss: undefined, ...rules }, 'banquet'),
  formatVersion: 2,
});
const BUSY = { maxActive: 3, arrivalSeconds: 0.5, eatSeconds: 1 };

test('a spread is made of figures that runs had', () => {
  expect(spreadOf([7])).toEqual({ min: 7, low: 7, median: 7, high: 7, max: 7 });
  const figures = Array.from({ length: 21 }, (_, index) => 100 - 5 * index);
  expect(spreadOf(figures)).toEqual({ min: 0, low: 10, median: 50, high: 90, max: 100 });
});

test.each([
  ['tips', banquet({ guests: { ...BUSY, vipPercent: 40 }, tips: {} })],
  ['guests', banquet({ guests: BUSY, tips: undefined })],
  ['guests', banquet({ guests: BUSY, tips: { leastCoins: 0, mostCoins: 0 } })],
  ['seconds-left', shift(1, 'Lunch', { ...QUICK, tips: undefined })],
])('stars for %s rise, and three were reached on the level’s own seed', async (measure, level) => {
  for (const seed of [1, 2, 3]) {
    const suggestions = await suggest({ ...level, seed });
    expect(suggestions[0].for).toBe(measure);
    const tries = Array.from({ length: 10 }, (_, attempt) =>
      ownSeedTask.run({ level: { ...level, seed }, attempt }),
    );
    for (const stars of suggestions) {
      expect(stars.one < stars.two && stars.two < stars.three).toBe(true);
      expect(stars.three).toBeLessThanOrEqual(Math.max(...tries.map((figures) => figures?.[stars.for] ?? 0)));
    }
  }
});

test('no stars are suggested for a level that no bot wins', async () => {
  expect(await suggest(banquet({ goal: 90 }))).toEqual([]);
});

test.each([
  ['too few orders', /come sooner/, STARVED],
  ['too little time', /more time/, { guests: BUSY, goal: 30 }],
  ['too few tips', /goal of tips/, { tips: { goalCoins: 900 } }],
  ['guests who wait too long', /more patience/, { guests: BUSY, patience: { requestSeconds: 3 } }],
  [
    'the boss',
    /the boss slower/,
    { boss: { rangeCells: 30, angleDegrees: 360, idleSeconds: 0.1, onIdle: 'firing' } },
  ],
  [
    'exhaustion',
    /less energy/,
    { guests: BUSY, goal: 12, energy: { runDrain: 100, workDrain: 100, longWorkSeconds: 0, pauseGain: 1 } },
  ],
])('advice on a level that is lost to %s fits that cause', async (cause, remedy, rules) => {
  const [losses] = (await rate(banquet(rules))).parts;
  expect([losses.cause, losses.points > 10]).toEqual([cause, true]);
  expect(shiftKind.advice('easier', losses)).toMatch(remedy);
});
