import { expect, test } from 'vitest';
import { ART, importOne, project, rowsOf } from './importing';

const defs = {
  layers: [
    {
      uid: 1,
      intGridValues: [
        { value: 1, identifier: 'dirt', color: '#102030' },
        { value: 2, identifier: 'ladder' },
        { value: 3, identifier: 'lava' },
      ],
    },
  ],
  entities: [{ uid: 5, color: '#ff0044', tileRect: { tilesetUid: 9, x: 8, y: 0, w: 8, h: 8 } }],
  tilesets: [{ uid: 9, identifier: 'Set', relPath: 'sheet.png', tileGridSize: 8 }],
  enums: [{ identifier: 'Loot', values: [{ id: 'Gold' }, { id: 'Key' }] }],
};
const layer = (__type, __identifier, side, more) => ({
  __type,
  __identifier,
  __gridSize: side,
  __cWid: 32 / side,
  __cHei: 16 / side,
  ...more,
});
const grid = layer('IntGrid', 'Collisions', 8, { layerDefUid: 1, intGridCsv: [1, 1, 2, 3, 0, 0, 0, 0] });
const level = (identifier, ...layerInstances) => ({
  identifier,
  iid: identifier,
  pxWid: 32,
  pxHei: 16,
  layerInstances,
});
const field = (__identifier, __type, __value) => ({ __identifier, __type, __value });

test('entities come with their pivots and their fields, on the grid of the walls', async () => {
  const fieldInstances = [
    field('life', 'Int', 3),
    field('speed', 'Float', 1.5),
    field('loot', 'Array<LocalEnum.Loot>', ['Key', null]),
    field('worn', 'LocalEnum.Loot', null),
    field('tint', 'Color', '#112233'),
    field('patrol', 'Array<Point>', [{ cx: 4, cy: 1 }]),
    field('friend', 'EntityRef', { entityIid: 'b' }),
    field('far', 'EntityRef', { entityIid: 'in another level' }),
    field('icon', 'Tile', { tilesetUid: 9, x: 0, y: 0, w: 8, h: 8 }),
  ];
  const entityInstances = [
    {
      __identifier: 'Mob',
      iid: 'a',
      defUid: 5,
      px: [8, 16],
      __pivot: [0.5, 1],
      width: 16,
      height: 8,
      fieldInstances,
    },
    { __identifier: 'Mob', iid: 'b', defUid: 5, px: [16, 0], width: 8, height: 16 },
    {
      __identifier: 'PlayerStart',
      px: [4, 12],
      __pivot: [0.5, 0.5],
      width: 4,
      height: 4,
      fieldInstances: [field('ammo', 'Int', 9)],
    },
  ];
  const things = layer('Entities', 'Entities', 4, { __pxTotalOffsetX: 8, entityInstances });
  const one = {
    ...level('One', things, grid),
    fieldInstances: [field('music', 'String', 'waltz'), field('seed', 'String', 'x')],
  };
  const result = await importOne('game.ldtk', { defs, levels: [one] }, ART);
  expect(rowsOf(result.level)).toEqual(['##.^', '....']);
  expect(result.level).toMatchObject({ music: 'waltz', mySeed: 'x', player: { x: 1, y: 1, ammo: 9 } });
  expect(result.level.objects).toEqual([
    {
      id: 'mob-1',
      type: 'mob',
      x: 1,
      y: 1,
      width: 2,
      life: 3,
      speed: 1.5,
      loot: ['Key'],
      tint: '#112233',
      patrol: [{ x: 3, y: 0 }],
      friend: 'mob-2',
      icon: fieldInstances.at(-1).__value,
    },
    { id: 'mob-2', type: 'mob', x: 3, y: 0, height: 2 },
  ]);
  expect(result.definitions.objectTypes.mob).toMatchObject({
    sprite: expect.stringMatching(/png$/),
    fields: { worn: { enum: ['Gold', 'Key'] }, loot: { type: 'array', items: { enum: ['Gold', 'Key'] } } },
  });
  expect(result.said).toContainEqual(expect.stringMatching(/"far" of "mob-1" .* is left out/));
  expect(result.errors).toEqual(['draft']);
});

test('tiles are drawn with their flips and offsets, over the colours of a bare IntGrid', async () => {
  const tiles = layer('Tiles', 'Art', 8, {
    __tilesetDefUid: 9,
    __pxTotalOffsetY: 8,
    gridTiles: [{ px: [8, 0], src: [0, 0], f: 3, t: 0 }],
  });
  const { level: made, picture } = await importOne(
    'game.ldtk',
    { defs, levels: [{ ...level('One', tiles, grid), __bgColor: '#000080' }] },
    ART,
  );
  const { at, width } = await picture(made.backdrop.image);
  expect([width, at(15, 15), at(0, 0), at(0, 15)]).toEqual([
    32,
    [255, 0, 255, 255],
    [16, 32, 48, 255],
    [0, 0, 128, 255],
  ]);
});

test('a coarser layer covers several cells', async () => {
  const coarse = layer('IntGrid', 'Ice', 16, { intGridCsv: [0, 1] });
  const { level: made } = await importOne('game.ldtk', { defs, levels: [level('One', grid, coarse)] });
  expect(rowsOf(made)).toEqual(['##~^', '..~~']);
});

test('the levels of every world come in, wherever they are kept, and a bad one keeps no other out', async () => {
  const apart = (name) => ({ ...level(name), layerInstances: null, externalRelPath: `game/${name}.ldtkl` });
  const worlds = [
    {
      identifier: 'Upper',
      levels: [level('One', grid), { ...level('Huge', grid), pxWid: 8000 }, apart('Gone')],
    },
    {
      identifier: 'Lower',
      levels: [apart('Two'), level('Short', { ...grid, intGridCsv: [1] }), { identifier: 'Odd' }],
    },
  ];
  const files = {
    'game.ldtk': { defs, levels: [], worlds },
    'game/Two.ldtkl': `\uFEFF${JSON.stringify(level('Two', grid))}`,
  };
  const { levels, said } = await project(files).run(['game.ldtk', 'game/Two.ldtkl']);
  expect(levels.map(({ title }) => title.en)).toEqual(['Upper One', 'Lower Two']);
  expect(said.filter((line) => line.includes('error:')).join('\n')).toMatch(
    /"Huge" is 1000 x 2 cells[^]*"Gone" is kept in game\/Gone.ldtkl[^]*has 1 value, but is 4 x 2[^]*pxWid/,
  );
  const alone = await project(files).run('game/Two.ldtkl');
  expect([alone.level.id, rowsOf(alone.level)]).toEqual([levels[1].id, ['##.^', '....']]);
});
