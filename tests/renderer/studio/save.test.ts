// One test for each row of the Save table, and for what may happen while Save waits.
import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { closeLevel } from '../../../renderer/studio/files/close';
import { duplicateLevel } from '../../../renderer/studio/files/levels';
import { DETOUR, laneText, SEALED, SECOND, WITH_FOR } from '../../small-levels';
import { FILE, isValidText, openAndEdit, openStudio, titled } from './driver';

const NO_COUNTS = { optimalActionCount: undefined, optimalIterations: undefined };

/** Types `text` over the lane, and presses Save. */
async function saveAs(text) {
  const user = await openStudio();
  user.type(text);
  expect(user.document().isUnsaved).toBe(true);
  return { ...user, saved: user.save() };
}

describe('Save', () => {
  it('leaves an unedited, right file alone, and offers a better solution', async () => {
    const text = `\uFEFF${laneText(WITH_FOR).replaceAll('\n', '\r\n')}`;
    const { studio, folder, read, save, seeNotice, document } = await openStudio(text);
    const written = statSync(join(folder, FILE)).mtimeMs;
    await save();
    await seeNotice('has a better solution: 3 blocks, 14 cycles');
    expect(studio.questions.open).toEqual([]);
    expect([read(FILE), statSync(join(folder, FILE)).mtimeMs]).toEqual([text, written]);
    studio.notices.all.find(({ action }) => action?.label === 'Adopt').action.run();
    expect(document().checked.value).toMatchObject({ optimalActionCount: 3, optimalSearch: 'proven' });
  });

  it('asks before text that is not JSON replaces a good file, and keeps a recovery copy either way', async () => {
    const { read, answer, saved, save, copies, notices } = await saveAs('{ "half');
    await answer('Keep editing');
    expect([await saved, read(FILE), await copies()]).toEqual([false, laneText(), ['{ "half']]);
    await Promise.all([save(), answer('Overwrite')]);
    expect(notices()).toContain('not valid JSON');
    expect([read(FILE), await copies()]).toEqual(['{ "half', ['{ "half']]);
  });

  it('saves a level with errors as a draft, after a warning', async () => {
    const { read, question, answer, saved, save } = await saveAs(laneText({ width: 8 }));
    expect((await question()).title).toBe('Replace a valid level with a draft?');
    await answer('Cancel');
    expect([await saved, read(FILE)]).toEqual([false, laneText()]);
    await Promise.all([save(), answer('Save a draft')]);
    expect(read(FILE)).toBe(laneText({ width: 8, ...NO_COUNTS }));
  });

  it('saves a level that cannot be won as a draft, and says why', async () => {
    const { read, answer, saved, notices } = await saveAs(laneText(SEALED));
    await Promise.all([saved, answer('Save a draft')]);
    expect(read(FILE)).toBe(laneText({ ...SEALED, ...NO_COUNTS }));
    expect(notices()).toMatch(/as a draft: .*target/);
  });

  it('keeps a solution that nothing beats, and corrects its counts', async () => {
    const { read, save } = await openStudio(laneText({ optimalIterations: 9 }));
    await save();
    expect(read(FILE)).toBe(laneText());
  });

  it('shows both when an authored solution is beaten, and remembers "keep"', async () => {
    const { read, question, answer, saved, set, save } = await saveAs(laneText(WITH_FOR));
    expect((await question()).solutions).toMatchObject([
      { title: 'Authored', counts: '5 blocks, 4 cycles' },
      { title: 'Found (proven optimal)', lines: ['for 4', '  move-forward'] },
    ]);
    await Promise.all([saved, answer('Keep mine')]);
    expect(read(FILE)).toBe(laneText(WITH_FOR));
    set(['title', 'en'], 'Again');
    await save();
    expect(read(FILE)).toBe(titled('Again', WITH_FOR));
  });

  it('adopts the better solution when told to', async () => {
    const { read, answer, saved } = await saveAs(laneText(WITH_FOR));
    await Promise.all([saved, answer('Adopt the better one')]);
    expect(JSON.parse(read(FILE))).toMatchObject({
      optimalActionCount: 3,
      optimalIterations: 14,
      optimalSearch: 'proven',
    });
  });

  it('asks when an authored solution no longer wins', async () => {
    const { read, answer, saved, save } = await saveAs(laneText(DETOUR));
    await Promise.all([saved, answer('Save a draft')]);
    expect(read(FILE)).toBe(laneText({ ...DETOUR, ...NO_COUNTS }));
    await Promise.all([save(), answer('Adopt the one found')]);
    expect(isValidText(read(FILE))).toBe(true);
  });

  it('otherwise stores the solution found, as one undoable edit, and shows the old and new par', async () => {
    const edited = laneText({ ...DETOUR, optimalSearch: 'proven' });
    const { read, saved, notices, undo, document } = await saveAs(edited);
    await saved;
    expect(notices()).toContain('Par was 5 blocks, 4 cycles; it is now 10 blocks, 9 cycles (proven optimal)');
    expect(isValidText(read(FILE))).toBe(true);
    undo();
    expect(document().text).toBe(edited);
  });

  it('renames a file that is named after its slug, and the level stays the same document', async () => {
    const { list, set, save, document } = await openStudio();
    const { id } = document();
    set(['slug'], '7');
    await save();
    expect(list()).toEqual(['Level7.json']);
    expect(document()).toMatchObject({ id, path: 'Level7.json', isUnsaved: false });
  });

  it("never renames a file over another level's", async () => {
    const { read, set, save, answer } = await openStudio({
      [FILE]: laneText(),
      'Level2.json': laneText(SECOND),
    });
    set(['slug'], '2');
    await Promise.all([save(), answer('Save a draft')]);
    expect([read(FILE), read('Level2.json')]).toEqual([
      laneText({ slug: '2', ...NO_COUNTS }),
      laneText(SECOND),
    ]);
  });

  it('leaves whole a file that cannot be written, keeps the edits, and names the file', async () => {
    const { folder, read, save, document } = await openAndEdit();
    chmodSync(join(folder, FILE), 0o444);
    await expect(save()).rejects.toThrow(/Level1\.json.*read-only/);
    expect([read(FILE), document().isUnsaved]).toEqual([laneText(), true]);
  });
});

