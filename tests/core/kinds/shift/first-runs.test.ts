import { expect, test } from 'vitest';
import { Bot } from '../../../../core/kinds/shift/bots/bot';
import { playBot, playUntil } from '../../../../core/kinds/shift/bots/bot-run';
import { PROFILES } from '../../../../core/kinds/shift/bots/profiles';
import { cyclesInTask, restoreRun, saveRun } from '../../../../core/kinds/shift/engine/saved-run';
import { startRun } from '../../../../core/kinds/shift/engine/step';
import { shiftKind } from '../../../../core/kinds/shift/kind';
import { beamTask } from '../../../../core/kinds/shift/planner/beam';
import { playBots, playGreedily } from '../../../../core/kinds/shift/planner/first-runs';
import { styleOf } from '../../../../core/kinds/shift/planner/styles';
import { countsOf, playOut } from '../../../../core/kinds/shift/replay';
import { cachedRoutes } from '../../../../core/kinds/shift/routes';
import { Stopped, inlineRunner } from '../../../../core/jobs/task-runner';
import { shuffledRunner } from './runners';
import { hall, steadyBanquet } from './halls';
import { busyHalls } from './random-halls';

function expectWins(level, { inputs, counts }) {
  const run = playOut(cachedRoutes(level).hall, level.seed ?? 1, inputs);
  expect({ outcome: run.outcome, ...countsOf(run) }).toEqual({ outcome: 'won', ...counts });
}

/** A diner beside a dancefloor with 300 dancers on it: too much for one task. */
function crowdedDiner() {
  const dancers = Array.from({ length: 300 }, (_, index) => ({
    type: 'dancer',
    x: index % 30,
    y: 2 + Math.floor(index / 30),
    speed: 0.5,
  }));
  const rows = ['EP...K'.padEnd(30, '.'), '###T'.padEnd(30, '#'), ...Array(20).fill('.'.repeat(30))];
  return hall(rows.join(' '), { timeLimitSeconds: 1800, goal: 30, guests: { maxActive: 1 } }, [
    ...dancers,
    { type: 'dancefloor', x: 0, y: 2, width: 30, height: 20 },
  ]);
}

test('a run that is saved and restored again and again ends as one that is not', () => {
  for (const level of busyHalls(12, 900)) {
    const routes = cachedRoutes(level);
    let saved = { run: saveRun(startRun(routes.hall, level.seed)), memory: undefined };
    while (saved.run.outcome === undefined) {
      const run = restoreRun(routes.hall, saved.run);
      const bot = new Bot(run, routes, PROFILES.regular, saved.memory);
      playUntil(bot, run.cycle + 37);
      saved = structuredClone({ run: saveRun(run), memory: bot.memory });
    }
    expect(saved.run).toEqual(saveRun(playBot(routes, 'regular', level.seed, {})));
  }
});

test('a half-hour banquet that every bot loses gets a win before any search', async () => {
  const { optimalSolution, rules, ...rest } = steadyBanquet(3);
  const level = { ...rest, rules: { ...rules, timeLimitSeconds: 1800, goal: 500 } };
  expect(await playBots(inlineRunner, level)).toEqual(Array(3).fill({ loss: expect.any(String) }));
  const wins = [];
  const runner = {
    size: 1,
    run: (task, input) => (task === beamTask ? Promise.reject(new Stopped()) : inlineRunner.run(task, input)),
  };
  const search = shiftKind.solve(level, { runner, onProgress: ({ win }) => wins.push(win) });
  await expect(search).rejects.toThrow(Stopped);
  expect(shiftKind.replay({ ...level, optimalSolution: wins.at(-1).solution })).toMatchObject({
    outcome: 'won',
    cycles: wins.at(-1).cycles,
  });
});

test('the greedy run gets past a setback by going back', async () => {
  const { rules, ...rest } = steadyBanquet(4);
  const level = { ...rest, rules: { ...rules, timeLimitSeconds: 180 } };
  expect((await playGreedily(inlineRunner, level, false)).win).toBeUndefined();
  expectWins(level, (await playGreedily(shuffledRunner(2), level, true)).win);
});

test('in a crowded hall, runs are carried to their end and prefixes replayed in several short tasks', async () => {
  const level = crowdedDiner();
  const routes = cachedRoutes(level);
  const { win: greedy } = await playGreedily(shuffledRunner(2), level, false);
  expect(greedy.counts.cycles).toBeGreaterThan(cyclesInTask(routes.hall));
  expectWins(level, greedy);
  const [, , expert] = await playBots(shuffledRunner(2), level);
  expect(expert.win.counts).toEqual(countsOf(playBot(routes, 'expert', 1, {})));

  const kept = { guide: greedy.inputs, keptCycles: greedy.inputs.length - 600 };
  const input = { level, aim: 'par', ...kept, width: 1, style: styleOf('cycles', 0), mostWork: 3e6 };
  const first = beamTask.run(input);
  expect(first.fronts[0].guide.run.cycle).toBeLessThan(kept.keptCycles);
  expectWins(level, beamTask.run({ ...input, fronts: structuredClone(first.fronts), mostWork: 1e9 }).win);
});
