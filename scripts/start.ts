// npm start [-- [folder] [--browser]]: the Electron app or, where that cannot be had, the same studio in a browser.
import { spawn, spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

const ROOT = join(import.meta.dirname, '..');

/** A failure this soon is a failure to start. A later one is a crash, and no reason to open a browser. */
const STARTUP_MS = 15_000;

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
  const command = ['--import', 'tsx', 'scripts/download-electron.ts', require.resolve('electron/install.js')];
  const { status, stderr, error } = spawnSync(process.execPath, command, {
    cwd: ROOT,
    encoding: 'utf8',
    // Progress goes with the other remarks: the standard output is for the studio's address.
    stdio: ['ignore', process.stderr, 'pipe'],
  });
  if (status === 0) return undefined;
  const cause = error?.message ?? /^.*Error.*$/m.exec(stderr)?.[0] ?? 'no cause was given';
  return `its runtime could not be downloaded (${cause})`;
}

interface Ending {
  status?: number | null;
  signal?: NodeJS.Signals | null;
  error?: Error;
  /** The start of what the app wrote to its standard error, all of which is also passed on. */
  said: string;
}

function runToEnd(runtime: string): Promise<Ending> {
  // Editors that are built on Electron set this in their terminals, and it would make the app a plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const app = spawn(runtime, [ROOT, ...args], { stdio: ['inherit', 'inherit', 'pipe'], env });
  let said = '';
  app.stderr.on('data', (chunk: Buffer) => {
    process.stderr.write(chunk);
    if (said.length < 100_000) said += chunk.toString();
  });
  return new Promise((resolve) => {
    app.on('error', (error) => resolve({ error, said }));
    app.on('close', (status, signal) => resolve({ status, signal, said }));
  });
}

/** Ubuntu 24.04 denies the user namespaces that the sandbox uses, and the helper that replaces them must be setuid root. */
function sandboxRemedy(runtime: string): string {
  const helper = `'${join(dirname(runtime), 'chrome-sandbox').replaceAll("'", String.raw`'\''`)}'`;
  return `To let Electron's sandbox start, run:\n  sudo chown root ${helper}\n  sudo chmod 4755 ${helper}`;
}

/** Runs the app until it is closed, or returns why it cannot run. */
async function runElectron(): Promise<string> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY)
    return 'there is no display to show a window on';
  const failure = downloadFailure();
  if (failure) return failure;
  const runtime = require('electron') as string;
  const started = Date.now();
  const { status, signal, error, said } = await runToEnd(runtime);
  if (error) return `its runtime cannot be run (${error.message})`;
  const failed = status !== 0 && signal !== 'SIGINT' && signal !== 'SIGTERM';
  if (!failed || Date.now() - started >= STARTUP_MS) return process.exit(failed ? 1 : 0);
  if (!/SUID sandbox helper|No usable sandbox/.test(said))
    return `it ended at once with ${signal ?? `code ${status}`}`;
  console.error(sandboxRemedy(runtime));
  return 'this system denies the user namespaces that its sandbox needs, as AppArmor does on Ubuntu 24.04';
}

if (!process.argv.includes('--browser'))
  console.error(`Electron cannot be used: ${await runElectron()}. The same studio opens in your browser.`);

const bin = join(ROOT, 'dist/cli/parlour.js');
process.argv = [process.execPath, bin, 'open', ...args];
await import(pathToFileURL(bin).href);
