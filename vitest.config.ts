import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';

const TESTS = join(import.meta.dirname, 'tests');

/** Test files share a worker's loaded modules, which saves loading them for each. These files replace modules, so cannot. */
const ISOLATED = readdirSync(TESTS, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.ts'))
  .filter((path) => /vi\.(mock|doMock|resetModules)\(/.test(readFileSync(join(TESTS, path), 'utf8')))
  .map((path) => `tests/${path.replaceAll('\\', '/')}`);

/**
 * Vitest reads an imported name through a getter at each use, which makes the searches and the engine several times slower
 * than they are when built. No import runs in a circle or changes later, so each can be read once.
 */
const importsAsConstants: Plugin = {
  name: 'imports-as-constants',
  enforce: 'post',
  transform(code, id) {
    if (!id.endsWith('.ts')) return undefined;
    const rewritten = code.replaceAll(
      /^import \{([^}]*)\} from (["']\.[^"']*["']);/gm,
      (_, names: string, path: string, offset: number) =>
        `import * as module${offset} from ${path}; const {${names.replaceAll(' as ', ': ')}} = module${offset};`,
    );
    return { code: rewritten, map: null };
  },
};

const SHARED = {
  testTimeout: 120_000,
  hookTimeout: 60_000,
  // Most tests run for well under a second, in which V8 spends more on inlining and on small collections than they gain.
  execArgv: ['--no-turbo-inlining', '--min-semi-space-size=32', '--max-semi-space-size=32'],
  // Each project would transform the source again, and so would each run. `vitest --clearCache` empties this.
  experimental: { fsModuleCache: true },
  // Node loads these as they are. They are large, and already plain JavaScript.
  server: { deps: { external: [/schemas\/generated\/[\w-]+\.js$/, /\/dist\/cli\//] } },
};

export default defineConfig({
  test: {
    globalSetup: 'tests/global-setup.ts',
    // Each worker warms up its own code and its own browser, so one more than the cores only costs time.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    // No project extends the root: it would inherit `maxWorkers`, and then ignore `--maxWorkers`.
    projects: [
      {
        plugins: [importsAsConstants],
        test: {
          ...SHARED,
          name: 'browser',
          include: ['tests/e2e/**/*.test.ts'],
          isolate: false,
          expect: { poll: { timeout: 30_000 } },
        },
      },
      {
        plugins: [importsAsConstants],
        test: {
          ...SHARED,
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/e2e/**', ...ISOLATED],
          isolate: false,
        },
      },
      { plugins: [importsAsConstants], test: { ...SHARED, name: 'node-isolated', include: ISOLATED } },
    ],
  },
});
