import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeOutput } from '../../workspace/output';
import { level, onDisk, opened, POSIX } from './opened';

const text = (path, content = 'new') => ({ path, content, encoding: 'utf8' as const });

test('text and bytes are written, and folders made', () => {
  const { folder, read } = onDisk();
  const files = [text('a/b.json', 'é'), { path: 'c.png', content: 'AP8=', encoding: 'base64' as const }];
  expect(writeOutput(join(folder, 'out'), files, false)).toEqual({ inTheWay: [] });
  expect([read('out/a/b.json'), [...readFileSync(join(folder, 'out/c.png'))]]).toEqual(['é', [0, 255]]);
});

test('other content is listed and nothing written, unless it may be overwritten', () => {
  const { folder, contents } = onDisk({ files: { same: 'new', other: 'old' } });
  const files = [text('fresh'), text('same'), text('other')];
  expect(writeOutput(folder, files, false)).toEqual({ inTheWay: ['other'] });
  expect(contents()).toEqual({ same: 'new', other: 'old' });
  expect(writeOutput(folder, files, true)).toEqual({ inTheWay: [] });
  expect(contents()).toEqual({ fresh: 'new', same: 'new', other: 'new' });
});

test('one file that cannot be written keeps all from it', () => {
  const { folder, contents } = onDisk({ files: { 'taken/x': 'old' } });
  expect(() => writeOutput(folder, [text('fresh'), text('taken')], true)).toThrow('taken: it is a folder');
  expect(contents()).toEqual({ 'taken/x': 'old' });
});

test('nothing is written outside the folder', () => {
  const { base, folder, list } = onDisk();
  if (POSIX) symlinkSync('../data', join(folder, 'link'));
  for (const path of [
    '../x',
    'a/../../x',
    '..\\x',
    join(base, 'x'),
    '',
    ...(POSIX ? ['link', 'link/x'] : []),
  ])
    expect(() => writeOutput(folder, [text('fine'), text(path)], true)).toThrow(`Cannot write ${path} into`);
  expect([list(), readdirSync(base)]).toEqual([[], ['levels']]);
});

test('an export never replaces or adds to the levels of the opened folder', () => {
  const files = { 'a/intro.json': level(1), 'a/campaign.json': '{}', 'a/notes.json': '{}' };
  const { workspace, contents } = opened(files);
  for (const file of [text('intro.json'), text('INTRO.json'), text('campaign.json'), text('Level1.json')])
    for (const overwrite of [false, true])
      expect(() => workspace.writeOutput('a', [text('index.ts'), file], overwrite)).toThrow(
        'would change the campaign',
      );
  expect(contents()).toEqual(files);
  const harmless = [
    text('notes.json'),
    text('a.bundle.json', `{ "levels": [${level(1)}] }`),
    text('Level1.png'),
  ];
  expect(workspace.writeOutput('a', harmless, true)).toEqual({ inTheWay: [] });
});

test('an export clears what a killed one left in its folder', () => {
  const { folder, list } = onDisk({ files: { [`.parlour-${process.pid}-0123456789ab.tmp`]: '' } });
  writeOutput(folder, [text('fresh')], false);
  expect(list()).toEqual(['fresh']);
});
