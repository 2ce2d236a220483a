import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { campaignsOf } from '../../../core/campaign/campaign';
import { checkFile } from '../../../core/check/check-level';
import { planExport } from '../../../core/formats/export';
import { mergeInto } from '../../../core/formats/merge';
import { PAGE_DATA_MARK } from '../../../core/formats/page-data';
import { Projects } from '../../../core/project/find';
import { backdropOf, definitionOf, mapOf, pictureOf, readBundle, replay, startShift } from '../../../engine';
import { pictureReader } from '../../../workspace/pictures';
import { BUNDLE, bytesOf, changed, checkedIn, GAME, PROJECT, PUZZLE, RACK, SHIFT } from '../../game-project';
import { formatNamed, imported } from '../formats/campaigns';

const TEXT = readFileSync(BUNDLE, 'utf8');
const FROZEN = JSON.parse(TEXT);
const stored = (path, value) => ({ path, text: JSON.stringify(value, null, 2), version: 'seen' });

/** As if campaign/ had been opened, so that the project lies above. */
function plan(format, levels, project = PROJECT) {
  const projects = new Projects([stored('../parlour.json', project)]);
  const files = levels.map((level) => stored(`Level${level.slug}.json`, level));
  const [campaign] = campaignsOf(files, (file) => checkFile(file, projects.catalogueAt('')));
  const source = { project: projects.at(''), lookUp: pictureReader(join(GAME, 'campaign'), true) };
  return planExport(campaign, 'campaign', formatNamed(format), source);
}
const firstFile = (...args) => plan(...args).outputs[0].content;

describe('exports', () => {
  it('a bundle has only the definitions and pictures that are used, and resolves own fields', () => {
    const { project, pictures, backdrops, levels, formatVersion } = JSON.parse(firstFile('bundle', [SHIFT]));
    expect([formatVersion, backdrops]).toEqual([1, undefined]);
    expect(project).toEqual(
      changed(PROJECT, { notes: undefined, 'objectTypes.statue': undefined, 'themes.bare': undefined }),
    );
    expect(Object.keys(pictures)).toEqual([RACK, 'art/sheet.png', 'art/parquet.webp', 'art/walls.png']);
    expect(levels[0].resolvedObjects).toMatchObject({
      1: { chef: 'Ada' },
      4: { type: 'butler', speed: 3 },
      5: { type: 'coat-rack', hooks: 6 },
    });
  });

  it('the page has the pictures that are used', () => {
    const page = firstFile('html', [PUZZLE]).fill(PAGE_DATA_MARK);
    const has = (path) => page.includes(bytesOf(path).toString('base64'));
    expect([RACK, 'campaign/backdrops/lawn.jpg', 'art/sheet.png'].map(has)).toEqual([true, true, false]);
  });

  it('a mistake in parlour.json refuses only the exports that need it', () => {
    const project = changed(PROJECT, {
      'objectTypes.butler.sprite': 'art/gone.png',
      'objectTypes.statue.layer': 1,
    });
    expect(plan('bundle', [SHIFT], project).causes).toMatchObject([
      { file: '../parlour.json', code: 'picture' },
    ]);
    expect([plan('bundle', [PUZZLE], project).causes, plan('jack', [SHIFT], project).causes]).toEqual([
      [],
      [],
    ]);
    expect(plan('png', [changed(PUZZLE, { 'backdrop.image': 'gone.png' })]).causes).toMatchObject([
      { file: 'Level1.json', code: 'picture' },
    ]);
  });

  it('Jack counts what is like a table, and Algorithy gets nothing that it does not know', () => {
    expect(firstFile('jack', [SHIFT])).toContain('let tables[0] = 1;');
    const { looks, backdrop, objects } = JSON.parse(
      firstFile('algorithy', [changed(PUZZLE, { 'looks.wall.terrain': 'parquet' })]),
    );
    expect([looks, backdrop, objects]).toEqual([{ wall: { terrain: 'default' } }, undefined, undefined]);
  });
});

