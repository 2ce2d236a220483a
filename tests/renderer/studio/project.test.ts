import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { isValid } from '../../../core/check/check-level';
import { formatFile } from '../../../core/json/format';
import { editingAt } from '../../../renderer/project/editing';
import { addTypesFrom } from '../../../renderer/project/types-from-pictures';
import { addPicture } from '../../../renderer/studio/project/add-picture';
import { levelsOf, projectSource } from '../../../renderer/studio/project/source';
import { setBackdrop } from '../../../renderer/studio/project/backdrop';
import { defineTypes } from '../../../renderer/studio/project/define-type';
import {
  addDefinitions,
  changeDefinition,
  removeDefinition,
  renameChoice,
  renameDefinition,
  textsInUse,
} from '../../../renderer/studio/project/edits';
import { editProject } from '../../../renderer/studio/project/apply-edit';
import { FileHistory } from '../../../renderer/studio/files/file-history';
import { ROOT } from '../../folders';
import { DETOUR, lane, laneText, puzzleMap, SECOND } from '../../small-levels';
import { FILE, openStudio } from './driver';

const PROJECT = 'parlour.json';
const OTHER = 'Level2.json';
const RACK = { what: 'type', name: 'rack' };
const HOOKS = { what: 'field', type: 'rack', name: 'hooks' };
const rack = (more = {}) => ({ id: 'r', type: 'rack', x: 3, y: 1, ...more });
const projectText = (type = {}, more = {}) =>
  formatFile({
    objectTypes: { rack: { layer: 'decor', fields: { hooks: { type: 'number' } }, ...type } },
    ...more,
  });
const withRack = (more = {}) =>
  laneText({ objects: [rack({ hooks: 7 })], ...more }).replace('"hooks": 7', '"hooks": 7.0');

async function openProject(files = {}) {
  const user = await openStudio({
    [PROJECT]: projectText(),
    [FILE]: withRack(),
    [OTHER]: withRack(SECOND),
    ...files,
  });
  const edit = (change) => editProject(user.studio, '', change);
  const agreeing = async (work, label) => {
    const { files: listed } = await user.question();
    await user.answer(label);
    await work;
    return listed.map(({ path, note }) => `${path}: ${note}`);
  };
  return {
    ...user,
    edit,
    json: (path) => JSON.parse(user.read(path)),
    texts: () => [PROJECT, FILE, OTHER].map(user.read),
    /** Makes an edit that asks, and resolves with the rows of its question. */
    agree: (change, label = change.label.split(' ')[0]) => agreeing(edit(change), label),
    step: (direction) => user.studio.part(FileHistory).step(direction),
    agreeToUndo: () => agreeing(user.studio.part(FileHistory).step('undo'), 'Undo'),
  };
}

const setting = (definition, keys) => changeDefinition(definition, 'keys', () => keys);

describe('edits of parlour.json', () => {
  it('makes the file when it is first needed', async () => {
    const user = await openStudio();
    await editProject(user.studio, '', addDefinitions([[RACK, { title: 'Rack' }]]));
    expect(user.read(PROJECT)).toBe(formatFile({ objectTypes: { rack: { title: 'Rack' } } }));
    expect(user.document().checked.catalogue.get('rack').title).toBe('Rack');
  });

  it('changes as little as it can, in order, and undoes beside a change by another program', async () => {
    const text = `\uFEFF${projectText({ title: 'Old' }, { mine: { a: 1, b: { c: 2 } } })
      .replace('"a": 1', '"a": 1.0')
      .replaceAll('\n', '\r\n')}`;
    const user = await openProject({ [PROJECT]: text });
    await Promise.all([
      user.edit(setting(RACK, { title: 'First' })),
      user.edit(setting(RACK, { title: 'New' })),
    ]);
    expect(user.read(PROJECT)).toBe(text.replace('Old', 'New'));

    user.write(PROJECT, user.read(PROJECT).replace('"c": 2', '"c": 3'));
    await user.server.look();
    await user.step('undo');
    await user.step('undo');
    expect(user.read(PROJECT)).toBe(text.replace('"c": 2', '"c": 3'));
    await user.step('redo');
    expect(user.read(PROJECT)).toContain('"First"');
  });

  it.each([
    ['{ "objectTypes": { ', 'First mend parlour.json'],
    ['{ "objectTypes": [1] }', 'objectTypes is not a JSON object'],
  ])('leaves %s as it is', async (text, message) => {
    const user = await openProject({ [PROJECT]: text });
    await expect(user.edit(addDefinitions([[RACK, {}]]))).rejects.toThrow(message);
    expect(user.read(PROJECT)).toBe(text);
  });

  it('refuses an edit that would make a definition bad, or that is of one that has gone', async () => {
    const user = await openProject();
    await expect(user.edit(setting(HOOKS, { minimum: 2, default: 1 }))).rejects.toThrow(
      'would have an error',
    );
    await expect(user.edit(setting({ what: 'type', name: 'gone' }, { title: 'A' }))).rejects.toThrow(
      'not defined any more',
    );
    expect(user.read(PROJECT)).toBe(projectText());
  });

  it('shows the levels to which a range would give an error', async () => {
    const user = await openProject({ [OTHER]: laneText(SECOND) });
    expect(await user.agree(setting(HOOKS, { maximum: 5 }))).toEqual([
      expect.stringMatching(/^Level1.json: gets an error: .*hooks/),
    ]);
    expect(user.read(FILE)).toBe(withRack());
  });
});

