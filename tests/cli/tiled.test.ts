// Tiled exits 0 on most faults, so these compare what it writes and draws.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { readImport } from '../built-in';
import { corridor, readExportedMap, SAMPLES, sample, written } from '../core/formats/campaigns';
import { randomLevels } from '../core/formats/random-levels';
import { inFolder } from './parlour';

function run(program, args, { folder, data }) {
  const homes = { XDG_CONFIG_HOME: data, XDG_DATA_HOME: data, XDG_CACHE_HOME: data };
  return spawnSync(program, args, {
    cwd: folder,
    env: { ...process.env, ...homes, QT_QPA_PLATFORM: 'offscreen' },
  });
}

let installed;
beforeEach(({ skip }) => {
  installed ??= !run('tiled', ['--version'], inFolder()).error;
  skip(!installed, 'Tiled is not installed (on Debian: apt install tiled).');
});

function resaved(disk, path, ...options) {
  run('tiled', [...options, '--export-map', 'json', path, `${path}.resaved.tmj`], disk);
  const text = disk.read(`${path}.resaved.tmj`);
  expect(text).toContain('"tiledversion"');
  return text;
}

test.each(SAMPLES)(
  'Tiled re-saves the $name samples, and they import as they were',
  async ({ name, levels }) => {
    const disk = inFolder({ copyOf: `sample-levels/${name}` });
    await disk.parlour('export', '.', '--format', 'tiled', '--out', 'maps');
    for (const level of levels)
      expect(readImport(resaved(disk, `maps/Level${level.slug}.tmj`))).toEqual({
        levels: [level],
        problems: [],
      });
  },
);

test.each(SAMPLES)(
  'Tiled opens a .tmx of the $name samples, and what it saves imports as it was',
  ({ levels }) => {
    const disk = inFolder();
    const level = { ...levels.at(-1), title: { en: '<a href="x">&amp;\n\t\u00e9 ]]>' } };
    disk.write('map.tmx', written('tmx', level));
    run('tiled', ['--export-map', 'tmx', 'map.tmx', 'saved.tmx'], disk);
    expect(disk.read('saved.tmx')).toContain('tiledversion');
    expect(readImport(disk.read('saved.tmx'))).toEqual({ levels: [level], problems: [] });
  },
);

test('a banquet that Tiled saves with its types and properties resolved imports as it was', () => {
  const disk = inFolder();
  const level = sample('banquet').levels.at(-1);
  disk.write('map.tmj', written('tiled', level));
  const text = resaved(disk, 'map.tmj', '--resolve-types-and-properties');
  expect(text.length).toBeGreaterThan(resaved(disk, 'map.tmj').length);
  expect(readImport(text)).toEqual({ levels: [level], problems: [] });
});

test.each(['puzzle', 'shift'])('Tiled re-saves a random %s without changing it', (kind) => {
  const disk = inFolder();
  for (const level of fc.sample(randomLevels(kind), { seed: 6, numRuns: 5 })) {
    disk.write('random.tmj', written('tiled', level));
    expect(readExportedMap(resaved(disk, 'random.tmj'))).toMatchObject({
      levels: [{ value: level, changed: false }],
      findings: [],
    });
  }
});

/** A map format whose reader edits the map through Tiled's own model, and then Tiled saves it. */
const EDITS = `tiled.registerMapFormat('edited', { name: 'edited', extension: 'edited', read(file) {
  const map = tiled.mapFormat('json').read(file.replace(/edited$/, 'tmj'));
  const cells = map.layerAt(0).edit();
  cells.setTile(1, 1, map.tilesets[0].tile(2));
  cells.apply();
  const [table, spill] = [new MapObject(), new MapObject()];
  Object.assign(table, { tile: map.tilesets[1].tile(0), name: 'new', x: 103, y: 187, width: 48, height: 48 });
  Object.assign(spill, { type: 'spill', name: 'wet', x: 48, y: 96, width: 96, height: 48 });
  spill.setProperty('slowPercent', 55);
  for (const object of [table, spill]) map.layerAt(1).addObject(object);
  map.layerAt(2).objectAt(0).x += 48;
  map.setProperty('rules.hearts', 5);
  return map;
} });`;

// Only on Linux does Tiled look for its scripts where XDG_CONFIG_HOME says.
test.runIf(process.platform === 'linux')('edits made in Tiled come back, without the old par', async () => {
  const level = sample('banquet').levels.at(-1);
  const disk = inFolder({ files: { 'Level.json': level, '../data/tiled/extensions/edits.js': EDITS } });
  await disk.parlour('export', 'Level.json', '--format', 'tiled', '--out', '.');
  disk.write(`Level${level.slug}.edited`, 'edited');
  const [back] = readImport(resaved(disk, `Level${level.slug}.edited`)).levels;
  const moved = (object) =>
    object.route ? { ...object, route: object.route.map(({ x, y }) => ({ x: x + 1, y })) } : object;
  expect(back.map[1][1]).toBe('~');
  expect(back.rules).toEqual({ ...level.rules, hearts: 5 });
  expect(back.objects).toEqual([
    ...level.objects.map(moved),
    { id: 'new', type: 'table', x: 2, y: 3 },
    { id: 'wet', type: 'spill', x: 1, y: 2, width: 2, slowPercent: 55 },
  ]);
  expect(back).not.toHaveProperty('optimalIterations');
});

test.each([
  ['tiled', 'tmj'],
  ['tmx', 'tmx'],
])(
  "tmxrasterizer draws the cells and each object of the format %s in its place, in the editor's art",
  async (format, ending) => {
    const disk = inFolder({
      files: { 'Level1.json': corridor('1', { objects: [{ id: 't', type: 'table', x: 1, y: 1 }] }) },
    });
    await disk.parlour('export', '.', '--format', format, '--out', 'maps');
    run('tmxrasterizer', [`maps/Level1.${ending}`, 'drawn.png'], disk);
    const middleOf = async (path, x = 0, y = 0) => {
      const pen = createCanvas(48, 48).getContext('2d');
      pen.drawImage(await loadImage(readFileSync(join(disk.folder, path))), -48 * x, -48 * y);
      return [...pen.getImageData(22, 22, 4, 4).data];
    };
    const art = (start) => disk.list().find((path) => path.startsWith(`maps/art/${start}`));
    expect(await middleOf('drawn.png', 0, 0)).toEqual(await middleOf(art('player')));
    expect(await middleOf('drawn.png', 1, 0)).toEqual(await middleOf(art('cells'), 0));
    expect(await middleOf('drawn.png', 2, 0)).toEqual(await middleOf(art('target')));
    expect(await middleOf('drawn.png', 0, 1)).toEqual(await middleOf(art('cells'), 1));
    expect(await middleOf('drawn.png', 1, 1)).toEqual(await middleOf(art('table')));
  },
);
