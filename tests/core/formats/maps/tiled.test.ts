import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import {
  ART,
  importOne,
  layer,
  objects,
  packed,
  project,
  ROOM,
  ROOM_ROWS,
  rowsOf,
  sheet,
  TILES,
  tmx,
} from './importing';

const data = (attributes, content) =>
  tmx(`<layer name="Ground" width="4" height="3"><data ${attributes}>${content}</data></layer>`);
const block = (type, size, isLast) =>
  Buffer.from([(size << 3) | (type << 1) | Number(isLast), size >> 5, size >> 13]);
/** A frame of zstd that stores its bytes as they are. */
const zstd = (bytes) =>
  Buffer.concat([
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length]),
    block(0, bytes.length, true),
    bytes,
  ]);
const OPEN = { size: [10, 10] };

describe('tiles', () => {
  test.each([
    ['XML', data('', ROOM.map((gid) => `<tile gid="${gid}"/>`).join(''))],
    ['CSV', data('encoding="csv"', `\n${ROOM.join(',\n')}\n`)],
    [
      'base64',
      data(
        'encoding="base64"',
        packed(ROOM, (bytes) => bytes),
      ),
    ],
    ['zlib', data('encoding="base64" compression="zlib"', `\n  ${packed(ROOM)}\n`)],
    ['gzip', data('encoding="base64" compression="gzip"', packed(ROOM, gzipSync))],
    ['zstd', data('encoding="base64" compression="zstd"', packed(ROOM, zstd))],
    [
      'flips',
      tmx(
        layer(
          'Ground',
          ROOM.map((gid) => gid + 0xe0000000),
        ),
      ),
    ],
  ])('are read as %s', async (_, text) => {
    const { level, errors } = await importOne('room.tmx', text, ART);
    expect([rowsOf(level), errors]).toEqual([ROOM_ROWS, ['draft']]);
  });

  test("are read from the JSON of Tiled's early versions", async () => {
    const tileset = {
      firstgid: 1,
      name: 'Set',
      tilewidth: 8,
      tileheight: 8,
      image: 'sheet.png',
      tiles: { 2: { type: 'ice' } },
      tileproperties: { 1: { collides: 'true' } },
    };
    const layers = [{ type: 'tilelayer', name: 'World', data: ROOM }];
    const map = {
      width: 4,
      height: 3,
      tilewidth: 8,
      tileheight: 8,
      properties: { music: 'waltz' },
      tilesets: [tileset],
      layers,
    };
    const { level } = await importOne('old.json', map, ART);
    expect([rowsOf(level), level.music]).toEqual([ROOM_ROWS, 'waltz']);
  });

  test('of an infinite map count from the first that is used', async () => {
    const chunk = (x, y, gids) => `<chunk x="${x}" y="${y}" width="2" height="2">${gids}</chunk>`;
    const body = `<layer name="Ground"><data encoding="csv">${chunk(-2, -2, '0,0,0,2')}${chunk(0, 0, '1,3,2,0')}</data></layer>`;
    const { level } = await importOne(
      'far.tmx',
      tmx(body + objects('<object name="start" x="4" y="-4"/>'), { size: [500, 500], more: 'infinite="1"' }),
      ART,
    );
    expect([rowsOf(level), level.player]).toEqual([['#..', '..~', '.#.'], { x: 1, y: 0 }]);
  });

  test('follow the offsets of their groups, and count on a hidden layer', async () => {
    const walls = layer('Collision', [1, ...Array(11).fill(0)], 'visible="0" offsetx="8"');
    const { level, said } = await importOne(
      'a.tmx',
      tmx(`<group name="G" offsetx="7" offsety="8">${walls}</group>`),
      ART,
    );
    expect([rowsOf(level), level.backdrop]).toEqual([['....', '..#.', '....'], undefined]);
    expect(said).toContainEqual(expect.stringContaining('"Collision" is hidden'));
  });
});

