import type { Interval } from './difficulty';

export const Z_95 = 1.96;

/** What takes the place of `Z_95` for a mean of three or more samples: Student's t, to within 4%. */
export function t95(samples: number): number {
  return (Z_95 * (samples - 1)) / (samples - 2.09);
}

/** The 95% interval of a win rate. Unlike the usual one, it stays within 0 and 1 for few runs. */
export function wilsonInterval(wins: number, runs: number): Interval {
  const z2 = Z_95 * Z_95;
  const spread = Z_95 * Math.sqrt((wins * (runs - wins)) / runs + z2 / 4);
  const end = (sign: number): number => (wins + z2 / 2 + sign * spread) / (runs + z2);
  return [wins === 0 ? 0 : end(-1), wins === runs ? 1 : end(1)];
}
