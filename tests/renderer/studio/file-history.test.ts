import { expect, it } from 'vitest';
import { changedFile } from '../../../core/difficulty/tunable-fields';
import { changeTarget } from '../../../renderer/campaign/targets';
import { editLevels } from '../../../renderer/studio/files/edit-levels';
import { FileHistory } from '../../../renderer/studio/files/file-history';
import { OwedPars } from '../../../renderer/studio/files/find-par';
import { moveLevel } from '../../../renderer/studio/files/move-level';
import { F, lane, laneText, SECOND } from '../../small-levels';
import { FILE, isValidText, openStudio, startStudio } from './driver';

const OTHER = 'Level2.json';
const searched = (more = {}) => laneText({ optimalSearch: 'proven', ...more });
const FILES = {
  [FILE]: `\uFEFF${searched({ mine: 1 }).replace('"mine": 1', '"mine": 1.0').replaceAll('\n', '\r\n')}`,
  [OTHER]: JSON.stringify(JSON.parse(searched(SECOND))),
};

async function open(options = {}, files = FILES) {
  const user = await openStudio(files, options);
  const { studio } = user;
  const history = studio.part(FileHistory);
  return {
    ...user,
    history,
    all: () => Object.fromEntries(user.list().map((path) => [path, user.read(path)])),
    json: (path) => JSON.parse(user.read(path).replace('\uFEFF', '')),
    setAll: (path, to) =>
      editLevels(studio, {
        label: `Set ${path.at(-1)}`,
        report: (paths) => `Changed ${paths.length}.`,
        edit: ({ checked }) => changedFile(checked, [{ field: { path }, to }]),
      }),
    parsFound: () => user.until(() => !studio.part(OwedPars).isSearching),
  };
}

const GOAL = ['target', 'x'];

it('undoes and redoes byte for byte, across the pars that were found in between', async () => {
  const user = await open();
  await user.setAll(GOAL, 4);
  await user.parsFound();
  const first = user.all();
  expect(Object.values(first).map(isValidText)).toEqual([true, true]);
  expect(user.json(OTHER)).toMatchObject({ optimalActionCount: 4, optimalSearch: 'proven' });
  await user.setAll(['title', 'en'], 'All');
  await moveLevel(user.studio, '', lane().id, () => 2);
  await changeTarget(user.studio, '', 1, 40);
  const last = user.all();

  expect(user.history.next('undo')).toBe('Set the target of place 1');
  await Promise.all([1, 2, 3].map(() => user.history.step('undo')));
  expect(user.all()).toEqual(first);
  await user.history.step('undo');
  expect([user.all(), user.studio.tabs.unsaved, user.history.canStep('undo')]).toEqual([FILES, [], false]);
  await Promise.all([1, 2, 3, 4].map(() => user.history.step('redo')));
  expect(user.all()).toEqual(last);
});

it('undoes while pars are being searched, and goes on owing those that it brings back', async () => {
  const user = await open({ workers: 'hold' });
  await user.setAll(GOAL, 4);
  await user.setAll(GOAL, 3);
  await user.history.step('undo');
  user.releaseWorkers();
  await user.parsFound();
  expect(user.json(FILE)).toMatchObject({ target: { x: 4 }, optimalActionCount: 4, optimalSearch: 'proven' });
  await user.studio.notices.all.find(({ action }) => action).action.run();
  await user.parsFound();
  expect(user.json(FILE)).toMatchObject({ target: { x: 3 }, optimalSearch: 'proven' });
  await Promise.all([1, 2].map(() => user.history.step('undo')));
  await user.parsFound();
  expect(user.all()).toEqual(FILES);
});

it('takes up the searches again after a restart', async () => {
  const user = await open({ workers: 'hold' });
  await user.setAll(['player', 'x'], 2);
  expect(user.json(OTHER)).toMatchObject({ optimalSolution: [F, F, F, F], optimalSearch: 'best-found' });
  user.crash();
  await (await startStudio(user)).seeNotice('Found the par of 2 levels again.');
  expect(user.json(OTHER)).toMatchObject({ optimalSolution: [F, F, F], optimalSearch: 'proven' });
  expect(Object.values(user.all()).map(isValidText)).toEqual([true, true]);
});

it('keeps unsaved edits, also one that the change overwrote', async () => {
  const user = await open();
  user.set(['title', 'en'], 'Mine');
  const edited = user.document().text;
  await user.setAll(['title', 'en'], 'All');
  await user.setAll(GOAL, 4);
  await user.parsFound();
  expect(user.studio.tabs.unsaved).toEqual([]);
  await Promise.all([1, 2].map(() => user.history.step('undo')));
  expect([user.all(), user.document().text]).toEqual([FILES, edited]);
  expect(await user.compare()).toBe('seen');
});

it('keeps what has been changed since, and names a level whose value has', async () => {
  const user = await open();
  await user.setAll(GOAL, 4);
  await user.parsFound();
  user.set(['title', 'en'], 'Mine');
  await user.save();
  const outside = JSON.stringify({ ...user.json(OTHER), target: { x: 2, y: 1 } });
  user.write(OTHER, outside);
  await user.server.look();
  await user.history.step('undo');
  expect(user.notices()).toContain('Undone: Set x. Changed again since, and so left alone: Level2.json.');
  expect(user.read(OTHER)).toBe(outside);
  expect(user.json(FILE)).toMatchObject({ target: { x: 5 }, title: { en: 'Mine' }, optimalActionCount: 5 });
  expect([isValidText(user.read(FILE)), user.read(FILE).includes('"mine": 1.0')]).toEqual([true, true]);
  expect(user.studio.tabs.unsaved).toEqual([]);
});

it('keeps a solution that was authored since', async () => {
  const user = await open();
  await user.setAll(GOAL, 4);
  await user.parsFound();
  const { optimalSearch, ...level } = user.json(OTHER);
  user.write(OTHER, JSON.stringify({ ...level, optimalSolution: [F, F, F, F, F] }));
  await user.server.look();
  await user.history.step('undo');
  await user.parsFound();
  expect(user.json(OTHER)).toMatchObject({ target: { x: 5 }, optimalSolution: [F, F, F, F, F] });
});

it('changes nothing for one bad value, and makes no step of it', async () => {
  const user = await open();
  await expect(user.setAll(GOAL, 60)).rejects.toThrow(/Nothing was changed\. Lane \(Level1.json\)/);
  expect([user.all(), user.history.canStep('undo')]).toEqual([FILES, false]);
});

it('refuses to move back past a level that has gone, and then reaches the step before', async () => {
  const user = await open();
  await user.setAll(['title', 'en'], 'All');
  await moveLevel(user.studio, '', lane().id, () => 2);
  user.remove(FILE);
  await user.server.look();
  await expect(user.history.step('undo')).rejects.toThrow('Level1.json has been changed since');
  await user.history.step('undo');
  expect(user.json(OTHER)).toMatchObject({ slug: '2', title: { en: 'Lane' } });
});
