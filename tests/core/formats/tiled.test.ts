// Each edit changes a map's JSON as Tiled does. tests/cli/tiled.test.ts runs Tiled itself.
import { describe, expect, test } from 'vitest';
import { codesOf, corridor, imported, plan, written } from './campaigns';
import { packed } from './maps/importing';

const CELL = 48;
const hall = {
  kind: 'shift',
  id: '3f2b8c1e-7a4d-4e9b-9c55-0d1e2f3a4b5c',
  slug: '1',
  title: { en: 'Hall' },
  width: 6,
  height: 4,
  map: ['......', '......', '......', '......'],
  player: { x: 0, y: 3 },
  objects: [
    { id: 'kitchen-1', type: 'kitchen', x: 0, y: 0, width: 2 },
    { id: 'table-1', type: 'table', x: 4, y: 1 },
    {
      id: 'boss-1',
      type: 'boss',
      x: 5,
      y: 3,
      route: [
        { x: 2, y: 3, wait: 1 },
        { x: 2, y: 1 },
      ],
    },
    { id: 'cigars', type: 'station', x: 5, y: 0, item: 'cigar-cutter' },
  ],
  rules: { service: 'banquet', boss: {}, tips: {} },
};
const furnished = corridor('1', {
  optimalSearch: 'proven',
  objects: [{ id: 'table-1', type: 'table', x: 0, y: 1 }],
});

function edited(level, edit) {
  const map = JSON.parse(written('tiled', level));
  const gidOf = (type) =>
    map.tilesets.flatMap(({ firstgid, tiles }) =>
      tiles.filter((tile) => tile.type === type).map(({ id }) => firstgid + id),
    )[0];
  const set = (owner, name, value, type = typeof value === 'string' ? 'string' : 'float') => {
    owner.properties = [
      ...owner.properties.filter((property) => property.name !== name),
      { name, type, value },
    ];
  };
  const [cells, things, routes] = map.layers;
  const named = (name) => things.objects.find((object) => object.name === name || object.type === name);
  const add = (object, layer = things) =>
    layer.objects.push({ name: '', type: '', width: 0, height: 0, ...object, id: map.nextobjectid++ });
  edit({ map, cells, things, routes, gidOf, set, named, add });
  const result = imported(map);
  return { ...result, level: result.levels[0] };
}

