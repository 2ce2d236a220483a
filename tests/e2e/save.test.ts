// One test for each row of the Save table, and for what may happen while Save waits.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { isValid } from '../../core/check/check-level';
import { checkLevel } from '../built-in';
import { DETOUR, laneText, SEALED, SECOND, WITH_FOR } from '../small-levels';
import { openStudio } from './harness/studio';
import {
  answer,
  draftTexts,
  editJson,
  field,
  inspector,
  jsonText,
  levelRow,
  menu,
  notices,
  par,
  pressSave,
  replaceJson,
  see,
  steerWorkers,
  unsavedMarks,
} from './studio-driver';

const FILE = 'Level1.json';
const NO_COUNTS = { optimalActionCount: undefined, optimalIterations: undefined };
const open = (text, more = {}) => openStudio({ files: { [FILE]: text }, ...more });

async function saveAs(text, original = laneText()) {
  const studio = await open(original);
  await replaceJson(studio.page, text);
  await see(unsavedMarks(studio.page)).toHaveCount(1);
  await studio.page.keyboard.press('ControlOrMeta+s');
  return studio;
}

describe('Save', () => {
  it('leaves an unedited, right file alone, and offers a better solution', async () => {
    const text = `\uFEFF${laneText(WITH_FOR).replaceAll('\n', '\r\n')}`;
    const { page, folder, read } = await open(text);
    const written = statSync(join(folder, FILE)).mtimeMs;
    await pressSave(page);
    await see(notices(page)).toContainText('has a better solution: 3 blocks, 14 cycles');
    await see(page.getByRole('dialog')).toHaveCount(0);
    expect([read(FILE), statSync(join(folder, FILE)).mtimeMs]).toEqual([text, written]);
    await notices(page).getByRole('button', { name: 'Adopt' }).click();
    expect(JSON.parse(await jsonText(page))).toMatchObject({
      optimalActionCount: 3,
      optimalSearch: 'proven',
    });
  });

  it('asks before text that is not JSON replaces a good file, and keeps a recovery draft either way', async () => {
    const studio = await saveAs('{ "half');
    const { page, read } = studio;
    await answer(page, 'Keep editing');
    expect([read(FILE), draftTexts(studio)]).toEqual([laneText(), ['{ "half']]);
    await pressSave(page);
    await answer(page, 'Overwrite');
    await see(notices(page)).toContainText('not valid JSON');
    expect([read(FILE), draftTexts(studio)]).toEqual(['{ "half', ['{ "half']]);
  });

  it('saves a level with errors as a draft, after a warning', async () => {
    const { page, read } = await saveAs(laneText({ width: 8 }));
    await see(page.getByRole('dialog')).toContainText('Replace a valid level with a draft?');
    await answer(page, 'Cancel');
    expect(read(FILE)).toBe(laneText());
    await pressSave(page);
    await answer(page, 'Save a draft');
    await expect.poll(() => read(FILE)).toBe(laneText({ width: 8, ...NO_COUNTS }));
  });

  it('saves a level that cannot be won as a draft, and says why', async () => {
    const { page, read } = await saveAs(laneText(SEALED));
    await answer(page, 'Save a draft');
    await expect.poll(() => read(FILE)).toBe(laneText({ ...SEALED, ...NO_COUNTS }));
    await see(par(page)).toContainText(/No par: .*target/);
    await see(levelRow(page, 'Lane')).toContainText('draft');
  });

  it('keeps a solution that nothing beats, and corrects its counts', async () => {
    const { page, read } = await open(laneText({ optimalIterations: 9 }));
    await pressSave(page);
    await expect.poll(() => read(FILE)).toBe(laneText());
  });

  it('shows both when an authored solution is beaten, and remembers "keep"', async () => {
    const { page, read } = await saveAs(laneText(WITH_FOR));
    await see(page.getByRole('region', { name: 'Authored' })).toContainText('5 blocks, 4 cycles');
    await see(page.getByRole('region', { name: 'Found (proven optimal)' })).toContainText('for 4');
    await answer(page, 'Keep mine');
    await expect.poll(() => read(FILE)).toBe(laneText(WITH_FOR));
    await field(page, 'Title (en)').fill('Again');
    await pressSave(page);
    await expect.poll(() => read(FILE)).toBe(laneText({ ...WITH_FOR, title: { en: 'Again' } }));
  });

  it('adopts the better solution when told to', async () => {
    const { page, read } = await saveAs(laneText(WITH_FOR));
    await answer(page, 'Adopt the better one');
    await expect
      .poll(() => JSON.parse(read(FILE)))
      .toMatchObject({ optimalActionCount: 3, optimalIterations: 14, optimalSearch: 'proven' });
  });

  it('asks when an authored solution no longer wins', async () => {
    const { page, read } = await saveAs(laneText(DETOUR));
    await answer(page, 'Save a draft');
    await expect.poll(() => read(FILE)).toBe(laneText({ ...DETOUR, ...NO_COUNTS }));
    await pressSave(page);
    await answer(page, 'Adopt the one found');
    await expect.poll(() => isValid(checkLevel(read(FILE)))).toBe(true);
  });

  it('otherwise stores the solution found, as one undoable edit, and shows the old and new par', async () => {
    const edited = laneText({ ...DETOUR, optimalSearch: 'proven' });
    const { page, read } = await saveAs(edited);
    await see(notices(page)).toContainText(
      'Par was 5 blocks, 4 cycles; it is now 10 blocks, 9 cycles (proven optimal)',
    );
    expect(isValid(checkLevel(read(FILE)))).toBe(true);
    await page.keyboard.press('ControlOrMeta+z');
    expect(await jsonText(page)).toBe(edited);
  });

  it('renames a file that is named after its slug', async () => {
    const { page, list } = await open(laneText());
    await field(page, 'Slug').fill('7');
    await pressSave(page);
    await expect.poll(list).toEqual(['Level7.json']);
    await see(unsavedMarks(page)).toHaveCount(0);
  });

  it("never renames a file over another level's", async () => {
    const { page, read } = await openStudio({
      files: { [FILE]: laneText(), 'Level2.json': laneText(SECOND) },
    });
    await field(page, 'Slug').fill('2');
    await pressSave(page);
    await answer(page, 'Save a draft');
    await expect.poll(() => read(FILE)).toBe(laneText({ slug: '2', ...NO_COUNTS }));
    expect(read('Level2.json')).toBe(laneText(SECOND));
  });
});

