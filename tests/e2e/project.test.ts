import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../folders';
import { bytesOf, RACK } from '../game-project';
import { laneText } from '../small-levels';
import { seriousFaults } from './accessibility';
import { canvasOf, coloursIn } from './canvas-driver';
import { openStudio } from './harness/studio';
import {
  answer,
  dropFiles,
  field,
  levelRow,
  menu,
  par,
  pressSave,
  see,
  tabs,
  unsavedMarks,
} from './studio-driver';

const ART = join(ROOT, 'sample-levels/tea-room/art');
const art = (name) => readFileSync(join(ART, name));

const CLOAKROOM = `<map version="1.10" orientation="orthogonal" width="7" height="5" tilewidth="16" tileheight="16">
  <tileset firstgid="1" name="Panels" tilewidth="16" tileheight="16" tilecount="16" columns="4">
    <image source="walls.png" width="64" height="64"/>
  </tileset>
  <layer name="Walls" width="7" height="5"><data encoding="csv">
    16,12,12,12,12,12,16, 14,0,0,0,0,0,8, 14,0,0,0,0,0,8, 14,0,0,0,0,0,8, 16,15,15,15,15,15,16
  </data></layer>
  <objectgroup name="Things">
    <object id="1" type="player" x="16" y="16" width="16" height="16"/>
    <object id="2" type="target" x="80" y="16" width="16" height="16"/>
  </objectgroup>
</map>`;

const buttonsOf = (page) => (name) => page.getByRole('button', { name, exact: true });

async function enter(input, text) {
  await input.fill(text);
  await input.press('Enter');
}

test('a new user imports a map, defines a coat rack, plays, exports, and imports into an empty folder', async () => {
  const first = await openStudio({ jsonPane: false });
  const { page } = first;
  const [button, canvas] = [buttonsOf(page), canvasOf(page)];
  const json = (path) => JSON.parse(first.read(`cloakroom/${path}`));

  await page.getByText('This folder has no levels yet').waitFor();
  await dropFiles(page, { 'cloakroom.tmx': CLOAKROOM, 'walls.png': art('walls.png') });
  await page.getByLabel('Kind of level').selectOption('Puzzle');
  await answer(page, 'Import');
  await see(par(page)).toContainText('proven');
  const blocks = async () => Number(/(\d+) blocks/.exec(await par(page).innerText())?.[1]);
  const parBefore = await blocks();

  await button('Project: object types, fields and themes').click();
  await button('New object type…').click();
  await enter(page.getByRole('dialog').getByLabel('Title'), 'Coat rack');
  await button('Pick from a sheet…').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Add a picture…').click()]);
  await chooser.setFiles(join(ART, 'furniture.png'));
  await see(page.getByRole('combobox', { name: 'Picture' })).toHaveValue('art/furniture.png');
  const sheet = await page.locator('.sheet').boundingBox();
  await page.mouse.move(sheet.x + sheet.width * 0.1, sheet.y + sheet.height * 0.5);
  await page.mouse.down();
  await page.mouse.move(sheet.x + sheet.width * 0.2, sheet.y + sheet.height * 0.9);
  await page.mouse.up();
  expect(await seriousFaults(page, '[role=dialog]')).toEqual([]);
  await answer(page, 'Use sprite');

  await enter(page.getByLabel('Add a field'), 'hooks');
  const hooks = page.getByRole('group', { name: 'Field hooks' });
  await hooks.getByLabel('Type').selectOption('Whole number');
  await enter(hooks.getByLabel('Minimum', { exact: true }), '1');
  await enter(hooks.getByLabel('Default', { exact: true }), '6');
  const rack = {
    title: 'Coat rack',
    size: [1, 2],
    sprite: { image: 'art/furniture.png', x: 0, y: 16, width: 16, height: 32 },
    fields: { hooks: { type: 'integer', minimum: 1, default: 6 } },
  };
  await expect.poll(() => json('parlour.json').objectTypes['coat-rack']).toEqual(rack);
  expect(await seriousFaults(page, '.project-page')).toEqual([]);

  await tabs(page).getByRole('button', { name: 'Close Project' }).click();
  await canvas.choose('Coat rack');
  await canvas.click([3, 1]);
  await enter(field(page, 'Hooks'), '8');
  await pressSave(page);
  await see(unsavedMarks(page)).toHaveCount(0);
  const level = json('Level1.json');
  await expect.poll(blocks).toBe(level.optimalActionCount);
  expect(level.optimalActionCount).toBeGreaterThan(parBefore);
  expect(level.objects).toMatchObject([{ type: 'coat-rack', x: 3, y: 1, height: 2, hooks: 8 }]);

  await page.getByRole('tab', { name: 'Playtest' }).click();
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('16');
  await button('Play').click();
  await see(page.getByRole('status', { name: 'Outcome' })).toContainText('Won');

  await menu(page, 'File', 'Export…');
  await answer(page, 'Export');
  await page.getByText('Exported 1 file').waitFor();
  const bundle = first.read('../levels-export/cloakroom/bundle/cloakroom.bundle.json');
  await first.close();

  const second = await openStudio({ jsonPane: false });
  await second.page.getByText('This folder has no levels yet').waitFor();
  await dropFiles(second.page, { 'cloakroom.bundle.json': bundle });
  await answer(second.page, 'Import');
  await see(par(second.page)).toContainText(`${level.optimalActionCount} blocks`);
  expect(JSON.parse(second.read('cloakroom/Level1.json'))).toEqual(level);
  expect(JSON.parse(second.read('cloakroom/parlour.json')).objectTypes).toEqual({ 'coat-rack': rack });
  expect(readFileSync(join(second.folder, 'cloakroom/art/furniture.png'))).toEqual(art('furniture.png'));
});

