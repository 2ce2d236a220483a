// Tiled exits 0 on most faults, so these compare what it writes and draws.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { readImport } from '../../core/formats/import';
import { readTiled } from '../../core/formats/tiled/read';
import { corridor, SAMPLES, written } from '../core/formats/campaigns';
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

function resaved(disk, path) {
  run('tiled', ['--export-map', 'json', path, `${path}.resaved.tmj`], disk);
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

test.each(['puzzle', 'shift'])('Tiled re-saves a random %s without changing it', (kind) => {
  const disk = inFolder();
  for (const level of fc.sample(randomLevels(kind), { seed: 6, numRuns: 5 })) {
    disk.write('random.tmj', written('tiled', level));
    expect(readTiled(JSON.parse(resaved(disk, 'random.tmj')))).toMatchObject({
      levels: [{ value: level, changed: false }],
      findings: [],
    });
  }
});

test("tmxrasterizer draws the cells and each object in its place, in the editor's art", async () => {
  const disk = inFolder({
    files: { 'Level1.json': corridor('1', { objects: [{ id: 't', type: 'table', x: 1, y: 1 }] }) },
  });
  await disk.parlour('export', '.', '--format', 'tiled', '--out', 'maps');
  run('tmxrasterizer', ['maps/Level1.tmj', 'drawn.png'], disk);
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
});
