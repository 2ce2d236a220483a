import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corridor, valid } from '../cli/levels';
import { openDesktop } from './harness/desktop';
import { see } from './studio-driver';

const titled = (slug, en) => valid(slug, { title: { en } });

test('the desktop app saves by its native menu, opens a folder by the system’s dialog, and asks before it closes', async () => {
  const { page, window, state, dialog, items, choose, folder, read, write } = await openDesktop({
    files: { 'Level1.json': corridor(1, { title: { en: 'Hall' } }), 'x/Level1.json': titled(2, 'Annex') },
  });
  await expect.poll(() => items().some(({ id }) => id === 'file.save')).toBe(true);
  await see(page.locator('.monaco-editor').first()).toBeVisible();
  await see(page.getByText('Hall').first()).toBeVisible();

  // The par comes from a worker, under the app's policy.
  choose('Save');
  await expect.poll(() => JSON.parse(read('Level1.json')).optimalActionCount).toBe(3);

  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [join(folder, 'x')] });
  choose('Open folder…');
  await see(page.getByText('Hall')).toHaveCount(0);
  write('x/Level3.json', titled(3, 'Cellar'));
  await see(page.getByText('Cellar').first()).toBeVisible();

  const before = read('x/Level1.json');
  await page.locator('.monaco-editor .view-lines').first().click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(' ');
  window.close();
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(window.isDestroyed()).toBe(false);
  window.close();
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect.poll(() => state.quit).toBe(true);
  expect(read('x/Level1.json')).toBe(before);
});
