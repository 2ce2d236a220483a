import { expect, test } from 'vitest';
import { teachesOf, withTeaches } from '../../../core/campaign/teaches';
import { changeSettings } from '../../../renderer/studio/files/campaign-settings';
import { deleteLevel, renameFile } from '../../../renderer/studio/files/levels';
import { identitiesOf, moveLevel } from '../../../renderer/studio/files/move-level';
import { restoreDeleted } from '../../../renderer/studio/files/restore';
import { Repairs } from '../../../renderer/studio/repairs';
import { stairs } from '../../core/repair/beaten-levels';
import { laneText } from '../../small-levels';
import { FILE, isValidText, openStudio } from './driver';

async function openStairs(extra = {}, options = {}) {
  const text = JSON.stringify(stairs(extra), null, 2);
  const user = await openStudio(text, options);
  const session = user.studio.tabs.active;
  const repairs = session.part(Repairs);
  const searched = () => user.until(() => repairs.search?.isOver);
  return { ...user, text, session, repairs, searched };
}

test('a repair is previewed without an edit, and made as one undo step', async () => {
  const { repairs, searched, document, text, undo, set } = await openStairs();
  repairs.open();
  await searched();
  const [first, second] = repairs.search.value.repairs;
  expect(repairs.previewed).toBe(first);
  repairs.preview(second);
  expect([repairs.repaired.level.map, document().text]).toEqual([second.keys.map, text]);

  set(['title', 'en'], 'Stairs');
  const titled = document().text;
  repairs.apply();
  repairs.apply();
  expect(document().checked.level).toMatchObject({ title: { en: 'Stairs' }, map: second.keys.map });
  expect([isValidText(document().text), repairs.isOpen]).toEqual([true, false]);
  undo();
  expect(document().text).toBe(titled);
});

test('an edit of the map drops the offers at once, and the search follows the level', async () => {
  const { repairs, searched, set, document } = await openStairs();
  repairs.open();
  await searched();
  const { map } = repairs.previewed.keys;
  set(['map'], map);
  const edited = document().text;
  repairs.apply();
  expect([repairs.previewed, document().text]).toEqual([undefined, edited]);
  await searched();
  expect(repairs.search.value.status).toBe('already-par');
});

test('closing the level stops its search', async () => {
  const { repairs, studio, until, releaseWorkers } = await openStairs({}, { workers: 'hold' });
  repairs.open();
  await until(() => repairs.search?.state === 'running');
  const { search } = repairs;
  studio.tabs.removeAll();
  releaseWorkers();
  await until(() => search.isOver);
  expect([search.state, studio.notices.all]).toEqual(['stopped', []]);
});

test('Save offers to make a beaten solution par, and keeps it', async () => {
  const { repairs, set, save, answer, read } = await openStairs();
  set(['title', 'en'], 'Stairs');
  const saving = save();
  await answer('Make mine par…');
  await saving;
  expect([repairs.isOpen, JSON.parse(read(FILE)).optimalSolution]).toEqual([true, stairs().optimalSolution]);
});

test('while repairs are open, Save keeps even a solution that a search once stored', async () => {
  const { repairs, set, save, read } = await openStairs({ optimalSearch: 'proven' });
  repairs.open();
  set(['title', 'en'], 'Stairs');
  await save();
  expect(JSON.parse(read(FILE))).toEqual({ ...stairs(), title: { en: 'Stairs' } });
});

test('what a level teaches is kept by its id, is reviewed, and leaves nothing behind when cleared', async () => {
  const { studio, session, set, read, until } = await openStairs();
  const teach = (...concepts) =>
    changeSettings(studio, '', (settings) => withTeaches(settings, stairs(), concepts));
  await teach('for', 'turn-left');
  expect(JSON.parse(read('campaign.json'))).toEqual({
    formatVersion: 2,
    levels: { [stairs().id]: { teaches: ['for', 'turn-left'] } },
  });
  set(['slug'], '7');
  await until(() =>
    session.problems.findings.some(({ code, concept }) => code === 'not-taught' && concept === 'turn-left'),
  );
  await teach();
  expect(JSON.parse(read('campaign.json'))).toEqual({ formatVersion: 2 });
});

test('what a level teaches follows it through a reorder, a rename, deletion and restoring', async () => {
  const { studio, document, answer, read } = await openStudio({
    [FILE]: stairs(),
    'Level2.json': laneText({ slug: '2' }),
    'campaign.json': withTeaches({ formatVersion: 2 }, stairs(), ['for']),
  });
  const taughtIn = (...paths) =>
    paths.map((path) => teachesOf(JSON.parse(read('campaign.json')), JSON.parse(read(path))));
  const [identity] = identitiesOf(studio.project.campaignAt('').levels);
  await moveLevel(studio, '', identity, () => 2);
  expect(taughtIn(FILE, 'Level2.json')).toEqual([[], ['for']]);
  await renameFile(studio, document(), 'stairs.json');
  expect(taughtIn(FILE, 'stairs.json')).toEqual([[], ['for']]);
  await Promise.all([deleteLevel(studio, studio.tabs.active), answer('Delete')]);
  expect([taughtIn(FILE), studio.project.campaignAt('').settingsWarnings]).toEqual([[[]], []]);
  const [deleted] = await studio.host.deletedLevels();
  await Promise.all([restoreDeleted(studio, deleted), answer('Restore')]);
  expect(taughtIn(FILE, 'stairs.json')).toEqual([[], ['for']]);
});

test('a list under the slug is changed where it stands, beside other settings', () => {
  const settings = { levels: { 1: { teaches: ['for'], checksOff: ['beaten'] } } };
  expect(teachesOf(settings, stairs())).toEqual(['for']);
  expect(withTeaches(settings, stairs(), ['ice']).levels).toEqual({
    1: { teaches: ['ice'], checksOff: ['beaten'] },
  });
  expect(withTeaches(settings, stairs(), []).levels).toEqual({ 1: { checksOff: ['beaten'] } });
});
