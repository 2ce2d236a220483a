// What a map becomes, and what happens to a project that it comes into.
import { describe, expect, test } from 'vitest';
import { cellForName, figureForName } from '../../../../core/formats/maps/names';
import { corridor } from '../campaigns';
import { ART, importOne, layer, objects, project, ROOM, ROOM_ROWS, rowsOf, tmx } from './importing';

const DOOR =
  '<object type="Door" x="8" y="8"><properties><property name="lock" value="gold"/></properties></object>';
const room = (things = DOOR, gids = ROOM) => tmx(layer('Ground', gids) + objects(things));

test('names are read word by word', () => {
  const cells = [
    'Walls',
    'collision_2',
    'StoneFloor',
    'wall shadows',
    'Cobblestone',
    'thinIce',
    'Service',
  ].map(cellForName);
  expect(cells).toEqual(['wall', 'wall', 'ground', null, undefined, 'ice', undefined]);
  expect(['Spawn Point', 'player_1', 'EnemySpawn', 'LevelExit', 'Point'].map(figureForName)).toEqual([
    'player',
    'player',
    undefined,
    'target',
    undefined,
  ]);
});

test('a mapping counts before the guess, and is remembered for the next map', async () => {
  const { run } = project({ ...ART, 'a.tmx': room(), 'b.tmx': room() });
  const first = await run('a.tmx', {
    mapping: { tiles: { 'Set:1': 'ignore', 'Set:2': 'lava' }, classes: { Door: 'target' } },
  });
  const second = await run('b.tmx');
  for (const { level } of [first, second])
    expect([rowsOf(level), level.target]).toEqual([['....', '..^.', '....'], { x: 1, y: 1, lock: 'gold' }]);
  expect([second.level.slug, second.merge.inTheWay]).toEqual(['2', []]);
  const shift = await run('b.tmx', { kind: 'shift' });
  expect(shift.level.objects[0]).toMatchObject({ type: 'door', lock: 'gold' });
});

test('where only the floor is drawn, the rest is wall', async () => {
  const { level } = await importOne('a.tmx', tmx(layer('Floor', [0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0])), ART);
  expect(rowsOf(level)).toEqual(['####', '...#', '##.#']);
});

test('a start on a wall is moved, and a second one stays as an object', async () => {
  const { level, said, errors } = await importOne(
    'a.tmx',
    room('<object type="Spawn" x="0" y="16"/><object type="Player" x="0" y="0"/>'),
    ART,
  );
  expect([level.player, level.objects, rowsOf(level), errors]).toEqual([
    { x: 0, y: 1 },
    [{ id: 'spawn-1', type: 'spawn', x: 0, y: 2 }],
    ROOM_ROWS,
    ['draft'],
  ]);
  expect(said).toContainEqual(
    expect.stringContaining('at (0, 0) is not on a free cell, so it is put at (0, 1)'),
  );
});

test('classes with the names of built-in types are those, where the kind holds them', async () => {
  const things =
    '<object type="Tables" x="8" y="8"/><object type="kitchen" x="24" y="8"/><object type="Boss" x="4" y="36"><polyline points="0,0 24,0"/></object>';
  const files = { 'a.tmx': tmx(objects(things.replace('Tables', 'Table')), { size: [6, 6] }) };
  const shift = await project(files).run('a.tmx');
  expect([shift.level.kind, shift.errors]).toEqual(['shift', ['draft']]);
  expect(shift.level.objects.map(({ type }) => type)).toEqual(['table', 'kitchen', 'boss', 'entrance']);
  expect(shift.level.objects[2]).toMatchObject({ x: 0, y: 4, route: [{ x: 3, y: 4 }] });
  const puzzle = await project(files).run('a.tmx', { kind: 'puzzle' });
  expect([puzzle.level.objects.map(({ type }) => type), rowsOf(puzzle.level)[1], puzzle.errors]).toEqual([
    ['table', 'kitchen', 'my-boss'],
    '.#.#..',
    ['draft'],
  ]);
});

test.each([
  ['a corridor', [9, 1], Array(9).fill(1)],
  ['a ring', [4, 4], [1, 1, 1, 1, 1, 2, 2, 1, 1, 2, 2, 1, 1, 1, 1, 1]],
  ['nothing but wall', [4, 3], Array(12).fill(2)],
  ['nothing but ice', [4, 3], Array(12).fill(3)],
])('%s makes a draft of either kind with no other error', async (_, size, gids) => {
  for (const kind of ['puzzle', 'shift'])
    expect(
      (await importOne('a.tmx', tmx(layer('Ground', gids, '', size), { size }), ART, { kind })).errors,
    ).toEqual(['draft']);
});

