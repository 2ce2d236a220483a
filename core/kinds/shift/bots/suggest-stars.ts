// Star thresholds from the bots' wins. docs/method/scores.md gives the rule.
import { clamp } from '../../../clamp';
import type { Task, TaskRunner } from '../../../jobs/task-runner';
import { BOT_NAMES, type Rating, type Spread, type StarFigures } from '../../../level/difficulty';
import type { Shift, Stars } from '../../../level/level';
import { resolveRules, seedOf } from '../defaults';
import { serviceOf } from '../engine/hall';
import { startRun } from '../engine/step';
import { NEVER } from '../engine/time';
import { cachedRoutes } from '../routes';
import type { StarMeasure } from '../stars';
import { starFiguresOf } from './batch';
import { Bot } from './bot';
import { playUntil } from './bot-run';
import { PROFILES } from './profiles';

/** The best of this many tries is about as good as the expert's best win in ten. */
const TRIES = 10;
/** Each try starts this far along the bot's random stream from the last, so that it makes other slips. */
const DRAWS_APART = 1_000_000;

/** One try of the expert at the level's own seed. It gives nothing if the run is lost. */
export const ownSeedTask: Task<{ level: Shift; attempt: number }, StarFigures | undefined> = {
  name: 'shift-own-seed',
  run: ({ level, attempt }) => {
    const routes = cachedRoutes(level);
    const run = startRun(routes.hall, seedOf(level));
    playUntil(new Bot(run, routes, PROFILES.expert, { draws: attempt * DRAWS_APART }), NEVER);
    return starFiguresOf(run);
  },
};

/** `least` is the figure that any win has. Where three rising figures do not fit above it, there are none. */
function thresholds(spreads: readonly Spread[], reachable: number, least: number): Stars | undefined {
  const high = Math.max(...spreads.map((spread) => spread.high));
  const three = Math.min(high, reachable);
  if (three < least + 2) return undefined;
  const low = Math.min(...spreads.map((spread) => spread.low));
  const one = clamp(Math.floor((low * three) / high), least, three - 2);
  return { one, two: Math.round((one + three) / 2), three };
}

/** A suggestion for each measure that tells wins apart, the most fitting first. */
export async function suggestStars(
  level: Shift,
  rating: Rating,
  runner: TaskRunner,
): Promise<Required<Stars>[]> {
  const winners = BOT_NAMES.flatMap((bot) => rating.bots?.[bot].spreadOfWins ?? []);
  if (winners.length === 0) return [];
  // The rating is of other seeds, and the level's own may bring fewer guests or poorer ones.
  const tries = await Promise.all(
    Array.from({ length: TRIES }, (_, attempt) => runner.run(ownSeedTask, { level, attempt })),
  );
  const ownWins = tries.flatMap((figures) => figures ?? []);
  const rules = resolveRules(level);
  const leastOfAWin: [StarMeasure, number | false][] = [
    ['tips', rules.tips !== undefined && (rules.tips.goalCoins ?? 0)],
    ['guests', !serviceOf(rules).endsAtGoal && rules.goal],
    ['seconds-left', 0],
  ];
  return leastOfAWin.flatMap(([measure, least]) => {
    if (least === false) return [];
    const spreads = winners.map((spread) => spread[measure]);
    const seen =
      ownWins.length > 0 ? ownWins.map((win) => win[measure]) : spreads.map(({ median }) => median);
    const found = thresholds(spreads, Math.max(...seen), least);
    return found ? { for: measure, ...found } : [];
  });
}
