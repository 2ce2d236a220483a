import type { BotName } from '../../../level/difficulty';
import type { Shift } from '../../../level/level';
import type { Run } from '../engine/run';
import { advance, standUntil, startRun } from '../engine/step';
import type { Heat } from '../engine/log';
import { NEVER } from '../engine/time';
import { INPUT, type Input } from '../inputs';
import { standStill } from '../steering';
import { type Routes, cachedRoutes } from '../routes';
import { Bot } from './bot';
import { PROFILES } from './profiles';

/** Plays a shift to its ending. The seed decides the bot's own slips too, so there is one run for each bot and seed. */
export function playBot(
  routes: Routes,
  name: BotName,
  seed: number,
  keep: { heat?: Heat; inputs?: Input[] },
): Run {
  const run = startRun(routes.hall, seed, keep);
  playUntil(new Bot(run, routes, PROFILES[name]), NEVER, keep.inputs);
  return run;
}

/** Plays to the ending, or to the bot's first decision at or after `cycle`. Each cycle's input is added to `inputs`. */
export function playUntil(bot: Bot, cycle: number, inputs?: Input[]): void {
  const { run, routes } = bot;
  while (run.outcome === undefined && run.cycle < cycle) {
    const input = bot.decide() || standStill(run, routes);
    if (input === INPUT.wait) standUntil(run, bot.waitsUntil);
    else advance(run, input);
    while (inputs && inputs.length < run.cycle) inputs.push(input);
  }
}

/** The inputs of the run that a playtest made with this seed, one for each cycle. Watch it with `new Play(level, seed)`. */
export function botInputs(level: Shift, name: BotName, seed: number): Input[] {
  const inputs: Input[] = [];
  playBot(cachedRoutes(level), name, seed, { inputs });
  return inputs;
}
