import type { ResolvedRules } from '../defaults';
import type { Hall } from '../engine/hall';
import { CYCLES_PER_SECOND, NEVER } from '../engine/time';
import { Distances } from './distances';
import { SERVICE_PLANNING } from './services';

/** A check must answer while the designer types; the planner can take a little longer for a closer bound. */
export const EFFORT = { quick: 50_000, thorough: 20_000_000 } as const;

/** No run on this seed meets the goal, with a heart left, before this cycle. */
export function lowerBound(hall: Hall, seed: number, effort: number): number {
  const { mechanics, rules, service } = hall;
  if (!mechanics.every(({ keepsBound }) => keepsBound(rules))) return 1;
  const guests = service.guestList(hall, seed);
  const bound = SERVICE_PLANNING[rules.service].bound(hall, guests, new Distances(hall), effort);
  return Math.max(1, Math.min(bound, NEVER));
}

/** Why a bound past the time limit rules out a win. */
export function tooSlowText(rules: ResolvedRules, bound: number): string {
  const least = Math.floor((10 * bound) / CYCLES_PER_SECOND) / 10;
  const need = bound < NEVER ? `takes at least ${least} seconds` : 'cannot be done';
  return `serving the goal of ${rules.goal} ${need}, but the time limit is ${rules.timeLimitSeconds} seconds`;
}
