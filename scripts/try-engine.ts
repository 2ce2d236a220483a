// Uses `parlour/engine` from an installed package as a game would: in TypeScript, in Node and in a browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { BROWSER, NO_BROWSER } from '../tests/e2e/harness/find-browser';

const ROOT = join(import.meta.dirname, '..');

const GAME = `
import { readBundle, replay, type ShiftView, startShift } from 'parlour/engine';

export function wrongReplays(bundles: string[]): { levels: number; wrong: string[] } {
  const levels = bundles.flatMap((text) => readBundle(text).levels);
  const wrong = levels.filter((level) => {
    const { outcome, actions, cycles } = replay(level);
    const view: ShiftView | undefined = level.kind === 'shift' ? startShift(level, { seed: 7 }).view() : undefined;
    return view?.started || outcome !== 'won' || actions !== level.optimalActionCount || cycles !== level.optimalIterations;
  });
  return { levels: levels.length, wrong: wrong.map(({ id }) => id) };
}
`;

async function inBrowser(folder: string, bundles: string[]): Promise<unknown> {
  const urlOf = (file: string): string =>
    `data:text/javascript;base64,${readFileSync(join(folder, file), 'base64')}`;
  const imports = {
    'parlour/engine': urlOf('node_modules/parlour/dist/engine/index.js'),
    game: urlOf('game.mjs'),
  };
  const browser = await chromium.launch({ executablePath: BROWSER });
  try {
    const page = await browser.newPage();
    await page.setContent(`<script type="importmap">${JSON.stringify({ imports })}</script>`);
    return await page.evaluate(
      `import('game').then((game) => game.wrongReplays(${JSON.stringify(bundles)}))`,
    );
  } finally {
    await browser.close();
  }
}

/** `folder` has the package installed, and `bundles` are the files of `levels` levels in all. */
export async function tryEngine(folder: string, bundles: string[], levels: number): Promise<void> {
  const node = (...args: string[]): string =>
    execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  writeFileSync(join(folder, 'game.mts'), GAME);
  node(join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'game.mts');
  const texts = `${JSON.stringify(bundles)}.map((file) => require('node:fs').readFileSync(file, 'utf8'))`;
  const inNode = node(
    '-e',
    `import('./game.mjs').then((game) => console.log(JSON.stringify(game.wrongReplays(${texts}))))`,
  );
  assert.deepEqual(JSON.parse(inNode), { levels, wrong: [] });
  console.log(`The library replays ${levels} levels in Node.`);
  if (!BROWSER) return console.log(`It was not tried in a browser. ${NO_BROWSER}`);
  assert.deepEqual(
    await inBrowser(
      folder,
      bundles.map((file) => readFileSync(file, 'utf8')),
    ),
    { levels, wrong: [] },
  );
  console.log('It does so in a browser too.');
}
