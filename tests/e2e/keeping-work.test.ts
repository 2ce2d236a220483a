// What needs a window of keeping work safe. tests/renderer/studio/keeping-work.test.ts has the rules.
import { describe, expect, it } from 'vitest';
import { laneText, SECOND } from '../small-levels';
import { openStudio } from './harness/studio';
import {
  answer,
  draftTexts,
  editJson,
  field,
  jsonText,
  levelRow,
  menu,
  notices,
  pressSave,
  replaceJson,
  see,
  tabs,
  unsavedMarks,
} from './studio-driver';

const FILE = 'Level1.json';
const titled = (en) => laneText({ title: { en } });
const open = (more = {}) => openStudio({ files: { [FILE]: laneText() }, ...more });

async function openAndEdit(more = {}) {
  const studio = await open({ jsonPane: false, ...more });
  await field(studio.page, 'Title (en)').fill('Mine');
  await expect.poll(() => draftTexts(studio)).toEqual([titled('Mine')]);
  return studio;
}

describe('after a crash or a reload', () => {
  it('unsaved text comes back, though it is not JSON, and no project file is touched', async () => {
    const studio = await open({ hostProcess: true });
    const { page, read, list } = studio;
    page.on('dialog', (dialog) => dialog.accept());
    await replaceJson(page, '{ "unfinished": ');
    await expect.poll(() => draftTexts(studio)).toEqual(['{ "unfinished": ']);
    const address = page.url();
    await studio.restart();
    expect(page.url()).toBe(address);
    await see(page).toHaveTitle(/Parlour/);
    await see(notices(page)).toContainText('Recovered unsaved edits of Level1.json');
    await expect.poll(() => jsonText(page)).toBe('{ "unfinished": ');
    expect((await page.reload())?.status()).toBe(200);
    await expect.poll(() => jsonText(page)).toBe('{ "unfinished": ');
    expect([list(), read(FILE)]).toEqual([[FILE], laneText()]);
    await page.keyboard.press('ControlOrMeta+z');
    await see(unsavedMarks(page)).toHaveCount(0);
    await expect.poll(() => draftTexts(studio)).toEqual([]);
  });

  it('the tabs and the sizes of the panels are restored', async () => {
    const studio = await openStudio({
      files: { [FILE]: laneText(), 'Level2.json': laneText(SECOND) },
      hostProcess: true,
      jsonPane: false,
    });
    const { page } = studio;
    const list = page.getByRole('navigation', { name: 'Campaigns' });
    await see(levelRow(page, 'Second')).toContainText('5 blocks');
    await page.getByRole('separator', { name: 'Resize the campaign list' }).press('ArrowRight');
    await expect.poll(async () => (await list.boundingBox()).width).toBeGreaterThan(230);
    const { width } = await list.boundingBox();
    await Promise.all([
      page.waitForResponse((response) => response.request().postData()?.includes('"shown":"Level2')),
      levelRow(page, 'Second').click(),
    ]);
    await studio.restart();
    await see(tabs(page).getByRole('listitem')).toHaveText(['Lane', 'Second']);
    await see(field(page, 'Slug')).toHaveValue('2');
    await expect.poll(async () => (await list.boundingBox()).width).toBeCloseTo(width, 0);
  });
});

describe('closing with unsaved work asks', () => {
  it('for a tab', async () => {
    const studio = await openAndEdit();
    const { page, read } = studio;
    const close = () => tabs(page).getByRole('button', { name: 'Close Mine' }).click();
    await close();
    await answer(page, 'Cancel');
    await close();
    await answer(page, 'Discard');
    await see(page.getByText('No level is open')).toBeVisible();
    expect([read(FILE), draftTexts(studio)]).toEqual([laneText(), []]);
  });

  it("for the browser's window", async () => {
    const { page } = await openAndEdit();
    await field(page, 'Slug').click();
    const asked = page.waitForEvent('dialog');
    await page.evaluate(() => void setTimeout(() => location.reload()));
    const dialog = await asked;
    expect(dialog.type()).toBe('beforeunload');
    await dialog.dismiss();
    await see(field(page, 'Title (en)')).toHaveValue('Mine');
  });

  it('for another folder, which is then among the recent ones', async () => {
    const { page, read, write, base } = await openAndEdit();
    write('../other/Level2.json', laneText(SECOND));
    await menu(page, 'File', 'Open folder…');
    await page.getByRole('textbox', { name: 'Folder' }).fill(base);
    await answer(page, 'other');
    await answer(page, 'Choose this folder');
    await answer(page, 'Save');
    await see(tabs(page)).toHaveText('Second');
    expect(read(FILE)).toBe(titled('Mine'));
    await menu(page, 'File', 'Recent folders…');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /levels$/ })
      .click();
    await see(tabs(page)).toHaveText('Mine');
  });
});

