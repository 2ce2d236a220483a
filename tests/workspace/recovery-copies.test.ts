import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../folders';
import { level, levelWithId, opened, POSIX } from './opened';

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
  open().workspace.dropDraft('x/Level1.json');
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

const keyed = (key, path, text, base = null) => ({ ...copy(path, text), key, base });
const byKey = (copies) => copies.toSorted((a, b) => a.key.localeCompare(b.key));

test('a copy belongs to its document: it moves with its key, and two may have one path', () => {
  const { workspace, open } = opened();
  workspace.keepDraft(keyed('a', 'Level1.json', 'a'));
  workspace.keepDraft(keyed('a', 'Level2.json', 'a moved'));
  workspace.keepDraft(keyed('b', 'Level2.json', 'b'));
  const next = open();
  expect(byKey(next.project.drafts)).toEqual([
    keyed('a', 'Level2.json', 'a moved'),
    keyed('b', 'Level2.json', 'b'),
  ]);
  next.workspace.dropDraft('Level2.json');
  next.workspace.dropDraft('Level1.json', 'a');
  expect(open().project.drafts).toEqual([keyed('b', 'Level2.json', 'b')]);
});

test('broken JSON that was saved does not come back once the file is mended', () => {
  const { workspace, save, write, open, data } = opened({ 'intro.json': level(1) });
  const [{ version }] = save('intro.json', '{ broken').files;
  workspace.keepDraft(keyed('a', 'intro.json', '{ broken', version));
  for (const reload of [open(), open()])
    expect(reload.project).toMatchObject({ drafts: [], files: [{ text: '{ broken' }] });
  write('intro.json', level('mended'));
  expect([open().project.drafts, readdirSync(join(data, 'drafts'))]).toEqual([[], []]);
});

test.runIf(POSIX)('a copy is kept and given even if its file cannot be read', () => {
  const { workspace, write, folder, open } = opened();
  write('Level1.json', Buffer.from([0xff]));
  symlinkSync('nowhere', join(folder, 'Level2.json'));
  const copies = [keyed('a', 'Level1.json', '', 'old'), keyed('b', 'Level2.json', 'edited', 'old')];
  for (const each of copies) workspace.keepDraft(each);
  expect(byKey(open().project.drafts)).toEqual(copies);
});

test("a new level's copy does not make a level of another file at its path", () => {
  const { workspace, open } = opened({ 'notes.json': '{}' });
  workspace.keepDraft(keyed('a', 'notes.json', level(1)));
  expect(open().project).toMatchObject({ files: [], drafts: [{ key: 'a' }] });
});

test('a copy follows its level through a reorder that was made while no page held it', () => {
  const { workspace, project, change, open } = opened({
    'Level1.json': levelWithId(1),
    'Level2.json': levelWithId(2),
  });
  const edited = keyed('a', 'Level1.json', levelWithId(1, 'edited'), project.files[0].version);
  workspace.keepDraft(edited);
  change(['Level1.json', 'Level2.json', levelWithId(1, 'last')], ['Level2.json', 'Level1.json']);
  expect(open().project.drafts).toEqual([{ ...edited, path: 'Level2.json' }]);
});
