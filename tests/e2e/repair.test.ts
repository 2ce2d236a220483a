import { expect, test } from 'vitest';
import { stairs } from '../core/repair/beaten-levels';
import { seriousFaults } from './accessibility';
import { canvasOf } from './canvas-driver';
import { openStudio } from './harness/studio';
import { inspector, see, unsavedMarks } from './studio-driver';

test('a designer says what a level teaches, previews a repair and makes it', async () => {
  const { page } = await openStudio({
    files: { 'Level1.json': stairs() },
    named: 'Level1.json',
    jsonPane: false,
  });
  const canvas = canvasOf(page);
  await inspector(page).getByText('Teaches').click();
  const concept = inspector(page)
    .getByRole('list', { name: 'Teaches' })
    .getByRole('listitem')
    .filter({ hasText: 'Left' });
  await concept.getByRole('checkbox').click();
  await see(concept).toContainText('not needed');

  await page.getByRole('tab', { name: 'Problems' }).click();
  const before = await canvas.picture([4, 1]);
  await page.getByRole('button', { name: 'Make my solution par' }).click();
  await see(page.getByRole('radio', { name: /^Put a wall/ }).first()).toBeChecked();
  await see(page.getByText('A preview.')).toBeVisible();
  await expect.poll(() => canvas.picture([4, 1])).not.toBe(before);
  await see(unsavedMarks(page)).toHaveCount(0);
  expect(await seriousFaults(page, '.repair-panel', '.teaches')).toEqual([]);

  await page.getByRole('button', { name: 'Apply' }).click();
  await see(concept).toHaveText('Leftneeded');
  await see(page.getByText('No problems.')).toBeVisible();
  await see(unsavedMarks(page)).toHaveCount(1);
});
