import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { closeLevel } from '../../../renderer/studio/files/close';
import { openFolder } from '../../../renderer/studio/files/folder';
import { deleteLevel } from '../../../renderer/studio/files/levels';
import { restoreDeleted, restoreVersion } from '../../../renderer/studio/files/restore';
import { laneText, SECOND } from '../../small-levels';
import { FILE, openAndEdit, openStudio, startStudio, titled } from './driver';

const paths = ({ studio }) => studio.tabs.documents.map(({ path }) => path);

describe('after a crash', () => {
  it('unsaved text comes back, though it is not JSON, and no project file is touched', async () => {
    let user = await openStudio();
    user.type('{ "unfinished": ');
    for (let crashes = 0; crashes < 2; crashes++) {
      expect(await user.copies()).toEqual(['{ "unfinished": ']);
      user.crash();
      user = await startStudio(user);
      expect(user.notices()).toContain('Recovered unsaved edits of Level1.json');
      expect(user.document().text).toBe('{ "unfinished": ');
    }
    expect([user.list(), user.read(FILE)]).toEqual([[FILE], laneText()]);
    user.undo();
    expect([user.document().isUnsaved, await user.copies()]).toEqual([false, []]);
  });

  it('Save does not overwrite a change made to the file in the meantime', async () => {
    const before = await openAndEdit();
    before.crash();
    before.write(FILE, titled('Theirs'));
    const { document, save, question, read } = await startStudio(before);
    expect(document().text).toBe(titled('Mine'));
    void save();
    expect((await question()).diff).toEqual({ before: titled('Theirs'), after: titled('Mine') });
    expect(read(FILE)).toBe(titled('Theirs'));
  });

  it('the tabs are restored', async () => {
    const before = await openStudio({ [FILE]: laneText(), 'Level2.json': laneText(SECOND) });
    before.studio.tabs.open('Level2.json');
    await before.copies();
    before.crash();
    const after = await startStudio(before);
    expect([paths(after), after.document().path]).toEqual([[FILE, 'Level2.json'], 'Level2.json']);
  });
});

describe('closing with unsaved work asks', () => {
  it('for a tab', async () => {
    const user = await openAndEdit();
    const { studio, answer, read, copies } = user;
    await Promise.all([closeLevel(studio, studio.tabs.active), answer('Cancel')]);
    expect(paths(user)).toEqual([FILE]);
    await Promise.all([closeLevel(studio, studio.tabs.active), answer('Discard')]);
    expect([paths(user), read(FILE), await copies()]).toEqual([[], laneText(), []]);
  });

  it("for the desktop app's window", async () => {
    const desktop = { setUnsaved: vi.fn(), close: vi.fn() };
    const { send, answer, read } = await openAndEdit(laneText(), { desktop });
    expect(desktop.setUnsaved).toHaveBeenLastCalledWith(true);
    send({ type: 'closing' });
    await answer('Cancel');
    send({ type: 'closing' });
    await answer('Save');
    await expect.poll(() => desktop.close).toHaveBeenCalledOnce();
    expect(desktop.setUnsaved).toHaveBeenLastCalledWith(false);
    expect(read(FILE)).toBe(titled('Mine'));
  });

  it('for another folder, and the first is then among the recent ones', async () => {
    const user = await openAndEdit();
    const { studio, write, read, base, folder, answer } = user;
    write('../other/Level2.json', laneText(SECOND));
    await Promise.all([openFolder(studio, join(base, 'other')), answer('Save')]);
    expect([paths(user), read(FILE)]).toEqual([['Level2.json'], titled('Mine')]);
    expect(await studio.host.recentFolders()).toEqual([join(base, 'other'), folder]);
    await openFolder(studio, folder);
    expect(user.document().text).toBe(titled('Mine'));
  });
});

it("a tab's state is made once, and disposed with the tab", async () => {
  const { studio } = await openStudio();
  class Part {
    dispose = vi.fn();
  }
  const session = studio.tabs.active;
  const part = session.part(Part);
  expect(session.part(Part)).toBe(part);
  await closeLevel(studio, session);
  expect(part.dispose).toHaveBeenCalledOnce();
  expect(studio.tabs.open(FILE).part(Part)).not.toBe(part);
});

describe('when another program changes the folder', () => {
  it('a clean level reloads, and files come and go', async () => {
    const user = await openStudio();
    const { studio, write, remove, until, document, seeNotice } = user;
    write(FILE, titled('Theirs'));
    write('Level2.json', laneText(SECOND));
    await user.server.look();
    await until(() => document().text === titled('Theirs') && studio.project.files.has('Level2.json'));
    expect(document().isUnsaved).toBe(false);
    remove(FILE);
    await user.server.look();
    await seeNotice('Level1.json was removed');
    expect([paths(user), [...studio.project.files.keys()]]).toEqual([[], ['Level2.json']]);
  });

  it('a level with edits opens no dialog, shows the diff on request, and Save asks again if that was put off', async () => {
    const { studio, server, read, write, question, answer, save, compare } = await openAndEdit();
    const diff = { before: titled('Theirs'), after: titled('Mine') };
    write(FILE, titled('Theirs'));
    await server.look();
    expect(studio.questions.open).toEqual([]);
    void compare();
    expect((await question()).diff).toEqual(diff);
    await answer('Decide later');
    const saved = save();
    expect([(await question()).diff, read(FILE)]).toEqual([diff, titled('Theirs')]);
    await Promise.all([saved, answer('Overwrite with my edits')]);
    expect(read(FILE)).toBe(titled('Mine'));
  });

  it('loading the other version can be undone', async () => {
    const { server, write, compare, answer, until, document, undo } = await openAndEdit();
    write(FILE, titled('Theirs'));
    await server.look();
    void compare();
    await answer('Load the file');
    await until(() => document().text === titled('Theirs'));
    undo();
    expect(document().text).toBe(titled('Mine'));
  });

  it('edits outlive their file', async () => {
    const { server, read, remove, seeNotice, save } = await openAndEdit();
    remove(FILE);
    await server.look();
    await seeNotice('Your edits are kept');
    await save();
    expect(read(FILE)).toBe(titled('Mine'));
  });
});

describe('earlier versions', () => {
  it('can be restored', async () => {
    const { studio, read, list, save, document } = await openAndEdit();
    await save();
    restoreVersion(document(), (await studio.host.backups(FILE)).at(-1));
    await save();
    expect([list(), read(FILE)]).toEqual([[FILE], laneText()]);
  });

  it('include a deleted level', async () => {
    const user = await openStudio();
    const { studio, read, list, question, answer } = user;
    await Promise.all([deleteLevel(studio, studio.tabs.active), answer('Delete')]);
    expect([list(), paths(user)]).toEqual([[], []]);
    const restored = restoreDeleted(studio, (await studio.host.deletedLevels())[0]);
    expect((await question()).diff.after).toBe(laneText());
    await Promise.all([restored, answer('Restore')]);
    expect([paths(user), read(FILE)]).toEqual([[FILE], laneText()]);
  });
});
