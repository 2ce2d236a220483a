// How many guests can come, however fast the player is. A goal that needs nearly all of them tests their timer, not the player.
import type { Shift } from '../../level/level';
import { eventsOf, type ResolvedRules, resolveRules } from './defaults';
import { Pacing } from './engine/pacing';
import { cyclesOf } from './engine/time';

/** A level starves its player if the goal needs more than this share of the guests who can come. */
const MOST_DEMAND = 0.8;

/** On average over the seeds, if each party were served the moment that it came. */
function mostGuests(rules: ResolvedRules): number {
  const pacing = new Pacing(rules);
  const timeLimit = cyclesOf(rules.timeLimitSeconds);
  let parties = 0;
  for (let at = pacing.opensAt; at < timeLimit; at = Math.max(at + 1, pacing.arrivalAfter(at))) parties++;
  const { pairPercent, maxActive } = rules.guests;
  const pairs = rules.service === 'diner' && maxActive > 1 ? Math.round((parties * pairPercent) / 100) : 0;
  return parties + pairs + eventsOf(rules, 'order').length;
}

/** Above 0 where the level starves its player of orders, and the higher the worse. */
export function starvationOf(level: Shift): number {
  const rules = resolveRules(level);
  return Math.max(0, rules.goal / Math.max(1, mostGuests(rules)) - MOST_DEMAND);
}

export function supplyText(level: Shift): string {
  const rules = resolveRules(level);
  return `the goal is ${rules.goal}, and about ${mostGuests(rules)} guests can come in the time`;
}
