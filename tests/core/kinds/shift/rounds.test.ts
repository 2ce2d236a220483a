import { expect, test } from 'vitest';
import { Rounds } from '../../../../core/kinds/shift/planner/rounds';
import { sample } from './halls';

const WIN = { counts: { cycles: 1000, actions: 100 }, coins: 0, inputs: new Uint8Array(1000) };

/** The widths of each round of the default search, where a search costs `workPerRun` for each run of its width. */
async function widthsOfRounds({ bound, aim = 'par', workPerRun = 300_000 }) {
  const widths = [];
  const run = async (_, { width }) => {
    widths.at(-1).push(width);
    return { work: width * workPerRun };
  };
  const rounds = new Rounds(sample('diner 1'), aim, { size: 1, run });
  rounds.consider(WIN);
  rounds.bound = bound;
  while (rounds.spent < 1) {
    widths.push([]);
    await rounds.playNext();
  }
  return widths;
}

test('a busy hall gets three more rounds, unless it is too large to gain by them or the search is for tips', async () => {
  expect(await widthsOfRounds({ bound: 950 })).toHaveLength(5);
  expect(await widthsOfRounds({ bound: 800 })).toHaveLength(8);
  expect(await widthsOfRounds({ bound: 800, aim: 'tips' })).toHaveLength(5);
  expect(await widthsOfRounds({ bound: 800, workPerRun: 20_000_000 })).toHaveLength(1);
});

test('where the cycles are at the bound, the wide round is one wider search', async () => {
  const [open, settled] = [await widthsOfRounds({ bound: 950 }), await widthsOfRounds({ bound: 995 })];
  expect(open[2]).toHaveLength(2);
  expect(settled[2]).toHaveLength(1);
  expect(settled[2][0]).toBeGreaterThan(open[2][0] + open[2][1]);
});
