export const CYCLES_PER_SECOND = 25;

/** Later than any cycle of any shift, and small enough that sums of a few stay small integers. */
export const NEVER = 1 << 26;

export function cyclesOf(seconds: number): number {
  return Math.round(seconds * CYCLES_PER_SECOND);
}
