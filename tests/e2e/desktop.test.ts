import { join } from 'node:path';
import { expect as see } from '@playwright/test';
import { expect, test } from 'vitest';
import { corridor, valid } from '../cli/levels';
import { openDesktop } from './harness/desktop';

const titled = (slug, en) => valid(slug, { title: { en } });
const SLOW = { timeout: 30_000 };

async function ready(files) {
  const desktop = await openDesktop({ files });
  await expect.poll(() => desktop.items().some(({ id }) => id === 'file.save')).toBe(true);
  return desktop;
}

test("the native menu saves a level, with a par from a worker under the app's policy", async () => {
  const { page, choose, read } = await ready({ 'Level1.json': corridor(1) });
  await see(page.locator('.monaco-editor').first()).toBeVisible(SLOW);
  choose('Save');
  await expect.poll(() => JSON.parse(read('Level1.json')).optimalActionCount).toBe(3);
});

test("the system's dialog opens a folder, whose outside changes then reach the page", async () => {
  const { page, choose, dialog, folder, write } = await ready({
    'Level1.json': titled(1, 'Hall'),
    'x/Level1.json': titled(2, 'Annex'),
  });
  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [join(folder, 'x')] });
  await see(page.getByText('Hall').first()).toBeVisible(SLOW);
  choose('Open folder…');
  await see(page.getByText('Hall')).toHaveCount(0, SLOW);
  write('x/Level3.json', titled(3, 'Cellar'));
  await see(page.getByText('Cellar').first()).toBeVisible(SLOW);
});

test('closing over unsaved edits asks, and Cancel keeps the window', async () => {
  const { page, window, read, state } = await ready({ 'Level1.json': titled(1, 'Hall') });
  const before = read('Level1.json');
  await page.locator('.monaco-editor .view-lines').first().click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(' ');
  window.close();
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(window.isDestroyed()).toBe(false);
  window.close();
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect.poll(() => state.quit).toBe(true);
  expect(read('Level1.json')).toBe(before);
});
