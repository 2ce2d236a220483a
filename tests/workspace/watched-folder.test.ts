import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { level, opened } from './opened';

/** Waits until the events, however they were batched, add up to this: a path's new text, or null once it is removed. */
async function expectReports(events, wanted) {
  const sum = () =>
    Object.fromEntries(
      events.flatMap(({ changed, removed }) => [
        ...removed.map((path) => [path, null]),
        ...changed.map(({ path, text }) => [path, text]),
      ]),
    );
  await expect.poll(sum, { timeout: 20_000 }).toEqual(wanted);
  events.length = 0;
}

test('own writes, unchanged bytes and other files are not reported', async () => {
  const { events, change, write } = opened({
    'Level1.json': level(1),
    'Level2.json': level(2),
    'Level3.json': level(3),
  });
  change(['Level1.json', 'Level1.json', level('mine')], ['Level2.json', 'new/Level2.json']);
  write('Level3.json', level(3));
  write('package.json', '{}');
  write('Level9.json', level('theirs'));
  await expectReports(events, { 'Level9.json': level('theirs') });
  write('new/Level2.json', level('theirs'));
  await expectReports(events, { 'new/Level2.json': level('theirs') });
});

test('a git checkout is reported, and so is the one back', async () => {
  const { events, folder, write, remove, workspace } = opened({
    'Level1.json': level('a'),
    'old/Level1.json': level('o'),
  });
  const settings = [
    'user.name=Test',
    'user.email=test@example.invalid',
    'core.autocrlf=false',
    'commit.gpgsign=false',
  ];
  const git = (line) =>
    execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...line.split(' ')], {
      cwd: folder,
      stdio: 'pipe',
    });
  for (const line of ['init -b one', 'add -A', 'commit -m one', 'checkout -b two']) git(line);
  write('Level1.json', level('b'));
  write('new/Level1.json', level('n'));
  remove('old');
  for (const line of ['add -A', 'commit -m two']) git(line);
  workspace.project();

  git('checkout one');
  await expectReports(events, {
    'Level1.json': level('a'),
    'old/Level1.json': level('o'),
    'new/Level1.json': null,
  });
  git('checkout two');
  await expectReports(events, {
    'Level1.json': level('b'),
    'old/Level1.json': null,
    'new/Level1.json': level('n'),
  });
});

test('a level that another program breaks is reported as changed, not removed', async () => {
  const { events, write } = opened({ 'intro.json': level(1) });
  write('intro.json', '<<<<<<<');
  await expectReports(events, { 'intro.json': '<<<<<<<' });
});

test('the opened folder may be removed and made again', async () => {
  const { events, folder, write } = opened({ 'Level1.json': level(1) });
  rmSync(folder, { recursive: true });
  await expectReports(events, { 'Level1.json': null });
  mkdirSync(folder);
  write('Level1.json', level(2));
  await expectReports(events, { 'Level1.json': level(2) });
});

test('after another folder is opened, only that one is reported', async () => {
  const { events, workspace, write } = opened({ 'x/Level1.json': level(1), 'Level1.json': level(1) });
  workspace.openFolder('x');
  write('Level1.json', level('above'));
  write('x/Level2.json', level(2));
  await expectReports(events, { 'Level2.json': level(2) });
});
