// Changes that are written without a Save, and wait for a win first.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { setFields } from '../../../core/edit/set-fields';
import { formatFile } from '../../../core/json/format';
import { editLevels } from '../../../renderer/studio/files/edit-levels';
import { FileHistory } from '../../../renderer/studio/files/file-history';
import { editProject } from '../../../renderer/studio/project/apply-edit';
import { changeDefinition } from '../../../renderer/studio/project/edits';
import { laneText, puzzleMap, SECOND } from '../../small-levels';
import { FILE, isValidText, openStudio } from './driver';

async function closeDuringEdit(workers) {
  const desktop = { setUnsaved() {}, close: vi.fn() };
  const user = await openStudio(readFileSync('sample-levels/diner/Level1.json', 'utf8'), {
    workers,
    desktop,
  });
  const settings = [{ name: 'rules.guests.eatSeconds', text: '5' }];
  const edit = editLevels(user.studio, { label: 'Set', edit: ({ checked }) => setFields(checked, settings) });
  user.send({ type: 'closing' });
  return { ...user, edit, close: desktop.close };
}

test('the window closes only when a waiting edit is written', async () => {
  const { seeNotice, close, releaseWorkers, read, crash } = await closeDuringEdit('hold');
  await seeNotice('finding a win');
  await seeNotice('Closing as soon as');
  expect(close).not.toHaveBeenCalled();
  const atClose = await new Promise<string>((resolve) => {
    close.mockImplementation(() => resolve(read(FILE)));
    releaseWorkers();
  });
  crash();
  expect([JSON.parse(atClose).rules.guests.eatSeconds, isValidText(atClose)]).toEqual([5, true]);
});

test('the window stays open if that edit fails', async () => {
  const { edit, close, notices } = await closeDuringEdit('crash');
  await expect(edit).rejects.toThrow('crashed');
  await expect.poll(notices).toBe('');
  expect(close).not.toHaveBeenCalled();
});

test('a change of the project says which levels lose their solution, and writes each with a win if it has one', async () => {
  const objects = [{ id: 'r', type: 'rack', x: 3, y: 1 }];
  const files = {
    'parlour.json': formatFile({ objectTypes: { rack: { layer: 'decor' } } }),
    [FILE]: laneText({ objects }),
    'Level2.json': laneText({
      ...SECOND,
      objects,
      map: puzzleMap('#######', '#.....#', '#..#..#', '#######'),
    }),
  };
  const { studio, question, answer, read, contents, until } = await openStudio(files);
  const solid = changeDefinition({ what: 'type', name: 'rack' }, 'layer', () => ({ layer: 'furniture' }));
  const edit = editProject(studio, '', solid);
  expect((await question()).files.map(({ note }) => note)).toEqual([
    expect.stringContaining('its authored solution no longer wins'),
    expect.stringContaining('it would have no win'),
  ]);
  await answer('Change');
  await edit;
  expect([FILE, 'Level2.json'].map((path) => JSON.parse(read(path)).optimalActionCount)).toEqual([
    10,
    undefined,
  ]);

  await until(() => studio.notices.all.some(({ message }) => message.includes('drafts: Level2.json')));
  await Promise.all([studio.part(FileHistory).step('undo'), answer('Undo')]);
  expect(contents()).toEqual(files);
});
