import type { Puzzle } from '../../level/level';
import type { Rules } from '../../level/rule-set';
import { checkPuzzle } from './check';
import { conceptsOf } from './concepts';
import { review, reviewDeep } from './design';
import { measure } from './measure';
import { comparePar } from './program';
import { replay } from './replay';
import { solve } from './solve';

export function puzzleRules(level: Puzzle): Rules {
  return {
    check: () => checkPuzzle(level),
    replay: () => replay(level, level.optimalSolution ?? []),
    solve: async (search) => {
      const { work, ...result } = await solve(level, search);
      return result;
    },
    compare: comparePar,
    units: { action: 'block', ranked: 'actions' },
    stamp: {},
    concepts: () => conceptsOf(level),
    review: (introduced) => review(level, introduced),
    reviewDeep: (introduced, par, runner) => reviewDeep(level, introduced, par, runner),
    measure: (playtest) => measure(level, playtest),
  };
}
