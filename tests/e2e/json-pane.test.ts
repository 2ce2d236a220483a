import { describe, expect, it } from 'vitest';
import { formatFile } from '../../core/json/format';
import { OLD_SHIFT } from '../namesakes';
import { laneText, puzzleMap, SECOND } from '../small-levels';
import { canvasOf } from './canvas-driver';
import { openStudio } from './harness/studio';
import {
  editJson,
  field,
  findInJson,
  focusJson,
  inspector,
  jsonText,
  levelRow,
  nextFrames,
  par,
  see,
} from './studio-driver';

const open = (text = laneText(), more = {}) => openStudio({ files: { 'Level1.json': text }, ...more });
const problems = async (page) => {
  await page.getByRole('tab', { name: 'Problems' }).click();
  return page.getByRole('list', { name: 'Problems' });
};
const TABLE = {
  map: puzzleMap('#######', '#.....#', '#.#...#', '#######'),
  objects: [{ id: 'corner', type: 'table', x: 2, y: 2 }],
};

describe('the JSON pane', () => {
  it('keeps the cursor while each key passes through broken and mended text', async () => {
    const { page } = await open();
    await findInJson(page, '"slug": "1",');
    await page.keyboard.press('End');
    for (const key of ' "note": "big fret",') {
      await page.keyboard.type(key);
      await nextFrames(page);
    }
    await expect.poll(() => jsonText(page)).toBe(laneText().replace('"1",', '"1", "note": "big fret",'));
  });

  it('says that a typed key needs version 2, and raises the version when asked', async () => {
    const { page } = await open(formatFile(OLD_SHIFT), { workers: 'no-par' });
    await editJson(page, '"seed": 1,', '"seed": 1, "stars": { "one": 1, "two": 2, "three": 3 },');
    const hint = page.getByText('Not read before format version 2: "stars"');
    await see(hint).toBeVisible();
    await page.getByRole('button', { name: 'Use version 2' }).click();
    await see(hint).toBeHidden();
    expect(JSON.parse(await jsonText(page))).toMatchObject({ formatVersion: 2, stars: { three: 3 } });
  });

  it('shares one undo history with the inspector', async () => {
    const { page } = await open();
    await editJson(page, '"x": 5', '"x": 4');
    await see(par(page)).toContainText('4 blocks, 3 cycles');
    await page.getByRole('button', { name: 'Show the level' }).click();
    await field(page, 'Title (en)').fill('Other');
    await focusJson(page);
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(() => jsonText(page)).toBe(laneText({ target: { x: 4, y: 1 } }));
    await page.keyboard.press('ControlOrMeta+z');
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(() => jsonText(page)).toBe(laneText());
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await page.keyboard.press('ControlOrMeta+y');
    await expect
      .poll(() => jsonText(page))
      .toBe(laneText({ target: { x: 4, y: 1 }, title: { en: 'Other' } }));
  });

  it('completes, explains and underlines from the schemas and the project', async () => {
    const { page, write } = await open();
    await editJson(page, '"y": 1 }', '"y": 1, "direction":  }');
    await see(page.locator('.squiggly-error')).toHaveCount(1);
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Control+Space');
    await see(page.locator('.suggest-widget .monaco-list-row')).toHaveText([/down/, /left/, /right/, /up/]);
    await page.keyboard.press('Escape');
    await page.keyboard.press('ControlOrMeta+Home');
    await page.locator('.view-line').getByText('"width"').hover();
    await see(page.locator('.monaco-hover:visible')).toContainText('The number of cells in each row');

    write('parlour.json', {
      levelFields: { music: { enum: ['waltz'], description: 'What the band plays.' } },
    });
    await editJson(page, ', "direction":  }', ' }');
    await editJson(page, '"slug"', '"music": "waltz", "slug"');
    await see(field(page, 'Music')).toHaveValue('waltz');
    await page.locator('.view-line').getByText('"music"').hover();
    await see(page.locator('.monaco-hover:visible')).toContainText('What the band plays.');
  });

  it('selects what its cursor is in', async () => {
    const { page } = await open(laneText(TABLE));
    await findInJson(page, 'corner');
    await page.keyboard.press('ArrowRight');
    await see(inspector(page).getByRole('heading')).toHaveText('Table');
    await findInJson(page, '"target"');
    await page.keyboard.press('ArrowRight');
    await see(field(page, 'X')).toHaveValue('5');
  });

  it('scrolls to what is selected on the canvas, and marks it', async () => {
    const { page } = await open(laneText({ notes: Array(60).fill({ a: 1 }), ...TABLE }));
    const line = page.locator('.view-line', { hasText: 'corner' });
    await page.locator('.view-line').first().waitFor();
    await see(line).toHaveCount(0);
    await canvasOf(page).click([2, 2]);
    await see(line).toBeInViewport();
    await see(page.locator('.json-selected')).toBeInViewport();
  });

  it('can be left by keyboard', async () => {
    const { page } = await open();
    await focusJson(page);
    await page.keyboard.press('Escape');
    await see(page.getByRole('textbox', { name: 'Level JSON' })).not.toBeFocused();
  });
});

