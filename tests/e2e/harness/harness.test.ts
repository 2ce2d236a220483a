import { expect, test } from 'vitest';
import { openStudio } from './studio';

test('the studio loads again after a reload and after a restart', async () => {
  const { page, restart } = await openStudio();
  const first = page.url();
  expect((await page.reload())?.status()).toBe(200);
  await restart();
  expect(page.url()).not.toBe(first);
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
