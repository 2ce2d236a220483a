import { expect, test } from 'vitest';
import { laneText } from '../../small-levels';
import { seriousFaults } from '../accessibility';
import { stopClock } from '../frame-clock';
import { field, nextFrames, par, see } from '../studio-driver';
import { openStudio } from './studio';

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

test('an audit sees the colours of a page whose pixels are otherwise not drawn', async () => {
  const { page } = await openStudio({ jsonPane: false });
  await page.getByText('This folder has no levels yet').evaluate((text) => {
    Object.assign(text.style, { color: '#777', background: '#888' });
    text.id = 'faint';
  });
  await see(page.locator('html')).toHaveCSS('opacity', '0');
  expect(await seriousFaults(page, '#faint')).toEqual([
    expect.stringMatching(/^light color-contrast/),
    expect.stringMatching(/^dark color-contrast/),
  ]);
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
