import { expect, it } from 'vitest';
import { inFolder } from '../cli/parlour';
import { laneText, SECOND } from '../small-levels';
import { openStudio } from './harness/studio';
import { answer, field, levelRow, menu, notices, see, unsavedMarks } from './studio-driver';

it('a variant is kept, compared and swapped in, and two levels are compared with a right click', async () => {
  const files = {
    'Level1.json': laneText(),
    'Level2.json': laneText({ ...SECOND, target: { x: 5, y: 2 }, optimalSolution: undefined }),
  };
  const { page, read, remove, folder } = await openStudio({ files, jsonPane: false });
  const differences = page.getByRole('region', { name: 'Differences' });

  await levelRow(page, 'Second').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Compare with “Lane”' }).click();
  await see(differences.getByRole('button')).toHaveText('→Target (5, 1) → (5, 2)');
  await see(page.getByRole('row', { name: /Par, blocks/ })).toHaveText('Par, blocks57+2');
  await answer(page, 'Close');
  remove('Level2.json');

  await levelRow(page, 'Lane').click();
  await field(page, 'Title (en)').fill('Alley');
  await menu(page, 'Level', 'Keep as a variant…');
  await page.getByRole('dialog').getByLabel('Name').fill('Try 1/2');
  await page.keyboard.press('Enter');
  await see(notices(page)).toContainText('The variant is kept');
  await menu(page, 'Edit', 'Undo');
  await menu(page, 'Level', 'Compare and variants…');
  await see(differences).toContainText('“Alley” → “Lane”');
  await answer(page, 'Delete');
  await answer(page, 'Restore the variant');
  await answer(page, 'Swap in');
  await see(notices(page)).toContainText('What was there is the variant “Before Try 1/2”');
  await see(field(page, 'Title (en)')).toHaveValue('Alley');
  await see(unsavedMarks(page)).toHaveCount(0);
  expect(read('Level1.json')).toBe(laneText({ title: { en: 'Alley' } }));
  const { code, json } = await inFolder({ copyOf: folder }).parlour('check', '.', '--json');
  expect([code, json().levels]).toEqual([0, 1]);

  await menu(page, 'Edit', 'Undo');
  await see(field(page, 'Title (en)')).toHaveValue('Lane');
  await expect.poll(() => read('Level1.json')).toBe(laneText());
});
