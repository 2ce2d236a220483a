import type { Level } from '../level/level';
import { counted } from '../wording';
import { kindOf } from './kind-of';

/** Such as "70 cycles" or, where play is in real time, "70 cycles, 2.8 s". */
export function cyclesText(level: Level, cycles: number): string {
  const { cyclesPerSecond } = kindOf(level).units;
  const seconds = cyclesPerSecond ? `, ${(cycles / cyclesPerSecond).toFixed(1)} s` : '';
  return counted(cycles, 'cycle') + seconds;
}