describe('objects', () => {
  test('take the nearest cells, as they are aligned and turned', async () => {
    const body = objects(`<object id="1" type="Box" x="9" y="7" width="23" height="9"/>
      <object id="2" class="Box" x="16" y="16" width="24" height="8" rotation="90"/>
      <object id="3" gid="4" x="32" y="40" width="8" height="16"/>
      <object id="4" type="Box" x="70" y="70"><point/></object>
      <object id="5" type="Box" x="-8" y="56" width="24" height="16"><ellipse/></object>
      <object id="6" name="guard" type="Path" x="4" y="44"><polyline points="0,0 16,0 16,200"/></object>
      <object id="7" x="48" y="0" width="16" height="8"><text>Keep &lt;out&gt;</text></object>
      <object id="8" type="Box" x="900" y="0"/>`);
    const { level, errors, said, definitions, picture } = await importOne('a.tmx', tmx(body, OPEN), ART);
    expect(level.objects).toEqual([
      { id: 'box-1', type: 'box', x: 1, y: 1, width: 3 },
      { id: 'box-2', type: 'box', x: 1, y: 2, height: 3, rotation: 90 },
      { id: 'chest-1', type: 'chest', x: 4, y: 3, height: 2, gold: 5 },
      { id: 'box-3', type: 'box', x: 8, y: 8 },
      { id: 'box-4', type: 'box', x: 0, y: 7, width: 2, height: 2 },
      {
        id: 'guard',
        type: 'path',
        x: 1,
        y: 6,
        width: 2,
        height: 4,
        points: [
          { x: 0, y: 5 },
          { x: 2, y: 5 },
          { x: 2, y: 9 },
        ],
      },
      { id: 'text-1', type: 'text', x: 6, y: 0, width: 2, text: 'Keep <out>' },
      { id: 'box-5', type: 'box', x: 9, y: 0 },
    ]);
    expect(errors).toEqual(['draft']);
    expect(said).toContainEqual(expect.stringMatching(/^a.tmx:17 warning: "box-5" lies off the map/));
    const sprite = await picture(definitions.objectTypes.chest.sprite);
    expect([sprite.width, sprite.at(0, 0)]).toEqual([8, [(8 * 37) % 251, (8 * 41) % 251, 128, 255]]);
  });

  test('bring their properties of every type, as fields', async () => {
    const properties = `<properties>
      <property name="count" type="int" value="3"/><property name="weight" type="float" value="2"/>
      <property name="open" type="bool" value="true"/><property name="tint" type="color" value="#80112233"/>
      <property name="unset" type="color" value=""/><property name="script" type="file" value="a b.lua"/>
      <property name="speech">Two\nlines</property><property name="key" type="object" value="2"/>
      <property name="width" value="wide"/><property name="__proto__" value="own"/>
      <property name="loot" type="class"><properties><property name="gold" type="int" value="7"/></properties></property>
      <property name="steps" type="list"><item type="int" value="1"/><item type="int" value="2"/></property>
    </properties>`;
    const body = objects(
      `<object id="1" type="Door" x="0" y="0">${properties}</object><object id="2" name="brass" type="Key" x="8" y="0"/>`,
    );
    const { level, errors, definitions } = await importOne('a.tmx', tmx(body), ART);
    expect(level.objects[0]).toEqual({
      id: 'door-1',
      type: 'door',
      x: 0,
      y: 0,
      count: 3,
      weight: 2,
      open: true,
      tint: '#11223380',
      script: 'a b.lua',
      speech: 'Two\nlines',
      key: 'brass',
      myWidth: 'wide',
      my__proto__: 'own',
      loot: { gold: 7 },
      steps: [1, 2],
    });
    expect(definitions.objectTypes.door.fields).toMatchObject({
      count: { type: 'integer' },
      weight: { type: 'number' },
      unset: { type: 'color' },
      key: { type: 'reference' },
      steps: { type: 'array', items: { type: 'integer' } },
    });
    expect(errors).toEqual(['draft']);
  });

  test.each([
    [
      'tx',
      'tsx',
      '<template><tileset firstgid="1" source="../sets/set.tsx"/><object gid="4" width="8" height="8"><properties><property name="a" value="1"/><property name="b" value="1"/></properties></object></template>',
      `<tileset objectalignment="center" ${TILES}`,
    ],
    [
      'tj',
      'tsj',
      {
        tileset: { firstgid: 1, source: '../sets/set.tsj' },
        object: { gid: 4, width: 8, height: 8, properties: ['a', 'b'].map((name) => ({ name, value: '1' })) },
      },
      {
        name: 'Set',
        objectalignment: 'center',
        tilewidth: 8,
        tileheight: 8,
        image: 'sheet.png',
        tiles: [{ id: 3, type: 'Chest', properties: [{ name: 'gold', value: 5 }] }],
      },
    ],
  ])(
    'are filled in from a .%s template with its .%s tileset',
    async (ending, setEnding, template, tileset) => {
      const body = objects(
        `<object id="1" template="t/chest.${ending}" x="12" y="12"><properties><property name="b" value="2"/></properties></object>`,
      );
      const files = {
        [`t/chest.${ending}`]: template,
        [`sets/set.${setEnding}`]: tileset,
        'sets/sheet.png': ART['sheet.png'],
      };
      const { level, definitions } = await importOne('a.tmx', tmx(body, { tileset: '' }), files);
      expect(level.objects).toEqual([{ id: 'chest-1', type: 'chest', x: 1, y: 1, gold: 5, a: '1', b: '2' }]);
      expect(definitions.objectTypes.chest.sprite).toMatch(/^art\/chest-\w+\.png$/);
    },
  );

  test('without a class go by their picture, or by their part of one', async () => {
    const tile = (id, part) =>
      `<tile id="${id}" ${part}><image source="sheet.png" width="16" height="16"/></tile>`;
    const tileset = `<tileset firstgid="1" name="Set">${tile(0, '')}${tile(1, 'x="8" width="8" height="4"')}</tileset>`;
    const body = objects('<object gid="1" x="0" y="16"/><object gid="2" x="16" y="8" width="8" height="4"/>');
    const { level, definitions, picture } = await importOne('a.tmx', tmx(body, { tileset }), ART);
    expect(level.objects.map(({ type }) => type)).toEqual(['sheet', 'set-1']);
    expect(await picture(definitions.objectTypes['set-1'].sprite)).toMatchObject({ width: 8, height: 4 });
  });

  test('on a layer of collisions are walls', async () => {
    const shapes =
      '<object x="0" y="0" width="32" height="8"/><object x="0" y="32"><polygon points="0,0 25,0 0,-25"/></object>';
    const { level } = await importOne('a.tmx', tmx(objects(shapes, 'Collisions'), { size: [4, 4] }), ART);
    expect([rowsOf(level), level.objects]).toEqual([['####', '#...', '##..', '###.'], undefined]);
  });
});

