// Variants and stamps through the changes that reach many levels.
import { expect, onTestFinished, test } from 'vitest';
import { variantFileText } from '../../../core/campaign/variants';
import { formatFile } from '../../../core/json/format';
import { Finder } from '../../../renderer/find/finder';
import { ReplacePreview } from '../../../renderer/find/replace-preview';
import { FileHistory } from '../../../renderer/studio/files/file-history';
import { keepVariant, variantsOf } from '../../../renderer/studio/files/variants';
import { editProject } from '../../../renderer/studio/project/apply-edit';
import { renameDefinition } from '../../../renderer/studio/project/edits';
import { lane, laneText, puzzleMap, SECOND } from '../../small-levels';
import { FILE, openStudio } from '../studio/driver';

const NEW_ID = SECOND.id.replaceAll('2', '7');
const pathOf = (key, id = lane().id) => `parlour-variants/${id}.${key}.variant`;
const rack = { id: 'r', type: 'rack', x: 3, y: 2 };
const STAMP = { map: ['~ .'], objects: [{ ...rack, x: 2, y: 0, mass: 1 }], mine: true };
const FILES = {
  'parlour.json': formatFile({
    objectTypes: { rack: { layer: 'decor' }, fern: { layer: 'decor' } },
    stamps: { Corner: STAMP },
  }).replace('"mass": 1', '"mass": 1.0'),
  [FILE]: laneText({ objects: [rack] }),
  [pathOf('a')]: variantFileText(
    'Icy',
    laneText({ objects: [rack], map: puzzleMap('#######', '#.....#', '#~....#', '#######') }),
  ),
  [pathOf('b')]: variantFileText('Bare', laneText()),
  [pathOf('c')]: variantFileText('Broken', '{ "type": "rack"'),
};
const renamed = (to) =>
  Object.entries(FILES).map(([path, text]) => [
    path,
    path === pathOf('c') ? text : text.replaceAll(/(?<=type\\?": \\?")rack/g, to),
  ]);

async function replace({ studio, until }, typed, replacement) {
  studio.part(Finder).update({ typed });
  const preview = new ReplacePreview(studio, studio.part(Finder).search, replacement);
  onTestFinished(preview.open());
  await until(() => preview.faults !== undefined);
  expect([...preview.faults]).toEqual([]);
  expect(await preview.replace()).toBe(true);
}

test('a renamed type is renamed in the variants, and back', async () => {
  const { studio, question, answer, read, contents } = await openStudio(FILES);
  const edit = editProject(studio, '', renameDefinition({ what: 'type', name: 'rack' }, 'stand'));
  expect((await question()).files.map(({ path }) => path)).toEqual([FILE, 'Level1.json, variant “Icy”']);
  await Promise.all([edit, answer('Rename')]);
  expect(read(pathOf('a'))).toBe(FILES[pathOf('a')].replace('rack', 'stand'));
  await Promise.all([studio.part(FileHistory).step('undo'), answer('Undo')]);
  expect(contents()).toEqual(FILES);
});

test('a replace reaches variants and stamps, and one undo takes it all back', async () => {
  const user = await openStudio(FILES);
  await replace(user, 'rack', 'fern');
  expect(user.contents()).toEqual(Object.fromEntries(renamed('fern')));
  expect(user.notices()).toContain('in 1 level, 1 variant and 1 stamp.');
  await replace(user, 'ice', 'ground');
  expect(JSON.parse(user.read('parlour.json')).stamps.Corner.map).toEqual(['. .']);
  expect(user.read(pathOf('a'))).not.toContain('ice');
  await user.studio.part(FileHistory).step('undo');
  await user.studio.part(FileHistory).step('undo');
  expect(user.contents()).toEqual(FILES);
});

test('variants follow a new id, but not from a level that only shared theirs', async () => {
  const user = await openStudio({ ...FILES, 'Level2.json': laneText({ slug: '2' }) });
  const saveAs = async (path, id) => {
    user.studio.tabs.open(path);
    user.set(['id'], id);
    await user.save();
    return (await variantsOf(user.studio, user.document())).kept.length;
  };
  expect([await saveAs('Level2.json', SECOND.id), await saveAs(FILE, NEW_ID)]).toEqual([0, 3]);
  expect([user.read(pathOf('a', NEW_ID)), user.exists(pathOf('a'))]).toEqual([FILES[pathOf('a')], false]);
});

test('the studio knows of the variants that it keeps, and of those that another program adds', async () => {
  const { studio, document, write, server } = await openStudio();
  const names = () => studio.project.variantsOf(document()).map(({ name }) => name);
  await keepVariant(studio, document(), 'Mine');
  expect(names()).toEqual(['Mine']);
  write(pathOf('theirs'), variantFileText('Theirs', laneText()));
  await server.look();
  expect([names(), [...studio.project.files.keys()]]).toEqual([['Mine', 'Theirs'], [FILE]]);
});
