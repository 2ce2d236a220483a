import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { level, onDisk, opened, POSIX } from './opened';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  const spied = { ...real, renameSync: vi.fn(real.renameSync), writeFileSync: vi.fn(real.writeFileSync) };
  return { ...spied, real, default: { ...spied, real } };
});
const { real } = fs as typeof fs & { real: typeof fs };
afterEach(() => vi.resetAllMocks());

const THREE = { 'Level1.json': level('a'), 'Level2.json': level('b'), 'Level3.json': level('c') };
const ROTATION = [
  ['Level1.json', 'Level2.json'],
  ['Level2.json', 'Level3.json'],
  ['Level3.json', 'Level1.json'],
];

/** Makes the system refuse the calls that `when` picks by their paths. Root cannot be refused in any other way. */
function refuse(call: 'renameSync' | 'writeFileSync', code, when) {
  vi.mocked(fs[call]).mockImplementation((...args) => {
    if (when(...args.map(String))) throw Object.assign(new Error(code), { code });
    return real[call](...args);
  });
}

test('one change can save, add, rename and delete', () => {
  const { change, contents, open } = opened(THREE);
  const result = change(
    ['Level1.json', 'Level1.json', level('edited')],
    ['Level2.json', 'Level7.json'],
    ['Level3.json', null],
    [null, 'new/deep/Level1.json', level('new')],
  );
  expect(contents()).toEqual({
    'Level1.json': level('edited'),
    'Level7.json': level('b'),
    'new/deep/Level1.json': level('new'),
  });
  expect(result).toEqual({ status: 'done', files: open().project.files });
});

test('renames may swap names', () => {
  const { change, contents } = opened(THREE);
  change(...ROTATION);
  expect(contents()).toEqual({
    'Level1.json': level('c'),
    'Level2.json': level('a'),
    'Level3.json': level('b'),
  });
});

test('a rename that changes only the case of a name keeps the level', () => {
  const { change, contents } = opened({ 'level1.json': level('a') });
  expect(change(['level1.json', 'Level1.json', level('b')]).status).toBe('done');
  expect(contents()).toEqual({ 'Level1.json': level('b') });
});

test('saving the same text does not touch the file', () => {
  const { folder, save } = opened(THREE);
  const before = fs.statSync(join(folder, 'Level1.json'));
  expect(save('Level1.json', level('a')).status).toBe('done');
  expect(fs.statSync(join(folder, 'Level1.json'))).toMatchObject({
    ino: before.ino,
    mtimeMs: before.mtimeMs,
  });
});

test.runIf(POSIX)('a file keeps its mode, through a rename too', () => {
  const { folder, change } = opened(THREE);
  fs.chmodSync(join(folder, 'Level1.json'), 0o600);
  fs.chmodSync(join(folder, 'Level2.json'), 0o666);
  change(['Level1.json', 'Level1.json', level('x')], ['Level2.json', 'Level9.json']);
  const modes = ['Level1.json', 'Level9.json'].map((path) => fs.statSync(join(folder, path)).mode & 0o777);
  expect(modes).toEqual([0o600, 0o666]);
});

describe('a change that Parlour has not seen is never overwritten', () => {
  test('a changed file', () => {
    const { write, change, contents } = opened(THREE);
    write('Level3.json', level('theirs'));
    const current = { text: level('theirs') };
    expect(change(...ROTATION)).toMatchObject({ status: 'conflict', path: 'Level3.json', current });
    expect(change(['Level3.json', null]).status).toBe('conflict');
    expect(contents()).toEqual({ ...THREE, 'Level3.json': level('theirs') });
  });

  test('a removed file', () => {
    const { remove, save } = opened(THREE);
    remove('Level1.json');
    expect(save('Level1.json', level('x'))).toEqual({
      status: 'conflict',
      path: 'Level1.json',
      current: null,
    });
  });

  test('a file in the way of a new one or a rename', () => {
    const { change, contents } = opened(THREE);
    expect(change([null, 'Level2.json', level('x')]).status).toBe('conflict');
    expect(change(['Level1.json', 'Level2.json']).status).toBe('conflict');
    expect(contents()).toEqual(THREE);
  });

  test('a file changed while the save is being flushed', () => {
    const { folder, save, contents } = opened(THREE);
    vi.mocked(fs.writeFileSync).mockImplementationOnce((...args) => {
      real.writeFileSync(join(folder, 'Level1.json'), level('theirs'));
      real.writeFileSync(...args);
    });
    expect(save('Level1.json', level('mine')).status).toBe('conflict');
    expect(contents()).toEqual({ ...THREE, 'Level1.json': level('theirs') });
  });
});

