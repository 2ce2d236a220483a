// Bots, and how the work grows with a hall. Rows for one core are CPU time, warm; the row for two is wall time with real workers.
import { join } from 'node:path';
import { playBot } from '../../core/kinds/shift/bots/bot-run';
import { CYCLES_PER_SECOND } from '../../core/kinds/shift/engine/time';
import { shiftKind } from '../../core/kinds/shift/kind';
import { cachedRoutes } from '../../core/kinds/shift/routes';
import { BOT_NAMES } from '../../core/level/difficulty';
import { inlineRunner } from '../../core/jobs/task-runner';
import { threadPool } from '../../cli/thread-pool';
import { checkValue } from '../built-in';
import { BANQUETS, DINERS, sample } from '../core/kinds/shift/halls';
import { ROOT } from '../folders';
import { cpuSeconds } from './cpu-seconds';
import { HARD, largeHall } from './large-hall';

const SAMPLES = [...DINERS, ...BANQUETS].map(sample);

const playtest = (level, runs, runner = inlineRunner) => shiftKind.measure(level, { runner, runs, seed: 1 });

async function botSpeed() {
  const routes = cachedRoutes(HARD);
  const playAll = () => {
    let cycles = 0;
    for (const bot of BOT_NAMES)
      for (let seed = 0; seed < 1000; seed++) cycles += playBot(routes, bot, seed, {}).cycle;
    return cycles / CYCLES_PER_SECOND;
  };
  playAll();
  const { seconds, result } = await cpuSeconds(playAll);
  const measured = `${(Math.round(result / seconds / 1000) * 1000).toLocaleString('en')}x`;
  return { work: 'Bots on the Hard banquet, one core, against real time', measured, reach: '20,000x' };
}

async function allSamples() {
  const pool = threadPool(2, join(ROOT, 'dist/cli/worker.js'));
  const start = performance.now();
  try {
    for (const level of SAMPLES) await playtest(level, 400, pool.runner());
  } finally {
    pool.close();
  }
  const measured = `${((performance.now() - start) / 1000).toFixed(1)} s`;
  return {
    work: 'Playtest of all 7 sample shifts, 3 bots x 400 runs, two cores, from cold',
    measured,
    reach: '20 s',
  };
}

async function growth() {
  const all = async (level) => {
    if (!checkValue(level).playable) throw new Error('The large hall cannot be played.');
    await playtest(level, 20);
    await shiftKind.solve(level, { runner: inlineRunner });
  };
  const compare = async (work, small, large) => {
    const [less, more] = [(await cpuSeconds(small)).seconds, (await cpuSeconds(large)).seconds];
    return {
      work,
      measured: `${(more / less).toFixed(1)}x (${less.toFixed(2)} s to ${more.toFixed(2)} s)`,
      reach: '12x',
    };
  };
  const ofHall = (side, count) => () => all(largeHall(side, count));
  await all(largeHall(36, 90));
  return [
    await compare(
      'Check, 20 runs a bot and par, with ten times the area (to 128 x 128)',
      ofHall(40, 100),
      ofHall(128, 100),
    ),
    await compare('The same with ten times the objects (to 1,000)', ofHall(127, 100), ofHall(127, 1000)),
    await compare(
      'Playtest of the Hard banquet with ten times the runs (to 2,000)',
      () => playtest(HARD, 200),
      () => playtest(HARD, 2000),
    ),
  ];
}

export default async function measure() {
  return [await botSpeed(), await allSamples(), ...(await growth())];
}
