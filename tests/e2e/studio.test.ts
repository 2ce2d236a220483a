// The studio as a whole, tried as a new user would.
import { join } from 'node:path';

import { describe, expect, it } from 'vitest';
import { isValid } from '../../core/check/check-level';
import { checkLevel } from '../built-in';
import { CORPUS } from '../corpus';
import { laneText, SECOND } from '../small-levels';
import { seriousFaults } from './accessibility';
import { canvasOf } from './canvas-driver';
import { skipTime } from './frame-clock';
import { openStudio } from './harness/studio';
import {
  answer,
  editJson,
  field,
  findInJson,
  inspector,
  jsonText,
  levelRow,
  menu,
  notices,
  par,
  pressSave,
  see,
  tabs,
  unsavedMarks,
} from './studio-driver';

const changedLines = (before, after) =>
  after.split('\n').filter((line, index) => line !== before.split('\n')[index]);

const open = (more = {}) =>
  openStudio({
    files: { 'Level1.json': laneText(), 'Level2.json': laneText(SECOND) },
    jsonPane: false,
    ...more,
  });

it.skipIf(!CORPUS)('edits, plays, saves and reopens a level of the game Algorithy', async () => {
  const studio = await openStudio({
    copyOf: join(CORPUS, 'algorithy/levels'),
    name: 'mes niveaux é Уровни 关卡',
    hostProcess: true,
  });
  const { page, read } = studio;
  const canvas = canvasOf(page);
  const original = read('Level2.json');
  await levelRow(page, 'Turn Right').click();
  await see(par(page)).toContainText(/6 blocks, 5 cycles\s*proven optimal/);
  await pressSave(page);
  await see(notices(page)).toContainText('saved already');
  expect(read('Level2.json')).toBe(original);

  await canvas.choose('Wall');
  await canvas.click([2, 1]);
  await see(par(page)).toContainText(/9 blocks, 8 cycles\s*proven optimal/);
  expect(changedLines(original, await jsonText(page))).toEqual([
    '\t\t["wall", "ground", "wall", "ground", "wall"],',
  ]);

  const empty = await canvas.picture([1, 3]);
  await editJson(page, '"x": 3', '"x": 1');
  await see(par(page)).toContainText('4 blocks, 3 cycles');
  await expect.poll(() => canvas.picture([1, 3])).not.toBe(empty);

  for (const [thing, cell] of [
    ['Table', [2, 1]],
    ['Dancefloor', [2, 2]],
    ['DJ', [0, 0]],
    ['Bar', [2, 4]],
    ['Hole', [3, 2]],
    ['Lava', [3, 3]],
  ]) {
    await canvas.choose(thing);
    await canvas.click(cell);
  }
  await page.keyboard.press('ControlOrMeta+z');
  await menu(page, 'Level', 'Play or pause the program');
  await see(page.getByRole('status', { name: 'Outcome' })).toContainText(/blocked/i);
  await pressSave(page);
  await answer(page, 'Adopt the one found');
  await see(unsavedMarks(page)).toHaveCount(0);

  await studio.restart();
  await see(par(page)).toContainText('4 blocks, 3 cycles');
  await menu(page, 'Level', 'Play or pause the program');
  await see(page.getByRole('status', { name: 'Outcome' })).toContainText(/won/i);
  const saved = JSON.parse(await jsonText(page));
  expect(saved.objects.map(({ type }) => type)).toEqual(['table', 'dancefloor', 'dj', 'bar']);
  expect([saved.map[2][3], saved.map[3][3]]).toEqual(['hole', 'ground']);
  expect(isValid(checkLevel(read('Level2.json')))).toBe(true);
});

it('starts from an empty folder: new levels of each kind are valid, and can be duplicated and renamed', async () => {
  const { page, read, list } = await openStudio({ jsonPane: false });
  await see(page.getByRole('region', { name: 'Getting started' })).toBeVisible();
  await see(page.getByText('This folder has no levels yet')).toBeVisible();
  for (const template of ['puzzle', 'diner', 'banquet']) {
    await menu(page, 'File', 'New level…');
    await page.getByRole('dialog').getByLabel('Title').fill(`<b>${template}</b>`);
    await page.getByRole('radio', { name: template }).check();
    if (template === 'puzzle') {
      await page.getByRole('dialog').getByLabel('Campaign').selectOption('A new campaign…');
      await page.getByLabel('Name of its folder').fill('../out');
      await answer(page, 'Create');
      await see(page.getByRole('dialog')).toContainText('a name cannot hold "/"');
      await page.getByLabel('Name of its folder').fill('Бал 宴');
    }
    await answer(page, 'Create');
    await see(tabs(page)).toContainText(`<b>${template}</b>`);
  }
  await menu(page, 'File', 'Duplicate level');
  await see(tabs(page)).toContainText('(copy)');
  await menu(page, 'File', 'Rename level…');
  await page.getByLabel('File name').fill('finale');
  await page.getByRole('dialog').getByLabel('Title').fill('Finale');
  await page.keyboard.press('Enter');
  await see(page.getByRole('region', { name: 'JSON' })).toContainText('finale.json');
  await menu(page, 'File', 'Save all');
  await see(unsavedMarks(page)).toHaveCount(0);
  expect(list()).toEqual(
    ['Level1.json', 'Level2.json', 'Level3.json', 'finale.json'].map((name) => `Бал 宴/${name}`),
  );
  const levels = list().map((path) => checkLevel(read(path)));
  expect(levels.map(isValid)).toEqual([true, true, true, true]);
  expect(new Set(levels.map(({ level }) => level.id)).size).toBe(4);
});