test("an object's fields and art follow its project, and go with it into another", async () => {
  const fields = {
    basket: { type: 'cell' },
    fur: { type: 'color' },
    naps: { type: 'array', items: { type: 'boolean' } },
  };
  const { page, read, write } = await openStudio({
    jsonPane: false,
    files: {
      'a/parlour.json': { objectTypes: { cat: { layer: 'decor', sprite: 'cat.png', fields } } },
      'a/cat.png': art('furniture.png'),
      'a/Level1.json': laneText({ objects: [{ id: 'tom', type: 'cat', x: 2, y: 2 }] }),
      'b/Level1.json': laneText({ title: { en: 'Other' } }),
    },
  });
  const [button, canvas] = [buttonsOf(page), canvasOf(page)];
  await canvas.click([2, 2]);
  await button('Pick Basket on the map').click();
  await canvas.click([4, 2]);
  await enter(field(page, 'Fur'), '#fa0');
  await button('Add to Naps').click();
  await field(page, 'Naps 1').check();
  await page.getByText('Your own keys').click();
  await enter(field(page, 'Add a key'), 'mass');
  await enter(field(page, 'Value of mass'), '4.0');
  expect(await seriousFaults(page, '.inspector-panel')).toEqual([]);

  // The Enter that ends the typing must not answer the question too.
  await button('Edit type').click();
  await enter(page.getByLabel('Name', { exact: true }), 'tabby');
  await see(page.getByRole('dialog')).toContainText('unsaved edits are kept');
  await answer(page, 'Rename');
  await levelRow(page, 'Lane').click();
  await pressSave(page);
  await expect
    .poll(() => read('a/Level1.json'))
    .toContain(
      '"type": "tabby", "x": 2, "y": 2, "basket": { "x": 4, "y": 2 }, "fur": "#fa0", "naps": [true], "mass": 4.0',
    );

  // No other art has the pure blue of this picture.
  write('a/cat.png', bytesOf(RACK));
  await see.poll(() => coloursIn(page, '.konvajs-content canvas')).toContain('0,0,255');

  await page.keyboard.press('ControlOrMeta+c');
  await levelRow(page, 'Other').click();
  await page.keyboard.press('ControlOrMeta+v');
  await canvas.click([2, 2]);
  await page.getByRole('tab', { name: 'Problems' }).click();
  await page.getByRole('list', { name: 'Problems' }).getByRole('button', { name: 'Define type' }).click();
  await see(field(page, 'Fur')).toHaveValue('#fa0');
  expect(JSON.parse(read('parlour.json')).objectTypes.tabby).toEqual({
    layer: 'decor',
    sprite: 'art/tabby.png',
    fields,
  });
});
