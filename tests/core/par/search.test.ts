import { expect, test } from 'vitest';
import { Stopped } from '../../../core/jobs/task-runner';
import { searchPar } from '../../../core/par/search';
import { sample } from '../formats/campaigns';

const runner = { size: 1, run: () => Promise.reject(new Stopped()) };
const [diner] = sample('diner').levels;

test('a search that is stopped at once gives the stored solution, if it wins', async () => {
  expect(await searchPar(diner, { runner })).toEqual({
    status: 'best-found',
    win: {
      actions: diner.optimalActionCount,
      cycles: diner.optimalIterations,
      solution: diner.optimalSolution,
    },
  });
  expect(await searchPar({ ...diner, optimalSolution: ['R1'] }, { runner })).toEqual({
    status: 'not-found',
    note: 'the search was stopped before it found a win',
  });
});
