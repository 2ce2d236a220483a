// Starts the built studio and a browser. Nothing here needs Vitest, so benchmarks use it too.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { type Browser, chromium } from '@playwright/test';
import { BIN, type FolderOptions, makeFolder } from '../../folders';
import { BROWSER, NO_BROWSER } from './find-browser';

export interface PageOptions {
  viewport?: { width: number; height: number };
  colorScheme?: 'light' | 'dark';
  deviceScaleFactor?: number;
}

export interface StudioOptions extends FolderOptions, PageOptions {
  /** A level file below the folder, to name on the command line in place of the folder. */
  named?: string;
  /** The command of another built checkout, to run in place of this one's. */
  bin?: string;
  /** Runs before the studio is loaded, to add a script or a route. */
  prepare?: (page) => unknown;
}

export function launchBrowser(flags: string[] = []): Promise<Browser> {
  if (!BROWSER) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath: BROWSER, args: ['--disable-quic', ...flags] });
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
  return { url, stop, call, pid: host.pid };
}

export const VIEWPORT = { width: 1280, height: 720 };

export const CRASH = 'The page crashed.';

/** A page that notes in `faults` each uncaught error, crash and breach of the content security policy. */
export async function watchedPage(browser: Browser, options: PageOptions, faults: string[]) {
  const { viewport = VIEWPORT, colorScheme = 'light', deviceScaleFactor } = options;
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({ viewport, colorScheme, deviceScaleFactor, permissions });
  context.setDefaultTimeout(30_000);
  context.on('weberror', (fault) => faults.push(fault.error().stack || fault.error().message));
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      reportError(new Error(`The CSP's ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`)),
    );
  });
  const page = await context.newPage();
  page.on('crash', () => faults.push(CRASH));
  return page;
}

/** A temporary folder and data folder, and the arguments with which `parlour open` opens them. */
export function studioFolder(options: StudioOptions) {
  const disk = makeFolder(options);
  return { disk, args: [options.named ? `${disk.folder}/${options.named}` : disk.folder] };
}

/** Empties `faults`, and throws if there were any. A test that provokes a fault takes it out first. */
export function throwFaults(faults: string[]) {
  if (faults.length > 0) throw new Error(`The studio failed:\n${faults.splice(0).join('\n')}`);
}

/** The built studio as a user first meets it: straight from `parlour open`, in a new page with nothing cached. */
export async function launchStudio(browser: Browser, options: StudioOptions = {}) {
  const { disk, args } = studioFolder(options);
  const faults: string[] = [];
  const page = await watchedPage(browser, options, faults);
  const host = await startHost(args, disk.data, { bin: options.bin });

  async function close() {
    await page.context().close();
    await host.stop();
    disk.dispose();
    throwFaults(faults);
  }

  try {
    await options.prepare?.(page);
    await page.goto(host.url);
  } catch (error) {
    await close();
    throw error;
  }
  return { ...disk, page, faults, close, hostPid: host.pid };
}