it('a duplicate made from unsaved edits never holds a wrong count', async () => {
  const { page, read, exists } = await open(laneText());
  await replaceJson(page, laneText({ ...DETOUR, optimalSearch: 'proven' }));
  await menu(page, 'File', 'Duplicate level');
  await expect.poll(() => exists('Level2.json') && isValid(checkLevel(read('Level2.json')))).toBe(true);
  expect([read(FILE), JSON.parse(read('Level2.json')).optimalActionCount]).toEqual([laneText(), 10]);
});

describe('while Save is searching', () => {
  async function searching() {
    const studio = await open(laneText({ ...WITH_FOR, optimalSearch: 'best-found' }), {
      prepare: steerWorkers('hold'),
    });
    await field(studio.page, 'Title (en)').fill('Saved');
    await pressSave(studio.page);
    await see(studio.page.getByRole('button', { name: 'Save now' })).toBeVisible();
    return studio;
  }

  it("an edit is neither lost nor given the older level's par", async () => {
    const { page, read } = await searching();
    await editJson(page, '"x": 5', '"x": 4');
    const edited = await jsonText(page);
    await page.evaluate(() => window.releaseWorkers());
    await expect
      .poll(() => JSON.parse(read(FILE)))
      .toMatchObject({ title: { en: 'Saved' }, target: { x: 5 }, optimalIterations: 14 });
    await see(par(page)).toContainText('3 blocks, 11 cycles');
    await see(unsavedMarks(page)).toHaveCount(1);
    expect(await jsonText(page)).toBe(edited);
  });

  it.each([
    ['cancelling', (page) => page.getByRole('button', { name: 'Save now' }).click()],
    ['closing the tab', (page) => menu(page, 'File', 'Close tab')],
  ])('%s writes at once with the best so far', async (_name, interrupt) => {
    const { page, read } = await searching();
    await interrupt(page);
    await expect
      .poll(() => JSON.parse(read(FILE)))
      .toMatchObject({ title: { en: 'Saved' }, optimalSearch: 'best-found' });
    expect(isValid(checkLevel(read(FILE)))).toBe(true);
  });

  it('a worker that crashes is reported, the edits are saved, and the next search works', async () => {
    const { page, read } = await open(laneText(WITH_FOR), { prepare: steerWorkers('crash') });
    await field(page, 'Title (en)').fill('Kept');
    await pressSave(page);
    await see(notices(page)).toContainText('A background worker crashed: out of memory');
    await expect.poll(() => read(FILE)).toBe(laneText({ ...WITH_FOR, title: { en: 'Kept' } }));
    await page.evaluate(() => window.releaseWorkers());
    await inspector(page).getByLabel('while').check();
    await see(par(page)).toContainText('proven optimal');
  });
});
