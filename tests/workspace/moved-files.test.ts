import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { followMovedFiles } from '../../workspace/moved-files';
import { levelWithId, opened, texts } from './opened';

/** Level 1 has a saved version and unsaved edits, level 2 a saved version, and level 3 is deleted. */
function workedOn() {
  const disk = opened(Object.fromEntries([1, 2, 3].map((id) => [`a/Level${id}.json`, levelWithId(id)])));
  const [{ version }] = disk.save('a/Level1.json', levelWithId(1, 'saved')).files;
  disk.save('a/Level2.json', levelWithId(2, 'saved'));
  disk.change(['a/Level3.json', null]);
  disk.workspace.keepDraft({
    formatVersion: 1,
    path: 'a/Level1.json',
    text: levelWithId(1, 'edited'),
    base: version,
  });
  const workIn = (folder, path = 'a/Level1.json') => {
    const { project, workspace } = disk.open(folder);
    return [project.drafts, workspace.backups(path), workspace.deletedLevels()].flatMap(texts);
  };
  const rename = (from, to) => renameSync(join(disk.folder, from), join(disk.folder, to));
  return { ...disk, workIn, rename, elsewhere: join(disk.base, 'elsewhere') };
}

const ALL_WORK = [levelWithId(1, 'edited'), levelWithId(1), levelWithId(3)];

/** Leaves only what the first release kept. */
function asFirstRelease(data) {
  rmSync(join(data, 'folders'), { recursive: true });
  for (const name of readdirSync(join(data, 'histories'))) {
    const { file, history } = JSON.parse(readFileSync(join(data, 'histories', name), 'utf8'));
    writeFileSync(join(data, 'histories', name), JSON.stringify({ file, history }));
  }
}

describe('recovery copies, saved versions and deleted levels', () => {
  test.each([false, true])('follow a moved folder, once (from the first release: %s)', (released) => {
    const { folder, data, elsewhere, workIn, open } = workedOn();
    if (released) asFirstRelease(data);
    renameSync(folder, elsewhere);
    const known = released ? 'is not there any more' : 'has moved';
    expect(open(elsewhere).project.notices).toEqual([expect.stringContaining(`${folder} ${known}`)]);
    expect([workIn(elsewhere), open(elsewhere).project.notices]).toEqual([ALL_WORK, []]);
  });

  test('stay with the original of a copy, until that is gone, as in a move to another disk', () => {
    const { folder, elsewhere, workIn } = workedOn();
    cpSync(folder, elsewhere, { recursive: true });
    expect([workIn(elsewhere), workIn(folder)]).toEqual([[], ALL_WORK]);
    rmSync(folder, { recursive: true });
    expect(workIn(elsewhere)).toEqual(ALL_WORK);
  });

  test('are not said to have moved when their folder was deleted, and its levels are put in another', () => {
    const { folder, elsewhere, write } = workedOn();
    rmSync(folder, { recursive: true });
    for (const id of [1, 2]) write(`../elsewhere/Level${id}.json`, levelWithId(id));
    expect(followMovedFiles(elsewhere)).toEqual([
      expect.stringContaining(`${join(folder, 'a')} is not there any more, and ${elsewhere} has levels with`),
    ]);
  });

  test("follow a campaign's folder that is renamed inside the project", () => {
    const { folder, rename, workIn } = workedOn();
    rename('a', 'b');
    expect(workIn(folder, 'b/Level1.json')).toEqual(ALL_WORK);
  });

  test('follow a campaign that is opened before the rest of its moved project', () => {
    const { folder, elsewhere, workIn } = workedOn();
    renameSync(folder, elsewhere);
    expect([workIn(join(elsewhere, 'a'), 'Level1.json'), workIn(elsewhere)]).toEqual([ALL_WORK, ALL_WORK]);
  });

  test('do not go to another project that has one of the levels', () => {
    const { folder, elsewhere, workIn, write } = workedOn();
    write('../elsewhere/a/Level1.json', levelWithId(7));
    write('../elsewhere/a/Level2.json', levelWithId(2));
    rmSync(folder, { recursive: true });
    expect(workIn(elsewhere)).toEqual([]);
  });
});

describe('the saved versions of a level that is renamed from outside', () => {
  test('follow it while the studio is open, and not to a copy or to the next level at its old path', () => {
    const { workspace, rename, write } = workedOn();
    rename('a/Level1.json', 'intro.json');
    write('a/Level1.json', levelWithId(7));
    write('a/copy.json', levelWithId(2, 'saved'));
    workspace.reportChanges();
    const paths = ['intro.json', 'a/Level1.json', 'a/Level2.json', 'a/copy.json'];
    expect(paths.map((path) => texts(workspace.backups(path)))).toEqual([
      [levelWithId(1)],
      [],
      [levelWithId(2)],
      [],
    ]);
  });

  test('follow it through a swap, on the command line too', () => {
    const { workspace, rename, folder, data } = workedOn();
    asFirstRelease(data);
    rename('a/Level1.json', 'aside');
    rename('a/Level2.json', 'a/Level1.json');
    rename('aside', 'a/Level2.json');
    followMovedFiles(join(folder, 'a'));
    expect([1, 2].flatMap((n) => texts(workspace.backups(`a/Level${n}.json`)))).toEqual([
      levelWithId(2),
      levelWithId(1),
    ]);
  });

  test('follow it over another level, which is then listed as deleted', () => {
    const { open, rename } = workedOn();
    rename('a/Level1.json', 'a/Level2.json');
    const { workspace } = open();
    expect(texts(workspace.backups('a/Level2.json'))).toEqual([levelWithId(1)]);
    expect(texts(workspace.deletedLevels())).toContain(levelWithId(2, 'saved'));
  });
});