describe('importing a bundle', () => {
  function merged(present, lookUp = pictureReader(GAME)) {
    const project = new Projects([stored('parlour.json', present)]).at('');
    const merge = mergeInto('more', [], imported(FROZEN), { project, lookUp });
    const text = merge.changes.find(({ to }) => to.path === 'parlour.json')?.to.text;
    return { ...merge, value: text && JSON.parse(text) };
  }

  it('adds to the project without a question, and loses nothing of it', () => {
    const present = {
      mine: 1,
      objectTypes: { vase: {}, 'coat-rack': { note: 2, fields: { age: { type: 'number' } } } },
    };
    const { value, inTheWay, clashes, changes } = merged(present);
    expect([inTheWay, clashes]).toEqual([[], []]);
    expect(value).toMatchObject(present);
    expect(checkedIn(SHIFT, value).findings).toEqual([]);
    expect(changes.map(({ to }) => to.path)).toEqual(
      expect.arrayContaining([RACK, 'more/backdrops/lawn.jpg']),
    );
  });

  it('names each definition and picture that it would replace', () => {
    const present = changed(PROJECT, {
      'objectTypes.rug': { like: 'spill' },
      'objectTypes.coat-rack.fields.hooks.default': 2,
    });
    const lookUp = (path) => pictureReader(GAME)(path === RACK ? 'art/sheet.png' : path);
    const { redefined, inTheWay, value } = merged(present, lookUp);
    expect(redefined).toEqual([
      'objectTypes.coat-rack.fields.hooks',
      'objectTypes.rug.layer',
      'objectTypes.rug.like',
    ]);
    expect([inTheWay, value]).toEqual([['parlour.json', RACK], PROJECT]);
  });

  it('never writes over a parlour.json that cannot be read', () => {
    expect(merged([])).toMatchObject({
      value: undefined,
      clashes: [expect.stringContaining('until it is mended')],
    });
  });

  it.each([
    [{ pictures: { '../x.png': FROZEN.pictures[RACK] } }, 'must not leave'],
    [{ backdrops: { 'x.json': FROZEN.pictures[RACK] } }, '.png, .jpg or .webp'],
    [{ pictures: { 'x.png': 'data:image/png;base64,AAAA' } }, 'not a PNG'],
    [{ pictures: { 'x.png': 'data:image/png;base64,?' } }, 'base64 is damaged'],
    [{ 'project.objectTypes.rug.layer': 'decor' }, 'project does not match its hash'],
  ])('refuses a bad part %#', (changes, message) => {
    expect(imported(changed(FROZEN, changes))).toMatchObject({
      levels: [],
      problems: [{ message: expect.stringContaining(message) }],
    });
  });
});

describe('parlour/engine', () => {
  const bundle = readBundle(TEXT);
  const { levels, project } = bundle;

  it('plays the frozen bundle to its pars, even from a copy of a level', () => {
    for (const level of JSON.parse(JSON.stringify(levels)))
      expect(replay(level)).toEqual({
        outcome: 'won',
        actions: level.optimalActionCount,
        cycles: level.optimalIterations,
      });
    expect(startShift(levels[1]).record().playHash).toBe(FROZEN.levels[1].playHash);
    const { kind, played } = checkedIn(SHIFT);
    expect(kind.runs.playHash(played)).toBe(FROZEN.levels[1].playHash);
  });

  it("finds an object's definition and picture", () => {
    const { 2: top, 3: side, 5: rack } = mapOf(levels[1]).objects;
    expect([definitionOf(bundle, rack), definitionOf(bundle, side), pictureOf(bundle, side)]).toEqual([
      PROJECT.objectTypes['coat-rack'],
      undefined,
      undefined,
    ]);
    expect(pictureOf(bundle, rack).url).toBe(`data:image/png;base64,${bytesOf(RACK).toString('base64')}`);
    expect(pictureOf(bundle, top)).toMatchObject({ x: 0, width: 16, height: 16 });
    expect(pictureOf(bundle, project.themes.parquet.ground).url).toMatch(/^data:image\/webp/);
    expect(backdropOf(bundle, levels[0])).toMatchObject({
      url: expect.stringMatching(/^data:image\/jpeg/),
      width: 5,
      height: 3,
    });
  });

  it('refuses definitions that were changed', () => {
    expect(() =>
      readBundle(JSON.stringify(changed(FROZEN, { 'project.objectTypes.rug.layer': 'furniture' }))),
    ).toThrow('hash');
  });
});
