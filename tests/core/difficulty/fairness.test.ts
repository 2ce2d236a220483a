import { describe, expect, test } from 'vitest';
import { campaignsOf } from '../../../core/campaign/campaign';
import { fairnessOf, USUAL_FAIRNESS } from '../../../core/campaign/fairness';
import { inlineRunner } from '../../../core/jobs/task-runner';
import { whyUnfair } from '../../../core/kinds/shift/fairness';
import { starvationOf } from '../../../core/kinds/shift/supply';
import { QUICK, shift, STARVED } from './shifts';

/** The verdict, with the expert's runs and the planner's tasks that it took. */
async function judged(level, figures = {}) {
  const work = { runs: 0, plannerTasks: 0 };
  const run = (task, input) => {
    if (input.seeds) work.runs += input.seeds.length;
    else work.plannerTasks++;
    return inlineRunner.run(task, input);
  };
  return { why: await whyUnfair(level, { ...USUAL_FAIRNESS, ...figures }, { size: 1, run }, true), ...work };
}

/** One guest in ten is impatient, and leaves before anyone could reach the table. */
const LOTTERY = shift(
  1,
  'Lottery',
  {
    timeLimitSeconds: 8,
    goal: 1,
    hearts: 1,
    guests: { maxActive: 1, arrivalSeconds: 20, impatientPercent: 30 },
    patience: { requestSeconds: 9, impatientPercent: 10 },
    boss: undefined,
  },
  'banquet',
);

describe('a verdict', () => {
  test('on a level that the expert wins needs no search, and only as many runs as decide it', async () => {
    const { why, runs, plannerTasks } = await judged(shift(1, 'Lunch', QUICK));
    expect([why, plannerTasks]).toEqual([undefined, 0]);
    expect(runs).toBeLessThan(300);
  });

  test('names the expert’s wins, and too few orders as the cause', async () => {
    const { why } = await judged(shift(1, 'Dull', STARVED, 'banquet'));
    expect(why).toMatch(
      /^the expert wins \d+ of \d+ runs, and must win 50%\. The cause is too few orders \(the goal is 3, and about 3 guests/,
    );
  });

  test('stops at the second seed that the planner cannot win, and follows the campaign’s figures', async () => {
    const { why } = await judged(LOTTERY);
    expect(why).toMatch(
      /^the planner must win 19 of 20 other seeds, and finds no win on 2 of the first \d+, such as seed \d+/,
    );
    expect((await judged(LOTTERY, { otherSeeds: 0 })).why).toBeUndefined();
    expect((await judged(LOTTERY, { otherSeeds: 4, plannerWinPercent: 25 })).why).toBeUndefined();
    expect((await judged(LOTTERY, { expertWinPercent: 90 })).why).toContain('must win 90%');

    const seed = Number(/such as seed (\d+)/.exec(why)[1]);
    expect(await whyUnfair({ ...LOTTERY, seed }, USUAL_FAIRNESS, inlineRunner)).toContain(
      `own seed, ${seed}`,
    );
  });
});

test('a level’s figures come before the campaign’s; in version 1 the key is the designer’s own', () => {
  const level = shift(1, 'Lunch');
  const written = {
    fairness: { otherSeeds: 5, expertWinPercent: 30 },
    levels: { [level.id]: { fairness: { expertWinPercent: 10 } } },
  };
  const read = (value) => campaignsOf([{ path: 'campaign.json', text: JSON.stringify(value) }], () => {})[0];
  expect(fairnessOf(read({ formatVersion: 2, ...written }).settings, level)).toEqual({
    otherSeeds: 5,
    plannerWinPercent: 95,
    expertWinPercent: 10,
  });
  expect(fairnessOf(read(written).settings, level)).toEqual(USUAL_FAIRNESS);
  expect(read({ fairness: 'mine' }).settingsProblems).toEqual([]);
  expect(read({ formatVersion: 2, fairness: { expertWinPercent: 101 } }).settingsProblems).toHaveLength(1);
});

test('the guests who can come follow the timeline', () => {
  const starvation = (timeline) =>
    starvationOf({ ...shift(1, 'Ball', { ...STARVED, timeline }, 'banquet'), formatVersion: 2 });
  expect(starvation([])).toBeGreaterThan(0);
  expect(starvation([{ type: 'wave', atSeconds: 0 }])).toBe(0);
  expect(starvation([{ type: 'lull', atSeconds: 2 }])).toBeGreaterThan(starvation([]));
});

test('a slow kitchen starves a diner with little room, and slow eaters a banquet', () => {
  const diner = (maxActive) =>
    shift(1, 'Lunch', {
      timeLimitSeconds: 120,
      goal: 3,
      kitchen: { cookSeconds: 30 },
      guests: { maxActive },
    });
  expect([starvationOf(diner(1)) > 0, starvationOf(diner(2))]).toEqual([true, 0]);
  const ball = (eatSeconds) =>
    shift(1, 'Ball', { timeLimitSeconds: 50, goal: 9, guests: { eatSeconds } }, 'banquet');
  expect([starvationOf(ball(60)) > 0, starvationOf(ball(4))]).toEqual([true, 0]);
});
