// npm start [-- [folder] [--browser]]: the Electron app or, where that cannot be had, the same studio in a browser.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const ROOT = join(import.meta.dirname, '..');

/** A failure this soon is a failure to start. A later one is a crash, and no reason to open a browser. */
const STARTUP_MS = 15_000;
const DOWNLOAD_MS = 10 * 60_000;

const require = createRequire(import.meta.url);
const args = process.argv.slice(2).filter((arg) => arg !== '--browser');
// npm runs its scripts in the project's root, but the user's path is from where they typed it.
process.chdir(process.env.INIT_CWD ?? '.');

/** Electron's package would fetch its runtime by itself, but reports a failure only as a stack trace. */
function downloadFailure(): string | undefined {
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) return undefined;
  console.error(
    'Starting Electron, whose runtime is downloaded on first use. `npm start -- --browser` needs none.',
  );
  const { status, stderr, error } = spawnSync(process.execPath, [require.resolve('electron/install.js')], {
    encoding: 'utf8',
    timeout: DOWNLOAD_MS,
  });
  if (status === 0) return undefined;
  const cause = error?.message ?? /^.*Error.*$/m.exec(stderr)?.[0] ?? 'no cause was given';
  return `its runtime could not be downloaded (${cause})`;
}

/** Runs the app until it is closed, or returns why it cannot run. */
function runElectron(): string | undefined {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY)
    return 'there is no display to show a window on';
  const failure = downloadFailure();
  if (failure) return failure;
  const started = Date.now();
  // Editors that are built on Electron set this in their terminals, and it would make the app a plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const { status, signal, error } = spawnSync(require('electron') as string, [ROOT, ...args], {
    stdio: 'inherit',
    env,
  });
  if (error) return `its runtime cannot be run (${error.message})`;
  const failed = status !== 0 && signal !== 'SIGINT' && signal !== 'SIGTERM';
  if (failed && Date.now() - started < STARTUP_MS)
    return `it ended at once with ${signal ?? `code ${status}`}`;
  return process.exit(failed ? 1 : 0);
}

if (!process.argv.includes('--browser'))
  console.error(`Electron cannot be used: ${runElectron()}. The same studio opens in your browser.`);

const bin = join(ROOT, 'dist/cli/parlour.js');
process.argv = [process.execPath, bin, 'open', ...args];
await import(pathToFileURL(bin).href);
