import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readVariant, variantFileText } from '../../../core/campaign/variants';
import { Comparison } from '../../../renderer/compare/comparison';
import { LevelFigures } from '../../../renderer/compare/level-figures';
import { deleteLevel, duplicateLevel, renameFile } from '../../../renderer/studio/files/levels';
import { moveLevel } from '../../../renderer/studio/files/move-level';
import { restoreDeleted } from '../../../renderer/studio/files/restore';
import { swapIn } from '../../../renderer/studio/files/swap-variant';
import {
  deleteVariant,
  keepVariant,
  renameVariant,
  restoreVariant,
  variantsOf,
} from '../../../renderer/studio/files/variants';
import { documentToStep, stepFileHistory } from '../../../renderer/studio/files/undo-in-level';
import { scanFolder } from '../../../workspace/scan';
import { checkLevel } from '../../built-in';
import { startHost } from '../../e2e/harness/launch';
import { OLD_SHIFT } from '../../namesakes';
import { DETOUR, lane, laneText, SEALED, SECOND } from '../../small-levels';
import { onDisk } from '../../workspace/opened';
import { FILE, isValidText, openStudio, startStudio, titled } from '../studio/driver';

const pathOf = (key) => `parlour-variants/${lane().id}.${key}.variant`;
const variantFile = (name, text) => ({ [pathOf(name)]: variantFileText(name, text) });
const FOUND = { optimalSearch: 'proven' };

async function open(files = {}, options = {}) {
  const user = await openStudio({ [FILE]: laneText(), ...files }, options);
  const { studio, document } = user;
  const all = () => variantsOf(studio, document());
  const named = async (name) => (await all()).kept.find((variant) => variant.name === name);
  return {
    ...user,
    all,
    named,
    names: async () => (await all()).kept.map(({ name }) => name),
    keep: (name) => keepVariant(studio, document(), name),
    swap: async (name, signal?) => swapIn(studio, document(), await named(name), signal),
    pressNotice: () => studio.notices.all.at(-1).action.run(),
    contents: () => Object.fromEntries(user.list().map((path) => [path, user.read(path)])),
  };
}

describe('a variant', () => {
  it('holds the unsaved text byte for byte, under any name, and is no level', async () => {
    const user = await open();
    const text = `\uFEFF${titled('Mine').replaceAll('\n', '\r\n')},`;
    const names = ['../a/b', 'CON', 'Café', 'café', 'x.', '<b>"\\'];
    user.type(text);
    for (const name of names) await user.keep(name);
    await expect(user.keep('Cafe\u0301')).rejects.toThrow('Another variant is called');
    await expect(user.keep(' ')).rejects.toThrow('must not be blank');
    await user.server.look();
    expect(new Set(await user.names())).toEqual(new Set(names));
    expect([(await user.named('CON')).text, user.read(FILE)]).toEqual([text, laneText()]);
    expect([...user.studio.project.files.keys()]).toEqual([FILE]);
    expect(scanFolder(user.folder).files.map(({ path }) => path)).toEqual([FILE]);
  });

  it('is renamed, deleted and restored, and is not among the deleted levels', async () => {
    const user = await open();
    const { studio, document } = user;
    await user.keep('A');
    await renameVariant(studio, document(), await user.named('A'), 'B');
    await deleteVariant(studio, document(), await user.named('B'));
    expect([user.list(), await studio.host.deletedLevels()]).toEqual([[FILE], []]);
    await user.keep('B');
    await restoreVariant(studio, document(), (await user.all()).deleted[0]);
    expect([await user.names(), (await user.all()).deleted]).toEqual([['B', 'B (2)'], []]);
    expect((await user.named('B (2)')).text).toBe(laneText());
  });

  it('follows its level through a reorder, a rename, a deletion and a restore, but not into a duplicate', async () => {
    const user = await open({ 'Level2.json': laneText(SECOND) });
    const { studio, document, answer } = user;
    await user.keep('A');
    await moveLevel(studio, '', lane().id, () => 2);
    await renameFile(studio, document(), 'lane.json');
    await Promise.all([deleteLevel(studio, studio.tabs.active), answer('Delete')]);
    const [deleted] = await studio.host.deletedLevels();
    await Promise.all([restoreDeleted(studio, deleted), answer('Restore')]);
    expect([document().path, await user.names()]).toEqual(['lane.json', ['A']]);
    await duplicateLevel(studio, studio.tabs.active);
    expect(await user.names()).toEqual([]);
  });

  it.each([
    ['{ "kind": "variant", ', ':1:'],
    ['[]', 'this is not a variant'],
    ['{ "kind": "variant", "formatVersion": 2 }', 'a newer Parlour is needed'],
    ['{ "kind": "variant", "formatVersion": 1, "name": "A", "lines": [1] }', 'lines[0]'],
  ])('that is broken, as %s, says why and stops nothing', async (text, why) => {
    const user = await open({ [pathOf('bad')]: text, ...variantFile('Good', titled('Good')) });
    const broken = (await user.all()).kept.find(({ fault }) => fault);
    expect(broken.fault).toContain(why);
    await expect(user.swap(broken.name)).rejects.toThrow(pathOf('bad'));
    await user.swap('Good');
    await deleteVariant(user.studio, user.document(), broken);
    expect(await user.names()).toEqual(['Before Good', 'Good']);
  });

  it('leaves a user’s own folder or file of the same name as it was', async () => {
    const withFolder = await open({ 'parlour-variants/Level1.json': laneText(SECOND) });
    await withFolder.keep('A');
    await withFolder.server.look();
    expect([...withFolder.studio.project.files.keys()]).toEqual([FILE, 'parlour-variants/Level1.json']);
    const withFile = await open({ 'parlour-variants': 'mine' });
    await expect(withFile.keep('A')).rejects.toThrow('parlour-variants');
    expect([await withFile.names(), withFile.read('parlour-variants')]).toEqual([[], 'mine']);
  });
});

