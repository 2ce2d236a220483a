import { program, puzzle } from '../core/kinds/puzzle/puzzles';

export const idOf = (slug) => `3f2b8c1e-7a4d-4e9b-9c55-${String(slug).padStart(12, '0').slice(-12)}`;

export const par = (solution, optimalActionCount, optimalIterations) => ({
  optimalActionCount,
  optimalIterations,
  optimalSolution: program(solution),
});

/** Two steps to the right win it. It is a draft unless `extra` gives it a par. */
export function corridor(slug, extra = {}, rows = ['S.T', '...']) {
  const allowedActions = ['move-forward', 'turn-left', 'turn-right'];
  const title = { en: 'Move forward, turn left, turn right' };
  return puzzle(rows, { title, id: idOf(slug), slug: String(slug), allowedActions, ...extra });
}

export const valid = (slug, extra = {}) => corridor(slug, { ...par('F F', 3, 2), ...extra });

/** The line and column at which `needle` starts in `text`. */
export function placeOf(text, needle) {
  const lines = text.slice(0, text.indexOf(needle)).split('\n');
  return { line: lines.length, column: lines.at(-1).length + 1 };
}