describe('a failure names the file and leaves every file as it was', () => {
  test('a read-only file, even for root', () => {
    const { folder, change, contents } = opened(THREE);
    fs.chmodSync(join(folder, 'Level3.json'), 0o444);
    expect(() => change(...ROTATION)).toThrow('Cannot save Level3.json: it is read-only.');
    expect(() => change(['Level3.json', null])).toThrow('Cannot remove Level3.json: it is read-only.');
    expect(contents()).toEqual(THREE);
  });

  test('a file that is locked when its turn comes', () => {
    const { change, contents, open, workspace } = opened(THREE);
    refuse('renameSync', 'EBUSY', (_, to) => to.endsWith('Level1.json'));
    expect(() => change([null, 'Level4.json', level('d')], ...ROTATION)).toThrow(
      'Cannot save Level1.json: another program has locked it.',
    );
    expect(() => change(['Level1.json', null], ['Level2.json', 'Level1.json'])).toThrow('locked');
    vi.resetAllMocks();
    expect([open().project.notices, workspace.deletedLevels()]).toEqual([[], []]);
    expect(contents()).toEqual(THREE);
  });

  test('a disk that fills up', () => {
    const { change, contents } = opened(THREE);
    refuse('writeFileSync', 'ENOSPC', (_, text) => text === level('b'));
    expect(() => change(...ROTATION)).toThrow('Cannot save Level3.json: the disk is full.');
    expect(contents()).toEqual(THREE);
  });

  test('a text past the limit, or a file named twice', () => {
    const { change, save, contents } = opened(THREE);
    expect(() => save('Level1.json', 'é'.repeat(2_500_001))).toThrow(/Level1.json.*limit of 5 MB/);
    expect(() => change(['Level1.json', 'Level4.json'], ['Level2.json', 'Level4.json'])).toThrow(
      /Level4.json.*twice/,
    );
    expect(contents()).toEqual(THREE);
  });
});

test('a change that can be neither made nor undone is finished on the next open', () => {
  const { change, contents, open, folder } = opened(THREE);
  let renames = 0;
  refuse('renameSync', 'EIO', (_, to) => to.startsWith(folder) && ++renames > 1);
  expect(() => change(...ROTATION)).toThrow('Cannot put back Level2.json');
  vi.resetAllMocks();
  expect(open().project.notices).toEqual([expect.stringContaining('has been finished')]);
  expect(Object.values(contents())).toEqual([level('c'), level('a'), level('b')]);
});

test('without a data folder a save goes ahead, but a deletion or a reorder does not', () => {
  const { data, open, contents } = onDisk({ files: THREE });
  fs.writeFileSync(data, 'a file where the folder should be');
  const { save, change } = open();
  expect(save('Level1.json', level('x')).status).toBe('done');
  expect(() => change(['Level2.json', null])).toThrow(`Cannot keep a copy of Level2.json in ${data}`);
  expect(() => change(...ROTATION)).toThrow(data);
  expect(contents()).toEqual({ ...THREE, 'Level1.json': level('x') });
});

test.each(['../Level1.json', 'a/../../Level1.json', '..\\Level1.json', '.git/x.json', 'run.sh', 'a\0.json'])(
  'the path %j is refused',
  (path) => {
    const { change, base, list } = opened();
    expect(() => change([null, path, level(1)])).toThrow(`Cannot save ${path}`);
    expect([list(), fs.readdirSync(base).sort()]).toEqual([[], ['data', 'levels']]);
  },
);

