import { expect, it } from 'vitest';
import { changed } from '../game-project';
import { OLD_SHIFT } from '../namesakes';
import { openLevel } from './canvas-studio';
import { see } from './studio-driver';

const TABLES = [
  { id: 'a', type: 'table', x: 6, y: 3, patiencePercent: 150 },
  { id: 'b', type: 'table', x: 8, y: 3 },
];
// Without a kitchen it has an error, so no search for par takes the time.
const LEVEL = changed(OLD_SHIFT, { formatVersion: 2, notes: undefined, objects: TABLES });

it('a designer edits two tables, stamps them, leaves a note, and drags past the edge', async () => {
  const { page, canvas, keys, read, expectSpoken, expectStatus } = await openLevel(LEVEL);
  const patience = page.getByRole('spinbutton', { name: 'Patience' });
  await canvas.drag([5, 2], [9, 4]);
  await see(patience).toHaveAttribute('placeholder', '(mixed)');
  await patience.fill('80');
  await keys('Enter', 'ControlOrMeta+z');
  await see(patience).toHaveValue('');
  await keys('ControlOrMeta+y');

  await canvas.tool('Save as a stamp…');
  await page.getByRole('dialog').getByLabel('Name').fill('Pair');
  await keys('Enter');
  await page.getByRole('button', { name: 'Stamp Pair' }).click();
  expect(JSON.parse(read('parlour.json')).stamps.Pair.objects).toMatchObject([
    { x: 0, patiencePercent: 80 },
    { x: 2, patiencePercent: 80 },
  ]);
  await canvas.click([7, 7]);
  await expectSpoken('Place Pair: done. 2 things selected.');

  await keys('n', 'Enter');
  await page.getByRole('dialog').getByLabel('Note').fill('<b>Too tight?</b>');
  await keys('Enter');
  await see(page.getByRole('dialog')).toHaveCount(0);
  await keys('ArrowUp', 'ArrowDown');
  await see(page.locator('.note-tip')).toHaveText('<b>Too tight?</b>');
  await expectSpoken('Note: <b>Too tight?</b>');

  await keys('r', '+', '+');
  const box = (await canvas.surface.boundingBox())!;
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width - 14, box.y + box.height / 2);
  await expectStatus(`(${LEVEL.width - 1}, `);
  await page.mouse.up();
  await expectSpoken('cells at');
});
