// A project's type is as good as a built-in one.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { drawLevel } from '../../../core/art/level';
import { checkLevel, isValid } from '../../../core/check/check-level';
import { variantOf } from '../../../core/difficulty/tunable-fields';
import { remove } from '../../../core/edit/arrange';
import { clipOfType, clipText, copy, place, readClip } from '../../../core/edit/clip';
import { renameObject } from '../../../core/edit/references';
import { resizeMap } from '../../../core/edit/resize-map';
import { NOTHING } from '../../../core/edit/things';
import { versionedEdit } from '../../../core/edit/versioned-edit';
import { asWritten } from '../../../core/level/as-played';
import { planSave } from '../../../core/par/save-plan';
import { checkValue } from '../../built-in';
import { bytesOf, changed, checkedIn, PROJECT, projectOf, PUZZLE, SHIFT } from '../../game-project';
import { SAMPLES } from '../formats/campaigns';

const errorsOf = (level, project?) =>
  checkedIn(level, project).findings.filter(({ code }) => code !== 'draft');
const hashOf = (level, project?) => {
  const { kind, played } = checkedIn(level, project);
  return kind.runs.playHash(played);
};

describe('checks', () => {
  it.each([
    [
      { 'objects.5.hooks': '4' },
      'schema',
      'hooks of coat-rack "rack" at (4, 1) is "4", but must be a whole number',
    ],
    [{ 'objects.5.hooks': 0 }, 'schema', 'at least 1'],
    [{ 'objects.5.hook': 2 }, 'near-miss', 'did you mean "hooks"'],
    [{ 'objects.5.tint': 'reddish' }, 'schema', 'must be a colour'],
    [{ 'objects.5.drops': [{ x: 1 }] }, 'schema', 'has no "y"'],
    [{ 'objects.5.drops.1.x': 10 }, 'off-map', 'off the 10 x 7 map'],
    [{ 'objects.5.keeper': 'top' }, 'unknown-reference', 'that is a head-table, not a waiter'],
    [{ 'objects.7.lights.1': 'gone' }, 'unknown-reference', 'no object has that id'],
    [{ 'objects.1.chef': 3 }, 'schema', 'must be a text'],
    [{ 'objects.4.speed': 99 }, 'schema', 'speed of butler "james"'],
    [{ 'objects.5.x': 2, 'objects.5.height': 1 }, 'overlap', 'coat-rack "rack" overlaps kitchen'],
    [{ music: 'walts' }, 'schema', 'did you mean "waltz"'],
    [{ 'looks.wall.terrain': 'parket' }, 'schema', '"parquet"'],
    [{ 'objects.6.type': 'piano' }, 'schema', 'parlour.json defines'],
    [{ 'objects.6.type': 'Rug' }, 'schema', 'it is spelt "rug"'],
    [{ formatVersion: 2, backdrop: { image: '../a.png' } }, 'picture', 'must not leave'],
  ])('%j', (changes, code, message) => {
    expect(errorsOf(changed(SHIFT, changes))).toMatchObject([
      { code, message: expect.stringContaining(message) },
    ]);
  });

  it('says that a puzzle cannot hold a type that is like a waiter', () => {
    expect(errorsOf(changed(PUZZLE, { 'objects.1.type': 'butler' }))[0].message).toContain(
      'is like a waiter',
    );
  });

  it('wants wall under furniture in a puzzle, and lets decor stand on anything', () => {
    expect(errorsOf(changed(PUZZLE, { 'objects.0.x': 1 }))).toMatchObject([{ code: 'bad-cell' }]);
    expect(errorsOf(changed(PUZZLE, { 'objects.1.x': 2, 'objects.1.height': 3 }))).toEqual([]);
  });

  it('blames the definition of a broken type, and still lays its objects out', () => {
    const { findings, layout } = checkedIn(SHIFT, changed(PROJECT, { 'objectTypes.rug.layer': 'carpet' }));
    expect(findings).toMatchObject([{ code: 'broken-type' }]);
    expect(layout.objects[6]).toMatchObject({ type: 'rug', objectType: { isUnknown: true } });
  });

  it('takes a backdrop in a file of version 1 for a key of the user', () => {
    const checked = checkedIn(changed(SHIFT, { backdrop: { image: '../a.png' } }));
    expect([isValid(checked), checked.layout.backdrop]).toEqual([true, undefined]);
  });
});

