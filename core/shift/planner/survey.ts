import { BOT_NAMES } from '../../level/difficulty';
import type { Shift } from '../../level/level';
import type { Win } from '../../level/rule-set';
import type { Task } from '../../work/crew';
import { playBot } from '../bots/bot-run';
import { seedOf } from '../defaults';
import { decodeInputs, encodeInputs, type Input } from '../inputs';
import { compareCounts, countsOf, playOut } from '../replay';
import { venueOf } from '../venue';
import { cellsToSearch } from './exhaustive';
import { EFFORT, lowerBound } from './lower-bound';

interface Survey {
  bound: number;
  win?: Win;
  cells: number | undefined;
}

/** What is known before any search: a quick lower bound, and the best of the stored solution and the bots' runs. */
export const surveyTask: Task<Shift, Survey> = {
  name: 'shift-survey',
  run: (level) => {
    const venue = venueOf(level);
    const { hall } = venue;
    const seed = seedOf(level);
    const bound = lowerBound(hall, seed, EFFORT.quick);
    const { optimalSolution: solution = [] } = level;
    const { inputs: stored, faults } = decodeInputs(solution);
    const played = BOT_NAMES.map((name) => {
      const inputs: Input[] = [];
      return { run: playBot(venue, name, seed, { inputs }), solution: encodeInputs(inputs) };
    });
    if (faults.length === 0) played.unshift({ run: playOut(hall, seed, stored), solution });
    const [win] = played
      .filter(({ run }) => run.outcome === 'won')
      .map((each) => ({ ...countsOf(each.run), solution: each.solution }))
      .sort(compareCounts);
    return {
      bound,
      win,
      cells: cellsToSearch(hall),
    };
  },
};

export const boundTask: Task<Shift, number> = {
  name: 'shift-bound',
  run: (level) => lowerBound(venueOf(level).hall, seedOf(level), EFFORT.thorough),
};