it('a duplicate made from unsaved edits never holds a wrong count', async () => {
  const { studio, read, type } = await openStudio();
  type(laneText({ ...DETOUR, optimalSearch: 'proven' }));
  await duplicateLevel(studio, studio.tabs.active);
  expect(isValidText(read('Level2.json'))).toBe(true);
  expect([read(FILE), JSON.parse(read('Level2.json')).optimalActionCount]).toEqual([laneText(), 10]);
  // The notice that the copy is on its way has gone.
  expect(studio.notices.all).toEqual([]);
});

describe('while Save is searching', () => {
  async function searching() {
    const files = {
      [FILE]: laneText({ ...WITH_FOR, optimalSearch: 'best-found' }),
      'Level2.json': laneText(SECOND),
    };
    const user = await openStudio(files, { workers: 'hold' });
    user.set(['title', 'en'], 'Saved');
    const saved = user.save();
    await user.until(() => user.document().awaitedSearch?.state === 'running');
    return { ...user, saved };
  }

  it("an edit is neither lost nor given the older level's par", async () => {
    const { studio, read, set, document, releaseWorkers, saved, until } = await searching();
    set(['target', 'x'], 4);
    const edited = document().text;
    releaseWorkers();
    await saved;
    expect(JSON.parse(read(FILE))).toMatchObject({
      title: { en: 'Saved' },
      target: { x: 5 },
      optimalIterations: 14,
    });
    await until(() => studio.tabs.active.parSearch?.isOver);
    expect(studio.tabs.active.bestWin).toMatchObject({ actions: 3, cycles: 11 });
    expect(document()).toMatchObject({ text: edited, isUnsaved: true });
  });

  it.each([
    ['cancelling', ({ document }) => document().awaitedSearch.stop()],
    ['closing the tab', ({ studio }) => closeLevel(studio, studio.tabs.active)],
  ])('%s writes at once with the best so far', async (_name, interrupt) => {
    const user = await searching();
    await Promise.all([user.saved, interrupt(user)]);
    expect(JSON.parse(user.read(FILE))).toMatchObject({
      title: { en: 'Saved' },
      optimalSearch: 'best-found',
    });
    expect(isValidText(user.read(FILE))).toBe(true);
  });

  it('closing another tab does not cut it short', async () => {
    const { studio, read, releaseWorkers, saved } = await searching();
    await closeLevel(studio, studio.tabs.open('Level2.json'));
    releaseWorkers();
    await saved;
    expect(JSON.parse(read(FILE))).toMatchObject({ optimalActionCount: 3, optimalSearch: 'proven' });
  });

  it('a worker that crashes is reported, the edits are saved, and the next search works', async () => {
    const { studio, read, set, save, notices, releaseWorkers, until } = await openStudio(laneText(WITH_FOR), {
      workers: 'crash',
    });
    set(['title', 'en'], 'Kept');
    await save();
    expect(notices()).toContain('A background worker crashed: out of memory');
    expect(read(FILE)).toBe(titled('Kept', WITH_FOR));
    releaseWorkers();
    set(['allowedActions', 4], 'while');
    await until(() => studio.tabs.active.parSearch?.isOver);
    expect(studio.tabs.active.parSearch.value.status).toBe('proven');
  });
});
