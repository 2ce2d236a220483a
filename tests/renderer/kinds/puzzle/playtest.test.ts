import { expect, test } from 'vitest';
import { formatMinified } from '../../../../core/json/format';
import { PuzzlePlaytest } from '../../../../renderer/kinds/puzzle/playtest/puzzle-playtest';
import { program } from '../../../core/kinds/puzzle/puzzles';
import { laneText, WITH_FOR } from '../../../small-levels';
import { openStudio } from '../../studio/driver';

async function openPlaytest(more = {}) {
  const user = await openStudio(laneText({ ...WITH_FOR, ...more }), { workers: 'hold' });
  return { ...user, playtest: user.studio.tabs.active.part(PuzzlePlaytest) };
}

test.each([
  ['lock', '!for4{}', { movable: false }],
  ['pencil', '=for4{}', { movable: true, modifiable: false }],
])("my program and its undo outlive a change of a starter's %s", async (_, changed, flags) => {
  const { playtest, set } = await openPlaytest({ defaultActions: program('~for4{}') });
  playtest.editOwn('Add', program('~for4{F}'));
  set(['defaultActions'], program(changed));
  expect(playtest.program).toEqual(program('for4{F}'));
  expect(playtest.ownProgram[0]).toMatchObject(flags);
  playtest.editOwn('Add', [...playtest.ownProgram, ...program('R')]);
  for (const earlier of ['for4{F}', 'for4{}']) {
    playtest.stepOwnHistory(-1);
    expect(playtest.program).toEqual(program(earlier));
    expect(playtest.ownProgram[0]).toMatchObject(flags);
  }
});

test('a program that breaks a new lock stays, and takes the lock once it is mended', async () => {
  const { playtest, set } = await openPlaytest({ defaultActions: program('~F') });
  playtest.editOwn('Add', program('R ~F'));
  set(['defaultActions'], program('!F'));
  expect(playtest.ownProgram).toEqual(program('R ~F'));
  playtest.editOwn('Move', program('~F R'));
  expect(playtest.ownProgram).toMatchObject(program('!F R'));
});

test('a run of par gives way to a better par', async () => {
  const { playtest, releaseWorkers, studio, until } = await openPlaytest({
    optimalSolution: program('R L F F F F'),
  });
  playtest.show('par');
  playtest.playback.toggle();
  expect(playtest.playback.run.program).toHaveLength(6);
  releaseWorkers();
  await until(() => studio.tabs.active.parSearch?.isOver);
  expect(playtest.playback.run).toMatchObject({ playing: true, program: program('for4{F}') });
});

test("my program keeps the digits of a starter's numbers", async () => {
  const { playtest, type, document } = await openPlaytest({ defaultActions: program('~for4{}') });
  type(document().text.replace(/("count": ?4)/, '$1.0'));
  playtest.editOwn('Add', [...playtest.ownProgram, ...program('F')]);
  expect(formatMinified(playtest.program)).toContain('"count":4.0');
});

test("a tester's quit pauses where they left", async () => {
  const { playtest, until } = await openPlaytest();
  playtest.watch('watched', { label: 'Ann, quit', program: program('L R F F F F'), quit: 2 });
  await until(() => !playtest.playback.run.playing);
  expect(playtest.playback.run.step.cycles).toBe(2);
});