describe('an object that cannot follow the rules of its type', () => {
  const at = (type, x, y, inner = '') => `<object type="${type}" x="${x * 8}" y="${y * 8}">${inner}</object>`;
  // Column 5 is wall, which shuts off the two columns beyond it.
  const gids = Array.from({ length: 40 }, (_, index) => (index % 8 === 5 ? 2 : 1));
  const hall = (things) => tmx(layer('Ground', gids, '', [8, 5]) + objects(things), { size: [8, 5] });
  const BOB = '<properties><property name="waiter" value="bob"/></properties>';

  test.each([
    [
      'puzzle',
      at('Table', 1, 1) + at('Bar', 1, 1) + at('Dancefloor', 5, 0),
      ['table', 'my-bar', 'my-dancefloor'],
    ],
    [
      'shift',
      at('Player', 0, 0) + at('Boss', 5, 1) + at('Table', 7, 2) + at('Kitchen', 2, 2),
      ['my-boss', 'my-table', 'kitchen'],
    ],
    ['shift', at('Player', 0, 0) + at('Table', 7, 0) + at('Kitchen', 7, 4), ['my-table', 'my-kitchen']],
    ['shift', at('Table', 1, 1, BOB), ['my-table']],
  ])('becomes decor in a %s, with a notice (%#)', async (kind, things, types) => {
    const { run } = project({ ...ART, 'a.tmx': hall(things) });
    const { level, errors, said } = await run('a.tmx', { kind });
    expect([level.objects.slice(0, types.length).map(({ type }) => type), errors]).toEqual([
      types,
      ['draft'],
    ]);
    expect(rowsOf(level).map((row) => row[5])).toEqual(Array(5).fill('#'));
    expect(said.filter((line) => line.includes('as decor'))).toHaveLength(
      types.filter((type) => type.startsWith('my-')).length,
    );
    expect((await run('a.tmx')).merge.inTheWay).toEqual([]);
  });

  test('is not made by a start that the import chooses', async () => {
    const { level } = await importOne('a.tmx', hall(at('Table', 7, 0) + at('Kitchen', 7, 4)), ART);
    expect(level.objects.map(({ type }) => type)).toEqual(['table', 'kitchen', 'entrance']);
  });
});

test('a missing start is put in the room that has the objects, and not in the larger one', async () => {
  const size = [12, 4];
  const gids = Array.from({ length: 48 }, (_, index) => (index % 12 === 4 ? 2 : 1));
  const { level } = await importOne(
    'a.tmx',
    tmx(layer('Ground', gids, '', size) + objects(DOOR), { size }),
    ART,
  );
  expect(Math.max(level.player.x, level.target.x)).toBeLessThan(4);
});

test('a diner with very long ways gets more time', async () => {
  const things = '<object type="Kitchen" x="0" y="0"/><object type="Table" x="1016" y="0"/>';
  const { level, errors } = await importOne('a.tmx', tmx(objects(things), { size: [128, 3], tileset: '' }));
  expect(errors).toEqual(['draft']);
  expect(level.rules.timeLimitSeconds).toBeGreaterThan(90);
});

test("a property with the name of a part of its object's shape is kept beside that", async () => {
  const coin =
    '<object type="Coin" x="8" y="8"><properties><property name="points" type="int" value="5"/></properties><polyline points="0,0 8,0"/></object>';
  const { level } = await importOne('a.tmx', room(coin), ART);
  expect(level.objects[0]).toMatchObject({
    points: 5,
    shapePoints: [
      { x: 1, y: 1 },
      { x: 2, y: 1 },
    ],
  });
});

test('XML that is past a limit is refused before it is parsed', async () => {
  const { said } = await project({
    'many.tmx': tmx(`${'<object/>'.repeat(10_001)}<broken`),
    'wide.tmx': tmx('<broken', { size: [129, 1] }),
  }).run(['many.tmx', 'wide.tmx']);
  expect(said.toSorted()).toEqual([
    expect.stringContaining('has 10001 objects'),
    expect.stringContaining('is 129 x 1 cells'),
  ]);
});

