import { _electron } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { corridor } from '../cli/levels';
import { makeFolder, ROOT } from '../folders';
import { ELECTRON } from './harness/find-electron';

async function launch() {
  const { folder, data, read, dispose } = makeFolder({ files: { 'Level1.json': corridor(1) } });
  onTestFinished(dispose);
  const env = { ...process.env, PARLOUR_DATA: data };
  const app = await _electron.launch({ executablePath: ELECTRON, args: [ROOT, folder], env });
  // A window with unsaved edits would hold a plain close.
  onTestFinished(() => app.evaluate(({ app }) => app.exit()).catch(() => {}));
  const page = await app.firstWindow();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error));
  await page.locator('.monaco-editor').first().waitFor();
  return { app, page, faults, read };
}

test.skipIf(!ELECTRON)('on real Electron, the confined studio saves a level with its par', async () => {
  const { app, page, faults, read } = await launch();
  expect(page.url()).toBe('parlour://studio/');
  expect(await page.evaluate(() => ['require', 'process'].filter((name) => name in window))).toEqual([]);
  await app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('file.save').click());
  await expect.poll(() => JSON.parse(read('Level1.json')).optimalActionCount).toBe(3);
  const languages = await app.evaluate(({ session }) => session.defaultSession.getSpellCheckerLanguages());
  // macOS has a checker of its own, which fetches nothing.
  if (process.platform !== 'darwin') expect(languages).toEqual([]);
  expect(faults).toEqual([]);
});

test.skipIf(!ELECTRON)('on real Electron, a paste arrives once, and closing asks about it', async () => {
  const { app, page, faults, read } = await launch();
  const before = read('Level1.json');
  const json = page.locator('.monaco-editor .view-lines').first();
  await json.click();
  await app.evaluate(({ BrowserWindow, clipboard }) =>
    Promise.resolve(clipboard.writeText('PASTED')).then(() =>
      BrowserWindow.getAllWindows()[0].webContents.paste(),
    ),
  );
  await expect.poll(async () => (await json.innerText()).match(/PASTED/g)).toEqual(['PASTED']);
  const closeWindow = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await closeWindow();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await closeWindow();
  await Promise.all([
    page.waitForEvent('close'),
    page.getByRole('button', { name: 'Discard' }).click({ noWaitAfter: true }),
  ]);
  expect([read('Level1.json'), faults]).toEqual([before, []]);
});
