import { expect, test } from 'vitest';
import { laneText } from '../small-levels';
import { openCurve } from './curve-driver';
import { menu, see, tabs } from './studio-driver';

test("levels for the open level's solution are picked from a gallery and added", async () => {
  const { page, button, dialog, json, violations } = await openCurve({ 'Level1.json': laneText() });
  await see(tabs(page)).toContainText('Lane');
  await menu(page, 'File', 'New level…');
  await button('Puzzle from a solution…').click();
  await see(dialog).toContainText('Par is proven on each.');
  expect(await violations('.dialog')).toEqual([]);
  await dialog.getByRole('group', { name: 'Levels to pick from' }).getByRole('checkbox').nth(2).check();
  await button('Add the level').click();
  await see(dialog).toBeHidden();
  expect(json('Level2.json')).toMatchObject({
    optimalSolution: json('Level1.json').optimalSolution,
    optimalSearch: 'proven',
  });
});
