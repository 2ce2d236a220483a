// The real workspace on a stand-in for node:fs, which behaves as the disks of macOS and Windows are documented to.
import fs from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { firstFolder } from '../../workspace/first-folder';
import { writeOutput } from '../../workspace/output';
import { level, onDisk, opened, texts } from './opened';

const disk = vi.hoisted(() => ({ ignoresCase: false, isRamDisk: false, refuses: null, watched: [] }));
afterEach(() => Object.assign(disk, { ignoresCase: false, isRamDisk: false, refuses: null, watched: [] }));

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  const fail = (code) => {
    throw Object.assign(new Error(code), { code });
  };
  const trueCase = (path) => {
    if (!disk.ignoresCase || typeof path !== 'string' || real.existsSync(path)) return path;
    const parent = trueCase(dirname(path));
    const names = real.existsSync(parent) ? real.readdirSync(parent) : [];
    return join(
      parent,
      names.find((name) => name.toLowerCase() === basename(path).toLowerCase()) ?? basename(path),
    );
  };
  const onDisk =
    (name) =>
    (path, ...rest) => {
      const code = disk.refuses?.(name, String(path), String(rest[0]));
      return code ? fail(code) : real[name](trueCase(path), ...rest);
    };
  const names =
    'accessSync existsSync lstatSync mkdirSync readdirSync readFileSync rmSync statSync writeFileSync';
  const standIn = {
    ...real,
    ...Object.fromEntries(names.split(' ').map((name) => [name, onDisk(name)])),
    // A rename over another file keeps that file's spelling; a rename of a file to its own name changes the spelling.
    renameSync: (from, to) => onDisk('renameSync')(from, trueCase(to) === trueCase(from) ? to : trueCase(to)),
    // Node's own way keeps the case that it was given.
    realpathSync: Object.assign(
      (path) => (disk.ignoresCase && real.realpathSync(trueCase(path)) ? path : real.realpathSync(path)),
      {
        native: (path) => (disk.isRamDisk ? fail('EISDIR') : real.realpathSync.native(trueCase(path))),
      },
    ),
    watch: (path, options, listener) => {
      disk.watched.push({ path, options, listener });
      return {
        on() {
          return this;
        },
        close() {},
      };
    },
  };
  return { ...standIn, default: standIn };
});

describe.each([false, true])('on a disk that ignores case (a RAM disk: %s)', (isRamDisk) => {
  function openedThere(files) {
    const made = onDisk({ files });
    Object.assign(disk, { ignoresCase: true, isRamDisk });
    return { ...made, ...made.open() };
  }

  test('a rename may change only the case of a name, with or without a new text', () => {
    const { change, contents, workspace } = openedThere({ 'level1.json': level('a') });
    change(['level1.json', 'Level1.json', level('b')]);
    expect(contents()).toEqual({ 'Level1.json': level('b') });
    change(['Level1.json', 'LEVEL1.json']);
    expect(contents()).toEqual({ 'LEVEL1.json': level('b') });
    expect(texts(workspace.backups('LEVEL1.json'))).toEqual([level('a')]);
  });

  test('a reorder may give a level the name that another gives up, in another case', () => {
    const { change, contents } = openedThere({ 'level1.json': level('a'), 'Level2.json': level('b') });
    change(['level1.json', 'Level2.json'], ['Level2.json', 'Level1.json']);
    expect(contents()).toEqual({ 'Level1.json': level('b'), 'Level2.json': level('a') });
  });

  test('a change of case that fails is undone', () => {
    const { change, contents, folder } = openedThere({ 'level1.json': level('a') });
    disk.refuses = (call, from) =>
      call === 'renameSync' && from.startsWith(join(folder, '.parlour')) && 'EIO';
    expect(() => change(['level1.json', 'Level1.json', level('b')])).toThrow('Cannot save Level1.json');
    expect(contents()).toEqual({ 'level1.json': level('a') });
  });

  test('neither a new level nor an export replaces a level whose name has another case', () => {
    const { change, contents, workspace } = openedThere({ 'a/intro.json': level('a') });
    expect(change([null, 'a/Intro.json', level('b')])).toMatchObject({
      path: 'a/intro.json',
      takenBy: 'level',
    });
    const file = { path: 'Intro.json', content: '', encoding: 'utf8' as const };
    expect(() => workspace.writeOutput('A', [file], true)).toThrow('would change the campaign');
    expect(contents()).toEqual({ 'a/intro.json': level('a') });
  });
});

test('on Windows one watcher serves the whole folder, so that those in it can be renamed', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  const { folder, write, events } = opened({ 'a/b/Level1.json': level(1) });
  expect(disk.watched).toMatchObject([{ path: folder, options: { recursive: true } }]);
  write('a/b/Level1.json', level(2));
  disk.watched[0].listener('change', 'a\\b\\Level1.json');
  await expect.poll(() => events).toMatchObject([{ changed: [{ path: 'a/b/Level1.json' }] }]);
});

test('a deletion waits for a virus scanner', () => {
  const { change, list, folder } = opened({ 'Level1.json': level(1) });
  let refusals = 2;
  disk.refuses = (call, path) => call === 'rmSync' && path.startsWith(folder) && refusals-- > 0 && 'EBUSY';
  expect([change(['Level1.json', null]).status, list()]).toEqual(['done', []]);
});

test('an export that fails half way is undone', () => {
  const { folder, contents } = onDisk({ files: { a: 'old' } });
  disk.refuses = (call, _, to) => call === 'renameSync' && to === join(folder, 'c') && 'EIO';
  const files = ['a', 'b', 'c'].map((path) => ({ path, content: 'new', encoding: 'utf8' as const }));
  expect(() => writeOutput(folder, files, true)).toThrow(`Cannot write ${join(folder, 'c')}`);
  expect(contents()).toEqual({ a: 'old' });
});

test.runIf(process.platform === 'linux')(
  'the samples go to the data folder if Documents is closed to Parlour',
  () => {
    const { folder, open } = onDisk({
      files: { 'sample-levels/Level1.json': level(1), 'home/Documents/letter': '' },
    });
    const [home, documents] = [join(folder, 'home'), join(folder, 'home/Documents')];
    for (const [name, value] of Object.entries({ HOME: home, PARLOUR_DATA: '', XDG_DATA_HOME: '' }))
      vi.stubEnv(name, value);
    const deny = (call, path) => /mkdir|readdir/.test(call) && path.startsWith(documents + sep) && 'EPERM';
    const inData = join(home, '.local/share/parlour/Samples');
    disk.refuses = deny;
    expect([firstFolder(folder), fs.readdirSync(inData)]).toEqual([inData, ['Level1.json']]);
    disk.refuses = null;
    expect(open(firstFolder(folder)).project.folder).toBe(join(documents, 'Parlour Samples'));
    disk.refuses = deny;
    expect(firstFolder(folder)).toBe(inData);
  },
);
