import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shift } from '../core/difficulty/shifts';
import { BIN, ROOT } from '../folders';
import { laneText, SEALED, SECOND } from '../small-levels';
import { inFolder } from './parlour';

const ODD = `\uFEFF${laneText({ optimalSearch: 'proven', mine: 1 }).replace('"mine": 1', '"mine": 1.0').replaceAll('\n', '\r\n')}`;
const FILES = {
  'a/Level1.json': ODD,
  'b é/Level2.json': laneText(SECOND),
  'b é/Level3.json': shift(3, 'Tea'),
};

test('it lists the changes, and with --write makes them with their par, in each file’s own manner', async () => {
  const { parlour, read } = inFolder({
    files: { ...FILES, 'parlour.json': { levelFields: { wet: { type: 'boolean' } } } },
  });
  const listed = await parlour('set', '.', 'target.x=4', 'wet=TRUE', 'rules.goal=');
  expect(listed).toMatchObject({ code: 0, out: expect.stringContaining('target.x 5 → 4, wet none → yes') });
  expect([listed.out.includes('this shift has no such field'), read('a/Level1.json')]).toEqual([true, ODD]);

  const written = await parlour('set', '.', 'target.x=4', '--write', '--json');
  const changes = [{ field: 'target.x', from: 5, to: 4 }];
  expect([written.code, written.json().map((row) => row.changes)]).toEqual([0, [changes, changes, []]]);
  expect(read('a/Level1.json')).toMatch(
    /^\uFEFF\{\r\n.*"optimalActionCount": 4,.*"proven",\r\n {2}"mine": 1\.0/s,
  );
  expect(written.err).toContain('kept the authored solution (5 blocks, 4 cycles), which is beaten');
  expect(read('b é/Level2.json')).toBe(laneText({ ...SECOND, target: { x: 4, y: 1 } }));
});

test.each([
  ['walkSped=6', 2, 'Did you mean rules.movement.walkSpeed?'],
  [
    'rules.movement.walkSpeed=99',
    2,
    'Level3.json: rules.movement.walkSpeed cannot be "99". This must be 0.5 to 25',
  ],
  ['rules.goal = 0', 2, 'rules.goal cannot be "0".'],
  ['rules.kitchen.oven=3', 2, 'Did you mean rules.kitchen.cookSeconds'],
  ['target.x=60', 1, 'Level1.json: '],
])('%s changes nothing', async (setting, code, message) => {
  const { parlour, read } = inFolder({ files: FILES });
  const result = await parlour('set', '.', 'title=New', setting, '--write');
  expect([result.code, result.err, read('a/Level1.json')]).toEqual([
    code,
    expect.stringContaining(message),
    ODD,
  ]);
});

test('a level that would lose its win is written only with --force', async () => {
  const near = { ...SEALED, target: { x: 2, y: 1 }, optimalActionCount: 2, optimalIterations: 1 };
  const text = laneText({ ...near, optimalSolution: [{ action: 'move-forward' }] });
  const { parlour, read } = inFolder({ files: { 'Level1.json': text } });
  const refused = await parlour('set', '.', 'target.x=5', '--write', '--json');
  expect([refused.code, refused.json(), read('Level1.json')]).toEqual([1, [], text]);
  await parlour('set', '.', 'target.x=5', '--write', '--force');
  expect(read('Level1.json')).toMatch(/^(?!.*optimalActionCount).*"x": 5/s);
});

test('killed between two files, it is finished by the next command', async () => {
  const { parlour, read, folder, data } = inFolder({ files: FILES });
  const titled = () => Object.keys(FILES).filter((path) => read(path).includes('"New"')).length;
  const dying = [
    '--require',
    join(ROOT, 'tests/workspace/die-at.cjs'),
    BIN,
    'set',
    '.',
    'title=New',
    '--write',
  ];
  const env = { ...process.env, PARLOUR_DATA: data, DIE_ON: String.raw`[\\/]b é[\\/]`, DIE_AT: '3' };
  spawnSync(process.execPath, dying, { cwd: folder, env });
  expect(titled()).toBe(1);
  await parlour('check', 'a');
  expect(titled()).toBe(3);
});
