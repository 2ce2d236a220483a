import type { InputScript, Shift } from '../../../level/level';
import type { Win } from '../../../level/solution';
import type { Task } from '../../../jobs/task-runner';
import { seedOf } from '../defaults';
import { decodeInputs } from '../inputs';
import { countsOf, playOut } from '../replay';
import { cachedRoutes } from '../routes';
import { cellsToSearch } from './exhaustive';
import { EFFORT, lowerBound } from './lower-bound';

interface Survey {
  bound: number;
  win?: Win<InputScript>;
  /** As `cellsToSearch`. */
  cells: number | undefined;
}

/** What is known before any search: a quick lower bound, and the stored solution if it still wins. */
export const surveyTask: Task<Shift, Survey> = {
  name: 'shift-survey',
  run: (level) => {
    const { hall } = cachedRoutes(level);
    const seed = seedOf(level);
    const { optimalSolution: solution = [] } = level;
    const { inputs, faults } = decodeInputs(solution);
    const run = playOut(hall, seed, inputs);
    return {
      bound: lowerBound(hall, seed, EFFORT.quick),
      win: faults.length === 0 && run.outcome === 'won' ? { ...countsOf(run), solution } : undefined,
      cells: cellsToSearch(hall),
    };
  },
};

export const boundTask: Task<Shift, number> = {
  name: 'shift-bound',
  run: (level) => lowerBound(cachedRoutes(level).hall, seedOf(level), EFFORT.thorough),
};
