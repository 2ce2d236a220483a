import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CALL_NAMES } from '../../core/host/wire';
import { answer } from '../../workspace/calls';
import { firstFolder } from '../../workspace/first-folder';
import { level, onDisk, opened } from './opened';

test('everything works under names with spaces, accents, Cyrillic and Chinese', async () => {
  const name = 'Mes créations Уровни 关卡 100% #1';
  const [path, renamed] = [`${name}/é Ж 一.json`, `${name}/ü Я 二.json`];
  const { project, workspace, change, write, events, read } = opened({ [path]: level('Привет') }, { name });
  expect(project).toMatchObject({ name, files: [{ path, text: level('Привет') }] });
  change([path, renamed, level('你好')]);
  expect(read(renamed)).toBe(level('你好'));
  expect(workspace.backups(renamed)).toMatchObject([{ text: level('Привет') }]);
  workspace.keepDraft({ formatVersion: 1, path: renamed, text: '草稿', base: null });
  expect(workspace.project().drafts).toMatchObject([{ path: renamed, text: '草稿' }]);
  write(path, level('again'));
  await expect.poll(() => events, { timeout: 20_000 }).toMatchObject([{ changed: [{ path }] }]);
});

test('a folder that cannot be opened leaves the present one open', () => {
  const { workspace, folder } = opened();
  expect(() => workspace.openFolder('absent')).toThrow(
    `Cannot open ${join(folder, 'absent')}: it does not exist.`,
  );
  expect(workspace.project().folder).toBe(folder);
});

test('the picker lists folders only, in natural order', () => {
  const { workspace, folder, base } = opened({ 'w10/a': '', 'w2/a': '', '.git/a': '', file: '' });
  const folders = ['w2', 'w10'].map((name) => ({ name, folder: join(folder, name) }));
  expect(workspace.listFolders(folder)).toEqual({ folder, parent: base, folders });
});

test('recent folders are newest first, without repeats or missing ones', () => {
  const { workspace, folder, remove } = opened({ 'a/x': '', 'b/x': '' });
  for (const name of ['a', 'b', '', 'a']) workspace.openFolder(join(folder, name));
  remove('b');
  expect(workspace.recentFolders()).toEqual([join(folder, 'a'), folder]);
});

test('preferences last, and a damaged file of them is no obstacle', () => {
  const { workspace, open, data } = opened();
  writeFileSync(join(data, 'preferences.json'), '{ "lay');
  workspace.setPreference('layout', { left: 20 });
  workspace.setPreference('theme', 'dark');
  workspace.setPreference('theme', null);
  expect(open().workspace.preferences()).toEqual({ layout: { left: 20 } });
});

test('the samples are copied once and never overwritten; later the last folder is opened', () => {
  const {
    folder: installation,
    data,
    open,
  } = onDisk({ files: { 'sample-levels/diner/Level1.json': level(1) } });
  const samples = firstFolder(installation);
  const file = join(samples, 'diner/Level1.json');
  expect([samples, readFileSync(file, 'utf8')]).toEqual([join(data, 'Samples'), level(1)]);
  writeFileSync(file, level('mine'));
  expect([firstFolder(installation), readFileSync(file, 'utf8')]).toEqual([samples, level('mine')]);
  open();
  expect(firstFolder(installation)).toBe(installation);
  rmSync(installation, { recursive: true });
  expect(firstFolder(installation)).toBe(samples);
});

test.each([
  ['close', [], 'no such call'],
  ['constructor', [], 'no such call'],
  ['project', undefined, 'must be array'],
  ['openFolder', [], 'fewer than 1'],
  ['openFolder', [7], 'must be string'],
  ['commit', [[{ to: { path: 'Level1.json' } }]], "property 'text'"],
  ['commit', [[{ from: { path: 'Level1.json' } }]], "property 'version'"],
  ['keepDraft', [{ formatVersion: 2, path: 'Level1.json', text: '', base: null }], 'formatVersion'],
  ['keepDraft', [{ formatVersion: 1, path: '../Level1.json', text: '', base: null }], 'not a path inside'],
  ['backups', ['../Level1.json'], 'not a path inside'],
  ['writeOutput', ['out', [{ path: 'a', content: '', encoding: 'hex' }], true], 'encoding'],
])('the call %s with %j is refused', async (name, args, cause) => {
  const { workspace, list } = opened();
  expect(await answer(workspace, CALL_NAMES, { name, args })).toEqual({
    error: expect.stringContaining(cause),
  });
  expect(list()).toEqual([]);
});

test('the picker makes a folder, unless its name is bad or taken or its parent is missing', () => {
  const { workspace, folder } = opened({ 'diner/a': '' });
  expect(workspace.makeFolder(folder, 'Café')).toBe(join(folder, 'Café'));
  for (const name of ['diner', 'Diner'])
    expect(() => workspace.makeFolder(folder, name)).toThrow('that name is taken');
  expect(() => workspace.makeFolder(folder, '../up')).toThrow('a name cannot hold "/"');
  expect(() => workspace.makeFolder('absent', 'new')).toThrow('it does not exist');
  expect(workspace.listFolders(folder).folders.map(({ name }) => name)).toEqual(['Café', 'diner']);
});
