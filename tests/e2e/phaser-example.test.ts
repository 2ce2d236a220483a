import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { inFolder } from '../cli/parlour';
import { banquet } from '../core/kinds/shift/halls';
import { ROOT } from '../folders';
import { throwFaults } from './harness/launch';
import { blankPage, sharedBrowser } from './harness/pages';
import { see } from './studio-driver';

test('the Phaser example loads a bundle, is won by keys, and saves a run that Parlour replays', async () => {
  await sharedBrowser();
  const level = banquet('##K#T## #P....# #######', { timeLimitSeconds: 2 });
  const par = { optimalSolution: ['R15'], optimalActionCount: 5, optimalIterations: 15 };
  const { parlour, base } = inFolder({ files: { 'Level1.json': { ...level, ...par } } });
  const config = { root: join(ROOT, 'examples/phaser'), logLevel: 'error', configFile: false } as const;
  const outDir = join(base, 'site');
  await build({ ...config, build: { outDir, minify: false, reportCompressedSize: false } });
  expect(
    await parlour('export', '.', '--out', join(outDir, 'campaign.bundle.json'), '--force'),
  ).toMatchObject({ code: 0 });
  const server = await preview({ ...config, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  const faults = [];
  const page = await blankPage(faults);
  onTestFinished(async () => {
    await page.context().close();
    await server.close();
    throwFaults(faults);
  });

  await page.goto(server.resolvedUrls.local[0]);
  await see(page.getByRole('status')).toHaveText('Test: 0 of 1 served, 2 s, 3 hearts');
  await page.keyboard.down('ArrowRight');
  await see(page.getByRole('status')).toContainText('1 of 1 served, 0 s, 3 hearts. Shift Complete!');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save my runs').click(),
  ]);
  const file = await download.path();
  expect(JSON.parse(readFileSync(file, 'utf8')).tester).toBe('Phaser player');
  expect((await parlour('runs', '.', '--json', '--add', file)).json()).toMatchObject([
    { runs: 1, winRate: 1 },
  ]);
});
