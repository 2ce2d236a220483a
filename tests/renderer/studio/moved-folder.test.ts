import { mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openFolder } from '../../../renderer/studio/files/folder';
import { FILE, openAndEdit, titled } from './driver';

async function editAndMove() {
  const user = await openAndEdit();
  const moved = join(user.base, 'moved');
  renameSync(user.folder, moved);
  const savedTitle = () => JSON.parse(readFileSync(join(moved, FILE), 'utf8')).title.en;
  return { ...user, moved, savedTitle };
}

it.each([true, false])(
  'a tab follows its folder when the host starts again there (move seen: %s)',
  async (isSeen) => {
    const { server, studio, set, save, moved, savedTitle, notices, copies } = await editAndMove();
    if (isSeen) await server.look();
    server.stop();
    set(['title', 'en'], 'Later');
    await studio.recovery.sync();
    expect(notices()).toContain('No recovery copy');
    await server.restart(moved);
    expect([studio.project.folder, studio.project.isGone, await copies()]).toEqual([
      moved,
      false,
      [titled('Later')],
    ]);
    expect(notices()).toContain('This tab has followed it.');
    expect(notices()).not.toContain('No recovery copy');
    await save();
    expect([savedTitle(), studio.tabs.sessions.length, await copies()]).toEqual(['Later', 1, []]);
  },
);

it('keeps the edits of a folder that is gone until it is opened in its new place', async () => {
  const { server, studio, save, base, moved, savedTitle, notices } = await editAndMove();
  await server.look();
  expect(studio.project.isGone).toBe(true);
  mkdirSync(join(base, 'other'));
  await openFolder(studio, join(base, 'other'));
  expect(notices()).toContain(`Your edits of ${FILE} are kept.`);
  await openFolder(studio, moved);
  await save();
  expect(savedTitle()).toBe('Mine');
});

it('asks before Save makes the old folder again', async () => {
  const { server, studio, save, answer, exists } = await editAndMove();
  await server.look();
  for (const choice of ['Cancel', 'Make it']) {
    expect(exists('')).toBe(false);
    await Promise.all([save(), answer(choice)]);
  }
  expect([exists(FILE), studio.project.isGone]).toEqual([true, false]);
});
