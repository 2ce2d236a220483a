import { expect, test } from 'vitest';
import { ART, layer, objects, ROOM, ROOM_ROWS, rowsOf, tmx } from '../core/formats/maps/importing';
import { inFolder } from './parlour';

const MAP = tmx(layer('Ground', ROOM) + objects('<object gid="4" x="8" y="16" width="8" height="8"/>'));

test('import prints its guess, takes it back changed, and overwrites only with --force', async () => {
  const { parlour, write, read, list } = inFolder({ files: { ...ART, 'a.tmx': MAP } });
  const call = ['import', 'a.tmx', '--out', 'out'];
  const guess = JSON.parse((await parlour(...call, '--dry-run')).out);
  expect(guess).toEqual({
    layers: { Ground: 'tiles' },
    tiles: { 'Set:1': 'wall', 'Set:2': 'ice' },
    classes: { Chest: 'chest' },
    empty: 'ground',
  });
  const first = (await parlour(...call, '--json')).json();
  const written = list().filter((path) => path.startsWith('out/'));
  expect([first.mapping, first.files.map((path) => path.replaceAll('\\', '/')).sort()]).toEqual([
    guess,
    written,
  ]);
  expect(rowsOf(JSON.parse(read('out/Level1.json')))).toEqual(ROOM_ROWS);

  write('mapping.json', {
    ...guess,
    tiles: { 'Set:2': 'hole', 'Sett:1': 'wall' },
    classes: { Chest: 'box' },
  });
  const project = read('out/parlour.json');
  expect(await parlour(...call, '--mapping', 'mapping.json')).toMatchObject({
    code: 1,
    err: expect.stringMatching(/apply to nothing.*Sett:1[^]*--force/),
  });
  expect([read('out/parlour.json'), list().filter((path) => path.startsWith('out/'))]).toEqual([
    project,
    written,
  ]);
  expect((await parlour(...call, '--mapping', 'mapping.json', '--force')).code).toBe(0);
  expect(rowsOf(JSON.parse(read('out/Level1.json')))[1]).toBe('..o.');
});

test('a refused map makes it exit 1 and keeps no other out, but a wrong mapping writes nothing', async () => {
  const files = {
    ...ART,
    'a.tmx': MAP,
    'hex.tmx': MAP.replace('orthogonal', 'hexagonal'),
    'm.json': { layers: { Ground: 'wal' } },
  };
  const { parlour, read, exists } = inFolder({ files });
  const [some, none] = await Promise.all([
    parlour('import', 'hex.tmx', 'sheet.png', 'a.tmx', '--kind', 'shift', '--out', 'out'),
    parlour('import', 'a.tmx', '--mapping', 'm.json', '--out', 'other', '--json'),
  ]);
  expect(some).toMatchObject({
    code: 1,
    err: expect.stringMatching(/^hex.tmx:2:1: error: the map "hex" is hexagonal/),
  });
  expect(JSON.parse(read('out/Level1.json')).kind).toBe('shift');
  expect([none.code, none.json(), exists('other')]).toEqual([1, { files: [] }, false]);
  expect(none.err).toMatch(/^m.json:3:15: error: layers.Ground is "wal"/);
});
