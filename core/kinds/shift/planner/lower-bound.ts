import { tipsGoalOf } from '../defaults';
import type { Hall } from '../engine/hall';
import { CYCLES_PER_SECOND, cyclesOf, NEVER } from '../engine/time';
import { Distances } from './distances';
import { SERVICE_PLANNING } from './services';

/** A check must answer while the designer types; the planner can take a little longer for a closer bound. */
export const EFFORT = { quick: 50_000, thorough: 20_000_000 } as const;

/** The bounds take time for each guest, so a goal of tips counts as no more guests than this. */
const MOST_GUESTS = 2000;

/** No run on this seed meets the goal, with a heart left, before this cycle. */
export function lowerBound(hall: Hall, seed: number, effort: number): number {
  const { mechanics, rules, service, orders, menu } = hall;
  if (!mechanics.every(({ keepsBound }) => keepsBound(rules))) return 1;
  const goal = Math.max(rules.goal, guestsForTips(hall));
  if (goal >= NEVER) return NEVER;
  const [guests, distances] = [service.guestList(hall, seed), new Distances(hall)];
  const timed = orders
    .map(({ at, party }) => at + menu.cookCycles(party.dish | party.wants))
    .sort((a, b) => a - b);
  // For any `count`: either more than `count` of the timeline's guests are served, or the guest list makes up the rest.
  // The first takes longer as `count` rises and the second shorter, so the best bound is where the two cross.
  let best = 1;
  for (let low = 0, high = Math.min(timed.length, goal - 1); low <= high; ) {
    const count = (low + high + 1) >> 1;
    const byTimeline = timed[count] ?? NEVER;
    const rest = Math.min(goal - count, MOST_GUESTS);
    const byList = SERVICE_PLANNING[rules.service].bound(hall, guests, rest, distances, effort);
    best = Math.max(best, Math.min(byTimeline, byList));
    if (byTimeline < byList) low = count + 1;
    else high = count - 1;
  }
  return best;
}

/** The fewest guests whose tips can make up the goal's coins, beside all the risky acts that there is time for. */
function guestsForTips({ rules, tables, riskArea, timeLimit }: Hall): number {
  const { tips, risks, guests } = rules;
  const riskCycles = Math.max(1, cyclesOf(risks.holdSeconds) + cyclesOf(risks.cooldownSeconds));
  const riskCoins = riskArea.cells.length > 0 ? risks.bonusCoins * Math.ceil(timeLimit / riskCycles) : 0;
  const coins = tipsGoalOf(rules) - riskCoins;
  if (!tips || coins <= 0) return 0;
  const hasVips = guests.vipPercent > 0 || tables.some(({ guestType }) => guestType === 'vip');
  return Math.ceil(coins / Math.ceil((tips.mostCoins * Math.max(100, hasVips ? tips.vipPercent : 0)) / 100));
}

/** Whether the goal's tips ask for more guests than the goal itself does. */
export function isHeldUpByTips(hall: Hall): boolean {
  return guestsForTips(hall) > hall.rules.goal;
}

/** Why a bound past the time limit rules out a win. */
export function tooSlowText(hall: Hall, bound: number): string {
  const { rules } = hall;
  const [coins, guests] = [tipsGoalOf(rules), guestsForTips(hall)];
  if (guests >= NEVER) return `the goal of ${coins} coins cannot be collected, since guests leave no tips`;
  const least = Math.floor((10 * bound) / CYCLES_PER_SECOND) / 10;
  const need = bound < NEVER ? `takes at least ${least} seconds` : 'cannot be done';
  const task = isHeldUpByTips(hall)
    ? `the goal of ${coins} coins needs the tips of at least ${guests} guests, and serving them`
    : `serving the goal of ${rules.goal}`;
  return `${task} ${need}, but the time limit is ${rules.timeLimitSeconds} seconds`;
}
