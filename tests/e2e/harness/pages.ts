// A new page starts a process and compiles the studio, which costs more than most tests do. So one browser serves all
// the files that a Vitest worker runs, and a page is cleaned and lent to the next test.
import type { Browser } from '@playwright/test';
import { TestRunner } from 'vitest';
import { BROWSER, NO_BROWSER } from './find-browser';
import { launchBrowser, type PageOptions, VIEWPORT, watchedPage } from './launch';

/** The flag that lists these replaces Playwright's own, so those of its list that matter here are repeated. */
const DISABLED_FEATURES = [
  // Each new window would start processes for its address bar and for the next page.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  // Playwright's, for reliable navigation.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,TcpPortRandomizationWin',
  // Playwright's, to keep the browser off the network.
  'MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,msForceBrowserSignIn',
];

const FLAGS = [
  '--disable-gpu',
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
  // A test's page lives for seconds, in which optimising any but the hottest code costs more than it saves.
  '--js-flags=--no-maglev --invocation-count-for-turbofan=30000 --no-flush-bytecode --min-semi-space-size=32',
];

export interface BorrowOptions extends PageOptions {
  /** Installs Playwright's clock as `page.clock`. It cannot be taken out again, so the page serves this test alone. */
  clock?: boolean;
}

let browser: Promise<Browser> | undefined;
const spare = [];

/** Without a browser, the running test is skipped. The browser ends with the worker, when its pipe closes. */
export function sharedBrowser() {
  if (!BROWSER) TestRunner.getCurrentTest()?.context.skip(NO_BROWSER);
  browser ??= launchBrowser(FLAGS);
  return browser;
}

/** Each real launch has a new origin, and so finds nothing in the browser's storage. */
export function clearStorage(page) {
  return page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
}

async function newPage(options: BorrowOptions) {
  const faults: string[] = [];
  const page = await watchedPage(await sharedBrowser(), options, faults);
  if (options.clock) await page.clock.install();
  else
    Object.defineProperty(page, 'clock', {
      get() {
        throw new Error('Open the studio with `clock: true` to use the clock.');
      },
    });
  /** The scripts, functions and routes that the borrower has added, which would outlast a navigation. */
  const additions = [];
  for (const method of ['addInitScript', 'exposeFunction', 'route']) {
    const add = page[method].bind(page);
    page[method] = async (...args) => {
      const addition = await add(...args);
      additions.push(addition);
      return addition;
    };
  }
  return { page, faults, additions };
}

export async function borrowPage(options: BorrowOptions, emptyPage: string) {
  const test = TestRunner.getCurrentTest();
  const { viewport = VIEWPORT, colorScheme = 'light' } = options;
  const isReusable = !options.clock && (options.deviceScaleFactor ?? 1) === 1;
  const lent = (isReusable && spare.pop()) || (await newPage(options));
  const { page, faults, additions } = lent;
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize(viewport);

  /** A test that has failed may have left a key down or a dialog open, so its page is closed. */
  async function giveBack() {
    if (!isReusable || faults.length > 0 || test?.result?.state === 'fail') {
      await page.context().close();
      return;
    }
    await page.removeAllListeners('dialog', { behavior: 'ignoreErrors' });
    for (const addition of additions.splice(0)) await addition.dispose();
    await page.goto(emptyPage);
    await clearStorage(page);
    await page.mouse.move(0, 0);
    spare.push(lent);
  }
  return { page, faults, giveBack };
}