test.runIf(POSIX)('a save follows a link inside the folder, and none out of it', () => {
  const { base, folder, open, read } = onDisk({ files: { 'store/a.txt': level('a') } });
  fs.mkdirSync(join(base, 'outside'));
  fs.writeFileSync(join(base, 'outside/Level1.json'), level('outside'));
  fs.symlinkSync('store/a.txt', join(folder, 'Level1.json'));
  fs.symlinkSync('../outside/Level1.json', join(folder, 'Level2.json'));
  fs.symlinkSync('../outside/absent.json', join(folder, 'Level3.json'));
  fs.symlinkSync('../outside', join(folder, 'out'));
  const { save, change } = open();
  save('Level1.json', level('b'));
  expect([read('store/a.txt'), fs.lstatSync(join(folder, 'Level1.json')).isSymbolicLink()]).toEqual([
    level('b'),
    true,
  ]);
  expect(() => save('Level2.json', level('x'))).toThrow('out of the folder');
  for (const path of ['Level3.json', 'out/new/Level5.json', join(base, 'outside/Level5.json')])
    expect(() => change([null, path, level('x')])).toThrow(`Cannot save ${path}`);
  expect(fs.readdirSync(join(base, 'outside'))).toEqual(['Level1.json']);
  expect(fs.readFileSync(join(base, 'outside/Level1.json'), 'utf8')).toBe(level('outside'));
});

test('a taken name says what has taken it, and a file that is no level does not become one', () => {
  const { change, write, workspace } = opened({
    ...THREE,
    'notes.json': '{}',
    'intro.json': level('i'),
    'diner/campaign.json': '{}',
  });
  const onto = (path) => change(['Level1.json', path]);
  write('Level4.json', level('unseen'));
  expect(onto('notes.json')).toMatchObject({ path: 'notes.json', takenBy: 'other' });
  expect(onto('Level4.json')).toMatchObject({ path: 'Level4.json', takenBy: 'level' });
  expect(onto('NOTES.json')).toMatchObject({ path: 'notes.json', takenBy: 'other' });
  expect(onto('level2.json')).toMatchObject({ path: 'Level2.json', takenBy: 'level' });
  expect(onto('Diner/Level1.json')).toMatchObject({ path: 'diner', takenBy: 'other' });
  expect(() => change([null, 'a.json', level(1)], [null, 'A.json', level(2)])).toThrow('twice');
  // Nor does a file that takes the name of a level that has gone.
  change(['intro.json', null]);
  write('intro.json', '{}');
  expect(onto('intro.json')).toMatchObject({ takenBy: 'other' });
  const paths = workspace.project().files.map(({ path }) => path);
  expect(paths).toEqual([...Object.keys(THREE), 'Level4.json', 'diner/campaign.json']);
});

describe('a file that a virus scanner holds for a moment', () => {
  test.each(['EPERM', 'EACCES', 'EBUSY'])('is saved in spite of %s', (code) => {
    const { save, read, folder } = opened(THREE);
    let refusals = 3;
    refuse('renameSync', code, (_, to) => to.startsWith(folder) && refusals-- > 0);
    expect([save('Level1.json', level('x')).status, read('Level1.json')]).toEqual(['done', level('x')]);
  });

  test('is not overwritten if it was being written', () => {
    const { save, contents, folder } = opened(THREE);
    let refusals = 1;
    refuse('renameSync', 'EPERM', (_, to) => {
      if (!to.startsWith(folder) || refusals-- <= 0) return false;
      real.writeFileSync(to, level('theirs'));
      return true;
    });
    expect(() => save('Level1.json', level('x'))).toThrow('another program has just changed it');
    expect(contents()).toEqual({ ...THREE, 'Level1.json': level('theirs') });
  });
});
