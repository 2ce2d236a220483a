import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BIN } from '../folders';
import { corridor } from './levels';
import { inFolder } from './parlour';

const SLUGS = [1, 2, 3, 4, 5, 6];
const drafts = () => Object.fromEntries(SLUGS.map((slug) => [`Level${slug}.json`, corridor(slug)]));

/** Runs a shell script, in which "$@" is the command. */
function shell({ folder, data }, script) {
  const env = { ...process.env, PARLOUR_DATA: data };
  return spawnSync('sh', ['-c', script, 'sh', process.execPath, BIN], { cwd: folder, env, encoding: 'utf8' });
}

test('a command whose readers have gone still writes every level', async () => {
  const { spawnParlour, read } = inFolder({ files: drafts() });
  const solving = spawnParlour('solve', '.', '--write', '--json');
  solving.child.stdout.destroy();
  solving.child.stderr.destroy();
  expect((await solving).code).toBe(0);
  for (const slug of SLUGS) expect(read(`Level${slug}.json`)).toContain('optimalActionCount');
});

test.runIf(existsSync('/dev/full')).each([
  ['a full disk', '"$@" solve . > /dev/full'],
  ['a full disk, for the help', '"$@" --help > /dev/full'],
  ['a file that takes only a part', 'ulimit -f 1; "$@" solve . --json > out.txt'],
])('a result that is cut by %s is reported once, and exits 1', (_, script) => {
  const { status, stderr } = shell(inFolder({ files: drafts() }), script);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: Cannot print: .*\n$/)]);
});
