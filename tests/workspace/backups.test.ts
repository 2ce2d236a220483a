import { join } from 'node:path';
import { expect, test } from 'vitest';
import { level, levelWithId, opened, texts } from './opened';

test('the last 20 versions are kept, newest first, outside the folder', () => {
  const { save, open, list } = opened({ 'Level1.json': level(0) });
  for (let version = 1; version <= 25; version++) save('Level1.json', level(version));
  const backups = open().workspace.backups('Level1.json');
  expect(texts(backups)).toEqual(Array.from({ length: 20 }, (_, age) => level(24 - age)));
  expect(Math.abs(backups[0].time - Date.now())).toBeLessThan(600_000);
  expect(list()).toEqual(['Level1.json']);
});

test('a save that another program has since replaced can be restored', () => {
  const { save, write, workspace } = opened({ 'Level1.json': level('first') });
  save('Level1.json', level('mine'));
  write('Level1.json', level('checked out'));
  expect(texts(workspace.backups('Level1.json'))).toEqual([level('mine'), level('first')]);
});

test('versions follow a level through a swap, and a new level under an old name has none', () => {
  const { change, workspace } = opened({ 'Level1.json': level('a'), 'Level2.json': level('b') });
  change(['Level1.json', 'Level2.json', level('a2')], ['Level2.json', 'Level1.json', level('b2')]);
  change(['Level2.json', 'Level3.json', level('a3')]);
  change([null, 'Level2.json', level('new')]);
  expect(['Level1.json', 'Level2.json', 'Level3.json'].map((path) => texts(workspace.backups(path)))).toEqual(
    [[level('b')], [], [level('a2'), level('a')]],
  );
});

test('every deleted level is kept, and is found from its own folder too', () => {
  const { change, open, folder, workspace } = opened({
    'x/Level1.json': level('a'),
    'Level1.json': level('top'),
  });
  change(['x/Level1.json', null]);
  change([null, 'x/Level1.json', level('b')]);
  change(['x/Level1.json', null], ['Level1.json', null]);
  expect(workspace.deletedLevels()).toHaveLength(3);
  expect(open(join(folder, 'x')).workspace.deletedLevels()).toMatchObject([
    { path: 'Level1.json', text: level('b') },
    { path: 'Level1.json', text: level('a') },
  ]);
});

test('a restored level takes its versions to any path, and leaves the deleted list', () => {
  const { change, save, workspace, list } = opened({ 'Level1.json': level('a') });
  save('Level1.json', level('a2'));
  change(['Level1.json', null]);
  change([null, 'Level1.json', level('new')]);
  const [{ id }] = workspace.deletedLevels();
  const restore = (path) => workspace.commit([{ to: { path, text: level('a3') }, restores: id }]);
  expect(restore('Level1.json').status).toBe('conflict');
  expect(workspace.deletedLevels()).toHaveLength(1);
  expect(restore('Level2.json').status).toBe('done');
  expect(texts(workspace.backups('Level2.json'))).toEqual([level('a2'), level('a')]);
  expect([workspace.deletedLevels(), workspace.backups('Level1.json')]).toEqual([[], []]);
  expect(() => restore('Level3.json')).toThrow('no longer among the deleted levels');
  expect(list()).toEqual(['Level1.json', 'Level2.json']);
});

test('a level that is removed from outside keeps its versions when saved again, or is listed as deleted when replaced', () => {
  const { change, save, remove, workspace } = opened({ 'Level1.json': levelWithId(1) });
  save('Level1.json', levelWithId(1, 'second'));
  remove('Level1.json');
  change([null, 'Level1.json', levelWithId(1, 'third')]);
  expect(texts(workspace.backups('Level1.json'))).toEqual([levelWithId(1, 'second'), levelWithId(1)]);
  remove('Level1.json');
  change([null, 'Level1.json', levelWithId(2)]);
  expect(workspace.backups('Level1.json')).toEqual([]);
  expect(texts(workspace.deletedLevels())).toEqual([levelWithId(1, 'third')]);
});
