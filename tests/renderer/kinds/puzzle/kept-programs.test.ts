import { expect, it } from 'vitest';
import { PuzzlePlaytest } from '../../../../renderer/kinds/puzzle/playtest/puzzle-playtest';
import { F, lane, laneText, SECOND } from '../../../small-levels';
import { FILE, openStudio, startStudio } from '../../studio/driver';

const HELD = { workers: 'hold' };
const KEY = `program:${lane().id}`;
const STARTER = { ...F, movable: false };
const FILES = { [FILE]: laneText({ defaultActions: [STARTER] }), 'Level2.json': laneText(SECOND) };
const playtestOf = ({ studio }, file = FILE) => studio.tabs.open(file).part(PuzzlePlaytest);

it("my program is there again after a restart, for its own level only, and is no part of the level's file", async () => {
  const user = await openStudio(FILES, HELD);
  const program = [STARTER, { action: 'for', count: 3, children: [] }];
  playtestOf(user).editOwn('Add', program);
  playtestOf(user).editOwn('Add', [...program, F]);
  playtestOf(user).stepOwnHistory(-1);
  const kept = async () => (await user.studio.host.preferences())[KEY];
  await expect.poll(kept).toBe(user.studio.preferences.get(KEY));
  user.crash();

  const again = await startStudio(user, HELD);
  expect([playtestOf(again).ownProgram, playtestOf(again, 'Level2.json').ownProgram]).toEqual([program, []]);
  expect(again.read(FILE)).toBe(FILES[FILE]);
  playtestOf(again).editOwn('Start again', [STARTER]);
  await expect.poll(() => again.studio.host.preferences()).not.toHaveProperty([KEY]);
});

it('a damaged one gives way to the starters', async () => {
  const { studio } = await openStudio(FILES, HELD);
  const withBlocks = (blocks) => JSON.stringify({ starters: [], blocks });
  const blocks = [
    [null],
    [{ action: 'fly' }],
    [{ action: 'switch' }],
    [{ action: 'while', children: 'x' }],
    'x',
  ];
  for (const stored of [7, '{', 'null', '[]', ...blocks.map(withBlocks)]) {
    studio.preferences.set(KEY, stored);
    const playtest = new PuzzlePlaytest(studio.tabs.open(FILE));
    expect(playtest.ownProgram).toEqual([STARTER]);
    playtest.dispose();
  }
});