it("another program's changes show in the list and the inspector, and in a banner where there are edits", async () => {
  const { page, read, write, remove } = await open({ jsonPane: false });
  await see(field(page, 'Title (en)')).toHaveValue('Lane');
  write(FILE, titled('Theirs'));
  write('Level2.json', laneText(SECOND));
  await see(field(page, 'Title (en)')).toHaveValue('Theirs');
  await see(levelRow(page, 'Second')).toBeVisible();
  remove('Level2.json');
  await see(levelRow(page, 'Second')).toHaveCount(0);

  await field(page, 'Title (en)').fill('All');
  await see(unsavedMarks(page)).toHaveCount(1);
  write(FILE, titled('Theirs again'));
  const compare = page.getByRole('region', { name: 'Questions' }).getByRole('button', { name: 'Compare…' });
  await see(compare).toBeVisible();
  await page.keyboard.type(' mine');
  await compare.dblclick();
  const diff = page.getByRole('group', { name: 'Differences' });
  await see(diff).toContainText('-   "title": { "en": "Theirs again" }');
  await see(diff).toContainText('+   "title": { "en": "All mine" }');
  await answer(page, 'Load the file');
  await see(field(page, 'Title (en)')).toHaveValue('Theirs again');
  await see(compare).toHaveCount(0);
  await menu(page, 'Edit', 'Undo');
  await pressSave(page);
  await expect.poll(() => read(FILE)).toBe(titled('All mine'));
});

it('a saved version and a deleted level are restored from their lists', async () => {
  const { page, read, list } = await openAndEdit();
  await pressSave(page);
  await see(unsavedMarks(page)).toHaveCount(0);
  await page.getByRole('tab', { name: 'History' }).click();
  await page
    .getByRole('region', { name: 'Saved versions' })
    .getByRole('button', { name: /\d/ })
    .last()
    .click();
  await see(page.getByRole('dialog')).toContainText('Title (en) “Lane” → “Mine”');
  await answer(page, 'Restore');
  await pressSave(page);
  await see(unsavedMarks(page)).toHaveCount(0);

  await menu(page, 'File', 'Delete level…');
  await answer(page, 'Delete');
  await expect.poll(list).toEqual([]);
  await menu(page, 'File', 'Restore a deleted level…');
  await page.getByRole('dialog').getByRole('button', { name: /^Lane/ }).click();
  await answer(page, 'Restore');
  await see(tabs(page)).toHaveText('Lane');
  expect(read(FILE)).toBe(laneText());
});

it('unknown keys, indentation, CRLF and a byte order mark survive edit, undo and save', async () => {
  const odd = (more) =>
    `\uFEFF${laneText({ notes: { deep: [{ a: 1 }] }, player: { x: 1, y: 1, hat: 'red' }, ...more })}`
      .replaceAll('\n', '\r\n')
      .replaceAll('  ', '\t')
      .replace('"a": 1', '"a": 1.50e0');
  const { page, read } = await openStudio({ files: { [FILE]: odd({}) } });
  await editJson(page, '"slug": "1",', '"slug": "1",\n\t"typed": true,');
  await field(page, 'Title (en)').fill('Undone');
  await page.keyboard.press('ControlOrMeta+z');
  await field(page, 'Title (en)').fill('Kept');
  await pressSave(page);
  await expect
    .poll(() => read(FILE))
    .toBe(odd({ title: { en: 'Kept' } }).replace('"slug": "1",', '"slug": "1",\r\n\t"typed": true,'));
});

it("a panel's crash is reported and recovered from, with the edits intact", async () => {
  const { page, read, faults } = await openAndEdit();
  await page.evaluate(() => {
    HTMLElement.prototype.scrollIntoView = () => {
      throw new Error('provoked');
    };
  });
  await page.getByRole('tab', { name: 'History' }).click();
  await see(page.getByRole('tabpanel').getByRole('alert')).toContainText(
    'The history panel crashed: provoked',
  );
  await page.evaluate(() => delete HTMLElement.prototype.scrollIntoView);
  await page.getByRole('button', { name: 'Reopen the history panel' }).click();
  await see(page.getByRole('region', { name: 'Edits' })).toContainText('Set title');
  await pressSave(page);
  await expect.poll(() => read(FILE)).toBe(titled('Mine'));
  expect(faults).toEqual([]);
});
