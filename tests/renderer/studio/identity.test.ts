// A level keeps its identity, and its work, whatever happens to its file.
import { describe, expect, it } from 'vitest';
import { closeLevel } from '../../../renderer/studio/files/close';
import { writeImport } from '../../../renderer/studio/files/import';
import { createLevel, deleteLevel, duplicateLevel, renameFile } from '../../../renderer/studio/files/levels';
import { moveLevel } from '../../../renderer/studio/files/move-level';
import { restoreDeleted, restoreVersion } from '../../../renderer/studio/files/restore';
import { saveAll } from '../../../renderer/studio/files/save';
import { lane, laneText, SECOND, WITH_FOR } from '../../small-levels';
import { FILE, isValidText, openAndEdit, openStudio, startStudio, titled } from './driver';

const THIRD = { id: '33333333-3333-4333-8333-333333333333', slug: '3', title: { en: 'Third' } };
const TWO = { [FILE]: laneText(), 'Level2.json': laneText(SECOND) };
const NEW = { template: 'puzzle', folder: '', title: 'New' };

/** Each file as "path slug title". */
const summary = ({ list, read }) =>
  list().map((path) => {
    const { slug, title } = JSON.parse(read(path));
    return `${path} ${slug} ${title.en}`;
  });
const remove = ({ studio, answer }, path) =>
  Promise.all([deleteLevel(studio, studio.tabs.open(path)), answer('Delete')]);
async function restoreLast({ studio, answer }) {
  const [last] = await studio.host.deletedLevels();
  await Promise.all([restoreDeleted(studio, last), answer('Restore')]);
}

describe('a level whose file is removed from outside', () => {
  it('keeps its name from a new level', async () => {
    const user = await openAndEdit();
    user.remove(FILE);
    await user.server.look();
    await createLevel(user.studio, NEW);
    await saveAll(user.studio);
    expect(summary(user)).toEqual(['Level1.json 1 Mine', 'Level2.json 2 New']);
  });

  it('gives way to a level that another program puts there, also after a crash', async () => {
    const before = await openAndEdit();
    before.remove(FILE);
    await before.server.look();
    await before.copies();
    before.crash();
    before.write(FILE, laneText({ ...SECOND, slug: '1' }));
    const user = await startStudio(before);
    await saveAll(user.studio);
    expect(summary(user)).toEqual(['Level1.json 1 Second', 'Level2.json 2 Mine']);
  });
});

it.each([true, false])(
  'a tab follows a rename from outside (reported before Save: %s)',
  async (isReported) => {
    const user = await openAndEdit();
    user.remove(FILE);
    user.write('intro.json', laneText());
    if (isReported) await user.server.look();
    await user.save();
    expect(summary(user)).toEqual(['intro.json 1 Mine']);
  },
);

describe('with a second page', () => {
  it('Save all compares the recovered edits of two pages, where their file is gone', async () => {
    const a = await openAndEdit();
    const b = await startStudio(a, { server: a.server });
    b.set(['title', 'en'], 'Other');
    await b.copies();
    for (const page of [a, b]) page.crash();
    a.remove(FILE);
    const user = await startStudio(a);
    const saved = saveAll(user.studio);
    const { before, after } = (await user.question()).diff;
    expect(new Set([before, after])).toEqual(new Set([titled('Mine'), titled('Other')]));
    await Promise.all([saved, user.answer('Decide later')]);
  });

  it('Save all takes in turn the recovered edits of two pages that both change the slug', async () => {
    const a = await openStudio();
    const b = await startStudio(a, { server: a.server });
    for (const [page, slug] of [
      [a, '5'],
      [b, '6'],
    ]) {
      page.type(titled(`Slug ${slug}`, { slug }));
      await page.copies();
    }
    for (const page of [a, b]) page.crash();
    const user = await startStudio(a);
    const saved = saveAll(user.studio);
    await Promise.race([saved, user.answer('Decide later')]);
    expect([await saved, user.list().length, (await user.copies()).length]).toEqual([false, 1, 1]);
  });

  it("discarding there leaves the first page's edits", async () => {
    const a = await openAndEdit();
    const b = await startStudio(a, { server: a.server });
    b.set(['title', 'en'], 'Other');
    await Promise.all([closeLevel(b.studio, b.studio.tabs.active), b.answer('Discard')]);
    a.closePage();
    expect((await startStudio(a, { server: a.server })).document().text).toBe(titled('Mine'));
  });

  it('edits follow a reordering made there', async () => {
    const a = await openAndEdit(TWO);
    const b = await startStudio(a, { server: a.server });
    await moveLevel(b.studio, '', lane().id, () => 2);
    await a.server.settled();
    await a.save();
    expect(summary(a)).toEqual(['Level1.json 1 Second', 'Level2.json 2 Mine']);
  });
});

it('a tab can save after its host has restarted', async () => {
  const user = await openAndEdit();
  await user.server.restart();
  await user.save();
  expect([user.read(FILE), await user.copies()]).toEqual([titled('Mine'), []]);
});

