// Starts the built studio and a browser. Nothing here needs Vitest, so benchmarks use it too.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { type Browser, chromium } from '@playwright/test';
import { BIN, type FolderOptions, makeFolder } from '../../folders';
import { BROWSER, NO_BROWSER } from './find-browser';

interface PageOptions {
  viewport?: { width: number; height: number };
  colorScheme?: 'light' | 'dark';
  deviceScaleFactor?: number;
}

export interface StudioOptions extends FolderOptions, PageOptions {
  /** A level file below the folder, to name on the command line in place of the folder. */
  named?: string;
  /** Runs before the studio is loaded, to add a script or a route. */
  prepare?: (page) => unknown;
}

export function launchBrowser(): Promise<Browser> {
  if (!BROWSER) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath: BROWSER, args: ['--disable-quic'] });
}

/** Runs `parlour open` until `stop` is called. */
export async function startHost(options: string[], data: string, { bin = BIN, env = {} } = {}) {
  const host = spawn(process.execPath, [bin, 'open', '--no-launch', ...options], {
    env: { ...process.env, ...env, PARLOUR_DATA: data },
  });
  let said = '';
  host.stderr.on('data', (chunk) => (said += chunk));
  const ended = once(host, 'close');
  const [url] = await Promise.race([once(createInterface(host.stdout), 'line'), ended]);
  if (typeof url !== 'string')
    throw new Error(`parlour open did not start. Has npm run build been run?\n${said}`);
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    host.kill(signal);
    await ended;
  };
  /** Makes a call as the studio would, and returns the host's reply. */
  const call = async (name: string, ...args: unknown[]) =>
    (await fetch(`${url}call`, { method: 'POST', body: JSON.stringify({ name, args }) })).json();
  return { url, stop, call };
}

/** A page that notes in `faults` each uncaught error, crash and breach of the content security policy. */
export async function watchedPage(browser: Browser, options: PageOptions, faults: string[]) {
  const { viewport = { width: 1280, height: 720 }, colorScheme = 'light', deviceScaleFactor } = options;
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({ viewport, colorScheme, deviceScaleFactor, permissions });
  context.setDefaultTimeout(20_000);
  context.on('weberror', (fault) => faults.push(fault.error().stack || fault.error().message));
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      reportError(new Error(`The CSP's ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`)),
    );
  });
  const page = await context.newPage();
  page.on('crash', () => faults.push('The page crashed.'));
  return page;
}

/** The built studio, served by `parlour open` on a temporary folder and a temporary data folder. */
export async function launchStudio(browser: Browser, options: StudioOptions = {}) {
  const disk = makeFolder(options);
  const args = [options.named ? `${disk.folder}/${options.named}` : disk.folder];
  const faults: string[] = [];
  const page = await watchedPage(browser, options, faults);
  let host = await startHost(args, disk.data);

  /** Rejects if the page has had a fault. A test that provokes one takes it out of `faults`. */
  async function close() {
    await page.context().close();
    await host.stop();
    disk.dispose();
    if (faults.length > 0) throw new Error(`The studio failed:\n${faults.splice(0).join('\n')}`);
  }

  /** Kills the host as a crash would, starts it again on the same folders, and loads the studio from it. */
  async function restart() {
    const before = faults.length;
    await host.stop('SIGKILL');
    host = await startHost(args, disk.data);
    await page.goto('about:blank');
    // The old page may have been loading a script, a style or a worker from the host that was killed.
    faults.length = before;
    await page.goto(host.url);
  }

  try {
    await options.prepare?.(page);
    await page.goto(host.url);
  } catch (error) {
    await close();
    throw error;
  }
  return { ...disk, page, faults, close, restart };
}
