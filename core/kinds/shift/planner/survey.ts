import type { Shift } from '../../../level/level';
import type { Task } from '../../../jobs/task-runner';
import { seedOf } from '../defaults';
import { decodeInputs, directionOf } from '../inputs';
import { playOut } from '../replay';
import { cachedRoutes } from '../routes';
import { cellsToSearch } from './exhaustive';
import { EFFORT, lowerBound } from './lower-bound';
import { type FoundWin, winOf } from './wins';

interface Survey {
  bound: number;
  timeLimit: number;
  win?: FoundWin;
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
    const firstMove = inputs.findIndex((input) => directionOf(input) >= 0);
    return {
      bound: lowerBound(hall, seed, EFFORT.quick),
      timeLimit: hall.timeLimit,
      win: faults.length === 0 && run.outcome === 'won' ? winOf(run, inputs.slice(firstMove)) : undefined,
      cells: cellsToSearch(hall),
    };
  },
};

export const boundTask: Task<Shift, number> = {
  name: 'shift-bound',
  run: (level) => lowerBound(cachedRoutes(level).hall, seedOf(level), EFFORT.thorough),
};
