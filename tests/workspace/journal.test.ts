// These kill a real host in the middle of a real change.
import { readdirSync, readFileSync, renameSync } from 'node:fs';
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
function killedAt(step, changes, on = String.raw`[\\/](levels|journal)[\\/]`) {
  return killedIn((disk) => ['commit', disk.open().changesOf(...changes)], step, on);
}

async function killedIn(callOn, step, on) {
  const disk = onDisk({ files: BEFORE });
  const NODE_OPTIONS = `--require ${JSON.stringify(join(import.meta.dirname, 'die-at.cjs'))}`;
  const host = await startHost([disk.folder], disk.data, { env: { NODE_OPTIONS, DIE_AT: step, DIE_ON: on } });
  const reply = await host.call(...callOn(disk)).catch(() => undefined);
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

test('an interrupted reorder is finished after its folder has been moved', async () => {
  const disk = await killedAt(5, REORDER, String.raw`[\\/]levels[\\/]`);
  const moved = join(disk.base, 'moved');
  renameSync(disk.folder, moved);
  const { files } = disk.open(moved).project;
  expect(Object.fromEntries(files.map(({ path, text }) => [path, text]))).toEqual(AFTER);
});

test('a kill between the two steps of a change of case is finished by the next open', async () => {
  const disk = await killedAt(
    3,
    [['Level1.json', 'LEVEL1.json', level('new')]],
    String.raw`[\\/]levels[\\/]`,
  );
  expect([disk.killed, disk.read('LEVEL1.json')]).toEqual([true, level('a')]);
  expect(disk.open().workspace.backups('LEVEL1.json')).toMatchObject([{ text: level('a') }]);
  expect(disk.read('LEVEL1.json')).toBe(level('new'));
});

test('a kill at any step of an export leaves none of it, or all once its campaign is next opened', async () => {
  const files = [
    { path: 'a.txt', content: 'text', encoding: 'utf8' },
    { path: 'b.png', content: 'AP8=', encoding: 'base64' },
  ];
  const ends = [];
  for (let step = 1, killed = true; killed; step++) {
    const disk = await killedIn(
      () => ['writeOutput', '../out', files, false],
      step,
      String.raw`[\\/]out[\\/]`,
    );
    killed = disk.killed;
    const out = join(disk.base, 'out');
    const { notices } = disk.open().project;
    const written = readdirSync(out).filter((name) => !name.startsWith('.'));
    if (written.length > 0)
      expect(written.map((name) => readFileSync(join(out, name), 'latin1'))).toEqual(['text', '\0\xff']);
    if (notices.length > 0)
      expect([notices, readdirSync(out)]).toEqual([
        [`An interrupted export to ${out} has been finished.`],
        written,
      ]);
    ends.push(notices.length > 0 ? 'finished' : written.length);
  }
  expect(ends).toEqual([0, 0, 'finished', 'finished', 2]);
});