it('undoes a mix of canvas, inspector and typed edits one step at a time, and redoes it', async () => {
  const original = laneText({ unknown: { kept: [1] } });
  const { page } = await openStudio({ files: { 'Level1.json': original } });
  const canvas = canvasOf(page);
  const edits = {
    paint: async (n) => {
      await canvas.choose(['Wall', 'Ice', 'Lava'][n % 3]);
      await canvas.click([1 + (n % 5), 2]);
    },
    place: async (n) => {
      await canvas.choose('Table');
      await canvas.click([n % 7, 0]);
    },
    inspect: async (n) => {
      await findInJson(page, '"slug"');
      await page.keyboard.press('ArrowRight');
      await inspector(page)
        .getByRole('checkbox')
        .nth(n % 7)
        .click();
    },
    type: async (n) => {
      // Typing that follows typing within a second would share its step.
      await skipTime(page, 2000);
      await editJson(page, '"kept": [', `"kept": [${n}, `);
    },
  };
  const texts = [original];
  // tests/renderer/studio/editing.test.ts tries random mixes.
  for (const [n, kind] of ['type', 'paint', 'inspect', 'type', 'place'].entries()) {
    await edits[kind](n);
    texts.push(await jsonText(page));
  }
  expect(new Set(texts).size).toBe(6);
  for (const text of texts.toReversed().slice(1)) {
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(() => jsonText(page)).toBe(text);
  }
  await see(unsavedMarks(page)).toHaveCount(0);
  for (const text of texts.slice(1)) {
    await page.keyboard.press('ControlOrMeta+y');
    await expect.poll(() => jsonText(page)).toBe(text);
  }
});

it('undoes the creation of an object that is selected, and redoes it', async () => {
  const { page } = await open();
  const canvas = canvasOf(page);
  const heading = inspector(page).getByRole('heading');
  await canvas.choose('Table');
  await canvas.click([2, 2]);
  await see(heading).toHaveText('Table');
  await page.keyboard.press('ControlOrMeta+z');
  await see(heading).toHaveText('Level');
  await page.keyboard.press('Delete');
  await see(unsavedMarks(page)).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+y');
  await see(field(page, 'X')).toHaveValue('2');
});

it('gives other ids to the level and the object that each of two branches adds', async () => {
  async function branch() {
    const { page, read, close } = await open();
    await canvasOf(page).choose('Table');
    await canvasOf(page).click([2, 2]);
    const object = await field(page, 'Id').inputValue();
    await menu(page, 'File', 'New level…');
    await answer(page, 'Create');
    await see(tabs(page)).toContainText('Level 3');
    const { id } = JSON.parse(read('Level3.json'));
    await close();
    return [object, id];
  }
  expect(new Set([...(await branch()), ...(await branch())]).size).toBe(4);
});

describe('commands', () => {
  it('can be found in the palette and on the shortcut sheet, and a level by its number', async () => {
    const { page } = await open();
    await see(tabs(page)).toHaveText('Lane');
    await page.keyboard.press('ControlOrMeta+p');
    await page.keyboard.type('2 sec');
    await page.keyboard.press('Enter');
    await see(field(page, 'Title (en)')).toHaveValue('Second');
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('shortc');
    await page.keyboard.press('Enter');
    await see(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(/Save\s*(Ctrl\+|⌘)S/);
  });

  it("do not let the browser's own undo edit the level from behind a dialog", async () => {
    const { page } = await open({ jsonPane: true });
    await field(page, 'Title (en)').press('End');
    await page.keyboard.type('s');
    await page.keyboard.press('F1');
    await page.getByRole('dialog').press('ControlOrMeta+z');
    await answer(page, 'Close');
    await see(field(page, 'Title (en)')).toHaveValue('Lanes');
  });

  it('go by the position of a key on a Cyrillic layout, and never fire while typing', async () => {
    const { page } = await open();
    const fill = page.getByRole('toolbar', { name: 'Tools' }).getByRole('button', { name: 'Fill' });
    await field(page, 'Title (en)').pressSequentially('bref ');
    await see(fill).toHaveAttribute('aria-pressed', 'false');
    await canvasOf(page).surface.dispatchEvent('keydown', { key: 'а', code: 'KeyF', bubbles: true });
    await see(fill).toHaveAttribute('aria-pressed', 'true');
  });
});

it('has no serious fault of accessibility in either theme', async () => {
  const { page } = await openStudio({
    copyOf: 'sample-levels',
    files: { 'puzzles/Level99.json': laneText({ slug: '99', width: 8 }) },
    colorScheme: 'dark',
    workers: 'no-par',
  });
  const faults = [];
  const audit = async (view) => {
    const found = await seriousFaults(page);
    faults.push(...found.map((fault) => `${view}: ${fault}`));
  };
  await page.locator('.view-line').first().waitFor();
  await page.getByRole('tab', { name: 'History' }).click();
  await audit('a shift');
  await levelRow(page, '99 Lane').click();
  await page.getByRole('tab', { name: 'Problems' }).click();
  await audit('a puzzle with problems');
  for (const [view, keys] of [
    ['new level', 'Alt+n'],
    ['palette', 'ControlOrMeta+k'],
    ['shortcuts', 'F1'],
  ]) {
    await page.getByRole('tab', { name: 'Problems' }).press(keys);
    await page.getByRole('dialog').waitFor();
    await audit(view);
    await page.keyboard.press('Escape');
    await see(page.getByRole('dialog')).toHaveCount(0);
  }
  expect(faults).toEqual([]);
});
