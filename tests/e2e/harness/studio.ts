import { onTestFinished, vi } from 'vitest';
import { startBrowserHost } from '../../../cli/browser-host';
import { ROOT } from '../../folders';
import { type StudioOptions, startHost, studioFolder, throwFaults } from './launch';
import { type BorrowOptions, borrowPage, mountStudio, sharedBrowser, unmountStudio } from './pages';
import { startProxy } from './proxy';
import type { WorkerMode } from './workers';

interface Options extends StudioOptions, BorrowOptions {
  /** With `false`, the JSON pane stays empty, which spares a test that never looks at it an editor. */
  jsonPane?: boolean;
  workers?: WorkerMode;
  /** Runs the built `parlour open` in a process of its own, which `restart` can kill. */
  hostProcess?: boolean;
}

let proxyStarted: ReturnType<typeof startProxy> | undefined;

async function startHostInThisProcess([target]: string[], data: string) {
  vi.stubEnv('PARLOUR_DATA', data);
  const { url, close } = await startBrowserHost(ROOT, target, 0);
  const stop = async () => {
    close();
    vi.unstubAllEnvs();
  };
  return { url, stop };
}

/**
 * Opens the built studio on a temporary folder and data folder. It closes when the test ends, and fails the test if the
 * page threw or broke its CSP. The data folder is named in the environment, so close one studio before opening another.
 * The page goes on to other tests, so put back any global that you change in it.
 */
export async function openStudio({
  jsonPane = true,
  workers = 'run',
  hostProcess = false,
  ...options
}: Options = {}) {
  await sharedBrowser();
  const proxy = await (proxyStarted ??= startProxy());
  const { disk, args } = studioFolder(options);
  let host = await (hostProcess ? startHost : startHostInThisProcess)(args, disk.data);
  const { page, faults, giveBack } = await borrowPage(options, proxy.hostless);
  const mount = () => mountStudio(page, { address: proxy.addressOf(host.url), jsonPane, workers });
  let isOpen = true;

  async function close() {
    if (!isOpen) return;
    isOpen = false;
    try {
      await giveBack();
    } finally {
      await host.stop();
      disk.dispose();
    }
    throwFaults(faults);
  }

  /** Kills the host as a crash would, starts it again on the same folders, and mounts a new studio on it. */
  async function restart() {
    if (!hostProcess) throw new Error('Open the studio with `hostProcess: true` to restart it.');
    await host.stop('SIGKILL');
    await unmountStudio(page);
    host = await startHost(args, disk.data);
    await mount();
  }

  onTestFinished(close);
  await mount();
  return { ...disk, page, faults, close, restart };
}
