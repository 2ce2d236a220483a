// What the window shows of Save. tests/renderer/studio/save.test.ts has each row of the Save table.
import { expect, it } from 'vitest';
import { laneText, SEALED, WITH_FOR } from '../small-levels';
import { openStudio } from './harness/studio';
import { setWorkers } from './harness/workers';
import {
  answer,
  field,
  inspector,
  jsonText,
  levelRow,
  notices,
  par,
  pressSave,
  replaceJson,
  see,
  unsavedMarks,
} from './studio-driver';

const FILE = 'Level1.json';
const open = (text, more = {}) => openStudio({ files: { [FILE]: text }, ...more });

it('shows a beaten solution beside the better one, offers that again later, and says why a level has no par', async () => {
  const { page, read } = await open(laneText());
  await replaceJson(page, laneText(WITH_FOR));
  await see(unsavedMarks(page)).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+s');
  await see(page.getByRole('region', { name: 'Authored' })).toContainText('5 blocks, 4 cycles');
  await see(page.getByRole('region', { name: 'Found (proven optimal)' })).toContainText('for 4');
  await answer(page, 'Keep mine');
  await see(unsavedMarks(page)).toHaveCount(0);
  expect(read(FILE)).toBe(laneText(WITH_FOR));

  await pressSave(page);
  await notices(page).getByRole('button', { name: 'Adopt' }).click();
  expect(JSON.parse(await jsonText(page))).toMatchObject({ optimalActionCount: 3, optimalSearch: 'proven' });

  await replaceJson(page, laneText(SEALED));
  await see(par(page)).toContainText(/No par: .*target/);
  await pressSave(page);
  await answer(page, 'Save a draft');
  await see(levelRow(page, 'Lane')).toContainText('draft');
});

it('"Save now" writes at once with the best so far', async () => {
  const { page, read } = await open(laneText({ ...WITH_FOR, optimalSearch: 'best-found' }), {
    workers: 'hold',
    jsonPane: false,
  });
  await field(page, 'Title (en)').fill('Saved');
  await pressSave(page);
  await page.getByRole('button', { name: 'Save now' }).click();
  await expect
    .poll(() => JSON.parse(read(FILE)))
    .toMatchObject({ title: { en: 'Saved' }, optimalSearch: 'best-found' });
});

it('a web worker that crashes is reported, the edits are saved, and the next search works', async () => {
  const { page, read } = await open(laneText(WITH_FOR), { workers: 'crash', jsonPane: false });
  await field(page, 'Title (en)').fill('Kept');
  await pressSave(page);
  await see(notices(page).getByRole('alert')).toContainText('A background worker crashed: out of memory');
  await expect.poll(() => read(FILE)).toBe(laneText({ ...WITH_FOR, title: { en: 'Kept' } }));
  await setWorkers(page, 'run');
  await inspector(page).getByLabel('while').check();
  await see(par(page)).toContainText('proven optimal');
});

it("in the smallest window, a shift's par stands whole beside its search", async () => {
  const { page } = await openStudio({
    copyOf: 'sample-levels/banquet',
    named: 'Level4.json',
    viewport: { width: 960, height: 600 },
    workers: 'hold',
    jsonPane: false,
  });
  const [counts, progress] = [par(page).locator('strong'), page.getByLabel('Search for par')];
  await see(progress).toBeVisible();
  const [verdict, bar] = await Promise.all([
    par(page).locator('.badge').boundingBox(),
    progress.boundingBox(),
  ]);
  expect(verdict.x + verdict.width).toBeLessThanOrEqual(bar.x);
  expect(await counts.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
