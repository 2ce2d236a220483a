import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../folders';
import { level, onDisk, opened, POSIX } from './opened';

const paths = (project) => project.files.map(({ path }) => path);

test('a level is known by its name or its keys, in and below the folder', () => {
  const bundle = `{ "levels": [${level(1)}] }`;
  const { project } = opened({
    'Level10.json': 'not even JSON',
    'Level2.json': level(2),
    'campaign.json': '{}',
    'intro.json': `\uFEFF${level('intro')}`,
    'with a list.JSON': '{ "levels": [], "map": [], "player": {} }',
    'broken.json': '{ "map": [], "player": {}, }',
    'more/Level1.json': level(1),
    'package.json': '{ "name": "game" }',
    'settings.json': '{ "keys": { "map": "M", "player": "P" } }',
    'bundle.json': bundle,
    'Levels.json': bundle,
    'cut bundle.json': bundle.slice(0, -3),
    'Level3.json.orig': level(3),
    '._Level2.json': 'what macOS leaves on other disks',
    '.git/Level1.json': level(1),
    'node_modules/game/Level1.json': level(1),
  });
  expect(paths(project)).toEqual([
    'broken.json',
    'campaign.json',
    'intro.json',
    'Level2.json',
    'Level10.json',
    'with a list.JSON',
    'more/Level1.json',
  ]);
  expect(project.notices).toEqual([]);
});

test('a file that the user named is a level whatever it is, and can be saved', () => {
  const { folder, open, read } = onDisk({ files: { 'notes.txt': '{}', 'Level1.json': level(1) } });
  const { project, save } = open(join(folder, 'notes.txt'));
  expect(project).toMatchObject({ folder, named: 'notes.txt' });
  expect(paths(project)).toEqual(['Level1.json', 'notes.txt']);
  save('notes.txt', level('new'));
  expect(read('notes.txt')).toBe(level('new'));
});

test('a byte order mark and CRLF come through as they are', () => {
  const text = '\uFEFF{\r\n\t"map": [], "player": {}\r\n}';
  const { project, save, read } = opened({ 'Level1.json': text });
  expect(project.files[0].text).toBe(text);
  save('Level1.json', `${text}\r\n`);
  expect(read('Level1.json')).toBe(`${text}\r\n`);
});

test('a file that cannot be read says why, and keeps no other from opening', () => {
  const { project } = opened({
    'Level1.json': Buffer.from(`\uFEFF${level(1)}`, 'utf16le'),
    'Level2.json': level(2).padEnd(5_000_001),
    'Level3.json': level(3).padEnd(5_000_000),
    'latin.json': Buffer.from(level('café'), 'latin1'),
    'large.json': level(4).padEnd(5_000_001),
    'large data.json': '[]'.padEnd(5_000_001),
  });
  expect(Object.fromEntries(project.files.map((file) => [file.path, file.unreadable]))).toEqual({
    'Level1.json': expect.stringContaining('not UTF-8'),
    'Level2.json': expect.stringContaining('limit of 5 MB'),
    'Level3.json': undefined,
    'latin.json': expect.stringContaining('not UTF-8'),
    'large.json': expect.stringContaining('limit of 5 MB'),
  });
});

test.runIf(POSIX)('links out of the folder, links to folders and pipes are not read', () => {
  const { base, folder, open } = onDisk({ files: { 'store/a.txt': level('inside') } });
  writeFileSync(join(base, 'Level9.json'), level('outside'));
  symlinkSync(join(base, 'Level9.json'), join(folder, 'Level1.json'));
  symlinkSync('store/a.txt', join(folder, 'Level2.json'));
  symlinkSync('nowhere', join(folder, 'Level3.json'));
  symlinkSync(base, join(folder, 'up'));
  execFileSync('mkfifo', [join(folder, 'Level4.json')]);
  expect(open().project.files).toMatchObject([
    { path: 'Level1.json', text: '', unreadable: expect.stringContaining('out of the folder') },
    { path: 'Level2.json', text: level('inside') },
    { path: 'Level3.json', unreadable: expect.stringContaining('does not exist') },
    { path: 'Level4.json', unreadable: 'it is not a regular file' },
  ]);
});

test('a folder opens with 5,000 levels, takes no more, and says so when it has more', () => {
  const files = Object.fromEntries(Array.from({ length: 5000 }, (_, i) => [`Level${i}.json`, '']));
  const { project, workspace, write, change } = opened({ ...files, 'campaign.json': '{}' });
  expect([project.files.length, project.notices]).toEqual([5001, []]);
  expect(() => change([null, 'more/Level1.json', ''])).toThrow('more than the limit of 5000 levels');
  expect(change(['Level0.json', null], [null, 'Level9999.json', '']).status).toBe('done');
  write('Level5000.json', '');
  expect(workspace.project().notices).toEqual([expect.stringContaining('limit of 5000 levels')]);
});

test.each(['puzzles', 'diner'])(
  'a level of the %s samples is still one with any key mistyped',
  (campaign) => {
    const text = readFileSync(join(ROOT, 'sample-levels', campaign, 'Level1.json'), 'utf8');
    const mistyped = Object.keys(JSON.parse(text)).flatMap((key) => [
      [`${key} renamed.json`, text.replace(`"${key}"`, `"${key}x"`)],
      [`${key} unquoted.json`, text.replace(`"${key}"`, `"${key}`)],
    ]);
    const { project } = opened({
      ...Object.fromEntries(mistyped),
      'picture.json': { id: 7, slug: 'hall', title: 'Hall', width: 640, height: 480 },
      'window.json': { title: 'Game', width: 640, height: 480, player: 'Ann' },
      'tiled.json': {
        type: 'map',
        width: 5,
        height: 5,
        layers: [{ id: 1, properties: [{ name: 'player' }] }],
      },
      'bundle.json': `{ "title": "All", "levels": [${text}] }`,
      'cut bundle.json': `{ "title": "All", "levels": [${text}`,
    });
    expect(paths(project).sort()).toEqual(mistyped.map(([name]) => name).sort());
  },
);

test('a scan clears the temporary files of a process that is gone, and no others', () => {
  const temporary = (pid) => `a/.parlour-${pid}-0123456789ab.tmp`;
  const { list } = opened({
    [temporary(spawnSync(process.execPath, ['-v']).pid)]: '',
    [temporary(process.ppid)]: '',
  });
  expect(list()).toEqual([temporary(process.ppid)]);
});
