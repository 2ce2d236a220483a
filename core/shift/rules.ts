import type { Shift } from '../level/level';
import type { Rules } from '../level/rule-set';

export function shiftRules(level: Shift): Rules {
  throw new Error(`The shift rules are not written yet (level ${level.slug}).`);
}
