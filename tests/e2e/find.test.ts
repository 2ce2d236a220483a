import { expect, test } from 'vitest';
import { laneText, SECOND, WITH_FOR } from '../small-levels';
import { seriousFaults } from './accessibility';
import { openStudio } from './harness/studio';
import { answer, field, menu, see } from './studio-driver';

test('a designer finds a type, replaces it, undoes that, and goes to a problem of another level', async () => {
  const floor = { objects: [{ id: 'dancefloor-1', type: 'dancefloor', x: 3, y: 2 }] };
  const files = {
    'Level1.json': laneText({ ...floor, ...WITH_FOR }),
    'Level2.json': laneText({ ...SECOND, ...floor }),
  };
  const { page, read } = await openStudio({ files, named: 'Level1.json', jsonPane: false });
  await menu(page, 'Edit', 'Find and replace in all levels…');
  await see(page.getByRole('textbox', { name: 'Find in all levels' })).toBeFocused();
  await page.keyboard.type('DÁNCEFLOOR');
  await see(page.getByText('2 matches in 2 levels')).toBeVisible();
  await page.getByRole('list', { name: 'Matches' }).getByRole('button').last().click();
  await see(field(page, 'Id')).toHaveValue('dancefloor-1');
  expect(await seriousFaults(page, '.find-panel')).toEqual([]);

  await page.getByRole('textbox', { name: 'Replace with' }).fill('table');
  await page.keyboard.press('Enter');
  await see(page.getByText('Its id becomes table-1')).toHaveCount(2);
  await answer(page, 'Replace 2');
  await see(page.getByText('Nothing found.')).toBeVisible();
  await see(page.getByRole('dialog')).toHaveCount(0);
  expect(read('Level1.json')).toContain('"type": "table"');
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => Object.keys(files).map(read)).toEqual(Object.values(files));

  await page.keyboard.press('ControlOrMeta+Shift+M');
  await page.getByRole('list', { name: 'Problems of all levels' }).getByText('are enough').click();
  await see(page.getByRole('button', { name: 'Lane', exact: true })).toHaveAttribute('aria-current', 'true');
  expect(await seriousFaults(page, '.problem-scopes', '.all-problems')).toEqual([]);
});
