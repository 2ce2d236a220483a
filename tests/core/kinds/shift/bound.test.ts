// The lower bound and the planner on tiny halls with timelines and menus, against a search of every run.
import { expect, test } from 'vitest';
import { inlineRunner } from '../../../../core/jobs/task-runner';
import { playBot } from '../../../../core/kinds/shift/bots/bot-run';
import { Hall } from '../../../../core/kinds/shift/engine/hall';
import { shiftKind } from '../../../../core/kinds/shift/kind';
import { EFFORT, lowerBound } from '../../../../core/kinds/shift/planner/lower-bound';
import { cachedRoutes } from '../../../../core/kinds/shift/routes';
import { busyAuthoredHalls, tinyAuthoredHalls } from './authored-halls';
import { optimumOf } from './every-run';
import { banquet, hall } from './halls';

const QUICK = { timeLimitSeconds: 1, movement: { walkSpeed: 25, runSpeed: 25, hands: 3 } };
const PACE = { maxActive: 2, arrivalSeconds: 0.04, menuSeconds: 0.04, eatSeconds: 0.04 };

function expectValidBound(level) {
  const optimum = optimumOf(level);
  for (const effort of optimum ? [1, EFFORT.thorough] : [])
    expect(lowerBound(new Hall(level), level.seed, effort)).toBeLessThanOrEqual(optimum.cycles);
  return optimum;
}

test('the bound is never above the optimum, and a par that is proven is the optimum', async () => {
  let proven = 0;
  for (const level of tinyAuthoredHalls(20, 200)) {
    const optimum = expectValidBound(level);
    const { status, win } = await shiftKind.solve(level, { runner: inlineRunner });
    expect(win === undefined).toBe(optimum === undefined);
    if (win) expect(shiftKind.compare(win, optimum)).toBeGreaterThanOrEqual(0);
    if (status === 'proven') expect(win).toMatchObject(optimum);
    proven += Number(status === 'proven');
  }
  expect(proven).toBeGreaterThanOrEqual(10);
});

test.each([
  [
    "a diner's later party has the quicker dish",
    hall('EP.K #TT#', {
      ...QUICK,
      goal: 1,
      hearts: 1,
      guests: PACE,
      menu: [{ name: 'slow', cookSeconds: 0.6 }, { name: 'quick' }],
    }),
  ],
  [
    'what was fetched for an order of the timeline is given to a later guest',
    banquet('KP......T .......T.', {
      ...QUICK,
      guests: PACE,
      menu: [{ name: 'tea' }],
      timeline: [
        { type: 'lull', atSeconds: 0, forSeconds: 0.28 },
        { type: 'order', atSeconds: 0, table: 'table-1', items: ['tea'] },
      ],
    }),
  ],
  [
    'one mixed order feeds two others',
    banquet('KP...TT ....T..', {
      ...QUICK,
      goal: 3,
      guests: PACE,
      orders: { mixedPercent: 50 },
      menu: [{ name: 'tea' }, { name: 'pie' }],
    }),
  ],
])('the bound holds where %s', (_, level) => {
  const optima = [1, 2, 3, 4].map((seed) => expectValidBound({ ...level, seed, formatVersion: 2 }));
  expect(optima.some(Boolean)).toBe(true);
});

test('no bot meets the goal of a crowded hall before the bound', () => {
  const gaps = busyAuthoredHalls(30, 300).flatMap((level) => {
    const { goalAt, outcome } = playBot(cachedRoutes(level), 'expert', level.seed, {});
    return outcome === 'won' ? goalAt - lowerBound(new Hall(level), level.seed, EFFORT.quick) : [];
  });
  expect(gaps.length).toBeGreaterThan(5);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0);
});
