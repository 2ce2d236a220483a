// Most pruning is off inside a starter. So a level with a locked empty loop checks the rules at sizes that the enumerator
// cannot reach: without that starter, par can only be better. PARLOUR_EXACTNESS=n multiplies the maps.
import { expect, test } from 'vitest';
import { comparePar } from '../../../../core/kinds/puzzle/program';
import { replay } from '../../../../core/kinds/puzzle/replay';
import { solveNow } from '../../../../core/kinds/puzzle/solve';
import { ALL_ACTIONS, program, scatteredPuzzle, STEPS } from './puzzles';

const SOAK = Number(process.env.PARLOUR_EXACTNESS ?? 1);
const MAPS = 40 * SOAK;
const WORK = 400_000 * SOAK;

test.each([
  ['`while` and `if`', [...STEPS, 'while', 'if'], '!while{}'],
  ['the whole palette', ALL_ACTIONS, '!while{}'],
  ['`for` and `if`', [...STEPS, 'for', 'if'], '!for9{}'],
])(
  'no program in a locked loop beats par, with %s',
  { timeout: 60_000 * SOAK * SOAK },
  (_, allowedActions, starter) => {
    let large = 0;
    for (let seed = 1; seed <= MAPS; seed++) {
      const level = { ...scatteredPuzzle(7 + (seed % 5), seed), allowedActions };
      const { status, win } = solveNow(level, WORK / 2);
      if (status !== 'proven') continue;
      expect(replay(level, win.solution)).toMatchObject({ outcome: 'won', cycles: win.cycles });
      const locked = solveNow({ ...level, defaultActions: program(starter) }, WORK).win;
      if (!locked) continue;
      expect(comparePar(win, locked), `seed ${seed}`).toBeLessThanOrEqual(0);
      if (win.actions >= 7) large++;
    }
    expect(large).toBeGreaterThan(MAPS / 10);
  },
);