describe('importing again', () => {
  test.each(['puzzle', 'shift'])('changes nothing in a %s', async (kind) => {
    const { run, list, read } = project({ ...ART, 'a.tmx': room() });
    await run('a.tmx', { kind });
    const before = list().map((path) => [path, read(path)]);
    expect((await run('a.tmx')).merge.inTheWay).toEqual([]);
    expect(list().map((path) => [path, read(path)])).toEqual(before);
  });

  test('keeps what the map does not decide, the old backdrop, and the par only while the level is the same', async () => {
    const { run, write, exists } = project({ ...ART, 'a.tmx': room(), 'out/Level1.json': corridor() });
    const { level } = await run('a.tmx');
    const edited = {
      ...level,
      title: { de: 'Saal' },
      allowedActions: ['move-forward'],
      target: { x: 0, y: 2 },
      optimalActionCount: 3,
    };
    write('out/Level2.json', edited);
    expect((await run('a.tmx')).level).toEqual(edited);
    write('a.tmx', room(DOOR, ROOM.with(0, 1)));
    const again = await run('a.tmx');
    expect(again.merge.inTheWay).toEqual(['Level2.json']);
    expect(again.level).toMatchObject({
      slug: '2',
      title: edited.title,
      allowedActions: edited.allowedActions,
      target: edited.target,
    });
    expect([
      again.level.optimalActionCount,
      rowsOf(again.level)[0],
      exists(`out/${level.backdrop.image}`),
    ]).toEqual([undefined, '.###', true]);
  });

  test('tells two maps of one name apart, whether they come together or one by one', async () => {
    const other = room(DOOR, ROOM.toReversed());
    const files = { ...ART, 'a/sheet.png': ART['sheet.png'], 'a/one.tmx': room(), 'one.tmx': other };
    const ids = (await project(files).run(['a/one.tmx', 'one.tmx'])).levels.map(({ id }) => id);
    const { run, write } = project(files);
    const [first, second] = [await run('a/one.tmx'), await run('one.tmx', { keepBoth: true })];
    expect([first.level.id, second.level.id, second.merge.inTheWay]).toEqual([...new Set(ids), []]);
    write('one.tmx', room(DOOR, ROOM.toReversed().with(5, 2)));
    expect((await run('one.tmx')).merge.inTheWay).toEqual(['Level2.json']);
    expect((await run(['one.tmx', 'a/one.tmx'])).levels.map(({ slug }) => slug)).toEqual(['2', '1']);
  });
});

test('layers of one name each get their own guess, which the printed mapping repeats', async () => {
  const files = {
    ...ART,
    'a.tmx': tmx(layer('Walls', ROOM)),
    'b.tmx': tmx(layer('Walls', Array(12).fill(0).with(0, 1))),
  };
  const rows = [ROOM_ROWS, ['#...', '....', '....']];
  const { levels, mapped } = await project(files).run(['a.tmx', 'b.tmx']);
  expect([levels.map(rowsOf), mapped.mapping.layers]).toEqual([rows, { Walls: 'tiles', 'b/Walls': 'wall' }]);
  const again = await project(files).run(['b.tmx', 'a.tmx'], { mapping: mapped.mapping });
  expect(again.levels.map(rowsOf)).toEqual(rows.toReversed());
  const { run } = project(files);
  expect([await run('a.tmx'), await run('b.tmx')].map(({ level }) => rowsOf(level))).toEqual(rows);
});

test("a project's own types keep all that they have", async () => {
  const door = { title: 'Mine', layer: 'floor', color: '#123456', fields: { lock: { type: 'boolean' } } };
  const chest = '<object gid="4" x="0" y="24" width="8" height="8"/>';
  const { run } = project({
    ...ART,
    'a.tmx': room(DOOR + chest),
    'parlour.json': { mine: 1, objectTypes: { door, Chest: { layer: 'decor' } } },
  });
  const { level, definitions, merge, errors } = await run('a.tmx');
  expect(definitions).toMatchObject({ mine: 1 });
  expect(definitions.objectTypes).toEqual({
    door: { ...door, fields: { ...door.fields, myLock: { type: 'string' } } },
    Chest: { layer: 'decor', fields: { gold: { type: 'integer' } } },
  });
  expect([level.objects[0].myLock, merge.inTheWay, errors]).toEqual(['gold', [], ['draft']]);
});

test('a project file that does not parse stops the import', async () => {
  const { merge } = await project({ ...ART, 'a.tmx': room(), 'out/parlour.json': '{' }).run('a.tmx');
  expect(merge.clashes).toEqual([expect.stringContaining('until it is mended')]);
});

test('a wrong rule in the project is listed, and the guess takes its place', async () => {
  const imports = { tiles: { 'Set:1': 'wal', 'Set:2': 'hole' } };
  const { run } = project({ ...ART, 'a.tmx': room(), 'b.tmx': tmx(''), 'parlour.json': { imports } });
  expect((await run('b.tmx')).errors).toContainEqual(expect.stringContaining('Set:1 is "wal"'));
  expect(rowsOf((await run('a.tmx')).level)).toEqual(['####', '..o.', '...#']);
});

test('a backdrop that was painted over stays', async () => {
  const { run, write, read } = project({ ...ART, 'a.tmx': room() });
  const path = `out/${(await run('a.tmx')).level.backdrop.image}`;
  write(path, ART['sheet.png']);
  const painted = read(path);
  expect([(await run('a.tmx')).merge.inTheWay, read(path)]).toEqual([[], painted]);
});
