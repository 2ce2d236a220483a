import { beforeAll, describe, expect, test } from 'vitest';
import { withValue } from '../../../../core/json/value';
import { Bot } from '../../../../core/kinds/shift/bots/bot';
import { botInputs, playBot, playUntil } from '../../../../core/kinds/shift/bots/bot-run';
import { PROFILES } from '../../../../core/kinds/shift/bots/profiles';
import { startRun } from '../../../../core/kinds/shift/engine/step';
import { INPUT } from '../../../../core/kinds/shift/inputs';
import { cachedRoutes } from '../../../../core/kinds/shift/routes';
import { fidget } from '../../../../core/kinds/shift/steering';
import { wilsonInterval } from '../../../../core/level/intervals';
import { shiftKind } from '../../../../core/kinds/shift/kind';
import { Play } from '../../../../core/kinds/shift/play';
import { inlineRunner } from '../../../../core/jobs/task-runner';
import { shuffledRunner } from './runners';
import { BANQUETS, banquet, DINERS, hall, sample, steadyBanquet } from './halls';

const measure = (level, runs, runner = inlineRunner, seed = 1) =>
  shiftKind.measure(level, { runner, runs, seed });
const changed = (name, path, value) => withValue(sample(name), ['rules', ...path.split('.')], value);

test('a bot that starts beside the bar, with nothing to do, starts its run with a direction', () => {
  const level = hall('BP.cK ..f.T', { service: 'banquet', goal: 1, tips: {} });
  const routes = cachedRoutes(level);
  const bot = new Bot(startRun(routes.hall, 1), routes, PROFILES.expert);
  const input = bot.decide();
  expect([bot.memory.goesForRisk, input === INPUT.risk]).toEqual([true, false]);
  expect(playBot(routes, 'expert', 1, {}).cycle).toBeGreaterThan(0);
});

