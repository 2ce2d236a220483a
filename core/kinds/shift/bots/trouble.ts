// What a lost run was lost to. Its outcome does not say: a run may be out of time because the guests never came.
import type { Run } from '../engine/run';
import { isTired } from '../mechanics/energy';

/** From this many catches on, the boss has held the player up for long enough to be the cause. */
const MANY_CATCHES = 3;

export const TROUBLES = {
  time: {
    cause: 'too little time',
    remedy: 'give it more time, lower the goal, or shorten the ways to the tables',
  },
  orders: {
    cause: 'too few orders',
    remedy: 'let the guests come sooner or more at once, or lower the goal',
  },
  tips: { cause: 'too few tips', remedy: 'lower the goal of tips, or make tips larger or slower to fade' },
  patience: {
    cause: 'guests who wait too long',
    remedy: 'give the guests more patience, or have fewer at once',
  },
  boss: { cause: 'the boss', remedy: 'make the boss slower, shorter of sight or more lenient' },
  exhaustion: { cause: 'exhaustion', remedy: 'drain less energy, or put snacks on the player’s way' },
} as const;

export type Trouble = keyof typeof TROUBLES;

export function troubleOf(run: Run): Trouble | undefined {
  const { outcome, hall, arrived, served, lost } = run;
  const { goal } = hall.rules;
  if (outcome === 'won') return undefined;
  if (outcome === 'fired') return 'boss';
  if (outcome === 'out-of-time') {
    if (served >= goal) return 'tips';
    // With room for more guests, it was their timer that held them back, and not the player.
    const waiting = arrived - served - lost;
    if (arrived <= goal && lost === 0 && waiting <= 1 && waiting < hall.rules.guests.maxActive)
      return 'orders';
  }
  if (isTired(run)) return 'exhaustion';
  if (run.caught >= MANY_CATCHES) return 'boss';
  return outcome === 'out-of-hearts' || served + lost >= goal ? 'patience' : 'time';
}

export function commonestTrouble(runs: readonly { trouble: Trouble | undefined }[]): Trouble | undefined {
  const counts = new Map<Trouble, number>();
  for (const { trouble } of runs) if (trouble) counts.set(trouble, (counts.get(trouble) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
