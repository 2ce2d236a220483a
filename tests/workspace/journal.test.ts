// These kill a real host in the middle of a real change.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startHost } from '../e2e/harness/launch';
import { level, onDisk } from './opened';

const BEFORE = { 'Level1.json': level('a'), 'Level2.json': level('b'), 'Level3.json': level('c') };
const AFTER = { 'Level1.json': level('b2'), 'Level2.json': level('a2'), 'Level4.json': level('c2') };
const REORDER = [
  ['Level1.json', 'Level2.json', level('a2')],
  ['Level2.json', 'Level1.json', level('b2')],
  ['Level3.json', 'Level4.json', level('c2')],
];

/** Tries the change in a host that dies at this step, and says whether it got that far. */
async function killedAt(step, changes, on = String.raw`[\\/](levels|journal)[\\/]`) {
  const disk = onDisk({ files: BEFORE });
  const NODE_OPTIONS = `--require ${JSON.stringify(join(import.meta.dirname, 'die-at.cjs'))}`;
  const host = await startHost([disk.folder], disk.data, { env: { NODE_OPTIONS, DIE_AT: step, DIE_ON: on } });
  const reply = await host.call('commit', disk.open().changesOf(...changes)).catch(() => undefined);
  await host.stop();
  return { ...disk, killed: reply === undefined };
}

test('a kill at any step of a save leaves the file wholly old or wholly new, and no litter', async () => {
  const seen = [];
  for (let step = 1, killed = true; killed; step++) {
    const disk = await killedAt(step, [['Level1.json', 'Level1.json', level('new')]]);
    killed = disk.killed;
    seen.push(disk.read('Level1.json'));
    disk.open();
    expect(disk.list()).toEqual(Object.keys(BEFORE));
  }
  expect(seen).toEqual([level('a'), level('a'), level('new')]);
});

test('a kill at any step of a reorder leaves it undone, or finished by the next open', async () => {
  const ends = [];
  for (let step = 1, killed = true; killed; step++) {
    const disk = await killedAt(step, REORDER);
    killed = disk.killed;
    for (const path of disk.list().filter((name) => name.startsWith('Level')))
      expect([BEFORE[path], AFTER[path]]).toContain(disk.read(path));
    const { project, workspace } = disk.open();
    const finished = project.notices.length > 0;
    expect(disk.contents()).toEqual(finished || !killed ? AFTER : BEFORE);
    if (finished) expect(workspace.backups('Level2.json')).toMatchObject([{ text: level('a') }]);
    expect(disk.open().project.notices).toEqual([]);
    ends.push(finished ? 'finished' : killed ? 'undone' : 'done');
  }
  expect([...new Set(ends)]).toEqual(['undone', 'finished', 'done']);
});

test('finishing a reorder overwrites nothing that was changed since, and loses neither text', async () => {
  // Three temporary files are written, and one is renamed.
  const disk = await killedAt(5, REORDER, String.raw`[\\/]levels[\\/]`);
  disk.write('Level1.json', level('theirs'));
  const { project } = disk.open();
  expect(disk.contents()).toEqual({ ...AFTER, 'Level1.json': level('theirs') });
  expect(project.drafts).toMatchObject([{ path: 'Level1.json', text: level('b2') }]);
  expect(project.notices.join()).toContain('Level1.json has been changed since');
});

test('a level that an interrupted change deletes can be restored', async () => {
  const closingUp = [
    ['Level2.json', null],
    ['Level3.json', 'Level2.json'],
  ];
  // One temporary file is written and renamed over the deleted one.
  const disk = await killedAt(3, closingUp, String.raw`[\\/]levels[\\/]`);
  const { workspace } = disk.open();
  expect([disk.killed, disk.contents()]).toEqual([
    true,
    { 'Level1.json': level('a'), 'Level2.json': level('c') },
  ]);
  expect(workspace.deletedLevels()).toMatchObject([{ path: 'Level2.json', text: level('b') }]);
});
