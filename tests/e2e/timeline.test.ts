import { expect, test } from 'vitest';
import { quickDiner } from '../renderer/kinds/shift/newcomer';
import { seriousFaults } from './accessibility';
import { openShifts, setRule } from './play-steps';
import { field, inspector, see } from './studio-driver';

test('a timeline and a menu are made, dragged, mended and undone in the studio', async () => {
  const level = quickDiner('1', { timeLimitSeconds: 60 });
  const { page } = await openShifts([level]);
  const strip = page.getByRole('region', { name: 'Timeline' });
  const selected = strip.getByRole('option', { selected: true });
  const sections = inspector(page).locator('summary');
  await see(sections.filter({ hasText: /Kitchen|Orders/ })).toHaveText(['Kitchen']);

  await strip.getByRole('button', { name: 'Add wave' }).click();
  await page.keyboard.press('Shift+ArrowRight');
  await see(selected).toHaveAccessibleName('Wave, 11 to 21 s');
  const { x, y, width } = (await selected.boundingBox())!;
  const dragEnd = async (seconds: number) => {
    await page.mouse.move(x + width - 2, y + 8);
    await page.mouse.down();
    await page.mouse.move(x + width - 2 + (seconds * width) / 10, y + 8);
  };
  await dragEnd(20);
  await see(selected).toHaveAccessibleName('Wave, 11 to 41 s');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await dragEnd(5);
  await page.mouse.up();
  await see(field(page, 'Length')).toHaveValue('15');

  await strip.getByRole('button', { name: 'Add order' }).click();
  await setRule(page, 'Time', 50);
  await page.getByRole('button', { name: 'Show the level' }).click();
  await sections.filter({ hasText: 'Menu' }).click();
  await page.getByRole('button', { name: 'Start from the usual items' }).click();
  await page.getByRole('button', { name: 'dish', exact: true }).click();
  await field(page, 'Name').fill('<b>stew');
  await setRule(page, 'Time limit', 40);
  await page.getByRole('tab', { name: /Problems/ }).click();
  await page.getByRole('button', { name: /never comes/ }).click();
  await see(selected).toHaveAccessibleName(/^Order, 50 s: <b>stew at table-1 .*never comes/);
  expect(await seriousFaults(page, '.timeline', '.inspector')).toEqual([]);

  await page.keyboard.press('Delete');
  await see(strip.getByRole('option')).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+z');
  await see(field(page, 'Time')).toHaveValue('50');
});