describe('the samples', () => {
  const measured = {};
  beforeAll(async () => {
    for (const name of [...DINERS, ...BANQUETS]) measured[name] = await measure(sample(name), 100);
  });

  test.each([[DINERS], [BANQUETS]])('rise in difficulty, beyond the intervals: %s', (names) => {
    for (const [index, name] of names.slice(1).entries())
      expect(measured[name].interval[0]).toBeGreaterThan(measured[names[index]].interval[1]);
  });

  test('are no harder for a better bot', () => {
    for (const { bots } of Object.values(measured)) {
      expect(bots.expert.interval[1]).toBeGreaterThanOrEqual(bots.regular.winRate);
      expect(bots.regular.interval[1]).toBeGreaterThanOrEqual(bots.novice.winRate);
      expect(bots.expert.score).toBeLessThan(bots.regular.score);
      expect(bots.regular.score).toBeLessThan(bots.novice.score);
    }
  });

  test("begin within a novice's reach, and end beyond it", () => {
    for (const name of ['diner 1', 'banquet 1'])
      expect(measured[name].bots.novice.winRate).toBeGreaterThanOrEqual(0.9);
    const { expert, novice } = measured['banquet 4'].bots;
    expect(expert.winRate).toBeGreaterThanOrEqual(0.35);
    expect(expert.winRate).toBeLessThanOrEqual(0.8);
    expect(novice.winRate).toBeLessThan(0.15);
  });

  test.each([
    ['banquet 3', ['boss'], 8],
    ['banquet 4', ['boss'], 8],
    ['banquet 4', ['dancer', 'drunk'], 5],
  ])('%s scores lower without %j, by %i or more', async (name, types, points) => {
    const level = sample(name);
    const without = { ...level, objects: level.objects.filter(({ type }) => !types.includes(type)) };
    expect(measured[name].score - (await measure(without, 100)).score).toBeGreaterThanOrEqual(points);
  });

  test('are lost twice as often, on Hard, by an expert who paces about in place of faking work', () => {
    class Pacer extends Bot {
      decide() {
        const input = super.decide();
        return input === INPUT.fakeWork ? fidget(this.run, this.routes) : input;
      }
    }
    const routes = cachedRoutes(sample('banquet 4'));
    const losses = (Player) =>
      Array.from(
        { length: 100 },
        (_, seed) => new Player(startRun(routes.hall, seed), routes, PROFILES.expert),
      ).filter((bot) => {
        playUntil(bot, Infinity);
        return bot.run.outcome !== 'won';
      }).length;
    expect(losses(Pacer)).toBeGreaterThanOrEqual(2 * losses(Bot));
  });

  test('have scores that their parts add up to', () => {
    for (const { score, parts } of Object.values(measured)) {
      expect(parts.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(score);
      expect(parts.reduce((sum, { most }) => sum + most, 0)).toBe(100);
    }
  });

  test('name the seed of each failed run, which fails in that way when watched', () => {
    const { failures, winRate } = measured['banquet 4'].bots.novice;
    expect(failures.flatMap(({ seeds }) => seeds)).toHaveLength(Math.round(100 * (1 - winRate)));
    expect(failures.length).toBeGreaterThan(2);
    for (const { cause, seeds } of failures) {
      const play = new Play(sample('banquet 4'), seeds[0]);
      play.seek(botInputs(sample('banquet 4'), 'novice', seeds[0]));
      const { outcome, firedFor } = play.view().ending;
      expect(firedFor ? `fired for ${firedFor}` : outcome.replaceAll('-', ' ')).toBe(cause);
    }
  });

  test('have heat where things happen', () => {
    const level = sample('banquet 4');
    const { heat, guestsLost } = measured['banquet 4'].bots.novice;
    const hot = (name) => heat[name].flatMap((total, cell) => (total > 0 ? cell : []));
    const tables = level.objects
      .filter(({ type, waiter }) => type === 'table' && !waiter)
      .map(({ x, y }) => y * level.width + x);
    expect(hot('lost')).toEqual(tables.sort((a, b) => a - b));
    expect(heat.lost.reduce((sum, total) => sum + total)).toBeCloseTo(100 * guestsLost);
    for (const name of ['walked', 'blocked', 'caught', 'watched'])
      expect(new Set(hot(name).map((cell) => level.map.join('')[cell]))).toEqual(new Set('.'));
    expect(hot('watched')).toEqual(expect.arrayContaining(hot('caught')));
  });
});

test.each([
  ['diner 2', 'goal', [2, 4, 10, 14, 30, 40]],
  ['diner 2', 'timeLimitSeconds', [600, 300, 120, 90, 40, 20]],
  ['banquet 3', 'goal', [3, 6, 15, 19, 30, 60]],
])('%s gets harder with each step of %s, also where all bots win or all lose', async (name, path, values) => {
  const scores = [];
  for (const value of values) scores.push((await measure(changed(name, path, value), 10)).score);
  for (const [index, score] of scores.slice(1).entries()) expect(score).toBeGreaterThan(scores[index]);
});

test.each([
  ['diner 3', 'patience.foodSeconds', [80, 25, 18, 14]],
  ['banquet 3', 'patience.requestSeconds', [40, 18, 10, 6, 3]],
])('%s is never easier with less %s, beyond the interval', async (name, path, values) => {
  const results = [];
  for (const value of values) results.push(await measure(changed(name, path, value), 15));
  for (const [index, { interval }] of results.slice(1).entries())
    expect(interval[1]).toBeGreaterThan(results[index].score);
  expect(results.at(-1).interval[0]).toBeGreaterThan(results[0].interval[1]);
});

test('any runner measures the same, and another seed plays other runs', async () => {
  const level = sample('banquet 4');
  const alone = await measure(level, 30);
  expect(await measure(level, 30, shuffledRunner(4))).toEqual(alone);
  const seedsOf = ({ bots }) => bots.novice.failures.flatMap(({ seeds }) => seeds);
  expect(
    seedsOf(await measure(level, 10, inlineRunner, 2)).filter((seed) => seedsOf(alone).includes(seed)),
  ).toEqual([]);
});

test('a bot knows nothing of what is still to come', () => {
  const level = steadyBanquet(2);
  const surprise = { ...level, rules: { ...level.rules, boss: { mode: 'entrance', entranceSeconds: 40 } } };
  const later = { ...level, rules: { ...level.rules, boss: { mode: 'entrance', entranceSeconds: 60 } } };
  const [soon, late] = [surprise, later].map((each) => botInputs(each, 'expert', 3));
  expect(soon.slice(0, 1000)).toEqual(late.slice(0, 1000));
  expect(soon).not.toEqual(late);
});

test('the bolder bots take risks, and stop before the boss sees them', () => {
  const level = banquet('KP.T............ f...............', { boss: {} }, [
    { type: 'boss', x: 15, y: 1, route: [{ x: 2, y: 1 }] },
  ]);
  const runsOf = (bot) => [1, 2, 3, 4, 5, 6].map((seed) => playBot(cachedRoutes(level), bot, seed, {}));
  const [novice, expert] = ['novice', 'expert'].map(runsOf);
  expect(novice.filter(({ coins }) => coins > 0)).toEqual([]);
  expect(expert.map(({ coins, outcome }) => coins > 0 && outcome)).toEqual(Array(6).fill('won'));
});

test('a bot leaves orders waiting for tips only where the goal needs them', () => {
  const coinsWith = (goalCoins) => {
    const rules = {
      timeLimitSeconds: 30,
      guests: { arrivalSeconds: 0.2, eatSeconds: 0 },
      tips: { goalCoins, expirySeconds: 1 },
    };
    const level = { ...banquet('KP.......T .......... T........T', rules), formatVersion: 2 };
    return playBot(cachedRoutes(level), 'expert', 1, {}).coins;
  };
  expect(coinsWith(500)).toBeGreaterThan(2 * coinsWith(0));
});

test('Wilson intervals are those of the formula', () => {
  expect(wilsonInterval(50, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  expect(wilsonInterval(0, 10)).toEqual([0, expect.closeTo(0.2775, 3)]);
});
