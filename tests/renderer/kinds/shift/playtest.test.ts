import { expect, test } from 'vitest';
import { formatFile } from '../../../../core/json/format';
import { encodeInputs } from '../../../../core/kinds/shift/inputs';
import { playlistFrom } from '../../../../renderer/kinds/shift/playtest/playlist';
import { PAR, Replays } from '../../../../renderer/kinds/shift/playtest/replays';
import { openStudio } from '../../studio/driver';
import { followGuide, quickDiner } from './newcomer';

const LEVEL = quickDiner();
const OWN_WIN = encodeInputs(followGuide(LEVEL).inputs);

async function openShift() {
  const user = await openStudio(formatFile({ ...LEVEL, optimalSolution: OWN_WIN }), { workers: 'hold' });
  return { ...user, session: user.studio.tabs.active };
}

test('a run that is asked for before the panel is there is shown, until an edit outdates it', async () => {
  const { session, set } = await openShift();
  session.watch({ label: 'Your run', solution: ['R5'] });
  const replays = session.part(Replays);
  set(['title', 'en'], 'Renamed');
  expect(replays.shown.replay.solution).toEqual(['R5']);
  set(['rules', 'hearts'], 9);
  expect(replays.shown).toBeUndefined();
});

test("the replay of par and the game's par follow the search", async () => {
  const { studio, session, releaseWorkers, until } = await openShift();
  const [entry] = playlistFrom(studio, session.document).entries;
  const replays = session.part(Replays);
  const before = entry.parCycles();
  session.watch({ label: PAR, solution: session.bestWin.solution });
  releaseWorkers();
  await until(() => session.bestWin.cycles < before);
  expect(entry.parCycles()).toBe(session.bestWin.cycles);
  expect(replays.shown.replay.solution).toEqual(session.bestWin.solution);
});

test('the best score is searched for on demand, and an edit or another replay calls the search off', async () => {
  const { session, set, releaseWorkers, until } = await openShift();
  const replays = session.part(Replays);
  const ask = () => replays.watchBestScore(session.document.checked.playable);
  set(['rules', 'tips'], {});
  for (const interrupt of [
    () => set(['rules', 'hearts'], 9),
    () => session.watch({ label: PAR, solution: OWN_WIN }),
  ]) {
    ask();
    expect(replays.bestScore.running).toBeDefined();
    interrupt();
    expect(replays.bestScore.running).toBeUndefined();
  }
  ask();
  releaseWorkers();
  await until(() => !replays.bestScore.running);
  expect(replays.shown.label).toMatch(/^Best score: \d+ coins? in tips$/);
  replays.close();
  ask();
  expect(replays.bestScore.running).toBeUndefined();
  expect(replays.shown.replay.last.ending.outcome).toBe('won');
});
