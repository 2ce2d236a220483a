import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { when } from 'mobx';
import { expect, onTestFinished, test } from 'vitest';
import { readBundleFile } from '../../../core/formats/bundle-file';
import { patchedText } from '../../../core/formats/merge';
import { ImportForm } from '../../../renderer/studio/files/import-form';
import { bytesOf } from '../../built-in';
import { corridor, exported } from '../../core/formats/campaigns';
import { openStudio } from './driver';

/** Each is more than half of what one call carries. */
const LEVELS = ['1', '2', '3'].map((slug) => corridor(slug, { mine: 'é'.repeat(510_000) }));
const NAMES = LEVELS.map(({ slug }) => `Level${slug}.json`);
const [BUNDLE] = Object.values<string>(
  exported('bundle', Object.fromEntries(LEVELS.map((level, index) => [NAMES[index], level]))),
);

/** The form, with workers that run on this thread. */
function formOf(user) {
  const workers = { started: 0, ended: 0 };
  const startWorker = () => {
    workers.started++;
    return {
      read: async ({ file }, checks, onProgress) =>
        readBundleFile(bytesOf(await file), checks, { onProgress }),
      patch: async (pairs) => pairs.map(([present, incoming]) => patchedText(present, incoming)),
      terminate: () => workers.ended++,
    };
  };
  const form = new ImportForm(user.studio, { startWorker } as never);
  onTestFinished(form.workInBackground());
  const choose = (file) => form.choose([{ path: 'big.bundle.json', size: 1, bytes: undefined, file }]);
  return { form, workers, choose };
}

test('a large bundle is sent in parts, and the studio then holds what a fresh scan finds', async () => {
  const user = await openStudio();
  const { form, workers, choose } = formOf(user);
  await choose(BUNDLE);
  form.set({ newFolder: 'other' });
  expect(await form.write()).toBe(true);
  expect(workers).toEqual({ started: 1, ended: 1 });
  expect(NAMES.map((name) => JSON.parse(user.read(`other/${name}`)))).toEqual(LEVELS);
  expect(new Set(user.studio.project.allFiles)).toEqual(new Set((await user.studio.host.project()).files));
  expect(user.document().path).toBe('other/Level1.json');
});

test('a cancel ends the worker, or the sending, and writes nothing', async () => {
  const user = await openStudio();
  const reading = formOf(user);
  void reading.choose(new Promise(() => {}));
  await user.until(() => reading.form.progress);
  reading.form.cancel();
  expect([reading.workers.ended, reading.form.progress]).toEqual([1, undefined]);

  const { form, choose } = formOf(user);
  await choose(BUNDLE);
  when(
    () => form.progress?.done > 0.4,
    () => form.cancel(),
  );
  expect(await form.write()).toBe(false);
  expect(existsSync(join(user.folder, 'big'))).toBe(false);
  await expect(user.studio.host.commitStaged(2)).rejects.toThrow('nothing was written');
});

test('a file in the way of the last level keeps all of them out', async () => {
  const user = await openStudio();
  const { form, choose } = formOf(user);
  await choose(BUNDLE);
  user.write('big/Level3.json', '{}');
  await expect(form.write()).rejects.toThrow('That name is taken: big/Level3.json');
  expect(readdirSync(join(user.folder, 'big'))).toEqual(['Level3.json']);
});

test('a changed level comes in once asked for, over files that keep their form', async () => {
  const user = await openStudio(
    Object.fromEntries(NAMES.map((name, index) => [name, JSON.stringify(LEVELS[index])])),
  );
  const { form, choose } = formOf(user);
  await choose(BUNDLE.replace('Corridor 2', 'Changed'));
  expect([form.hasHashMismatch, form.merge]).toEqual([true, undefined]);
  form.set({ ignoreHashes: true, into: '' });
  await user.until(() => form.merge);
  expect(form.merge.inTheWay).toEqual(['Level2.json']);
  const written = form.write();
  await user.answer('Overwrite');
  expect(await written).toBe(true);
  expect(user.read('Level1.json')).toBe(JSON.stringify(LEVELS[0]));
  expect(user.read('Level2.json')).toContain('"title":{"en":"Changed"}');
});

test('a new campaign is not offered a name that the list shows already', async () => {
  const user = await openStudio();
  const { form } = formOf(user);
  const { name } = user.studio.project;
  const [file] = Object.values<string>(exported('bundle', { 'Level1.json': corridor('1') }));
  await form.choose([{ path: `${name}.bundle.json`, size: 1, bytes: undefined, file } as never]);
  expect(form.choices.newFolder).toBe(`${name}-2`);
});