describe('renaming', () => {
  it('changes the files, the unsaved edits and the undo steps, and can be undone', async () => {
    const mentions = {
      levelFields: { best: { type: 'reference', to: 'rack' } },
      imports: { classes: { Rack: 'rack' } },
    };
    const user = await openProject({
      [PROJECT]: projectText({}, mentions),
      'own/parlour.json': projectText(),
      'own/Level1.json': withRack(),
    });
    const before = user.texts();
    user.studio.tabs.open(OTHER);
    user.studio.tabs.open(FILE);
    user.set(['title', 'en'], 'Mine');

    expect(await user.agree(renameDefinition(RACK, 'stand'))).toEqual([
      'Level1.json: 1 object; unsaved edits are kept',
      'Level2.json: 1 object',
    ]);
    expect(user.texts()).toEqual(before.map((text) => text.replaceAll('"rack"', '"stand"')));
    expect(user.read('own/Level1.json')).toBe(withRack());
    expect(user.document().text).toBe(user.read(FILE).replace('Lane', 'Mine'));
    expect(user.studio.tabs.unsaved).toHaveLength(1);
    expect(await user.compare()).toBe('seen');
    user.undo();
    expect(user.document().isUnsaved).toBe(false);
    expect(isValid(user.document().checked)).toBe(true);

    await user.agreeToUndo();
    expect(user.texts()).toEqual(before);
  });

  it("renames a field, a level's field and a theme, and keeps the digits", async () => {
    const user = await openProject({
      [PROJECT]: projectText({}, { levelFields: { music: { type: 'string' } }, themes: { oak: {} } }),
      [OTHER]: withRack({ ...SECOND, music: 'waltz', looks: { wall: { terrain: 'oak' } } }),
    });
    const before = user.texts();
    await user.agree(renameDefinition(HOOKS, 'pegs'));
    await user.agree(renameDefinition({ what: 'field', name: 'music' }, 'tune'));
    expect(await user.agree(renameDefinition({ what: 'theme', name: 'oak' }, 'ash'))).toEqual([
      'Level2.json: wall',
    ]);
    expect(user.texts()).toEqual(
      before.map((text) => text.replace('hooks', 'pegs').replace('music', 'tune').replace('oak', 'ash')),
    );
  });

  it('renames a choice in defaults, lists and unsaved edits, and nowhere else', async () => {
    const hooks = { type: 'array', items: { enum: ['brass', 'iron'] }, default: ['brass'] };
    const holding = (more, ...values) =>
      laneText({ ...more, objects: [rack({ hooks: values, mine: 'brass' })] });
    const user = await openProject({
      [PROJECT]: projectText({ fields: { hooks } }),
      [FILE]: holding({}, 'iron'),
      [OTHER]: holding(SECOND, 'brass', 'iron', 'brass'),
    });
    const before = user.texts();
    user.set(['objects', 0, 'hooks'], ['brass']);
    const levels = levelsOf(user.studio, projectSource(user.studio, ''), { withUnsaved: true });
    expect(textsInUse(HOOKS, levels)).toEqual(['iron', 'brass']);
    await expect(user.edit(renameChoice(HOOKS, 'brass', 'iron'))).rejects.toThrow('a choice already');

    expect(await user.agree(renameChoice(HOOKS, 'brass', 'gold'))).toHaveLength(2);
    expect([...user.texts(), user.document().text]).toEqual([
      before[0].replaceAll('brass', 'gold'),
      before[1],
      holding(SECOND, 'gold', 'iron', 'gold'),
      holding({}, 'gold'),
    ]);
    await user.agreeToUndo();
    expect([...user.texts(), user.document().text]).toEqual([...before, holding({}, 'brass')]);
  });

  it.each([
    ['a level does not parse', withRack(SECOND).slice(0, -3), 'First mend the JSON of Level2.json'],
    [
      'the new name is a key of an object',
      laneText({ ...SECOND, objects: [rack({ hooks: 1, pegs: 2 })] }),
      'Level2.json has a key',
    ],
  ])('changes nothing if %s', async (_, text, message) => {
    const user = await openProject({ [OTHER]: text });
    const before = user.texts();
    await expect(user.edit(renameDefinition(HOOKS, 'pegs'))).rejects.toThrow(message);
    expect(user.texts()).toEqual(before);
  });

  it('changes nothing on Cancel, and asks again if another level comes to be touched', async () => {
    const user = await openProject({ [OTHER]: laneText(SECOND) });
    const renaming = user.edit(renameDefinition(RACK, 'stand'));
    expect((await user.question()).files).toHaveLength(1);
    user.write(OTHER, withRack(SECOND));
    await user.server.look();
    await user.answer('Rename');
    expect((await user.question()).files).toHaveLength(2);
    await user.answer('Cancel');
    expect(await renaming).toBe(false);
    expect(user.texts()).toEqual([projectText(), withRack(), withRack(SECOND)]);
  });
});

