import { expect, onTestFinished, test } from 'vitest';
import { laneText } from '../../small-levels';
import { stopClock } from '../frame-clock';
import { field, nextFrames, par, pressSave, see } from '../studio-driver';
import { launchStudio } from './launch';
import { sharedBrowser } from './pages';
import { openStudio } from './studio';

test('the studio loads again after a reload, and at the same address after a restart', async () => {
  const { page, restart } = await openStudio({ hostProcess: true });
  const first = page.url();
  expect((await page.reload())?.status()).toBe(200);
  await restart();
  expect(page.url()).toBe(first);
  expect(await page.title()).toContain('Parlour');
});

test('an uncaught error and a breach of the CSP each fail a test', async () => {
  const { page, faults, close } = await openStudio();
  await page.evaluate(() => {
    reportError(new Error('on purpose'));
    document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
  });
  await expect.poll(() => faults.length).toBe(2);
  expect(await page.title()).not.toBe('ran');
  await expect(close()).rejects.toThrow(/on purpose[\s\S]*script-src/);
});

test('the studio loads, searches and saves straight from `parlour open`, with no proxy and no cache', async () => {
  const { page, read, close } = await launchStudio(await sharedBrowser(), {
    files: { 'Level1.json': laneText() },
  });
  onTestFinished(close);
  await see(par(page)).toContainText('proven optimal');
  await see(page.locator('.view-line').first()).toBeVisible();
  await field(page, 'Title (en)').fill('Direct');
  await pressSave(page);
  await expect.poll(() => read('Level1.json')).toContain('Direct');
});

test('a page is lent again with nothing of its last studio, and can do without Monaco', async () => {
  const files = { 'Level1.json': laneText() };
  const first = await openStudio({ files, workers: 'hold' });
  await see(first.page.locator('.view-line').first()).toBeVisible();
  await field(first.page, 'Title (en)').fill('Left over');
  await first.page.getByRole('tab', { name: 'History' }).click();
  await first.page.keyboard.press('F1');
  await stopClock(first.page);
  await first.close();

  const { page } = await openStudio({ files, jsonPane: false });
  expect(page).toBe(first.page);
  await see(par(page)).toContainText('proven optimal');
  await see(field(page, 'Title (en)')).toHaveValue('Lane');
  await see(page.getByRole('tab', { name: 'Playtest', selected: true })).toBeVisible();
  await page.keyboard.press('F1');
  await see(page.getByRole('dialog')).toHaveCount(1);
  await nextFrames(page);
  await see(page.locator('section[aria-label=JSON]')).toHaveText('JSONLevel1.json');
});

test("a page that a test has prepared is that test's alone", async () => {
  const { page, close } = await openStudio({ prepare: (own) => own.addInitScript('window.leftOver = true') });
  expect(await page.evaluate('window.leftOver')).toBe(true);
  await close();
  expect(page.isClosed()).toBe(true);
});
