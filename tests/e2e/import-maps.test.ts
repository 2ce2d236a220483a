import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { corridor, sample, written } from '../core/formats/campaigns';
import { ART, layer, objects, ROOM, rowsOf, TILES, tmx } from '../core/formats/maps/importing';
import { makeFolder, ROOT } from '../folders';
import { violationsIn } from './accessibility';
import { sharedBrowser } from './harness/pages';
import { openStudio } from './harness/studio';
import { dropFiles, see } from './studio-driver';

const MAP = tmx(layer('Ground', ROOM) + objects('<object gid="4" x="8" y="16" width="8" height="8"/>'), {
  tileset: '<tileset firstgid="1" source="../sets/set.tsx"/>',
});

test('a dropped map asks for what it lacks, shows each change of its mapping, and comes in', async () => {
  const game = makeFolder({
    files: {
      'maps/cave.tmx': MAP,
      'maps/other.tmx': MAP,
      'sets/set.tsx': `<tileset ${TILES}`,
      'sets/sheet.png': ART['sheet.png'],
    },
  });
  onTestFinished(game.dispose);
  const { page, read, list } = await openStudio({
    files: { 'course/Level1.json': corridor() },
    jsonPane: false,
  });
  await page.getByRole('main').waitFor();
  const dialog = page.getByRole('dialog', { name: 'Import' });
  const missing = dialog.getByRole('group', { name: 'Missing files' });
  await dropFiles(page, { 'cave.tmx': MAP });
  await see(missing).toContainText('set.tsx');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  expect(list()).toEqual(['course/Level1.json']);

  await dropFiles(page, { 'cave.tmx': MAP });
  await see(missing).toContainText('set.tsx');
  await dropFiles(page, { 'set.tsx': game.read('sets/set.tsx') });
  await see(missing).toContainText('sheet.png');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    missing.getByRole('button', { name: 'Add a folder' }).click(),
  ]);
  await chooser.setFiles(game.folder);
  await see(missing).toHaveCount(0);

  const preview = () =>
    dialog.getByRole('img', { name: 'Preview of cave' }).evaluate((canvas) => canvas.toDataURL());
  const before = await preview();
  await dialog.getByLabel('Set:2').selectOption('Lava');
  await expect.poll(async () => (await preview()) === before).toBe(false);
  expect(await violationsIn(page, ['[role=dialog]'], { runOnly: ['wcag2a', 'wcag2aa'] })).toEqual([]);
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByText('Imported 1 level').waitFor();
  const [level, project] = ['cave/Level1.json', 'cave/parlour.json'].map((path) => JSON.parse(read(path)));
  expect([rowsOf(level)[1], project.imports.tiles['Set:2']]).toEqual(['..^.', 'lava']);
  expect(list()).toEqual(
    expect.arrayContaining([`cave/${level.backdrop.image}`, `cave/${project.objectTypes.chest.sprite}`]),
  );

  await dropFiles(page, { 'cave.tmx': tmx(layer('Ground', ROOM.toReversed())) });
  await see(dialog).toContainText('replaces Level1.json');
  await dialog.getByLabel('Keep both').check();
  await see(dialog).not.toContainText('replaces');
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect.poll(() => list()).toContain('cave/Level2.json');
});

test('Phaser puts the objects of an exported map on their cells', async () => {
  const level = sample('banquet').levels.at(-1);
  const page = await (await sharedBrowser()).newPage();
  onTestFinished(() => page.close());
  await page.addScriptTag({ path: join(ROOT, 'node_modules/phaser/dist/phaser.min.js') });
  const placed = await page.evaluate(
    (data) =>
      new Promise((resolve) => {
        function create() {
          this.cache.tilemap.add('map', { format: Phaser.Tilemaps.Formats.TILED_JSON, data });
          const sprites = this.make.tilemap({ key: 'map' }).createFromObjects('Objects', { key: '__WHITE' });
          const cellsOf = ({ x, y, width, height }) =>
            [x, y, width, height].map((pixels) => pixels / data.tilewidth);
          resolve(Object.fromEntries(sprites.map((sprite) => [sprite.name, cellsOf(sprite.getBounds())])));
        }
        return new Phaser.Game({
          type: Phaser.HEADLESS,
          banner: false,
          audio: { noAudio: true },
          scene: { create },
        });
      }),
    JSON.parse(written('tiled', level)),
  );
  const things = [...level.objects, { id: '', ...level.player }];
  expect(placed).toEqual(
    Object.fromEntries(things.map(({ id, x, y, width = 1, height = 1 }) => [id, [x, y, width, height]])),
  );
});