describe('an edit', () => {
  test('paints, with flipped tiles too, and an erased cell is wall', () => {
    const result = edited(hall, ({ cells, gidOf }) =>
      cells.data.splice(12, 3, gidOf('ice'), gidOf('lava') + 0x80000000, 0),
    );
    expect(result.level.map[2]).toBe('~^#...');
    expect(codesOf(result)).toContain('warning empty-cell');
  });

  test('moves and resizes to the nearest cells', () => {
    const { level } = edited(hall, ({ named }) => {
      Object.assign(named('kitchen-1'), { x: CELL - 9.5, y: CELL - 7, width: 3 * CELL + 11 });
      Object.assign(named('player'), { x: CELL + 20 });
    });
    expect(level.objects[0]).toEqual({ id: 'kitchen-1', type: 'kitchen', x: 1, y: 0, width: 3 });
    expect(level.player).toEqual({ x: 1, y: 3 });
  });

  test("moves the wall under a puzzle's furniture", () => {
    const { level } = edited(furnished, ({ named }) => (named('table-1').x = 2 * CELL));
    expect(level.map[1]).toEqual(['ground', 'wall', 'wall']);
  });

  test('adds objects by tile, by class, as a point and as a copy, each with an id of its own', () => {
    const { level } = edited(hall, ({ add, gidOf, named }) => {
      add({ gid: gidOf('table'), x: 3 * CELL, y: 3 * CELL, width: CELL, height: CELL });
      add({
        class: 'Spill ',
        x: 0,
        y: CELL,
        width: 2 * CELL,
        height: CELL,
        properties: [{ name: 'slowPercent', type: 'string', value: '70' }],
      });
      add({ type: 'drunk', name: 'uncle', point: true, x: 4.9 * CELL, y: 2.1 * CELL });
      add({ ...named('table-1'), x: 3 * CELL });
      add({ gid: named('cigars').gid, x: 4 * CELL, y: CELL, width: CELL, height: CELL });
    });
    expect(level.objects).toEqual([
      ...hall.objects,
      { id: 'table-2', type: 'table', x: 3, y: 2 },
      { id: 'spill-1', type: 'spill', x: 0, y: 1, width: 2, slowPercent: 70 },
      { id: 'uncle', type: 'drunk', x: 4, y: 2 },
      { id: 'table-3', type: 'table', x: 3, y: 1 },
      { id: 'station-1', type: 'station', x: 4, y: 0, item: 'cigar-cutter' },
    ]);
  });

  test("follows a tileset's alignment and its renumbering", () => {
    const { level } = edited(hall, ({ map, things }) => {
      map.tilesets[1].objectalignment = 'topleft';
      map.tilesets[1].firstgid += 100;
      for (const object of things.objects)
        Object.assign(object, { y: object.y - object.height, gid: object.gid + 100, type: '' });
    });
    expect(level).toEqual(hall);
  });

  test('drags, redraws and deletes a route', () => {
    const routeAfter = (edit) => edited(hall, edit).level.objects[2].route;
    expect(routeAfter(({ routes }) => (routes.objects[0].x += CELL + 5))).toEqual([
      { x: 3, y: 3, wait: 1 },
      { x: 3, y: 1 },
    ]);
    expect(
      routeAfter(({ routes, add }) => {
        routes.objects = [];
        add(
          {
            x: 10,
            y: CELL + 10,
            polygon: [
              { x: 0, y: 0 },
              { x: 2 * CELL, y: 2 * CELL },
              { x: 0, y: CELL },
            ],
          },
          routes,
        );
      }),
    ).toEqual([
      { x: 0, y: 1 },
      { x: 2, y: 3, wait: 1 },
      { x: 0, y: 2 },
    ]);
    expect(routeAfter(({ routes }) => routes.objects.pop())).toEqual([]);
  });

  test('changes properties, switches sections on and off, and leaves other defaults out', () => {
    const result = edited(hall, ({ map, set, named }) => {
      set(map, 'rules.guests.maxActive', 2, 'int');
      set(map, 'rules.energy.runDrain', 8);
      set(map, 'title.de', 'Saal');
      set(map, 'looks.wall.terrain', 'frost');
      set(map, 'rules.Goal', 3);
      set(named('player'), 'color', '#ff112233', 'color');
      map.properties = map.properties.filter(({ name }) => !name.startsWith('rules.tips.'));
    });
    expect(result.level).toEqual({
      ...hall,
      title: { en: 'Hall', de: 'Saal' },
      looks: { wall: { terrain: 'frost' } },
      player: { ...hall.player, color: '#112233' },
      rules: { service: 'banquet', boss: {}, guests: { maxActive: 2 }, energy: { runDrain: 8 }, Goal: 3 },
    });
    expect(result.problems[0].message).toMatch(/rules.Goal means nothing to Parlour/);
  });

  test('resizes the map', () => {
    const { level } = edited(corridor(), ({ map, cells, things }) => {
      map.height = cells.height = 3;
      cells.data.unshift(0, 0, 0);
      for (const object of things.objects) object.y += CELL;
    });
    expect(level).toMatchObject({
      height: 3,
      map: [['wall', 'wall', 'wall'], ...corridor().map],
      player: { y: 1 },
      target: { y: 1 },
    });
  });
});

describe('par', () => {
  test('stays where only names and looks change', () => {
    const result = edited(furnished, ({ map, set }) => {
      set(map, 'title.en', 'Renamed');
      set(map, 'slug', 4, 'int');
      set(map, 'looks.ground.terrain', 'amber');
    });
    expect(result.problems).toEqual([]);
    expect(result.level).toMatchObject({ slug: '4', optimalActionCount: 3, optimalSearch: 'proven' });
  });

  test.each([
    ['the solution no longer wins', ({ cells, gidOf }) => (cells.data[1] = gidOf('wall'))],
    [
      'the solution wins as before',
      ({ map, set }) => set(map, 'allowedActions', '["move-forward", "while"]'),
    ],
    ['a count was typed over', ({ map, set }) => set(map, 'optimalActionCount', 2)],
  ])('goes where %s', (_, edit) => {
    const result = edited(furnished, edit);
    expect(codesOf(result)).toEqual(['warning draft']);
    expect(result.level).toMatchObject({
      optimalSolution: furnished.optimalSolution,
      optimalSearch: 'best-found',
    });
    expect(Object.keys(result.level)).not.toContain('optimalActionCount');
    expect(Object.keys(result.level)).not.toContain('optimalIterations');
  });

  test('a level with a mistake comes in as a draft, and the mistake is told', () => {
    const result = edited(corridor(), ({ named }) => (named('player').y += CELL));
    expect(codesOf(result)).toEqual(['warning bad-cell', 'warning draft']);
    expect(result.problems[0].path).toEqual(['layers', 1, 'objects', 1]);
  });
});

