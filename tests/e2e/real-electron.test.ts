import { _electron } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { corridor } from '../cli/levels';
import { makeFolder, ROOT } from '../folders';
import { ELECTRON } from './harness/find-electron';

test.skipIf(!ELECTRON)('on real Electron, the confined studio saves a level with its par', async () => {
  const { folder, data, read, dispose } = makeFolder({ files: { 'Level1.json': corridor(1) } });
  onTestFinished(dispose);
  const env = { ...process.env, PARLOUR_DATA: data };
  const app = await _electron.launch({ executablePath: ELECTRON, args: [ROOT, folder], env });
  onTestFinished(() => app.close());
  const page = await app.firstWindow();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error));
  await page.locator('.monaco-editor').first().waitFor();
  expect(page.url()).toBe('parlour://studio/');
  expect(await page.evaluate(() => ['require', 'process'].filter((name) => name in window))).toEqual([]);
  await app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('file.save').click());
  await expect.poll(() => JSON.parse(read('Level1.json')).optimalActionCount).toBe(3);
  expect(faults).toEqual([]);
});
