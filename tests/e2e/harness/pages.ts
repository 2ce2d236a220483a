// Loading the studio and warming up its code costs more than most tests do. So one browser and one loaded page serve all
// the files that a Vitest worker runs. Each test mounts a new studio in that page, which has none of the last one's state.
import type { Browser } from '@playwright/test';
import { TestRunner } from 'vitest';
import { installFrameClock } from '../frame-clock';
import { BROWSER, NO_BROWSER } from './find-browser';
import { CRASH, launchBrowser, type PageOptions, VIEWPORT, watchedPage } from './launch';
import { hidePixels } from './pixels';
import { installWorkerModes, type WorkerMode } from './workers';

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
  // Optimising any but the hottest code costs more than it saves.
  '--js-flags=--no-maglev --invocation-count-for-turbofan=30000 --no-flush-bytecode --min-semi-space-size=32',
];

export interface BorrowOptions extends PageOptions {
  /** Runs before the page is loaded, to add a script, a route or Playwright's clock. That page then serves this test alone. */
  prepare?: (page) => unknown;
}

let browser: Promise<Browser> | undefined;
const spare = [];

/** Without a browser, the running test is skipped. The browser ends with the worker, when its pipe closes. */
export function sharedBrowser() {
  if (!BROWSER) TestRunner.getCurrentTest()?.context.skip(NO_BROWSER);
  browser ??= launchBrowser(FLAGS);
  return browser;
}

/** A blank page in a context of its own, which notes its faults. */
export async function blankPage(faults: string[], options: PageOptions = {}) {
  const page = await watchedPage(await sharedBrowser(), options, faults);
  await hidePixels(page.context());
  return page;
}

/** A page that has loaded the studio's scripts from `address`, and shows no studio. */
async function newPage(options: BorrowOptions, address: string) {
  const faults: string[] = [];
  const page = await blankPage(faults, options);
  await installFrameClock(page);
  await installWorkerModes(page);
  await options.prepare?.(page);
  await page.goto(address);
  await unmountStudio(page);
  return { page, faults };
}

/** Starts a studio on the host at `address`, as a load of that address would. */
export function mountStudio(page, settings: { address: string; jsonPane: boolean; workers: WorkerMode }) {
  return page.evaluate(({ address, jsonPane, workers }) => {
    history.replaceState(null, '', address);
    window.hidesJsonPane = !jsonPane;
    window.setWorkerMode(workers);
    window.parlourPage.unmount = window.parlourPage.mount();
  }, settings);
}

export function unmountStudio(page) {
  return page.evaluate(() => {
    window.parlourPage.unmount();
    window.setWorkerMode('run');
    window.frameClock.reset();
    for (const storage of [localStorage, sessionStorage]) storage.clear();
  });
}

export async function borrowPage(options: BorrowOptions, address: string) {
  const test = TestRunner.getCurrentTest();
  const { viewport = VIEWPORT, colorScheme = 'light' } = options;
  const isReusable = !options.prepare && (options.deviceScaleFactor ?? 1) === 1;
  const lent = (isReusable && spare.pop()) || (await newPage(options, address));
  const { page, faults } = lent;
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize(viewport);

  /** A test that has failed may have left a key down or a dialog open, so its page is closed. */
  async function giveBack() {
    if (!isReusable || faults.includes(CRASH) || test?.result?.state === 'fail') {
      await page.context().close();
      return;
    }
    await page.removeAllListeners('dialog', { behavior: 'ignoreErrors' });
    await unmountStudio(page);
    await page.mouse.move(0, 0);
    spare.push(lent);
  }
  return { page, faults, giveBack };
}
