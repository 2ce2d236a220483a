// npm run build [-- renderer cli engine electron]: builds the named parts, or all of them, into dist/.
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig, type Plugin } from 'vite';
import { PAGE_TEMPLATE_FILE } from '../core/formats/page-data';
import './generate';
import { writeEngineTypes } from './engine-types';
import { writeIcons } from './icons';
import { playerTemplate } from './player-template';

const ROOT = join(import.meta.dirname, '..');

/** The licences of the libraries that a part has bundled travel with it. */
const LICENSE = { fileName: 'third-party-licences.md' };

/** Code for Node, with its libraries bundled in, so that an installation needs none of them. */
function forNode(part: string, entries: string[], format: 'es' | 'cjs', emptyOutDir = true): InlineConfig {
  const ending = format === 'es' ? 'js' : 'cjs';
  return {
    root: ROOT,
    ssr: {
      noExternal: true,
      external: ['@napi-rs/canvas', 'electron'],
      // The libraries' own ES modules: their UMD builds require files in ways that a bundler cannot follow.
      resolve: { mainFields: ['module', 'main'] },
    },
    build: {
      ssr: true,
      target: 'node20',
      // Each command and each of its workers parses the code, and keeps its text in memory.
      minify: true,
      outDir: join(ROOT, 'dist', part),
      emptyOutDir,
      license: emptyOutDir && LICENSE,
      rolldownOptions: {
        input: entries.map((entry) => join(ROOT, entry)),
        output: { format, entryFileNames: `[name].${ending}`, chunkFileNames: `[name]-[hash].${ending}` },
      },
    },
  };
}

/**
 * The scripts of the first drawing. Each takes what its modules import, unless an earlier one has. A browser parses a
 * script on one thread, so a few of like size load sooner than one, and sooner than the fifty that the bundler would make.
 */
const FIRST_SCRIPTS = [
  { name: 'page', test: /renderer[\\/]index\.html$/ },
  { name: 'react', test: /node_modules[\\/](react-dom|mobx-react-lite|react-resizable-panels)[\\/]/ },
  { name: 'konva', test: /node_modules[\\/](react-)?konva[\\/]/ },
  { name: 'core', test: /core[\\/]check[\\/]check-level\.ts$/ },
  { name: 'studio', test: /renderer[\\/]mount\.tsx$/ },
];

/** The page's script is small, so that it can ask for the folder at once. This has the studio's scripts loaded beside it. */
const preloadStudio: Plugin = {
  name: 'preload-studio',
  transformIndexHtml(_html, { bundle = {} }) {
    const studio = Object.values(bundle).find((file) => file.type === 'chunk' && file.name === 'studio');
    if (studio?.type !== 'chunk') throw new Error('The studio has no script named studio.');
    return [studio.fileName, ...studio.imports].map((file) => ({
      tag: 'link',
      attrs: { rel: 'modulepreload', crossorigin: true, href: `./${file}` },
      injectTo: 'head',
    }));
  },
};

const PARTS: Record<string, () => Promise<unknown>> = {
  async renderer() {
    const studio = run({
      root: join(ROOT, 'renderer'),
      // The browser host serves the studio below its token.
      base: './',
      plugins: [react(), preloadStudio],
      worker: { format: 'es' },
      build: {
        outDir: join(ROOT, 'dist/renderer'),
        emptyOutDir: true,
        license: LICENSE,
        reportCompressedSize: false,
        // Monaco is this large, and is loaded only when it is shown.
        chunkSizeWarningLimit: 6000,
        rolldownOptions: {
          output: {
            codeSplitting: { groups: FIRST_SCRIPTS },
            // Most of these two runs for the first drawing, so Chromium is told to compile it while parsing, off the UI thread.
            postBanner: ({ name }) =>
              ['react', 'konva'].includes(name) ? '//# allFunctionsCalledOnLoad' : '',
          },
        },
      },
    });
    // The studio's build empties the folder, so the template is written after it.
    const [template] = await Promise.all([playerTemplate(), studio]);
    writeFileSync(join(ROOT, 'dist/renderer', PAGE_TEMPLATE_FILE), template);
  },
  async cli() {
    await run(forNode('cli', ['cli/parlour.ts', 'cli/worker.ts'], 'es'));
    chmodSync(join(ROOT, 'dist/cli/parlour.js'), 0o755);
  },
  async engine() {
    await run({
      root: ROOT,
      build: {
        target: 'es2023',
        outDir: join(ROOT, 'dist/engine'),
        emptyOutDir: true,
        license: LICENSE,
        lib: { entry: join(ROOT, 'engine/index.ts'), formats: ['es'], fileName: 'index' },
        // No module of core/ does anything on import, so one that is only imported in passing can be left out.
        rolldownOptions: { treeshake: { moduleSideEffects: false } },
      },
    });
    writeEngineTypes(join(ROOT, 'dist/engine/types'));
  },
  async electron() {
    await run(forNode('electron', ['electron/main.ts'], 'cjs'));
    // A sandboxed preload can load no other file, so it must share no chunk with main.
    await run(forNode('electron', ['electron/preload.ts'], 'cjs', false));
    await writeIcons(join(ROOT, 'renderer/public/icon.svg'), join(ROOT, 'dist/icons'));
  },
};

function run(config: InlineConfig): Promise<unknown> {
  return build({ configFile: false, logLevel: 'warn', ...config });
}

const all = Object.keys(PARTS);
const asked = process.argv.slice(2);
if (asked.some((part) => !all.includes(part))) {
  console.error(`The parts are: ${all.join(', ')}.`);
  process.exit(2);
}
await Promise.all((asked.length > 0 ? asked : all).map(async (part) => PARTS[part]?.()));
