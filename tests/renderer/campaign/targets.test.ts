import { expect, onTestFinished, test } from 'vitest';
import { curveChart } from '../../../core/difficulty/curve-charts';
import { formatFile } from '../../../core/json/format';
import { CampaignEntries } from '../../../renderer/campaign/entries';
import { changeTarget, levelsToTune, replaceTargets } from '../../../renderer/campaign/targets';
import { changeSettings } from '../../../renderer/studio/files/campaign-settings';
import { QUICK, shift } from '../../core/difficulty/shifts';
import { DETOUR, laneText, SECOND } from '../../small-levels';
import { FILE, openStudio } from '../studio/driver';

const FILES = { [FILE]: laneText(), 'Level14.json': laneText({ ...SECOND, ...DETOUR, slug: '14' }) };

test('scores are not compared until every level is measured', async () => {
  const { studio, releaseWorkers, until } = await openStudio(FILES, { workers: 'hold' });
  const entries = new CampaignEntries(studio, '');
  onTestFinished(entries.measureInBackground());
  expect(entries.complete).toBeUndefined();
  releaseWorkers();
  await until(() => entries.complete !== undefined);
  expect(entries.complete.map(({ rating }) => rating.score > 0)).toEqual([true, true]);
});

test('the curve numbers a level by its slug, as the list does', async () => {
  const { studio } = await openStudio(FILES, { workers: 'hold' });
  const { x } = curveChart(new CampaignEntries(studio, '').all, [], { width: 800, height: 200 });
  expect(x.ticks.map(x.tickFormat)).toEqual(['1 Lane', '14 Second']);
});

test('a dip is named below its score, or above it where the axis is in the way', () => {
  const curve = [2, 60].map((score, index) => ({ position: index + 1, slug: '', rating: { score } }));
  const flags = curve.map(({ position }) => ({ position, kind: 'dip' }));
  const { marks } = curveChart(curve, flags, { width: 800, height: 200 });
  const notes = marks.flat(3).filter((mark) => mark?.ariaLabel === 'text');
  const offsets = notes.flatMap(({ data, dy }) => data.map(({ position }) => [position, dy]));
  expect(Object.fromEntries(offsets)).toEqual({ 1: -16, 2: 16 });
});

test('the last change of the targets can be undone, unless they have changed since', async () => {
  const { studio } = await openStudio(FILES, { workers: 'hold' });
  const targets = () => studio.project.campaignAt('').settings.targetCurve;
  const undo = () => studio.notices.all.at(-1).action.run();
  await replaceTargets(studio, '', [10, 20]);
  await changeTarget(studio, '', 2, 30);
  expect([targets(), studio.notices.all.length]).toEqual([[10, 30], 1]);
  await undo();
  expect(targets()).toEqual([10, 20]);

  await changeTarget(studio, '', 1, 5);
  await changeSettings(studio, '', (now) => ({ ...now, targetCurve: [20] }));
  await expect(undo()).rejects.toThrow('changed since');
  expect(targets()).toEqual([20]);
});

test('tuning takes in a target that is still being written', async () => {
  const files = { 'Level1.json': formatFile(shift(1, 'Lunch', QUICK)) };
  const { studio } = await openStudio(files, { workers: 'hold' });
  const entries = new CampaignEntries(studio, '');
  expect(await levelsToTune(studio, entries)).toEqual([]);
  void changeTarget(studio, '', 1, 35);
  expect(await levelsToTune(studio, entries)).toMatchObject([{ path: 'Level1.json', target: 35 }]);
});
