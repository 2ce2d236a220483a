import { CELLS } from '../level/grid';
import type { Puzzle } from '../level/level';
import type { Rules } from '../level/rule-set';
import { checkPuzzle } from './check';
import { comparePar } from './program';
import { replay } from './replay';
import { solve } from './solve';

export function puzzleRules(level: Puzzle): Rules {
  return {
    check: () => checkPuzzle(level),
    replay: () => replay(level, level.optimalSolution ?? []),
    solve: (search) => solve(level, search),
    compare: comparePar,
    units: { action: 'block', ranked: 'actions' },
    stamp: {},
    concepts: () => [
      ...level.allowedActions,
      ...CELLS.filter(
        (cell) => cell !== 'ground' && cell !== 'wall' && level.map.some((row) => row.includes(cell)),
      ),
    ],
    review: () => [],
    reviewDeep: () => Promise.resolve([]),
    measure: async ({ crew }) => {
      const actions = (await solve(level, { crew })).win?.actions ?? 100;
      const parts = [{ name: 'Par', points: actions, most: 100, detail: `${actions} blocks` }];
      return { score: actions, interval: [actions, actions], parts };
    },
  };
}
