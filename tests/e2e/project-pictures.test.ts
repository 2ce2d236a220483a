import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, onTestFinished, test } from 'vitest';
import { bytesOf, GAME, RACK } from '../game-project';
import { coloursIn } from './canvas-driver';
import { openDesktop } from './harness/desktop';
import { sharedBrowser } from './harness/pages';

const SLOW = { timeout: 30_000 };
/** Of a coat on the rack, and of the head table's cloth. No built-in art has either. */
const [BLUE, GREEN] = ['0,0,255', '0,160,0'];

test("a project's pictures are drawn, reloaded and exported under the app's policy, and the page plays with them", async () => {
  const { page, choose, items, write, base } = await openDesktop({ copyOf: GAME });
  const onCanvas = () => coloursIn(page, '.konvajs-content canvas');
  await expect.poll(onCanvas, SLOW).toContain(BLUE);
  await expect.poll(() => items().some(({ id }) => id === 'file.save')).toBe(true);

  for (const format of ['Pictures', 'Playable page']) {
    choose('Export…');
    await page.getByRole('radio', { name: format }).check();
    await page.getByLabel('Into the folder').fill(join(base, 'out'));
    await page.getByRole('button', { name: 'Export', exact: true }).last().click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  const pen = createCanvas(320, 192).getContext('2d');
  pen.drawImage(await loadImage(join(base, 'out/Level1.png')), 0, 0);
  expect(pen.getImageData(180, 50, 1, 1).data.slice(0, 3).join()).toBe(BLUE);

  write(RACK, bytesOf('art/sheet.png'));
  await expect.poll(onCanvas, SLOW).toContain(GREEN);

  const context = await (await sharedBrowser()).newContext({ offline: true });
  onTestFinished(() => context.close());
  const tester = await context.newPage();
  for (const [title, colour] of [
    ['Cloakroom', BLUE],
    ['High table', GREEN],
  ]) {
    await tester.goto(pathToFileURL(join(base, 'out/campaign.html')).href);
    await tester.locator('.level-list').getByText(title).click();
    await expect.poll(() => coloursIn(tester, 'canvas[role=img]'), SLOW).toContain(colour);
  }
});
