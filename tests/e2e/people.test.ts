import { expect, test } from 'vitest';
import { F, lane, laneText } from '../small-levels';
import { openCurve } from './curve-driver';
import { dropFiles, see } from './studio-driver';

const NAME = '<b>Ann</b>';
const runs = [[F], [F, F, F, F]].map((solution) => ({ level: lane().id, solution }));
const RUNS_TEXT = JSON.stringify({ kind: 'runs', formatVersion: 1, tester: NAME, runs });

test('dropped runs stand on the curve and can be watched, and a dropped bundle is imported', async () => {
  const { page, button, dialog, row, open, showCampaign, violations } = await openCurve({
    'Level1.json': laneText(),
  });
  await showCampaign();
  expect(await dropFiles(page, { 'ann.runs.json': RUNS_TEXT, 'notes.txt': 'Dear Jo' })).toBe(true);
  await see(dialog).toContainText('Added 2 runs.');
  await see(dialog).toContainText('notes.txt:1:1');
  await button('Close').click();
  await see(row('Lane')).toContainText('1 of 2, 1 tester');
  await see(page.getByRole('img', { name: 'Difficulty curve' })).toContainText('2 runs');
  await page.getByLabel('Plot who gave up').check();
  await see(page.getByRole('img', { name: 'Where testers gave up' })).toContainText('1 won');

  await open('Lane');
  await page.getByRole('tab', { name: 'People' }).click();
  await see(page.getByRole('list', { name: 'Commonest wrong programs' })).toContainText('1 run by 1 tester');
  expect(await violations('.people-panel')).toEqual([]);
  await button(`Watch attempt 2 of ${NAME}`).click();
  await see(page.getByRole('tab', { name: `${NAME}, won` })).toBeVisible();

  await dropFiles(page, { 'game.bundle.json': '{ "formatVersion": 1, "levels": [' });
  await see(page.getByRole('dialog', { name: 'Import' })).toContainText('game.bundle.json:1:');
});