describe('changes of play', () => {
  const AROUND = [
    'turn-right',
    'move-forward',
    'turn-left',
    ...Array(4).fill('move-forward'),
    'turn-left',
    'move-forward',
  ].map((action) => ({ action }));
  const blocked = laneText({
    ...DETOUR,
    objects: [rack()],
    optimalActionCount: 10,
    optimalIterations: 9,
    optimalSolution: AROUND,
    optimalSearch: 'proven',
  });

  it('removes a type with its objects and their walls, finds par again, and undoes it all', async () => {
    const user = await openProject({
      [PROJECT]: projectText({ layer: 'furniture' }),
      [FILE]: blocked,
      [OTHER]: laneText(SECOND),
    });
    const before = user.texts();
    expect(await user.agree(removeDefinition(RACK))).toEqual([
      'Level1.json: 1 object; its par is found again',
    ]);
    await user.seeNotice('Found the par of 1 level again.');
    expect(user.json(FILE)).toMatchObject({
      map: lane().map,
      objects: [],
      optimalActionCount: 5,
      optimalSearch: 'proven',
    });
    expect(user.studio.tabs.unsaved).toEqual([]);
    await user.agreeToUndo();
    expect(user.texts()).toEqual(before);
  });

  it('never leaves a par that a new layer has made wrong', async () => {
    const user = await openProject({ [FILE]: withRack({ optimalSearch: 'proven' }) });
    const seen = [];
    const { commit } = user.studio.host;
    user.studio.host.commit = (changes) =>
      commit(changes).finally(() => seen.push(user.json(FILE).optimalActionCount));
    await user.agree(setting(RACK, { layer: 'furniture' }));
    await user.seeNotice('Found the par of 2 levels again.');
    expect(new Set(seen)).toEqual(new Set([10]));
    expect(user.json(FILE).map).toEqual(DETOUR.map);
  });

  it('finds par again when a type comes to act like another, and puts the old one back on undo', async () => {
    const user = await openProject({
      [PROJECT]: projectText({ layer: undefined, like: 'table' }),
      [FILE]: blocked,
      [OTHER]: laneText(SECOND),
    });
    const before = user.texts();
    await user.agree(setting(RACK, { like: 'dancefloor' }));
    await user.seeNotice('Found the par of 1 level again.');
    expect(user.json(FILE)).toMatchObject({
      map: lane().map,
      optimalActionCount: 5,
      optimalSearch: 'proven',
    });
    await user.agreeToUndo();
    expect(user.texts()).toEqual(before);
  });

  it('gives the objects of an unknown type their walls when it is defined as furniture', async () => {
    const user = await openProject({ [PROJECT]: '{}', [OTHER]: laneText(SECOND) });
    await user.agree(addDefinitions([[RACK, {}]]));
    expect(user.json(FILE).map).toEqual(DETOUR.map);
    await user.seeNotice('are drafts: Level1.json');
  });

  it('removes a field, and brings its values back into a level that was edited since', async () => {
    const user = await openProject();
    await user.agree(removeDefinition(HOOKS));
    expect(user.json(OTHER)).toEqual(lane({ ...SECOND, objects: [rack()] }));
    user.set(['title', 'en'], 'Mine');
    await user.agreeToUndo();
    expect([user.read(FILE), user.document().text]).toEqual([
      withRack(),
      withRack({ title: { en: 'Mine' } }),
    ]);
  });
});

