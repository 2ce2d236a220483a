// Maps that began as an export, through the whole of an import.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inFolder } from '../../../cli/parlour';
import { ROOT } from '../../../folders';
import { corridor, written } from '../campaigns';
import { pixelsOf, project, sheet } from './importing';

const FIXTURES = join(ROOT, 'tests/fixtures');

test('the maps of the first release come back unchanged, with no mapping', async () => {
  const names = ['Level1', 'Level2'];
  const { run, list } = project();
  const { levels, mapped, said } = await run(
    names.map((name) => join(FIXTURES, `format-1-tiled/${name}.tmj`)),
  );
  expect(levels).toEqual(
    names.map((name) => JSON.parse(readFileSync(join(FIXTURES, `format-1/campaign/${name}.json`), 'utf8'))),
  );
  expect([mapped, said, list()]).toEqual([
    undefined,
    [],
    ['out/.keep', 'out/Level1.json', 'out/Level2.json'],
  ]);
});

test('a class that was made up in Tiled becomes a type', async () => {
  const map = JSON.parse(written('tiled', corridor()));
  map.layers[1].objects.push({
    id: 9,
    type: 'Sofa',
    x: 0,
    y: 48,
    properties: [{ name: 'seats', type: 'int', value: 3 }],
  });
  const { level, definitions, errors } = await project({ 'a.tmj': map }).run('a.tmj');
  expect(level.objects).toEqual([{ id: 'Sofa-1', type: 'Sofa', x: 0, y: 1, seats: 3 }]);
  expect([definitions, errors]).toEqual([
    { objectTypes: { Sofa: { layer: 'decor', fields: { seats: { type: 'integer' } } } } },
    ['draft'],
  ]);
});

test('maps with one slug both come in, and one level twice is refused', async () => {
  const other = { ...corridor('2'), slug: '1' };
  const files = {
    'a.tmj': written('tiled', corridor()),
    'b.tmx': written('tmx', other),
    'c.tmx': written('tmx', corridor()),
  };
  const { levels, said } = await project(files).run(Object.keys(files));
  expect(levels).toEqual([corridor(), corridor('2')]);
  expect(said).toEqual([expect.stringMatching(/^b.tmx.*new slugs/), expect.stringMatching(/^c.tmx:1 error/)]);
});

test.each([
  ['tiled', 'tmj'],
  ['tmx', 'tmx'],
])("the format %s holds a project's types, and brings them to another", async (format, ending) => {
  const fields = {
    hooks: { type: 'integer', default: 6 },
    direction: { enum: ['north', 'south'], default: 'north' },
    spot: { type: 'cell', default: { x: 0, y: 0 } },
    tags: { type: 'array', items: { type: 'string' }, default: ['a'] },
    tint: { type: 'color' },
  };
  const definitions = {
    objectTypes: {
      '../Coat Rack': { sprite: 'rack.png', size: [2, 1], fields },
      rug: { layer: 'floor' },
      unused: {},
    },
    levelFields: { music: { enum: ['waltz', 'disco'], default: 'waltz' }, exit: { type: 'cell' } },
    themes: { 'Oak: dark': { ground: 'rack.png' } },
  };
  const objects = [
    {
      id: 'a',
      type: '../Coat Rack',
      x: 0,
      y: 1,
      hooks: 2,
      spot: { x: 2, y: 1 },
      tags: ['b', 'c'],
      tint: '#11223344',
    },
    { id: 'b', type: '../Coat Rack', x: 1, y: 1 },
    { id: 'c', type: 'rug', x: 1, y: 0 },
  ];
  const level = corridor('1', {
    formatVersion: 2,
    objects,
    music: 'disco',
    exit: { x: 1, y: 0 },
    looks: { ground: { terrain: 'Oak: dark' } },
    backdrop: { image: 'rack.png', x: 1 },
  });
  const source = inFolder({
    files: { 'parlour.json': definitions, 'rack.png': sheet(1, 1), 'Level1.json': level },
  });
  expect(await source.parlour('export', '.', '--format', format, '--out', '../maps')).toMatchObject({
    code: 0,
  });
  const map = join(source.base, `maps/Level1.${ending}`);
  const home = await project({ 'parlour.json': definitions }).run(map);
  expect([home.level, home.said, home.definitions]).toEqual([level, [], definitions]);
  const { run, folder } = project();
  const away = await run(map);
  expect([away.level, away.errors]).toEqual([level, []]);
  const { sprite, ...rack } = away.definitions.objectTypes['../Coat Rack'];
  expect([rack, (await pixelsOf(join(folder, 'out', sprite))).at(24, 24)]).toEqual([
    { size: [2, 1], fields },
    [255, 0, 255, 255],
  ]);
});
