// Testers of hidden skill, played by bots, with runs as a runs file holds them.
import { Bot } from '../../../core/kinds/shift/bots/bot';
import { playUntil } from '../../../core/kinds/shift/bots/bot-run';
import { seedOf } from '../../../core/kinds/shift/defaults';
import { startRun } from '../../../core/kinds/shift/engine/step';
import { encodeInputs } from '../../../core/kinds/shift/inputs';
import { cachedRoutes } from '../../../core/kinds/shift/routes';

/** Calibration's own seeds are all below this, so it shares no run with these testers. */
const FIRST_SEED = 1 << 30;

function play(level, profile, number, isOnOwnSeed, inputs?) {
  const routes = cachedRoutes(level);
  const run = startRun(routes.hall, isOnOwnSeed ? seedOf(level) : FIRST_SEED + number);
  playUntil(new Bot(run, routes, profile, undefined, FIRST_SEED + number), Infinity, inputs);
  return run;
}

/** Runs of one tester. Those with other numbers, counted from `first`, are independent of them. */
export function storedRuns(level, profile, { first, count, isOnOwnSeed = true }) {
  return Array.from({ length: count }, (_, index) => {
    const inputs = [];
    const { seed } = play(level, profile, first + index, isOnOwnSeed, inputs);
    return { level: level.id, seed, solution: encodeInputs(inputs) };
  });
}

export function trueWinRate(level, profile, { first, count, isOnOwnSeed = true }) {
  let wins = 0;
  for (let index = 0; index < count; index++)
    if (play(level, profile, first + index, isOnOwnSeed).outcome === 'won') wins++;
  return wins / count;
}

export function runsBy(name, runs) {
  return runs.map((run, index) => ({ tester: name, name, run, path: `${name}.runs.json`, index }));
}