it('defines an unknown type from its objects in every level', async () => {
  const map = puzzleMap('#######', '#.....#', '#..##.#', '#######');
  const object = (more) => rack({ y: 2, width: 2, ...more });
  const user = await openStudio({
    [FILE]: laneText({
      map,
      objects: [object({ hooks: 4, mass: 2, tint: '#fa0', odd: 1, to: [{ x: 1, y: 1 }] })],
    }),
    [OTHER]: laneText({ ...SECOND, map, objects: [object({ mass: 2.5, odd: 'one', lit: true })] }),
  });
  await defineTypes(user.studio, user.studio.tabs.active, ['rack']);
  expect(JSON.parse(user.read(PROJECT)).objectTypes.rack).toEqual({
    layer: 'furniture',
    size: [2, 1],
    fields: {
      hooks: { type: 'integer' },
      mass: { type: 'number' },
      tint: { type: 'color' },
      to: { type: 'array', items: { type: 'cell' } },
      lit: { type: 'boolean' },
    },
  });
  expect(user.document().checked.findings).toEqual([]);
});

describe('pictures', () => {
  const art = (source, name) =>
    new File([readFileSync(join(ROOT, 'sample-levels/tea-room/art', source))], name);

  it('copies each under a safe name, and never over another', async () => {
    const { studio, list } = await openStudio();
    const add = async (file) => (await addPicture(studio, '', file)).image;
    expect(await add(art('walls.png', '../Café Wall (1).JPG'))).toBe('art/cafe-wall-1.png');
    expect(await add(art('parquet.png', 'cafe wall 1.png'))).toBe('art/cafe-wall-1-2.png');
    expect(await add(art('walls.png', 'CAFE-WALL-1.png'))).toBe('art/cafe-wall-1.png');
    expect(await add(art('walls.png', 'con.png'))).toBe('art/picture.png');
    await expect(add(new File(['text'], 'notes.png'))).rejects.toThrow('notes.png was not added');
    expect(list()).toHaveLength(4);
  });

  it('makes a type of each picture, under a free name, and goes on past a bad one', async () => {
    const { studio, read, notices } = await openStudio();
    const files = [
      art('walls.png', 'oak_door.png'),
      new File(['text'], 'notes.png'),
      art('parquet.png', 'table.png'),
    ];
    await addTypesFrom(editingAt(studio, ''), files);
    expect(JSON.parse(read(PROJECT)).objectTypes).toEqual({
      oak_door: { title: 'Oak door', size: [1, 1], sprite: 'art/oak_door.png' },
      'table-2': { title: 'Table', size: [1, 1], sprite: 'art/table.png' },
    });
    expect(notices()).toContain('notes.png was not added');
  });

  it('sets a backdrop in its own proportions, as one undo step', async () => {
    const user = await openStudio({ 'hall/Level1.json': laneText() });
    await setBackdrop(user.studio.tabs.active, art('walls.png', 'sketch.png'));
    expect(user.document().checked.value).toMatchObject({
      formatVersion: 2,
      backdrop: { image: 'art/sketch.png', width: 4, height: 4 },
    });
    expect(user.exists('hall/art/sketch.png')).toBe(true);
    user.undo();
    expect(user.document().text).toBe(laneText());
  });
});