it('a deleted level comes back once, with a free slug and its saved versions', async () => {
  const user = await openAndEdit();
  await user.save();
  await remove(user, FILE);
  await createLevel(user.studio, NEW);
  await restoreLast(user);
  expect(summary(user)).toEqual(['Level1.json 1 New', 'Level2.json 2 Mine']);
  expect((await user.studio.host.backups('Level2.json')).map(({ text }) => text)).toContain(laneText());
  expect(await user.studio.host.deletedLevels()).toEqual([]);
});

it('a saved version comes back with the present slug', async () => {
  const user = await openAndEdit(TWO);
  const { studio, document } = user;
  await user.save();
  await moveLevel(studio, '', lane().id, () => 2);
  const oldest = (await studio.host.backups('Level2.json')).at(-1);
  restoreVersion(document(), oldest);
  expect(document().text).toBe(laneText({ slug: '2' }));
});

it('two slugs can be swapped with Save all', async () => {
  const user = await openStudio(TWO);
  user.set(['slug'], '2');
  user.studio.tabs.open('Level2.json');
  user.set(['slug'], '1');
  await saveAll(user.studio);
  expect(summary(user)).toEqual(['Level1.json 1 Second', 'Level2.json 2 Lane']);
  expect(user.list().map(user.read).every(isValidText)).toBe(true);
});

it('Rename and Delete show an outside change that was put off', async () => {
  const user = await openAndEdit();
  const { studio, document, answer } = user;
  user.write(FILE, titled('Theirs'));
  await user.server.look();
  await Promise.all([deleteLevel(studio, studio.tabs.active), answer('Decide later')]);
  await Promise.all([renameFile(studio, document(), 'intro.json'), answer('Keep my edits')]);
  expect([summary(user), document().text]).toEqual([['intro.json 1 Theirs'], titled('Mine')]);
});

it('a name that some other file has is taken', async () => {
  const { studio, document } = await openStudio({ [FILE]: laneText(), 'notes.json': '{}' });
  await expect(renameFile(studio, document(), 'notes.json')).rejects.toThrow('That name is taken');
  expect([...studio.project.files.keys()]).toEqual([FILE]);
});

it('an import names the unsaved edits that it would replace', async () => {
  const { studio, document, question, answer } = await openAndEdit();
  const changes = [{ from: document().base, to: { path: FILE, text: titled('Imported') } }];
  const imported = writeImport(studio, { changes, inTheWay: [FILE], redefined: [] });
  expect((await question()).paragraphs[0]).toContain('The unsaved edits of Level1.json');
  await Promise.all([imported, answer('Overwrite')]);
  expect([document().text, document().isUnsaved]).toEqual([titled('Imported'), false]);
});

it('broken text that was saved does not come back over the mended file', async () => {
  const before = await openStudio();
  before.type('{ "broken": ');
  await Promise.all([before.save(), before.answer('Overwrite')]);
  await before.copies();
  before.crash();
  before.write(FILE, titled('Mended'));
  expect((await startStudio(before)).document().text).toBe(titled('Mended'));
});

it.each([
  ['campaign.json', '{ "levels": ', 'First mend campaign.json'],
  ['Level2.json', '{ "map": ', 'cannot pass Level2.json'],
])('a move is refused with the cause where %s does not parse', async (path, text, cause) => {
  const { studio } = await openStudio({ ...TWO, [path]: text });
  await expect(moveLevel(studio, '', lane().id, () => 2)).rejects.toThrow(cause);
});

it('the other levels keep their targets when one is deleted and restored', async () => {
  const settings = { targetCurve: [10, 20, 30] };
  const user = await openStudio({ ...TWO, 'Level3.json': laneText(THIRD), 'campaign.json': settings });
  const curve = () => JSON.parse(user.read('campaign.json')).targetCurve;
  await remove(user, 'Level2.json');
  expect(curve()).toEqual([10, 30]);
  await restoreLast(user);
  expect(curve()).toEqual([10, null, 30]);
});

it('two copies made at once get a slug each', async () => {
  const user = await openStudio();
  const { studio } = user;
  await Promise.all([1, 2].map(() => duplicateLevel(studio, studio.tabs.at(FILE))));
  expect(summary(user).slice(1)).toEqual(['Level2.json 2 Lane (copy)', 'Level3.json 3 Lane (copy)']);
});

it('a new level that is cancelled while its par is found is not made', async () => {
  const user = await openStudio();
  const cancel = new AbortController();
  const created = createLevel(user.studio, NEW, cancel.signal);
  cancel.abort();
  await created;
  expect(user.list()).toEqual([FILE]);
});

it("Save's question waits in a banner if the designer has gone on working, until they save again", async () => {
  const { studio, type, save, question, answer, read } = await openStudio();
  type(laneText(WITH_FOR));
  const first = save();
  studio.questions.noteInput();
  expect(await question()).toMatchObject({ title: 'The authored solution is beaten', isWaiting: true });
  const second = save();
  expect((await question()).isWaiting).toBe(false);
  await Promise.all([first, second, answer('Keep mine')]);
  expect(read(FILE)).toBe(laneText(WITH_FOR));
});

it('Save with a new par leaves the steps that can be redone', async () => {
  const { type, undo, save, document } = await openStudio();
  type(laneText({ optimalIterations: 99 }));
  type(titled('Later'));
  undo();
  await save();
  document().goToStep(document().history.at + 1);
  expect(document().text).toBe(titled('Later'));
});
