import { expect, onTestFinished, test } from 'vitest';
import { Finder, findInProject } from '../../../renderer/find/finder';
import { goToMatch } from '../../../renderer/find/go-to-match';
import { ReplacePreview } from '../../../renderer/find/replace-preview';
import { FileHistory } from '../../../renderer/studio/files/file-history';
import { historyCommands } from '../../../renderer/history/commands';
import { OwedPars } from '../../../renderer/studio/files/find-par';
import { laneText, SECOND } from '../../small-levels';
import { isValidText, openStudio } from '../studio/driver';

const floor = (y, more = {}) => ({ objects: [{ id: 'dancefloor-1', type: 'dancefloor', x: 3, y, ...more }] });
/** A table in place of the dancefloor makes a detour in the first, and is out of the way in the second. */
const FILES = { 'Level1.json': laneText(floor(1)), 'Level2.json': laneText({ ...SECOND, ...floor(2) }) };
const THIRD = { id: SECOND.id.replaceAll('2', '3'), slug: '3', title: { en: 'Third' } };

function search({ studio }, typed) {
  studio.part(Finder).update({ typed });
  return studio.part(Finder).search;
}

async function previewOf(user, typed, replacement) {
  const preview = new ReplacePreview(user.studio, search(user, typed), replacement);
  const close = preview.open();
  onTestFinished(close);
  await user.until(() => preview.faults !== undefined);
  return { preview, close };
}

test('the search reads unsaved text, passes a broken file, and leads to the thing', async () => {
  const user = await openStudio({ ...FILES, 'Level3.json': '{ "map": [' });
  user.set(['objects'], []);
  const { found, unread } = findInProject(user.studio, search(user, 'dancefloor'));
  expect([found, unread].map((levels) => levels.map(({ path }) => path))).toEqual([
    ['Level2.json'],
    ['Level3.json'],
  ]);
  goToMatch(user.studio, found[0].path, found[0].matches[0]);
  expect(user.document()).toMatchObject({ path: 'Level2.json', selection: { objects: ['dancefloor-1'] } });
});

test('a replacement leaves each level valid, par follows, and one undo restores the files', async () => {
  const user = await openStudio(FILES);
  const { preview } = await previewOf(user, 'dancefloor', 'table');
  expect(preview.outcomeOf(preview.levels[0]).levelNotes.join()).toContain('authored solution');
  expect(await preview.replace()).toBe(true);
  for (const text of Object.keys(FILES).map(user.read))
    expect([text.includes('"table"'), isValidText(text)]).toEqual([true, true]);
  await user.until(() => user.studio.part(OwedPars).levels.length === 0);
  expect(JSON.parse(user.read('Level1.json'))).toMatchObject({
    optimalActionCount: 10,
    optimalSearch: 'proven',
  });
  await user.studio.part(FileHistory).step('undo');
  expect(user.contents()).toMatchObject(FILES);
  expect(user.studio.tabs.unsaved).toEqual([]);
});

test('one level that would break stops all, until it is unticked', async () => {
  const files = { ...FILES, 'Level3.json': laneText({ ...THIRD, ...floor(1, { height: 2 }) }) };
  const user = await openStudio(files);
  const { preview } = await previewOf(user, 'dancefloor', 'table');
  expect([...preview.faults]).toEqual([['Level3.json', expect.stringContaining('cannot be won')]]);
  expect(await preview.replace()).toBe(false);
  expect(user.contents()).toEqual(files);
  preview.tick(preview.levels.slice(1), false);
  expect(await preview.replace()).toBe(true);
  expect(Object.keys(files).filter((path) => user.read(path) !== files[path])).toEqual(['Level1.json']);
});

test('so does one in which only the search finds that no win is left', async () => {
  const files = { 'Level1.json': laneText({ ...floor(1), allowedActions: ['move-forward'] }) };
  const user = await openStudio(files);
  const { preview } = await previewOf(user, 'dancefloor', 'table');
  expect(await preview.replace()).toBe(false);
  expect([[...preview.faults.keys()], user.contents()]).toEqual([['Level1.json'], files]);
});

test('cancelling during the search writes nothing', async () => {
  const files = { 'Level1.json': laneText(floor(1)) };
  const user = await openStudio(files, { workers: 'hold' });
  const { preview, close } = await previewOf(user, 'dancefloor', 'table');
  const replaced = preview.replace();
  await user.until(() => preview.busy?.startsWith('Finding'));
  close();
  user.releaseWorkers();
  expect([await replaced, user.contents()]).toEqual([false, files]);
});

test('unsaved edits stay unsaved, and a match that the preview did not show is not replaced', async () => {
  const user = await openStudio(laneText({ title: { en: 'Lane', fr: 'Lane' } }));
  user.set(['title', 'fr'], 'Ruelle');
  const { preview } = await previewOf(user, 'lane', 'Road');
  await preview.replace();
  expect(user.document().checked.value.title).toEqual({ en: 'Road', fr: 'Ruelle' });
  expect(JSON.parse(user.read('Level1.json')).title).toEqual({ en: 'Road', fr: 'Lane' });
});

test("Undo in a level takes back the whole replacement, in its turn among the level's edits", async () => {
  const user = await openStudio(FILES);
  const [undo, redo] = historyCommands.map(
    ({ run }) =>
      () =>
        run(user.studio),
  );
  const state = () => {
    const { title, objects } = user.document().checked.value;
    return [title.en, objects[0].type, JSON.parse(user.read('Level2.json')).objects[0].type].join(' ');
  };
  const states = [state()];
  user.set(['title', 'en'], 'Before');
  states.push(state());
  await (await previewOf(user, 'dancefloor', 'table')).preview.replace();
  await user.until(() => !user.studio.part(OwedPars).isSearching);
  states.push(state());
  user.set(['title', 'en'], 'After');
  expect(states).toEqual([
    'Lane dancefloor dancefloor',
    'Before dancefloor dancefloor',
    'Before table table',
  ]);
  for (const earlier of states.toReversed()) {
    await undo();
    expect(state()).toBe(earlier);
  }
  for (const later of states.slice(1)) {
    await redo();
    expect(state()).toBe(later);
  }
});