describe('bad input', () => {
  const zeros = Buffer.alloc(8_000_000);
  const endless = Buffer.concat([
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38]),
    ...Array(150).fill(Buffer.concat([block(1, 1 << 17, false), Buffer.from([0])])),
  ]);
  const large = (compression, bytes) =>
    tmx(
      `<layer name="Big" width="128" height="128"><data encoding="base64" compression="${compression}">${bytes.toString('base64')}</data></layer>`,
      { size: [128, 128] },
    );
  const far =
    '<layer name="L"><data encoding="csv"><chunk x="-100" y="0" width="1" height="1">1</chunk><chunk x="100" y="0" width="1" height="1">1</chunk></data></layer>';

  test.each([
    ...['isometric', 'staggered', 'hexagonal'].map((shape) => [
      `:2 error: the map "bad" is ${shape}`,
      tmx('').replace('orthogonal', shape),
    ]),
    ['"bad" is 129 x 3 cells, but a level is at most 128 x 128', tmx('', { size: [129, 3] })],
    ['"bad" is 201 x 1 cells', tmx(far, { more: 'infinite="1"' })],
    ['has 1001 objects', tmx(objects('<object type="A" x="0" y="0"/>'.repeat(1001)))],
    [
      'needs 501 new types',
      tmx(objects(Array.from({ length: 501 }, (_, index) => `<object type="A${index}"/>`).join(''))),
    ],
    ['has 10001 objects', tmx(objects('<object/>'.repeat(10_001)))],
    ['has 201 layers', tmx('<objectgroup/>'.repeat(201))],
    [
      ':9 error: the layer "Big" holds more tiles than fit',
      large('zlib', deflateSync(zeros, { level: 1 }).subarray(0, 50_000)),
    ],
    ['"Big" holds more tiles than fit its', large('zstd', endless)],
    [
      '"Big" holds more tiles than',
      large('zstd', Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0x70, 1, 0, 0])),
    ],
    ['"Ground" has 11 tiles, but is 4 x 3', tmx(layer('Ground', ROOM.slice(1)))],
    ['are damaged: they are not zlib data', data('encoding="base64" compression="zlib"', 'AAAAAAAAAAAA')],
    ['compressed as "lzma"', data('encoding="base64" compression="lzma"', 'AAAA')],
    [':10 error: layers[0].objects[0].x is "1,5"', tmx(objects('<object x="1,5"/>'))],
    [':10 error: the XML is broken', tmx('<layer>')],
    ['is too small to hold a target', tmx('', { size: [1, 1] })],
  ])('is refused, and keeps no other map out: %s', async (message, text) => {
    const { run } = project({ ...ART, 'bad.tmx': text, 'good.tmx': tmx(layer('Ground', ROOM)) });
    const { levels, said } = await run(['bad.tmx', 'good.tmx']);
    expect(said.filter((line) => line.includes('error:'))).toEqual([expect.stringContaining(message)]);
    expect(levels.map(({ slug, title }) => [slug, title.en])).toEqual([['1', 'good']]);
  });

  const wide = Buffer.from(sheet(1, 1));
  wide.writeUInt32BE(9000, 16);
  test.each([
    [/:3 warning: the picture .*sheet.png cannot be read: .*; its art is left out/, {}],
    [/sheet.png cannot be read: it is not a PNG/, { 'sheet.png': 'text' }],
    [/sheet.png cannot be read: the picture is damaged/, { 'sheet.png': ART['sheet.png'].subarray(0, 60) }],
    [/sheet.png cannot be read: it is 9000 x 1 pixels/, { 'sheet.png': wide }],
  ])('a picture is told of, and the map comes in: %s', async (message, files) => {
    const { level, said, errors } = await importOne('a.tmx', tmx(layer('Ground', ROOM)), files);
    expect(said).toContainEqual(expect.stringMatching(message));
    expect([rowsOf(level), level.backdrop, errors]).toEqual([ROOM_ROWS, undefined, ['draft']]);
  });

  test('a missing tileset or template is told of, and the map comes in', async () => {
    const body =
      layer('Walls', [1, ...Array(11).fill(0)]) + objects('<object template="barrel.tx" x="8" y="8"/>');
    const { level, said } = await importOne(
      'a.tmx',
      tmx(body, { tileset: '<tileset firstgid="1" source="gone.tsx"/>' }),
    );
    expect(said.slice(0, 2)).toEqual([
      expect.stringMatching(/:3 warning: the tileset gone.tsx cannot be read/),
      expect.stringMatching(/:5 warning: the template barrel.tx cannot/),
    ]);
    expect([rowsOf(level)[0], level.objects[0].type]).toEqual(['#...', 'barrel']);
  });
});

test('a byte order mark, CRLF, and spaces or accents in paths change nothing', async () => {
  const body =
    layer('Ground', `\n${ROOM.join(',\n')}\n`) +
    objects(
      '<object type="Sign" x="0" y="8"><properties><property name="text">a\nb</property></properties></object>',
    );
  const plain = await importOne('room.tmx', tmx(body), ART);
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const { run } = project({
    'mes cartes/é/room.tmx': windows(
      tmx(body, { tileset: '<tileset firstgid="1" source="..\\jeu de tuiles é.tsx"/>' }),
    ),
    'mes cartes/jeu de tuiles é.tsx': windows(
      `<?xml version="1.0"?>\n<tileset ${TILES.replace('sheet.png', './l&apos;été 100%.png')}`,
    ),
    "mes cartes/l'été 100%.png": ART['sheet.png'],
  });
  expect((await run('mes cartes/é/room.tmx')).imported).toEqual(plain.imported);
});
