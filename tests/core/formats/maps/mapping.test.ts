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

  test('tells two maps of one name apart', async () => {
    const { levels } = await project({ 'a/one.tmx': room(), 'b/one.tmx': room() }).run([
      'a/one.tmx',
      'b/one.tmx',
    ]);
    expect(new Set(levels.map(({ id }) => id)).size).toBe(2);
  });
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
