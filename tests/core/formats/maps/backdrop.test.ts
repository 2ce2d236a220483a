// Backdrops beside the pictures that Tiled's own tmxrasterizer draws of the same maps.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { CORPUS } from '../../../corpus';
import { ART, layer, pixelsOf, project, ROOM, sheet, TILES, tmx } from './importing';

function qt(program, args, { folder, data } = { folder: undefined, data: undefined }) {
  return spawnSync(program, args, {
    cwd: folder,
    env: { ...process.env, XDG_CONFIG_HOME: data, XDG_CACHE_HOME: data, QT_QPA_PLATFORM: 'offscreen' },
  });
}

let installed;
beforeEach(({ skip }) => {
  installed ??= !qt('tmxrasterizer', ['--version']).error;
  skip(!installed, 'Tiled is not installed (on Debian: apt install tiled).');
});

/** The most by which a channel differs, weighted by its opacity. Tiled widens its picture by `margin` for a layer that is moved left or up. */
async function difference(disk, path, margin = [0, 0]) {
  const { level, picture } = await disk.run(path);
  qt('tmxrasterizer', ['--no-smoothing', '--hide-layer', 'Objects', path, 'drawn.png'], disk);
  const ours = await picture(level.backdrop.image);
  const [a, b] = [
    ours.part(),
    (await pixelsOf(join(disk.folder, 'drawn.png'))).part(...margin, ours.width, ours.height),
  ];
  const seen = (data, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
  let most = 0;
  for (let at = 0; at < a.length; at++)
    if (a[at] !== b[at] || at % 4 === 3) most = Math.max(most, Math.abs(seen(a, at) - seen(b, at)));
  return most;
}

/** Qt and Skia round differently where they blend. */
const ROUNDING = 3;

test.skipIf(!CORPUS).each([
  ['desert', 0],
  ['orthogonal-outside', 0],
  ['sewers', ROUNDING],
])('the example %s', async (name, most) => {
  expect(await difference(project(), join(CORPUS, `maps/tiled/${name}.tmx`))).toBeLessThanOrEqual(most);
});

const FLIPPED = Array.from({ length: 12 }, (_, index) => (index % 8) * 0x20000000 + 1 + (index % 2));
const SPARSE = [1, 0, 2, 0, 0, 3, 0, 0, 4, 0, 0, 1];
const TALL =
  '<tileset firstgid="1" name="Tall" tilewidth="10" tileheight="14" margin="1" spacing="2"><tileoffset x="-2" y="3"/><image source="tall.png" trans="ff00ff"/></tileset>';
const PICTURES =
  '<tileset firstgid="1" name="Each" tilewidth="26" tileheight="32"><tile id="0"><image source="tall.png"/></tile><tile id="3"><image source="sheet.png"/></tile></tileset>';

test.each([
  ['every flip', tmx(layer('A', FLIPPED)), 0],
  [
    'flipped tiles larger than the grid, with margin, spacing and offset',
    tmx(layer('A', FLIPPED), { tileset: TALL }),
    0,
  ],
  ['another order of drawing', tmx(layer('A', ROOM), { tileset: TALL, more: 'renderorder="left-up"' }), 0],
  [
    'a collection of pictures',
    tmx(layer('A', [0, 0, 0, 0, 0, 1, 0, 0, 4, 0, 0, 4]), { tileset: PICTURES }),
    0,
  ],
  [
    'a see-through colour and an animation',
    tmx(layer('A', ROOM), {
      tileset: `<tileset firstgid="1" ${TILES}`
        .replace('<image', '<image trans="ff00ff"')
        .replace('type="Ice"/>', '><animation><frame tileid="3" duration="9"/></animation></tile>'),
    }),
    0,
  ],
  [
    'groups, offsets and a hidden layer',
    tmx(
      `${layer('A', ROOM)}<group offsetx="3" offsety="1"><group offsety="4">${layer('B', SPARSE, 'offsetx="2"')}</group></group><group visible="0">${layer('C', FLIPPED)}</group>`,
    ),
    0,
  ],
  [
    'opacity and tint',
    tmx(
      `${layer('A', ROOM, 'tintcolor="#ff8040"')}<group opacity="0.8" tintcolor="#80ffff">${layer('B', SPARSE, 'opacity="0.5" tintcolor="#ffff00"')}</group>`,
    ),
    ROUNDING,
  ],
  [
    'image layers',
    tmx(
      `<imagelayer offsetx="5" repeatx="1"><image source="sheet.png"/></imagelayer>${layer('A', SPARSE)}<imagelayer offsetx="20" offsety="9"><image source="sheet.png" trans="ff00ff"/></imagelayer>`,
    ),
    0,
  ],
])('a map with %s', async (_, text, most) => {
  expect(
    await difference(project({ ...ART, 'tall.png': sheet(26, 32), 'map.tmx': text }), 'map.tmx'),
  ).toBeLessThanOrEqual(most);
});

test.each(['zlib', 'gzip', 'zstd'])(
  'a map that Tiled saves as JSON with %s is the same level',
  async (compression) => {
    const size = [20, 20];
    const gids = Array.from({ length: 400 }, (_, index) => ROOM[index % 11]);
    const text = tmx(
      layer('A', gids, '', size).replace(
        /encoding="csv">[^<]*/,
        `encoding="base64" compression="${compression}">`,
      ),
      { size },
    );
    const disk = project({ ...ART, 'map.tmx': tmx(layer('A', gids, '', size), { size }) });
    // Tiled keeps the encoding of the last layer that it reads, even an empty one.
    disk.write('mixed.tmx', disk.read('map.tmx').replace('</map>', text.slice(text.indexOf('<layer'))));
    qt('tiled', ['--export-map', 'json', 'mixed.tmx', 'map.tmj'], disk);
    expect(JSON.parse(disk.read('map.tmj')).layers[0].compression).toBe(compression);
    const { level } = await disk.run('map.tmx');
    disk.remove('out/Level1.json');
    expect((await disk.run('map.tmj')).level).toEqual(level);
  },
);
