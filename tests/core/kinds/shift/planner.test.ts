import { describe, expect, test } from 'vitest';
import { shiftKind } from '../../../../core/kinds/shift/kind';
import { BOT_NAMES } from '../../../../core/level/difficulty';
import { searchPar } from '../../../../core/par/search';
import { playBot } from '../../../../core/kinds/shift/bots/bot-run';
import { Hall } from '../../../../core/kinds/shift/engine/hall';
import { EFFORT, lowerBound } from '../../../../core/kinds/shift/planner/lower-bound';
import { SHIFT_TEMPLATES } from '../../../../core/kinds/shift/templates';
import { cachedRoutes } from '../../../../core/kinds/shift/routes';
import { Stopped, inlineRunner } from '../../../../core/jobs/task-runner';
import { checkValue } from '../../../built-in';
import { shuffledRunner, stoppingRunner } from './runners';
import { optimumOf } from './every-run';
import { BANQUETS, banquet, DINERS, hall, sample } from './halls';
import { busyHalls, tinyHalls } from './random-halls';

const draftOf = ({ optimalSolution, optimalActionCount, optimalIterations, ...level }) => level;
const solve = (level, runner = inlineRunner) => shiftKind.solve(level, { runner });

const firstRounds = (level) => searchPar(level, { runner: stoppingRunner(10) });

function expectReplays(level, { solution, actions, cycles }) {
  expect(shiftKind.replay({ ...level, optimalSolution: solution })).toMatchObject({
    outcome: 'won',
    actions,
    cycles,
    faults: [],
  });
}

test('on tiny halls the bound is never above the optimum, and the planner is never below it and nearly always at it', async () => {
  const matches = [];
  for (const level of tinyHalls(30)) {
    const optimum = optimumOf(level);
    const { status, win } = await solve(level);
    if (!optimum) {
      expect(win).toBeUndefined();
      continue;
    }
    for (const effort of [1, EFFORT.thorough])
      expect(lowerBound(new Hall(level), level.seed, effort)).toBeLessThanOrEqual(optimum.cycles);
    expectReplays(level, win);
    expect(shiftKind.compare(win, optimum)).toBeGreaterThanOrEqual(0);
    if (status === 'proven') expect(win).toMatchObject(optimum);
    matches.push(shiftKind.compare(win, optimum) === 0);
  }
  expect(matches.length).toBeGreaterThanOrEqual(20);
  expect(matches.filter(Boolean).length / matches.length).toBeGreaterThanOrEqual(0.95);
});

test('on crowded halls every win replays, and no run meets the goal before the bound', async () => {
  let wins = 0;
  for (const level of busyHalls(8, 500)) {
    const { win, status, lowerBound: bound } = await firstRounds(level);
    expect(status).not.toBe('proven');
    if (!win) continue;
    wins++;
    expectReplays(level, win);
    expect(win.cycles).toBeGreaterThanOrEqual(bound);
  }
  expect(wins).toBeGreaterThan(4);
});

describe.each([...DINERS, ...BANQUETS])('%s', (name) => {
  const level = sample(name);

  test('has a par that replays, within 10% of the lower bound, and nothing to warn of', () => {
    expect(checkValue(level).findings).toEqual([]);
    const bound = lowerBound(new Hall(level), level.seed, EFFORT.thorough);
    expect(level.optimalIterations).toBeGreaterThanOrEqual(bound);
    expect(level.optimalIterations).toBeLessThan(1.1 * bound);
  });

  test('has a par that no bot beats', () => {
    for (const bot of BOT_NAMES)
      expect(playBot(cachedRoutes(level), bot, level.seed, {}).goalAt).toBeGreaterThan(
        level.optimalIterations,
      );
  });
});

test.each(['diner', 'banquet'])('the %s template can be won as it stands', async (name) => {
  const { id, slug, title } = sample('diner 1');
  const level = { id, slug, title, ...SHIFT_TEMPLATES[name] };
  expect(checkValue(level).findings.map(({ code }) => code)).toEqual(['draft']);
  expectReplays(level, (await firstRounds(level)).win);
});

describe.each([
  ['diner', hall],
  ['banquet', banquet],
])('in a %s', (_, make) => {
  const par = async (row) => (await firstRounds(make(`#E####### ${row} ##T######`, { goal: 2 }))).win.cycles;

  test('moving the kitchen away raises par, and so does a spill on the route', async () => {
    const near = await par('#P...K..#');
    expect(await par('#P.....K#')).toBeGreaterThan(near);
    expect(await par('#P.s.K..#')).toBeGreaterThan(near);
  });
});

