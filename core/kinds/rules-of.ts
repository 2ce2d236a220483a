import type { Level } from '../level/level';
import type { Rules } from '../level/rule-set';
import { puzzleRules } from './puzzle/rules';
import { shiftRules } from './shift/rules';

/** The one place that chooses a rule set. */
export function rulesOf(level: Level): Rules {
  return level.kind === 'shift' ? shiftRules(level) : puzzleRules(level);
}
