import { replay } from '../../../core/kinds/puzzle/replay';
import { program, puzzle, STEPS } from '../kinds/puzzle/puzzles';

/** A level that stores `solution`, given in shorthand, as the designer's own. Its palette is the steps and `blocks`. */
export function authored(rows, solution, blocks = [], extra = {}) {
  const title = { en: 'Move forward, turns, for, while, if, switch, ice, holes' };
  const level = puzzle(rows, { title, allowedActions: [...STEPS, ...blocks], ...extra });
  const optimalSolution = program(solution);
  const { actions, cycles } = replay(level, optimalSolution);
  return { ...level, optimalActionCount: actions, optimalIterations: cycles, optimalSolution };
}

export const ROOM = ['######', '#S...#', '#....#', '#....#', '#...T#', '######'];

/** Meant to be crossed in stairs, with 6 blocks, but 5 go along two sides. */
export const stairs = (extra = {}) => authored(ROOM, 'for3{F R F L}', ['for'], extra);
