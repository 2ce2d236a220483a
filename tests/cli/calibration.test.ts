import { expect, test } from 'vitest';
import { profileAt } from '../../core/kinds/shift/bots/skill';
import { QUICK, shift } from '../core/difficulty/shifts';
import { storedRuns } from '../core/difficulty/simulated-testers';
import { inFolder } from './parlour';

const [first, second] = [shift(1, 'Played', QUICK), shift(2, 'Unplayed', QUICK)];

function playedBy(tester, count) {
  const runs = storedRuns(first, profileAt(1.4), { first: 0, count });
  return inFolder({
    files: {
      'game/Level1.json': first,
      'game/Level2.json': second,
      'game/playtests/a.runs.json': { kind: 'runs', formatVersion: 1, tester, runs },
    },
  });
}

test('runs and playtest predict a level that nobody has played, and say what that rests on', async () => {
  const { parlour, read } = playedBy('<b>Ann', 20);
  const predicted = { winRate: 1, runs: 20, testers: 1, skills: [{ tester: '<b>Ann', runs: 20 }] };
  const [, unplayed] = (await parlour('runs', 'game', '--predict', '--json')).json();
  expect(unplayed).toMatchObject({ file: 'game/Level2.json', runs: 0, predicted });
  const { out } = await parlour('playtest', 'game/Level2.json', '--runs', '2', '--report', 'r.html');
  for (const text of [out, read('r.html')]) expect(text).toContain('Predictions rest on 20 runs by 1 tester');
  expect(read('r.html')).not.toContain('<b>Ann');
});

test('below the minimum nothing is predicted, and tune refuses to aim at the testers', async () => {
  const { parlour } = playedBy('Ann', 19);
  const listed = await parlour('runs', 'game', '--predict', '--json');
  expect(listed.json().map(({ predicted }) => predicted)).toEqual([undefined]);
  const tuned = await parlour('tune', 'game/Level2.json', '--testers-win', '70', '--write');
  expect(tuned.code).toBe(1);
  for (const { err } of [listed, tuned]) expect(err).toContain('at least 20, and 19 runs by 1 tester');
});
