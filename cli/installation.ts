import { join } from 'node:path';

/** The package's own folder. The build puts all of the command's code straight into dist/cli/. */
export const INSTALLATION = join(import.meta.dirname, '../..');

export const WORKER_FILE = join(INSTALLATION, 'dist/cli/worker.js');