describe('swapping in', () => {
  it('keeps the id and slug, finds par, and keeps the unsaved edits as a variant; back and forth makes no more', async () => {
    const user = await open(variantFile('Detour', laneText({ ...SECOND, ...DETOUR, ...FOUND })));
    user.type(titled('Mine'));
    await user.swap('Detour');
    const swapped = user.read(FILE);
    expect(JSON.parse(swapped)).toMatchObject({
      ...DETOUR,
      id: lane().id,
      slug: '1',
      optimalActionCount: 10,
    });
    expect([isValidText(swapped), user.document().text, user.document().isUnsaved]).toEqual([
      true,
      swapped,
      false,
    ]);
    expect((await user.studio.host.backups(FILE))[0].text).toBe(laneText());
    await user.swap('Detour');
    await user.swap('Before Detour');
    expect(user.read(FILE)).toBe(titled('Mine'));
    await Promise.all([user.swap('Detour'), user.swap('Detour')]);
    expect([user.read(FILE), await user.names()]).toEqual([swapped, ['Before Detour', 'Detour']]);
  });

  it('is undone and redone whole by its notice, unless the level has changed since, and as an edit in History', async () => {
    const user = await open(variantFile('A', titled('A')));
    const before = user.contents();
    user.type(titled('Mine'));
    await user.swap('A');
    const after = user.contents();
    await user.pressNotice();
    await user.pressNotice();
    expect([user.contents(), user.document().isUnsaved]).toEqual([after, false]);
    await user.pressNotice();
    expect((await user.all()).deleted.map(({ name }) => name)).toEqual(['Before A']);
    expect([user.contents(), user.document().text]).toEqual([before, titled('Mine')]);
    await user.swap('A');
    user.undo();
    expect([user.document().text, user.read(FILE)]).toEqual([titled('Mine'), titled('A')]);
    await expect(user.pressNotice()).rejects.toThrow('has been changed since');
  });

  it('is undone whole by Undo in its own level, and not from another', async () => {
    const user = await open({ 'Level2.json': laneText(SECOND), ...variantFile('A', titled('A')) });
    const { studio, document } = user;
    const before = user.contents();
    await user.swap('A');
    studio.tabs.open('Level2.json');
    expect(documentToStep(studio, 'undo')).toBe(document());
    studio.tabs.open(FILE);
    expect(documentToStep(studio, 'undo')).toBeUndefined();
    await stepFileHistory(studio, 'undo');
    expect([user.contents(), document().text, document().isUnsaved]).toEqual([before, laneText(), false]);
  });

  it.each([laneText(SEALED), `${titled('A')},`])(
    'a variant that can have no par comes in unsaved',
    async (text) => {
      const user = await open(variantFile('A', text));
      await user.swap('A');
      expect([user.read(FILE), user.document().text]).toEqual([laneText(), text]);
      expect(user.notices()).toContain('but did not save it');
      expect((await user.named('Before A')).text).toBe(laneText());
    },
  );

  it('a variant with a type that has been renamed since says so, and comes in unsaved', async () => {
    const withCat = (type) => laneText({ objects: [{ id: 'c', type, x: 2, y: 1 }] });
    const user = await open({
      [FILE]: withCat('kitten'),
      'parlour.json': { objectTypes: { kitten: { layer: 'decor' } } },
      ...variantFile('A', withCat('cat')),
    });
    await user.swap('A');
    expect([user.read(FILE), user.document().text]).toEqual([withCat('kitten'), withCat('cat')]);
    expect(user.notices()).toMatch(/did not save it: .*"cat"/);
  });

  it('comes in unsaved where saving it would give two levels one id', async () => {
    const user = await open({ 'Level2.json': laneText(SECOND), ...variantFile('A', titled('A')) });
    const variant = await user.named('A');
    user.type(laneText({ id: SECOND.id }));
    user.remove(FILE);
    await user.server.look();
    await swapIn(user.studio, user.document(), variant);
    expect(user.list()).not.toContain(FILE);
    expect(user.document().text).toContain('"en": "A"');
    expect(user.notices()).toMatch(/did not save it: .*Level2\.json/);
  });

  it('an authored solution is never lost, on either side', async () => {
    const user = await open({
      ...variantFile('Same', laneText(FOUND)),
      ...variantFile('Fails', laneText(DETOUR)),
    });
    await user.swap('Fails');
    expect([isValidText(user.read(FILE)), user.notices()]).toEqual([
      true,
      expect.stringContaining('no longer wins'),
    ]);
    await user.swap('Same');
    expect((await user.all()).kept.map(({ text }) => text)).toEqual([
      laneText(),
      laneText(DETOUR),
      laneText(FOUND),
    ]);
  });

  it('writes nothing if the view closes during the search, or an outside change is put off', async () => {
    const user = await open(variantFile('A', laneText({ ...DETOUR, ...FOUND })), { workers: 'hold' });
    const [before, closing] = [user.contents(), new AbortController()];
    const swapping = swapIn(user.studio, user.document(), await user.named('A'), closing.signal);
    closing.abort();
    user.releaseWorkers();
    expect([await swapping, user.contents()]).toEqual([false, before]);
    user.type(titled('Mine'));
    user.write(FILE, titled('Theirs'));
    await user.server.look();
    expect(await Promise.all([user.swap('A'), user.answer('Decide later')])).toEqual([false, undefined]);
    expect(user.contents()).toEqual({ ...before, [FILE]: titled('Theirs') });
  });

  it('stops its search when the view closes', async () => {
    const text = JSON.stringify(OLD_SHIFT);
    const user = await open(variantFile('A', text), { workers: 'hold' });
    const closing = new AbortController();
    const swapping = swapIn(user.studio, user.document(), await user.named('A'), closing.signal);
    const search = user.studio.par.of(checkLevel(text).playable);
    closing.abort();
    user.releaseWorkers();
    expect([await swapping, search.state]).toEqual([false, 'stopped']);
  });

  it('is finished at the next start if the host is killed between its two files', async () => {
    const disk = onDisk({ files: { [FILE]: laneText() } });
    const changes = disk
      .open()
      .changesOf([undefined, pathOf('old'), variantFileText('Old', laneText())], [FILE, FILE, titled('New')]);
    const NODE_OPTIONS = `--require ${JSON.stringify(join(import.meta.dirname, '../../workspace/die-at.cjs'))}`;
    // Two temporary files are written, and one is renamed.
    const env = { NODE_OPTIONS, DIE_AT: 4, DIE_ON: String.raw`[\\/]levels[\\/]` };
    const host = await startHost([disk.folder], disk.data, { env });
    await expect(host.call('commit', changes)).rejects.toThrow('fetch failed');
    await host.stop();
    expect([
      disk.read(FILE),
      readVariant({ path: '', version: '', text: disk.read(pathOf('old')) }).text,
    ]).toEqual([laneText(), laneText()]);
    const { studio, document } = await startStudio(disk);
    expect([document().text, (await variantsOf(studio, document())).kept.length]).toEqual([titled('New'), 1]);
  });
});

