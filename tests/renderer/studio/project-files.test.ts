import { expect, it } from 'vitest';
import { PictureFiles } from '../../../renderer/studio/picture-files';
import { bytesOf, changed, GAME, PROJECT, PUZZLE, RACK } from '../../game-project';
import { onDisk } from '../../workspace/opened';
import { openStudio, startStudio } from './driver';

async function openGame(options?) {
  const user = await startStudio(onDisk({ copyOf: GAME }), options);
  const change = (path, content) => {
    user.write(path, content);
    user.send({ type: 'reconnected' });
  };
  return { ...user, change };
}

it('checks saved and edited levels again when parlour.json changes, and keeps the edits', async () => {
  const { studio, document, set, change, until } = await openGame({ workers: 'hold' });
  expect(studio.project.campaigns.map(({ folder }) => folder)).toEqual(['campaign']);
  set(['objects', 0, 'hooks'], 9);
  change('parlour.json', changed(PROJECT, { 'objectTypes.lamp': undefined }));
  await until(() => document().checked.playable === undefined);
  const saved = studio.project.campaigns[0].levels.map(({ checked }) => checked);
  for (const { findings } of [document().checked, ...saved])
    expect(findings).toMatchObject([{ code: 'schema', unknownType: expect.any(String) }]);
  change('parlour.json', PROJECT);
  await until(() => document().checked.playable !== undefined);
  expect(document().checked.value.objects[0].hooks).toBe(9);
});

it('a Save during which parlour.json changes goes by the new definitions', async () => {
  const user = await openGame({ workers: 'hold' });
  user.studio.tabs.open('campaign/Level2.json');
  user.set(['rules', 'timeLimitSeconds'], 30);
  const saving = user.save();
  await user.until(() => user.document().awaitedSearch !== undefined);
  user.change('parlour.json', changed(PROJECT, { 'objectTypes.lamp.layer': 'furniture' }));
  await user.until(() => user.document().checked.playable === undefined);
  user.document().awaitedSearch.stop();
  await saving;
  expect(user.notices()).toContain('as a draft: lamp "lamp" is on a wall');
  expect(JSON.parse(user.read('campaign/Level2.json'))).not.toHaveProperty('optimalIterations');
});

it('reloads a picture, and lists one that is broken', async () => {
  const { studio, change, until } = await openGame({ workers: 'hold' });
  const files = studio.part(PictureFiles);
  await until(() => files.pictures(RACK)?.width === 8);
  change(RACK, bytesOf('art/sheet.png'));
  await until(() => files.pictures(RACK)?.width === 32);
  change(RACK, 'no picture');
  change('campaign/backdrops/lawn.jpg', '');
  await until(() => files.pictures(RACK) === undefined);
  expect(files.problemsOf(studio.project.projects.at(''))).toMatchObject([
    { code: 'picture', path: ['objectTypes', 'coat-rack', 'sprite'] },
  ]);
  await until(() => studio.tabs.active.problems.findings.some(({ code }) => code === 'picture'));
  expect(studio.tabs.active.document.checked.playable).toBeDefined();
});

it('lets go of pictures that are off the screen when memory is short, and reads them again on demand', async () => {
  const { studio, until } = await openGame({ workers: 'hold' });
  const files = new PictureFiles(studio, 1);
  const [SHEET, LAWN] = ['art/sheet.png', 'campaign/backdrops/lawn.jpg'];
  const show = (...paths) => until(() => paths.map(files.pictures).every(Boolean));
  await show(RACK);
  await show(SHEET);
  await show(LAWN, SHEET);
  expect([RACK, SHEET].map((path) => files.pictures(path) !== undefined)).toEqual([false, true]);
  await show(RACK);
});

it('opens a level that is named parlour.json', async () => {
  const { studio, document } = await openStudio(
    { 'parlour.json': changed(PUZZLE, { objects: [] }) },
    { workers: 'hold' },
  );
  expect([document().path, studio.project.projects.all]).toEqual(['parlour.json', []]);
});
