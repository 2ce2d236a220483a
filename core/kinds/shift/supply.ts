// How many guests there can be to serve, however fast the player is. A goal that needs nearly all of them tests the
// guests' timers, and not the player.
import type { Shift } from '../../level/level';
import { eventsOf, resolveObjects, resolveRules } from './defaults';
import { Pacing } from './engine/pacing';
import { cyclesOf } from './engine/time';

/** A level starves its player if the goal needs more than this share of the guests. */
const MOST_DEMAND = 0.8;

/** An estimate for a player who takes no time: the guests still have to come, read, wait for the kitchen and eat. */
function mostGuests(level: Shift): number {
  const rules = resolveRules(level);
  const { pairPercent, maxActive, menuSeconds, eatSeconds } = rules.guests;
  const isDiner = rules.service === 'diner';
  const cookTimes = (rules.menu ?? []).map(({ cookSeconds }) => cookSeconds);
  const cooking = cookTimes.length > 0 ? Math.min(...cookTimes) : isDiner ? rules.kitchen.cookSeconds : 0;
  // A diner's guests count as served once they have eaten, and a banquet's before.
  const untilServed = cyclesOf(isDiner ? menuSeconds + cooking + eatSeconds : cooking);
  const untilFree = isDiner ? 0 : cyclesOf(eatSeconds);
  const partySize = isDiner && maxActive > 1 ? 1 + pairPercent / 100 : 1;
  const tables = Math.max(1, resolveObjects(level, 'table').filter(({ waiter }) => waiter === '').length);
  const pacing = new Pacing(rules);
  const room = Math.ceil(pacing.mostRoom / partySize);
  const servedAt: number[] = [];
  for (let comesAt = pacing.opensAt; ; ) {
    const served = Math.max(comesAt, (servedAt.at(-tables) ?? -Infinity) + untilFree) + untilServed;
    if (served >= cyclesOf(rules.timeLimitSeconds)) break;
    servedAt.push(served);
    comesAt = Math.max(comesAt + 1, pacing.arrivalAfter(Math.max(comesAt, servedAt.at(-room) ?? 0)));
  }
  return Math.round(servedAt.length * partySize) + eventsOf(rules, 'order').length;
}

/** Above 0 where the level starves its player of orders, and the higher the worse. */
export function starvationOf(level: Shift): number {
  return Math.max(0, resolveRules(level).goal / Math.max(1, mostGuests(level)) - MOST_DEMAND);
}

export function supplyText(level: Shift): string {
  return `the goal is ${resolveRules(level).goal}, and about ${mostGuests(level)} guests can come in the time`;
}
