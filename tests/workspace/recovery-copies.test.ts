import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../folders';
import { level, opened } from './opened';

const copy = (path, text = '{ "not JSON') => ({ formatVersion: 1 as const, path, text, base: null });

test('a recovery copy comes back, from any folder above its file, until it is dropped, and touches no project file', () => {
  const files = { 'x/Level1.json': level(1), 'y/Level1.json': level(1) };
  const { workspace, open, folder, contents } = opened(files);
  workspace.keepDraft(copy('x/Level1.json', 'earlier'));
  workspace.keepDraft(copy('x/Level1.json'));
  expect(open().project.drafts).toEqual([copy('x/Level1.json')]);
  expect(open(join(folder, 'x')).project.drafts).toEqual([copy('Level1.json')]);
  expect(open(join(folder, 'y')).project.drafts).toEqual([]);
  expect(contents()).toEqual(files);
  workspace.dropDraft('x/Level1.json');
  expect(open().project.drafts).toEqual([]);
});

test('a recovery copy that equals its file is not offered', () => {
  const { workspace } = opened({ 'Level1.json': level(1) });
  workspace.keepDraft(copy('Level1.json', level(1)));
  expect(workspace.project().drafts).toEqual([]);
});

test('a file with a copy is opened even if it no longer looks like a level', () => {
  const { workspace, write, open } = opened({ 'intro.json': level(1) });
  workspace.keepDraft(copy('intro.json'));
  write('intro.json', '');
  expect(open().project.files).toMatchObject([{ path: 'intro.json' }]);
});

test('the frozen copy opens, and a newer or damaged one is left alone with a notice', () => {
  const { workspace, data, folder } = opened();
  workspace.keepDraft(copy('Level1.json'));
  const file = join(data, 'drafts', readdirSync(join(data, 'drafts'))[0]);
  const frozen = JSON.parse(readFileSync(join(ROOT, 'tests/fixtures/format-1/recovery-draft.json'), 'utf8'));
  writeFileSync(file, JSON.stringify({ ...frozen, path: join(folder, 'Level1.json') }));
  expect(workspace.project().drafts).toEqual([{ ...frozen, path: 'Level1.json' }]);
  for (const text of [JSON.stringify({ ...frozen, formatVersion: 2 }), '{']) {
    writeFileSync(file, text);
    expect(workspace.project()).toMatchObject({ drafts: [], notices: [expect.stringContaining(file)] });
    expect(readFileSync(file, 'utf8')).toBe(text);
  }
});
