// Edits in the table that defeat a level's stored solution.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setFields } from '../../../core/edit/set-fields';
import { CampaignEntries } from '../../../renderer/campaign/entries';
import { Sheet } from '../../../renderer/campaign/sheet/sheet';
import { setterOfSelected } from '../../../renderer/campaign/sheet/sheet-edits';
import { editLevels } from '../../../renderer/studio/files/edit-levels';
import { FileHistory } from '../../../renderer/studio/files/file-history';
import { OwedPars } from '../../../renderer/studio/files/find-par';
import { openFolder } from '../../../renderer/studio/files/folder';
import { renameFile } from '../../../renderer/studio/files/levels';
import { DETOUR, F, laneText, SEALED, SECOND } from '../../small-levels';
import { onDisk } from '../../workspace/opened';
import { FILE, isValidText, openStudio } from '../studio/driver';

const OTHER = 'Level2.json';
const FILES = { [FILE]: laneText(), [OTHER]: laneText({ ...SECOND, optimalSearch: 'proven' }) };
const DRAFT = { optimalActionCount: undefined, optimalIterations: undefined };
/** The win of a lane is found without a worker, so it takes a shift to have a search that can be held. */
const SHIFT = { [FILE]: readFileSync('sample-levels/diner/Level1.json', 'utf8') };
const EAT = 'rules.guests.eatSeconds';
const SEARCHING = 'finding a win for each changed level: 0 of 1…';

async function openTable(workers, files = FILES) {
  const user = await openStudio(files, { workers });
  const { studio } = user;
  const sheet = new Sheet(studio, '', new CampaignEntries(studio, ''));
  for (const name of ['player.direction', 'allowedActions', 'title', EAT]) sheet.addColumn(name);
  return {
    ...user,
    history: studio.part(FileHistory),
    json: (path) => JSON.parse(user.read(path)),
    setAll(name, text) {
      sheet.selectColumns(sheet.columns.findIndex((column) => column.name === name));
      return setterOfSelected(sheet)(text);
    },
  };
}

test('each level is written with a win, and an authored one that gives way is named and can be had back', async () => {
  const { setAll, contents, notices, history, studio, until } = await openTable('run');
  await setAll('player.direction', 'down');
  expect(Object.values(contents()).map(isValidText)).toEqual([true, true]);
  expect(notices()).toContain(
    '2 levels changed. An authored solution that no longer won was replaced in Level1.json.',
  );
  await until(() => !studio.part(OwedPars).isSearching);
  await history.step('undo');
  expect(contents()).toEqual(FILES);
});

test('a level that would have no win refuses the edit, and is named', async () => {
  const files = {
    ...FILES,
    [OTHER]: laneText({
      ...SECOND,
      player: { x: 5, y: 1, direction: 'down' },
      target: { x: 5, y: 2 },
      optimalSolution: [F],
      optimalActionCount: 2,
      optimalIterations: 1,
      allowedActions: ['move-forward'],
    }),
  };
  const { setAll, contents, history, notices } = await openTable('run', files);
  await expect(setAll('player.direction', 'up')).rejects.toThrow(
    /^Nothing was changed\. Second \(Level2\.json\): .*(no win|cannot be won)/,
  );
  expect([contents(), history.canStep('undo'), notices()]).toEqual([files, false, '']);
});

test('no search holds up a solution that still wins, a draft, or a level that had no win', async () => {
  const { setAll, json, read } = await openTable('hold', {
    [FILE]: laneText(DRAFT),
    [OTHER]: laneText({ ...SECOND, ...SEALED }),
    'Level3.json': laneText({ id: SECOND.id.replaceAll('2', '5'), slug: '3', ...DETOUR }),
  });
  await setAll('player.direction', 'down');
  for (const path of [FILE, OTHER, 'Level3.json']) expect(json(path).player.direction).toBe('down');
  expect(isValidText(read(FILE))).toBe(false);

  const draft = await openTable('hold', { [FILE]: JSON.stringify({ ...JSON.parse(SHIFT[FILE]), ...DRAFT }) });
  await draft.setAll(EAT, '5');
  expect(draft.json(FILE).rules.guests.eatSeconds).toBe(5);

  const winning = await openTable('hold');
  await winning.setAll('allowedActions', 'move-forward');
  expect(winning.json(FILE)).toMatchObject({ allowedActions: ['move-forward'], optimalActionCount: 5 });
});

test('later edits wait their turn, and a file that is renamed meanwhile gets them all', async () => {
  const user = await openTable('hold', SHIFT);
  const edits = [user.setAll(EAT, '5'), user.setAll('title', 'Later')];
  await user.seeNotice(SEARCHING);
  expect(user.contents()).toEqual(SHIFT);
  await renameFile(user.studio, user.document(), 'a.json');
  user.releaseWorkers();
  await Promise.all(edits);
  expect(user.json('a.json')).toMatchObject({
    title: { en: 'Later' },
    rules: { guests: { eatSeconds: 5 } },
  });
  expect([user.history.next('undo'), isValidText(user.read('a.json'))]).toEqual(['Set title', true]);
  expect(user.notices()).not.toContain('finding');
});

test('a level that comes to need another win during the search gets one', async () => {
  const user = await openTable('hold', { ...SHIFT, [OTHER]: FILES[OTHER] });
  const settings = { [FILE]: { name: EAT, text: '5' }, [OTHER]: { name: 'player.direction', text: 'down' } };
  const edit = editLevels(user.studio, {
    label: 'Set',
    edit: ({ path, checked }) => setFields(checked, [settings[path]]),
  });
  await user.seeNotice('1 of 2…');
  user.write(OTHER, laneText({ ...SECOND, player: { x: 2, y: 1 }, optimalIterations: 3 }));
  await user.server.look();
  user.releaseWorkers();
  await edit;
  expect(user.json(OTHER).player).toEqual({ x: 2, y: 1, direction: 'down' });
  expect(Object.values(user.contents()).map(isValidText)).toEqual([true, true]);
});

test('Cancel outlasts other notices, and drops that edit alone', async () => {
  const { setAll, seeNotice, studio, json, notices } = await openTable('hold', SHIFT);
  const before = json(FILE);
  const edits = [setAll(EAT, '5'), setAll('title', 'Later')];
  await seeNotice(SEARCHING);
  for (const message of ['a', 'b', 'c']) studio.notices.notify(message);
  studio.notices.all.find(({ action }) => action?.label === 'Cancel').action.run();
  await Promise.all(edits);
  expect(json(FILE)).toEqual({ ...before, title: { ...before.title, en: 'Later' } });
  expect(notices()).toContain('was cancelled, and nothing was changed.');
  expect(notices()).not.toContain('finding');
});

test('nothing is written if the search crashes, or if the folder goes and another is opened', async () => {
  const crashing = await openTable('crash', SHIFT);
  await expect(crashing.setAll(EAT, '5')).rejects.toThrow('crashed');
  expect([crashing.contents(), crashing.notices()]).toEqual([SHIFT, '']);

  const [user, next] = [await openTable('hold', SHIFT), onDisk({ files: SHIFT })];
  const edit = user.setAll(EAT, '5');
  await user.seeNotice(SEARCHING);
  user.send({ type: 'files', changed: [], removed: [], isFolderGone: true });
  await openFolder(user.studio, next.folder);
  await edit;
  expect([user.contents(), next.contents()]).toEqual([SHIFT, SHIFT]);
});
