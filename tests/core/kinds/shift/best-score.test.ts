import { expect, test } from 'vitest';
import { inlineRunner } from '../../../../core/jobs/task-runner';
import { playBot } from '../../../../core/kinds/shift/bots/bot-run';
import { shiftKind } from '../../../../core/kinds/shift/kind';
import { cachedRoutes } from '../../../../core/kinds/shift/routes';
import { BOT_NAMES } from '../../../../core/level/difficulty';
import { searchBestScore, searchPar, whyNoBestScore } from '../../../../core/par/search';
import { banquet, hall, sample } from './halls';
import { busyHalls } from './random-halls';
import { shuffledRunner, stoppingRunner } from './runners';

const ONE_AT_A_TIME = { maxActive: 1, arrivalSeconds: 2 };

async function bestScore(level, runner = inlineRunner) {
  const result = await searchBestScore(level, { runner });
  const { solution, ...counts } = result.win;
  expect(shiftKind.replay(level, solution)).toMatchObject({ outcome: 'won', tips: result.tips, ...counts });
  return result;
}

test('even its first round has the tips of every bot that wins', async () => {
  let compared = 0;
  for (const level of [sample('diner 2'), sample('banquet 3'), ...busyHalls(3, 700)]) {
    const runs = BOT_NAMES.map((bot) => playBot(cachedRoutes(level), bot, level.seed, {}));
    const coins = runs.filter(({ outcome }) => outcome === 'won').map((run) => run.coins);
    if (coins.length === 0) continue;
    compared++;
    expect((await bestScore(level, stoppingRunner(8))).tips).toBeGreaterThanOrEqual(Math.max(...coins));
  }
  expect(compared).toBeGreaterThan(2);
});

test('a banquet is played on after its goal, with the same answer on any runner', async () => {
  const tips = { leastCoins: 5, mostCoins: 5 };
  const level = banquet('KP...T', { timeLimitSeconds: 12, guests: ONE_AT_A_TIME, tips });
  const best = await bestScore(level);
  expect(best.tips).toBeGreaterThanOrEqual(15);
  expect(await bestScore(level, shuffledRunner(3))).toEqual(best);
});

test('a diner puts off its last payment for as many risky acts as time allows', async () => {
  const level = hall('E.P......f #T##K#####', {
    goal: 1,
    timeLimitSeconds: 30,
    guests: ONE_AT_A_TIME,
    patience: { queueSeconds: 60, orderSeconds: 60, paySeconds: 60 },
    kitchen: { cookSeconds: 1 },
    risks: { bonusCoins: 10, holdSeconds: 1, cooldownSeconds: 5 },
  });
  expect((await bestScore(level)).tips).toBe(50);
});

test('a search that is stopped at once gives the stored win, with its tips', async () => {
  const level = sample('diner 3');
  expect((await bestScore(level, stoppingRunner(0))).win.solution).toEqual(level.optimalSolution);
});

test('a shift says why it has no tips to earn', () => {
  expect(whyNoBestScore(banquet('KP.T'))).toMatch(/tips are off.*no bar or dancefloor/);
  expect(whyNoBestScore(banquet('KP.T f...', { risks: { bonusCoins: 0 } }))).toMatch(/pays 0 coins/);
  expect(whyNoBestScore(banquet('KP.T f...'))).toBeUndefined();
  expect(whyNoBestScore(banquet('KP.T', { tips: {} }))).toBeUndefined();
});

test('par collects a goal of tips, and no more', async () => {
  const tips = { leastCoins: 5, mostCoins: 5, goalCoins: 10 };
  const level = {
    ...banquet('KP...T', { timeLimitSeconds: 20, guests: ONE_AT_A_TIME, tips }),
    formatVersion: 2,
  };
  const { win } = await searchPar(level, { runner: inlineRunner });
  expect(shiftKind.replay(level, win.solution)).toMatchObject({ outcome: 'won', tips: 10 });
  expect(playBot(cachedRoutes(level), 'expert', 1, {}).goalAt).toBeGreaterThan(win.cycles);
});
