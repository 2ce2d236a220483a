import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const TESTS = join(import.meta.dirname, 'tests');

/** Test files share a worker's loaded modules, which saves loading them for each. These files replace modules, so cannot. */
const ISOLATED = readdirSync(TESTS, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.ts'))
  .filter((path) => /vi\.(mock|doMock|resetModules)\(/.test(readFileSync(join(TESTS, path), 'utf8')))
  .map((path) => `tests/${path.replaceAll('\\', '/')}`);

export default defineConfig({
  test: {
    globalSetup: 'tests/global-setup.ts',
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // A test often waits for a browser or a command, so even two cores have room for two at a time.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    projects: [
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/e2e/**/*.test.ts'],
          isolate: false,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/e2e/**', ...ISOLATED],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'node-isolated', include: ISOLATED } },
    ],
  },
});