describe('play', () => {
  it.each(SAMPLES)('the $name samples play alike with every type under another name', ({ levels }) => {
    for (const level of levels) {
      const objects = level.objects ?? [];
      const objectTypes = Object.fromEntries(objects.map(({ type }) => [`my-${type}`, { like: type }]));
      const renamed = {
        ...level,
        objects: objects.map((object) => ({ ...object, type: `my-${object.type}` })),
      };
      const [own, builtIn] = [checkedIn(renamed, { objectTypes }), checkValue(level)];
      expect(own.findings.map(({ code }) => code)).toEqual(builtIn.findings.map(({ code }) => code));
      expect(own.stored).toEqual(builtIn.stored);
      expect(own.kind.runs.playHash(own.played)).toBe(own.kind.runs.playHash(level));
    }
  });

  it('is blocked by furniture, and not by floor or decor', () => {
    const across = changed(SHIFT, { 'objects.5.height': 5 });
    const codesAs = (layer) =>
      errorsOf(across, changed(PROJECT, { 'objectTypes.coat-rack.layer': layer })).map(({ code }) => code);
    expect(codesAs('furniture')).toContain('unreachable');
    expect([codesAs('floor'), codesAs('decor')]).toEqual([[], []]);
  });

  it('has keys and a hash that follow the rules of a type, and a hash that ignores the rest', () => {
    const soft = changed(PROJECT, { 'objectTypes.coat-rack.layer': 'floor' });
    const [{ kind, played }, other] = [checkedIn(SHIFT), checkedIn(SHIFT, soft).played];
    expect(kind.playKey(other)).not.toBe(kind.playKey(played));
    expect(kind.measureKey(other, 1)).not.toBe(kind.measureKey(played, 1));
    expect(hashOf(SHIFT, soft)).not.toBe(hashOf(SHIFT));
    expect(hashOf(changed(SHIFT, { 'objects.7': undefined, 'objects.6.x': 6, 'objects.5.hooks': 2 }))).toBe(
      hashOf(SHIFT),
    );
  });

  it("keeps the designer's own types through tuning and Save", () => {
    const draft = changed(SHIFT, { optimalActionCount: undefined });
    const checked = checkLevel(JSON.stringify(draft), projectOf(PROJECT).catalogue);
    expect(JSON.parse(planSave(checked, { status: 'best-found' }).keep)).toEqual(SHIFT);
    const field = checked.kind.tuning.fields.find(({ name }) => name === 'hearts');
    const { variant } = variantOf(checked.playable, checked.catalogue, [{ field, to: 5 }]);
    expect(variant.objects).toEqual(checked.playable.objects);
    expect(asWritten(variant).objects).toEqual(SHIFT.objects);
  });
});