test('a walled-off kitchen makes a draft that says so, with nothing to search', () => {
  const level = sample('diner 1');
  const { playable, findings } = checkValue({
    ...level,
    map: level.map.with(1, '#####...###').with(2, '#....###..#'),
  });
  expect(playable).toBeUndefined();
  expect(findings[0].message).toMatch(/^kitchen .* cannot be reached/);
});

test('a goal that the bound rules out is unsolvable, and one that is only not found is not called so', async () => {
  const level = draftOf(sample('diner 2'));
  expect(await solve({ ...level, rules: { ...level.rules, timeLimitSeconds: 40 } })).toMatchObject({
    status: 'unsolvable',
    note: expect.stringContaining('takes at least'),
  });
  const doomed = banquet('KP......T', {
    hearts: 1,
    patience: { requestSeconds: 1 },
    energy: {},
    movement: { runSpeed: 5 },
    guests: { maxActive: 1 },
  });
  expect(await firstRounds(doomed)).toMatchObject({
    status: 'not-found',
    note: expect.stringContaining('out of hearts with 0 of 1 served'),
  });
});

test('any runner finds the same par', async () => {
  const level = draftOf(sample('banquet 4'));
  const alone = await solve(level);
  expect(await solve(level, shuffledRunner(3))).toEqual(alone);
  expect(alone.win.cycles).toBeLessThan(1.1 * alone.lowerBound);
});

test('a stored win is the first thing reported, and is kept until it is beaten', async () => {
  const level = sample('diner 3');
  const stored = {
    actions: level.optimalActionCount,
    cycles: level.optimalIterations,
    solution: level.optimalSolution,
  };
  expect(await searchPar(level, { runner: stoppingRunner(1) })).toMatchObject({
    status: 'best-found',
    win: stored,
  });
  expect(shiftKind.compare((await firstRounds(level)).win, stored)).toBeLessThanOrEqual(0);
});

test('an unlimited search goes on past the budget until it is stopped', async () => {
  const level = banquet('KP..T', { energy: {}, timeLimitSeconds: 2 });
  const spent = [];
  const runner = {
    size: 1,
    run: (task, input) =>
      spent.filter((share) => share === 1).length < 3
        ? inlineRunner.run(task, input)
        : Promise.reject(new Stopped()),
  };
  await expect(
    shiftKind.solve(level, { runner, unlimited: true, onProgress: (_, share) => spent.push(share) }),
  ).rejects.toThrow(Stopped);
  expect(spent[0]).toBe(0);
});

test('par is not called proven where slower service could leave no tip to pick up', async () => {
  const statusWith = async (tips) => (await solve(banquet('KP.T', { timeLimitSeconds: 2, tips }))).status;
  expect(await statusWith({ leastCoins: 1 })).toBe('proven');
  expect(await statusWith({ leastCoins: 0 })).toBe('best-found');
});

test('par leaves out the steps that gain no time', async () => {
  // The last request comes at a fixed time, so the two before it can share one walk to the far tables.
  const level = banquet('KP......T. #######.T.', {
    goal: 4,
    timeLimitSeconds: 20,
    guests: { maxActive: 4, arrivalSeconds: 4, eatSeconds: 0.2 },
  });
  const { win } = await solve(level);
  const eager = playBot(cachedRoutes(level), 'expert', 1, {});
  expectReplays(level, win);
  expect(win.actions).toBeLessThanOrEqual(eager.goalActions - 10);
});

test("par waits at the counter for a timed order, and for an item's cooking", async () => {
  const level = {
    ...banquet('K..P...T', {
      timeLimitSeconds: 10,
      energy: {},
      menu: [{ name: 'soup', cookSeconds: 2 }],
      timeline: [
        { type: 'lull', atSeconds: 0, forSeconds: 9 },
        { type: 'order', atSeconds: 3, table: 'table-1', items: ['soup'] },
      ],
    }),
    formatVersion: 2,
  };
  const { runCycles } = new Hall(level);
  expect((await solve(level)).win).toMatchObject({ cycles: 5 * 25 + 5 * runCycles, actions: 2 + 5 + 2 });
});
