// What a designer sees before they have done anything: no needless warning, no loss, and no wait for a figure that is known.
import { expect, test } from 'vitest';
import { campaignContexts, reviewLevel, reviewLevelDeep } from '../../../core/campaign/review';
import { formatFile } from '../../../core/json/format';
import { Measurements } from '../../../renderer/difficulty/measurements';
import { PuzzlePlaytest } from '../../../renderer/kinds/puzzle/playtest/puzzle-playtest';
import { Games } from '../../../renderer/kinds/shift/playtest/games';
import { playlistFrom } from '../../../renderer/kinds/shift/playtest/playlist';
import { createLevel } from '../../../renderer/studio/files/levels';
import { resultOf } from '../../../renderer/studio/par-searches';
import { F, laneText } from '../../small-levels';
import { quickDiner } from '../kinds/shift/newcomer';
import { FILE, openStudio, startStudio } from './driver';

test('a first puzzle is warned only that its title names none of its blocks', async () => {
  const { studio, document } = await openStudio({});
  await createLevel(studio, { template: 'puzzle', folder: '', title: 'Hello' });
  const { playable, findings } = document().checked;
  const context = campaignContexts(studio.project.campaignAt('')).get(FILE);
  const par = await resultOf(studio.par.complete(playable));
  const deep = await reviewLevelDeep(playable, context, par, studio.pool.runner());
  expect([...findings, ...reviewLevel(playable, context), ...deep]).toMatchObject([
    { code: 'title-convention' },
  ]);
});

test('a shift that is left without a move is no run', async () => {
  const { studio, document, server, list } = await openStudio(formatFile(quickDiner()), { workers: 'hold' });
  const { game, end } = studio.part(Games).start(playlistFrom(studio, document()));
  game.enter('playing');
  game.press('Shift', 'run', 0);
  game.catchUp(200);
  game.retry();
  end();
  await server.settled();
  expect(list()).toEqual([FILE]);
});

test('nor are the starters alone', async () => {
  const { studio, server, list } = await openStudio(laneText({ defaultActions: [{ ...F, movable: true }] }));
  const playtest = studio.tabs.active.part(PuzzlePlaytest);
  playtest.show('own');
  playtest.playback.skipToEnd();
  await server.settled();
  expect([playtest.playback.run.result.outcome, list()]).toEqual(['not-reached', [FILE]]);
});

test("the curve's rating is there for the Difficulty tab, also after a restart", async () => {
  const user = await openStudio();
  const { key, work } = user.studio.part(Measurements).ratingRequest(user.document().checked.playable);
  const rating = await work(user.studio.pool.runner(), () => {});
  const { studio } = await startStudio(user, { server: user.server, workers: 'hold' });
  await expect
    .poll(async () => (await studio.part(Measurements).earlierRating(key))?.score)
    .toBe(rating.score);
});
