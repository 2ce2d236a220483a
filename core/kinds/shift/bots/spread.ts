import type { Spread } from '../../../level/difficulty';

/** Each figure is that of a run, and never a mean of two. `figures` must not be empty. */
export function spreadOf(figures: readonly number[]): Spread {
  const sorted = figures.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))]!;
  return { min: at(0), low: at(0.1), median: at(0.5), high: at(0.9), max: at(1) };
}
