import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../folders';

const PACKAGE = join(ROOT, 'node_modules/electron');
const note = join(PACKAGE, 'path.txt');
const runtime = existsSync(note) ? join(PACKAGE, 'dist', readFileSync(note, 'utf8')) : undefined;
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;

/** Electron's runtime, where it is installed already. Asking its package would start a download. */
export const ELECTRON = hasDisplay && runtime && existsSync(runtime) ? runtime : undefined;

export const NO_ELECTRON = 'It needs a display and the runtime, which `npx install-electron` downloads.';
