import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { corridor, exported, written } from '../core/formats/campaigns';
import { violationsIn } from './accessibility';
import { openCurve } from './curve-driver';
import { openStudio } from './harness/studio';
import { setWorkers } from './harness/workers';
import { see } from './studio-driver';

const LEVELS = {
  'Level1.json': corridor('1', { target: { x: 2, y: 0, color: '#0000ff' } }),
  'Level2.json': corridor('2'),
};
const COURSE = Object.fromEntries(Object.entries(LEVELS).map(([name, level]) => [`course/${name}`, level]));
const BUNDLE = exported('bundle', LEVELS)['course.bundle.json'];

async function openDialog(page, name) {
  await page.getByRole('menuitem', { name: 'File' }).click();
  await page.getByRole('menuitem', { name }).click();
  const dialog = page.getByRole('dialog', { name, exact: true });
  return Object.assign(dialog, {
    button: (label) => dialog.getByRole('button', { name: label, exact: true }),
    rows: (list) => dialog.getByRole('list', { name: list }).getByRole('listitem').allTextContents(),
    choose: (file, text) =>
      dialog
        .locator('[type=file]')
        .setInputFiles({ name: file, mimeType: 'application/json', buffer: Buffer.from(text) }),
  });
}

async function expectAccessible(page) {
  expect(await violationsIn(page, ['[role=dialog]'], { runOnly: ['wcag2a', 'wcag2aa'] })).toEqual([]);
}

test('export shows its files, writes them, and asks before overwriting', async () => {
  const { page, base, write, read } = await openStudio({ files: COURSE, jsonPane: false });
  const bundle = '../levels-export/course/bundle/course.bundle.json';
  write(bundle, 'mine');
  let dialog = await openDialog(page, 'Export');
  await expect.poll(() => dialog.rows('Files')).toEqual(['course.bundle.json']);
  await expectAccessible(page);
  await dialog.button('Export').click();
  const question = page.getByRole('dialog', { name: 'Overwrite 1 file?' });
  await question.getByRole('button', { name: 'Cancel' }).click();
  expect(read(bundle)).toBe('mine');
  await dialog.button('Export').click();
  await question.getByRole('button', { name: 'Overwrite' }).click();
  await page.getByText('Exported 1 file').waitFor();
  expect(read(bundle)).toBe(BUNDLE);

  dialog = await openDialog(page, 'Export');
  await dialog.getByRole('radio', { name: 'Pictures' }).check();
  await dialog.getByLabel('Into the folder').fill(join(base, 'pictures'));
  await dialog.button('Export').click();
  await page.getByText('Exported 2 files').waitFor();
  const pen = createCanvas(192, 128).getContext('2d');
  pen.drawImage(await loadImage(readFileSync(join(base, 'pictures/Level1.png'))), 0, 0);
  expect([...pen.getImageData(160, 49, 1, 1).data]).toEqual([0, 0, 255, 255]);

  dialog = await openDialog(page, 'Export');
  await expect.poll(() => dialog.getByLabel('Into the folder').inputValue()).toBe(join(base, 'pictures'));
});

test('export lists what is wrong, and leads to it', async () => {
  const files = {
    ...COURSE,
    'course/Level2.json': corridor('2', { optimalIterations: 9 }),
    'course/Level3.json': corridor('3', { optimalIterations: undefined }),
  };
  const { page } = await openStudio({ files, jsonPane: false });
  const dialog = await openDialog(page, 'Export');
  await expect
    .poll(() => dialog.rows('What is wrong'))
    .toEqual([
      expect.stringMatching(/is 9.*Level2.json:\d+:\d+/),
      expect.stringMatching(/draft.*Level3.json:1:1/),
    ]);
  await expect.poll(() => dialog.button('Export').isDisabled()).toBe(true);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: /Level3.json/ }).click();
  await expect.poll(() => page.title()).toContain('Corridor 3');
});

test('export offers to save unsaved edits first', async () => {
  const { page, read } = await openStudio({ files: COURSE });
  await page.locator('.monaco-editor').getByText('Corridor', { exact: false }).first().click();
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('x');
  const dialog = await openDialog(page, 'Export');
  await dialog.getByText('Unsaved edits are not exported: Level1.json').waitFor();
  await expect.poll(() => dialog.button('Export as last saved').isEnabled()).toBe(true);
  await dialog.button('Save first').click();
  await dialog.button('Export').click();
  await page.getByText('Exported 1 file').waitFor();
  expect(read('../levels-export/course/bundle/course.bundle.json')).toContain('Corridor 1x');
});

test('export warns of a par for as long as it is searched for', async () => {
  const files = { 'Level1.json': corridor('1') };
  const { page, button, json, showCampaign } = await openCurve(files, { workers: 'no-par' });
  await showCampaign();
  await button('Add a column').click();
  await page.keyboard.type('allowedActions\n');
  await page.locator('.sheet-cell').click();
  await page.evaluate(() => navigator.clipboard.writeText('move-forward, turn-left, while'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect.poll(() => json('Level1.json').allowedActions).toContain('while');
  const warning = (await openDialog(page, 'Export')).getByText('The par of 1 level is still being searched');
  await see(warning).toBeVisible();
  await setWorkers(page, 'run');
  await see(warning).toBeHidden();
});

test('a bundle opens as a new campaign, and a changed one only on request', async () => {
  const { page, read, list } = await openStudio({ files: COURSE, jsonPane: false });
  const dialog = await openDialog(page, 'Import');
  await dialog.choose('course.bundle.json', BUNDLE.replace('Corridor 2', 'Changed'));
  await expect
    .poll(() => dialog.rows('What is wrong'))
    .toEqual([expect.stringContaining('does not match its hash')]);
  await expect.poll(() => dialog.button('Import').isDisabled()).toBe(true);
  await dialog.getByRole('checkbox').check();
  await expect.poll(() => dialog.rows('Files')).toHaveLength(3);
  await expectAccessible(page);

  await dialog.choose('course.bundle.json', BUNDLE);
  await expect.poll(() => dialog.rows('What is wrong')).toEqual([]);
  const name = dialog.getByLabel('Name of its folder');
  await expect.poll(() => name.inputValue()).toBe('course-2');
  for (const bad of ['../out', 'CON', 'Course']) {
    await name.fill(bad);
    await expect.poll(() => dialog.button('Import').isDisabled()).toBe(true);
  }
  await name.fill('copy');
  await dialog.button('Import').click();
  await page.getByText('Imported 2 levels').waitFor();
  expect(list()).toEqual([
    'copy/Level1.json',
    'copy/Level2.json',
    'copy/campaign.json',
    ...Object.keys(COURSE),
  ]);
  expect(JSON.parse(read('copy/Level2.json'))).toEqual(corridor('2'));
});

test('a Tiled map goes back over its open level, after a question', async () => {
  const { page, read } = await openStudio({ files: COURSE, jsonPane: false });
  const dialog = await openDialog(page, 'Import');
  await dialog.choose(
    'Level1.tmj',
    written('tiled', LEVELS['Level1.json']).replace('Corridor 1', 'From Tiled'),
  );
  await expect
    .poll(() => dialog.rows('Files'))
    .toEqual([expect.stringMatching(/course\/Level1.json.*replaces/)]);
  await dialog.button('Import').click();
  await page.getByRole('button', { name: 'Overwrite' }).click();
  await expect.poll(() => page.title()).toContain('From Tiled');
  expect(JSON.parse(read('course/Level1.json'))).toEqual({
    ...LEVELS['Level1.json'],
    title: { en: 'From Tiled' },
  });
});
