// What a run of a shift shows of its player's skill, be that a bot or a person.
import type { Shift } from '../../level/level';
import type { Attempt } from '../../level/runs';
import type { BotBatch, Evidence, Performance } from '../../level/skill';
import { Bot } from './bots/bot';
import { playUntil } from './bots/bot-run';
import { paceOf } from './bots/score';
import { profileAt } from './bots/skill';
import { seedOf } from './defaults';
import { draw, STREAM, substream } from './engine/random';
import type { Run } from './engine/run';
import { startRun } from './engine/step';
import { NEVER } from './engine/time';
import { cachedRoutes } from './routes';
import { playAttempt } from './runs';

/** Only results count. Pauses and missteps would tell one bot from another better, but people make them for other reasons. */
function performanceOf(run: Run): Performance {
  const { outcome, served, lost, caught, closestCall, chores, cycle } = run;
  const rates = [served, lost, caught, chores].map((count) => count / Math.max(1, cycle));
  return { isWon: outcome === 'won', figures: [paceOf(run), closestCall, cycle, ...rates] };
}

export function playAtSkill(
  level: Shift,
  { skill, seed, first, count, isOnOwnSeed }: BotBatch,
): Performance[] {
  const [routes, profile] = [cachedRoutes(level), profileAt(skill)];
  // Each skill has seeds of its own, so that the luck of a few seeds does not lean the whole scale one way.
  const stream = substream(STREAM.playtest, 1 + Math.round(100 * skill));
  return Array.from({ length: count }, (_, index) => {
    const slipSeed = draw(seed, stream, first + index, 1 << 30);
    const run = startRun(routes.hall, isOnOwnSeed ? seedOf(level) : slipSeed);
    playUntil(new Bot(run, routes, profile, undefined, slipSeed), NEVER);
    return performanceOf(run);
  });
}

function wasGoingBadly({ hall, goalAt, hearts, warnings, cycle, served }: Run): boolean {
  if (goalAt !== NEVER) return false;
  const isBehind = 2 * cycle >= hall.timeLimit && served / hall.rules.goal < cycle / hall.timeLimit;
  return isBehind || hearts < hall.rules.hearts || warnings > 0;
}

export function evidenceOf(level: Shift, attempt: Attempt): Evidence | undefined {
  const run = playAttempt(cachedRoutes(level).hall, attempt);
  if (typeof run === 'string') return undefined;
  const isOnOwnSeed = run.seed === seedOf(level);
  if (run.outcome !== undefined && run.cycle <= (attempt.quit ?? NEVER))
    return { ...performanceOf(run), isOnOwnSeed };
  return wasGoingBadly(run) ? { isOnOwnSeed } : undefined;
}