describe('the comparison', () => {
  it('lists variants, saved versions and levels, and starts with what the designer most likely means', async () => {
    const user = await open({ 'Level2.json': laneText(SECOND), ...variantFile('Same', laneText()) });
    const comparison = new Comparison(user.studio, user.document());
    await comparison.read();
    expect(comparison.chosen.name).toBe('2 Second');
    expect(comparison.groups[0].choices).toMatchObject([{ name: 'Same', note: 'in use' }]);
    user.type(titled('Mine'));
    expect(comparison.groups.map(({ title }) => title)).toEqual(['Variants', 'Saved versions', 'levels']);
    expect([comparison.chosen.name, comparison.result.differences[0].detail]).toEqual([
      'The last save',
      '“Lane” → “Mine”',
    ]);
  });

  it('gives a draft its figures, and stops work that is no longer shown', async () => {
    const draft = laneText({ ...DETOUR, optimalActionCount: undefined, optimalSolution: undefined });
    const { studio, until, releaseWorkers } = await open({ 'b/Level1.json': draft }, { workers: 'hold' });
    const [side] = studio.project.campaignAt('b').levels;
    const figures = new LevelFigures(studio, side, side.checked.playable);
    const stop = figures.measureInBackground();
    await until(() => studio.par.of(side.checked.playable) !== undefined);
    stop();
    await until(() => studio.par.of(side.checked.playable) === undefined);
    releaseWorkers();
    const stopAgain = figures.measureInBackground();
    await until(() => !figures.isBusy);
    expect(figures.figures).toMatchObject({ par: { actions: 10, cycles: 9, isProven: true } });
    expect(figures.figures.attempts).toBeGreaterThan(1);
    stopAgain();
  });
});