describe('a file with a slip in it', () => {
  it('opens with the slip named at its line, and is mended by a click', async () => {
    const text = laneText().replace('"1",', '"1", // first');
    const { page } = await openStudio({ files: { 'Level1.json': text, 'Level2.json': laneText(SECOND) } });
    await expect.poll(() => jsonText(page)).toBe(text);
    await see(levelRow(page, 'Second')).toContainText('5 blocks');
    const list = await problems(page);
    await see(list).toContainText(/comments.*3:16/);
    await list.getByRole('button', { name: 'Delete the comment' }).click();
    await expect.poll(() => jsonText(page)).toBe(laneText());
  });

  it('that is not UTF-8 says so, and cannot be overwritten', async () => {
    const bytes = Buffer.from(laneText({ title: { en: 'Café' } }), 'latin1');
    const { page } = await open(bytes);
    await see(await problems(page)).toContainText('UTF-8');
    await page.keyboard.press('ControlOrMeta+s');
    await see(page.getByRole('alert').filter({ hasText: 'left as it is' })).toBeVisible();
  });

  it('has a problem that brings its cell into view', async () => {
    const map = puzzleMap(...Array(40).fill('.'.repeat(40)));
    const { page } = await open(
      laneText({ width: 40, height: 40, map: map.with(38, map[38].with(38, 'sand')) }),
      { jsonPane: false },
    );
    const canvas = canvasOf(page);
    const isInView = async () => {
      const [[x, y], box] = [await canvas.placeOf([38, 38]), await canvas.surface.boundingBox()];
      return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
    };
    for (let step = 0; step < 5; step++) await canvas.zoomIn();
    await expect.poll(isInView).toBe(false);
    await (await problems(page)).getByRole('button', { name: /"sand"/ }).click();
    await expect.poll(isInView).toBe(true);
  });

  it('has a problem that jumps to its line', async () => {
    const objects = [{ id: 'wet', type: 'Spill', x: 2, y: 2 }];
    const { page } = await open(laneText({ player: { x: 0, y: 1 }, objects }));
    await focusJson(page);
    // The JSON pane does not take the keys from a problem that has a cell, even of an object that cannot be read.
    const misspelt = (await problems(page)).getByRole('button', { name: /"Spill"/ });
    await misspelt.click();
    await see(misspelt).toBeFocused();
    await (await problems(page)).getByRole('button', { name: /player at \(0, 1\) is on a wall/ }).click();
    await see(page.locator('.active-line-number')).toHaveText('13');
    await see(field(page, 'X')).toHaveValue('0');
  });
});

describe('the inspector', () => {
  it('moves furniture with its walls, leaving no trail, and refuses what does not fit', async () => {
    const { page } = await open(laneText(TABLE));
    await findInJson(page, 'corner');
    await page.keyboard.press('ArrowRight');
    await field(page, 'X').fill('6');
    await field(page, 'X').fill('4');
    await page.keyboard.press('Enter');
    await field(page, 'X').fill('40');
    await see(inspector(page)).toContainText('off the map');
    await expect
      .poll(() => jsonText(page))
      .toBe(
        laneText({
          map: puzzleMap('#######', '#.....#', '#...#.#', '#######'),
          objects: [{ ...TABLE.objects[0], x: 4 }],
        }),
      );
  });

  it('edits titles by locale', async () => {
    const { page } = await open();
    await field(page, 'Add a locale').fill('sr-Latn');
    await page.keyboard.press('Enter');
    await field(page, 'Title (sr-Latn)').fill('Staza <b>');
    expect(JSON.parse(await jsonText(page)).title).toEqual({ en: 'Lane', 'sr-Latn': 'Staza <b>' });
  });

  it("has a shift's rules with their units, ranges and help, and turns mechanics on", async () => {
    const { page } = await openStudio({ copyOf: 'sample-levels/diner', workers: 'no-par' });
    await field(page, 'Time limit').fill('-5');
    await see(inspector(page)).toContainText('This must be 1 to 1800 seconds.');
    await field(page, 'Time limit').fill('75');
    await inspector(page).locator('summary', { hasText: 'Chaos' }).click();
    await field(page, 'Use chaos in this level').check();
    await field(page, 'Glass rate').fill('2,5');
    await page.keyboard.press('Enter');
    await see(field(page, 'Glass rate')).toHaveAccessibleDescription(/0 to 60 a minute\. Default 0\./);
    expect(JSON.parse(await jsonText(page)).rules).toMatchObject({
      timeLimitSeconds: 75,
      chaos: { glassRate: 2.5 },
    });
  });
});