test.each([
  [
    'is infinite',
    ({ map, cells }) =>
      Object.assign(map, { infinite: true }) &&
      Object.assign(cells, {
        data: undefined,
        chunks: [{ x: 0, y: 0, width: 6, height: 4, data: cells.data }],
      }),
  ],
  [
    'is compressed',
    ({ cells }) =>
      Object.assign(cells, { encoding: 'base64', compression: 'zlib', data: packed(cells.data) }),
  ],
  [
    'has an empty layer under its cells',
    ({ map, cells }) => map.layers.unshift({ ...cells, name: 'Under', data: cells.data.map(() => 0) }),
  ],
  [
    'has a group with an offset',
    ({ map, things }) => {
      for (const object of things.objects) object.x -= CELL;
      map.layers[1] = { type: 'group', offsetx: CELL, layers: [things] };
    },
  ],
  [
    'has a turned object',
    ({ named }) => Object.assign(named('kitchen-1'), { x: 2 * CELL, y: 0, rotation: 180 }),
  ],
  ['has a property of a class', ({ map, set }) => set(map, 'title', { en: 'Hall' }, 'class')],
])('a map that %s is the same level', (_, edit) => {
  expect(edited(hall, edit).level).toEqual(hall);
});

test.each([
  [/is isometric/, ({ map }) => (map.orientation = 'isometric')],
  [/the tile at \(1, 0\) is no cell/, ({ cells }) => (cells.data[1] = 999)],
  [/has 23 tiles, but is 6 x 4/, ({ cells }) => cells.data.pop()],
  [/no layer of tiles/, ({ map }) => map.layers.shift()],
  [/has the class "sofa"; a shift can hold player, table/, ({ add }) => add({ type: 'sofa', x: 0, y: 0 })],
  [/has no class/, ({ add }) => add({ x: 0, y: 0 })],
  [/one object of class player, but has more/, ({ add, named }) => add(named('player'))],
  [/one object of class player, but has none/, ({ things }) => things.objects.pop()],
  [/a boss covers one/, ({ named }) => (named('boss-1').width *= 2)],
  [/"boss-1" has one already/, ({ routes, add }) => add(routes.objects[0], routes)],
  [/x cannot be set by a property/, ({ named, set }) => set(named('table-1'), 'x', 2)],
  [/parlour.rest was changed/, ({ map, set }) => set(map, 'parlour.rest', '{')],
  [/rules.goal is "many", but must be a whole number/, ({ map, set }) => set(map, 'rules.goal', 'many')],
  [/slug .* must be 1 to 16 digits/, ({ map, set }) => set(map, 'slug', '../CON')],
  [/formatVersion is 3/, ({ map, set }) => set(map, 'formatVersion', 3)],
  [/is 129 x 4 cells, but a level is at most 128/, ({ map }) => (map.width = 129)],
  [/needs the property "kind"/, ({ map, set }) => set(map, 'kind', 'Shift')],
])('import refuses: %s', (message, edit) => {
  const { levels, problems } = edited(hall, edit);
  expect(levels).toEqual([]);
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringMatching(message)]);
});

test('a .tmx refuses a text that XML cannot hold', () => {
  const { causes } = plan('tmx', { 'Level1.json': corridor('1', { title: { en: 'Bell \u0007' } }) });
  expect(causes).toMatchObject([{ code: 'unsupported', path: ['title', 'en'] }]);
});

describe('defaults', () => {
  const spelt = {
    ...hall,
    player: { ...hall.player, direction: 'right' },
    objects: [
      { id: 'wet', type: 'spill', x: 1, y: 1, slowPercent: 40 },
      { id: 'damp', type: 'spill', x: 2, y: 1 },
      ...hall.objects,
    ],
  };

  test('stay spelt out or left out when Tiled resolves types and properties', () => {
    const { level } = edited(spelt, ({ map, things }) => {
      const { firstgid, tiles } = map.tilesets[1];
      for (const { gid, properties } of things.objects)
        for (const inherited of tiles[gid - firstgid].properties)
          if (!properties.some(({ name }) => name === inherited.name)) properties.push(inherited);
    });
    expect(level).toEqual(spelt);
  });

  test('stay spelt out in an older export, which does not mark them', () => {
    const level = corridor('1', { player: { x: 0, y: 0, direction: 'right' } });
    const result = edited(level, ({ named }) => {
      named('player').properties = named('player').properties.filter(({ name }) => name !== 'parlour.rest');
    });
    expect(result).toMatchObject({ level, problems: [] });
  });
});

test.each([{ valueOf: 1, toString: 1 }, '0'])('a rotation of %j is refused where it stands', (rotation) => {
  const { problems } = edited(hall, ({ things }) => (things.objects[0].rotation = rotation));
  expect(problems).toMatchObject([{ code: 'schema', path: ['layers', 1, 'objects', 0, 'rotation'] }]);
});
