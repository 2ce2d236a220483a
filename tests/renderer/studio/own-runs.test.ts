import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { formatFile } from '../../../core/json/format';
import { Calibrations } from '../../../renderer/difficulty/calibrations';
import { PuzzlePlaytest } from '../../../renderer/kinds/puzzle/playtest/puzzle-playtest';
import { Games } from '../../../renderer/kinds/shift/playtest/games';
import { playlistFrom } from '../../../renderer/kinds/shift/playtest/playlist';
import { Replays } from '../../../renderer/kinds/shift/playtest/replays';
import { watchRun } from '../../../renderer/people/run-list';
import { addRunsFiles } from '../../../renderer/studio/runs/add-runs';
import { OwnRuns, ownRunsIn } from '../../../renderer/studio/runs/own-runs';
import { Runs } from '../../../renderer/studio/runs/runs';
import { program } from '../../core/kinds/puzzle/puzzles';
import { laneText, WITH_FOR } from '../../small-levels';
import { quickDiner } from '../kinds/shift/newcomer';
import { FILE, openStudio, startStudio } from './driver';

const OWN_FILE = 'playtests/Designer.runs.json';

async function ownRuns({ studio, server, document }) {
  await server.settled();
  const [people] = await studio.part(Runs).load('', [document().checked.playable]);
  return ownRunsIn(people);
}

const outcomes = async (user) => (await ownRuns(user)).map(({ outcome }) => outcome);

function runProgram({ studio }, blocks) {
  const playtest = studio.tabs.active.part(PuzzlePlaytest);
  playtest.editOwn('Build', program(blocks));
  playtest.playback.skipToEnd();
}

test("each run of one's own program is kept across a restart, and watching par is no run", async () => {
  const user = await openStudio(laneText(WITH_FOR));
  for (const blocks of ['F', 'F', 'F for4{}', 'F F F F']) runProgram(user, blocks);
  const playtest = user.studio.tabs.active.part(PuzzlePlaytest);
  playtest.show('par');
  playtest.playback.skipToEnd();
  await user.server.settled();
  user.crash();
  const kept = await outcomes(await startStudio(user));
  expect(kept.map((outcome) => outcome === 'won')).toEqual([false, false, false, true]);
  expect(JSON.parse(user.read(OWN_FILE)).runs).toHaveLength(4);
});

test("a shift's endings, retries and quits are kept, and a quit's replay ends where it was left", async () => {
  const user = await openStudio(formatFile(quickDiner()));
  const { studio, document } = user;
  const { game, end } = studio.part(Games).start(playlistFrom(studio, document()));
  const play = (frames) => {
    game.retry();
    game.press('ArrowUp', 'up', 0);
    game.release('ArrowUp', 0);
    for (let frame = 1; frame <= frames && game.phase === 'playing'; frame++) game.catchUp(40 * frame);
  };
  play(20);
  game.retry();
  play(Infinity);
  play(30);
  const left = game.run.play.cycle;
  end();
  const runs = await ownRuns(user);
  expect(runs.map(({ outcome }) => outcome)).toEqual(['quit', 'out-of-time', 'quit']);

  watchRun(studio.tabs.active, runs[2]);
  const { replay } = studio.tabs.active.part(Replays).shown;
  for (let frame = 0; replay.isPlaying; frame++) replay.catchUp(130 * frame);
  expect([replay.view.cycle, replay.view.ending]).toEqual([left, undefined]);
});

test('runs that cannot be written still count, with one message, and are written once they can be', async () => {
  const user = await openStudio({ [FILE]: laneText(), playtests: 'a file in the way' });
  runProgram(user, 'F');
  runProgram(user, 'F F F F');
  expect(await outcomes(user)).toHaveLength(2);
  expect(user.notices()).toMatch(/^Cannot save playtests.* Your runs count until the studio closes\.$/);
  rmSync(join(user.folder, 'playtests'));
  runProgram(user, 'F F');
  expect(await outcomes(user)).toHaveLength(3);
  expect(JSON.parse(user.read(OWN_FILE)).runs).toHaveLength(3);
});

test('the runs of a level without a file are written when it is saved', async () => {
  const user = await openStudio();
  user.set(['title', 'en'], 'Mine');
  rmSync(join(user.folder, FILE));
  await user.server.look();
  runProgram(user, 'F F F F');
  expect(await outcomes(user)).toEqual(['won']);
  expect(user.list()).toEqual([]);
  await user.save();
  expect(await outcomes(user)).toEqual(['won']);
  expect(user.list()).toContain(OWN_FILE);
});

test("one more run of one's own is all that is read and replayed, and the testers are not placed again", async () => {
  const level = quickDiner();
  const user = await openStudio(formatFile(level));
  const { studio, tasksRun } = user;
  const [runs, calibrations] = [studio.part(Runs), studio.part(Calibrations)];
  const levels = [user.document().checked.playable];
  onTestFinished(calibrations.need('', () => levels));
  const run = (keys) => ({ level: level.id, solution: [keys] });
  const play = async (keys) => {
    await studio.part(OwnRuns).keep('', run(keys));
    await user.server.settled();
    return (await runs.load('', levels))[0];
  };
  const text = JSON.stringify({ kind: 'runs', formatVersion: 1, tester: 'Zoe', runs: ['U5', 'L9'].map(run) });
  await addRunsFiles(studio, [new File([text], 'zoe.json')]);
  await play('R5');
  const placing = calibrations.jobOf('');
  tasksRun.length = 0;
  const people = await play('U5 L20');
  const given = (task) => tasksRun.flatMap(({ name, input }) => (name === task ? input : []));
  expect(given('read-runs').map(({ path }) => path)).toEqual([OWN_FILE]);
  expect(given('replay-runs').flatMap(({ attempts }) => attempts)).toEqual([{ solution: ['U5 L20'] }]);
  expect(placing).toBeDefined();
  expect(calibrations.jobOf('')).toBe(placing);

  const afresh = await startStudio(user, { server: user.server });
  expect(await afresh.studio.part(Runs).load('', levels)).toEqual([people]);
  user.write(OWN_FILE, user.read(OWN_FILE).replace('"R5"', '"D7"'));
  await user.server.look();
  const third = await startStudio(user, { server: user.server });
  expect(await runs.load('', levels)).toEqual(await third.studio.part(Runs).load('', levels));
});
