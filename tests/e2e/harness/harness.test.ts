import { expect, onTestFinished, test } from 'vitest';
import { laneText } from '../../small-levels';
import { field, par, pressSave, see } from '../studio-driver';
import { launchStudio } from './launch';
import { sharedBrowser } from './pages';
import { nextFrames } from '../studio-driver';
import { JSON_EDITOR, NO_JSON_EDITOR } from './proxy';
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

test('a page is lent again without the scripts of its last test, and can do without Monaco', async () => {
  const first = await openStudio({ prepare: (page) => page.addInitScript('window.leftOver = true') });
  expect(await first.page.evaluate('window.leftOver')).toBe(true);
  await first.close();

  const editor = first.page.waitForResponse(JSON_EDITOR);
  const second = await openStudio({ files: { 'Level1.json': laneText() }, jsonPane: false });
  expect(second.page).toBe(first.page);
  expect(await second.page.evaluate('window.leftOver')).toBeUndefined();
  expect(await (await editor).text()).toBe(NO_JSON_EDITOR);
  await second.page.evaluate(`import('${(await editor).url()}').then(() => {})`);
  await nextFrames(second.page);
  expect(await second.page.getByRole('region', { name: 'JSON' }).innerText()).not.toContain('crashed');
});
