import type { Browser } from '@playwright/test';
import { afterAll, TestRunner } from 'vitest';
import { BROWSER, NO_BROWSER } from './find-browser';
import { launchBrowser, launchStudio, type StudioOptions } from './launch';

export { BROWSER };

let browser: Promise<Browser> | undefined;

afterAll(async () => (await browser)?.close());

/** One browser serves a whole test file. Without one, the running test is skipped. */
export function sharedBrowser() {
  if (!BROWSER) TestRunner.getCurrentTest()?.context.skip(NO_BROWSER);
  browser ??= launchBrowser();
  return browser;
}

/**
 * Opens the built studio on a temporary folder. It closes when the test ends, and fails the test if the page threw or
 * broke its CSP. One opened in `beforeAll` needs `describe.skipIf(!BROWSER)`, and `close` in `afterAll`.
 */
export async function openStudio(options: StudioOptions = {}) {
  const test = TestRunner.getCurrentTest();
  const studio = await launchStudio(await sharedBrowser(), options);
  test?.context.onTestFinished(studio.close);
  return studio;
}
