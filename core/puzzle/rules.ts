import type { Puzzle } from '../level/level';
import type { Rules } from '../level/rule-set';

export function puzzleRules(level: Puzzle): Rules {
  throw new Error(`The puzzle rules are not written yet (level ${level.slug}).`);
}