describe('edits', () => {
  const { layout, catalogue, schema } = checkedIn(SHIFT);
  const selecting = (...objects) => ({ ...NOTHING, objects });
  let count = 0;
  const suffix = () => `${count++}`;

  it('references follow a new id, and go with a deleted object', () => {
    const renamed = renameObject(renameObject(layout, 'top', 'dais').layout, 'james', 'jim').layout.value;
    expect(renamed).toMatchObject({
      star: 'dais',
      objects: { 3: { waiter: 'jim' }, 5: { keeper: 'jim' }, 7: { lights: ['dais', 'rack'] } },
    });
    const { star, objects } = remove(layout, selecting('top')).value;
    expect([star, objects.at(-1).lights]).toEqual([undefined, ['rack']]);
  });

  it('a paste takes its cells and references along, and says what it loses', () => {
    const clip = readClip(clipText(copy(layout, selecting('rack', 'lamp'))), catalogue);
    const pasted = place(layout, clip, { x: 3, y: 0 }, suffix);
    const [rack, lamp] = pasted.layout.value.objects.slice(-2);
    expect(pasted.misfit).toBeUndefined();
    expect(rack).toMatchObject({
      x: 3,
      keeper: 'james',
      drops: [
        { x: 4, y: 1 },
        { x: 7, y: 5 },
      ],
    });
    expect(lamp.lights).toEqual(['top', rack.id]);
    const alone = place(layout, copy(layout, selecting('rack')), { x: 6, y: 1 }, suffix);
    expect(alone.losses).toContain('the coat-rack loses some of its drops, off the map');
  });

  it('a resize moves cells and the backdrop with the map', () => {
    const level = changed(SHIFT, { formatVersion: 2, backdrop: { image: 'a.png' } });
    const resize = { width: 12, height: 7, anchor: { x: 1, y: 0 }, fill: 'wall' };
    expect(resizeMap(checkedIn(level).layout, resize).layout.value).toMatchObject({
      exit: { x: 10, y: 4 },
      backdrop: { x: 2, y: 0, width: 10, height: 7 },
      objects: { 5: { drops: [{ x: 7 }, { x: 10 }] } },
    });
    expect(resizeMap(layout, { ...resize, width: 8, anchor: { x: 0, y: 0 } }).cuts).toContain(
      'the level loses its exit, off the map',
    );
  });

  it('only decor can be placed on a wall or on furniture', () => {
    const fits = (type, x, y) => !place(layout, clipOfType(type, catalogue), { x, y }, suffix).misfit;
    expect([
      fits('lamp', 0, 0),
      fits('lamp', 1, 1),
      fits('rug', 0, 0),
      fits('statue', 1, 1),
      fits('statue', 8, 1),
    ]).toEqual([true, true, false, false, true]);
  });

  it('a newer key of a type that is like a table raises the version', () => {
    const { text } = versionedEdit(
      schema,
      JSON.stringify(SHIFT),
      SHIFT,
      changed(SHIFT, { 'objects.2.guestType': 'vip' }),
    );
    expect(JSON.parse(text).formatVersion).toBe(2);
  });
});

describe('drawing', () => {
  const CELL = 32;
  async function drawn(level, paths) {
    const loaded = new Map();
    for (const path of paths) {
      const image = await loadImage(bytesOf(path.replace(/^backdrops/, 'campaign/$&')));
      loaded.set(path, { image, width: image.width, height: image.height, version: path });
    }
    const pen = createCanvas(level.width * CELL, level.height * CELL).getContext('2d');
    pen.scale(CELL, CELL);
    drawLevel(pen, checkedIn(level).layout, (path) => loaded.get(path));
    return (x, y) => [...pen.getImageData(Math.floor(x * CELL), Math.floor(y * CELL), 1, 1).data].slice(0, 3);
  }

  it('keeps a rectangle of a sheet sharp, and chooses a wall by its neighbours', async () => {
    const colourAt = await drawn(SHIFT, ['art/sheet.png', 'art/walls.png']);
    expect([colourAt(7 + 3 / CELL, 2.5), colourAt(7 + 4 / CELL, 2.5)]).toEqual([
      [0, 160, 0],
      [255, 255, 255],
    ]);
    // The red of a wall's middle is 16 times its index. Beyond the map is wall.
    expect([colourAt(5.5, 0.5)[0], colourAt(5.5, 6.5)[0], colourAt(9.5, 3.5)[0]]).toEqual([
      11 * 16,
      14 * 16,
      7 * 16,
    ]);
  });

  it('draws one placeholder for a missing picture and for an unknown type', async () => {
    const [missing, unknown] = [
      await drawn(SHIFT, []),
      await drawn(changed(SHIFT, { 'objects.2.type': 'piano' }), []),
    ];
    expect(missing(7.25, 2.5)).toEqual(unknown(7.25, 2.5));
    expect(missing(7.25, 2.5)[1]).toBeLessThan(100);
  });

  it('covers the ground with the backdrop, and lets walls show over it', async () => {
    const colourAt = await drawn(changed(PUZZLE, { objects: [] }), ['backdrops/lawn.jpg']);
    expect(colourAt(3.5, 1.5)).toEqual(colourAt(1.5, 0.5));
    expect(colourAt(3.5, 1.5)[1]).toBeGreaterThan(colourAt(3.5, 1.5)[0] + 60);
    expect(colourAt(2.5, 0.5)).not.toEqual(colourAt(1.5, 0.5));
  });
});
