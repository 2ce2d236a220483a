import { expect, test } from 'vitest';
import { program } from '../core/kinds/puzzle/puzzles';
import { corridor, idOf, par, placeOf, valid } from './levels';
import { inFolder } from './parlour';

test('the stored solution is played, even with a copy of the level beside it', async () => {
  const { parlour } = inFolder({ files: { 'Level1.json': valid(1), 'copy.json': valid(1) } });
  expect(await parlour('run', 'Level1.json')).toMatchObject({
    code: 0,
    out: 'Level1.json: won (3 blocks, 2 cycles)\n',
  });
  expect((await parlour('run', 'copy.json', '--json')).json()).toEqual({
    outcome: 'won',
    actions: 3,
    cycles: 2,
  });
});

test("a stored solution that loses is the level's error", async () => {
  const result = await inFolder({ files: { a: corridor(1, par('L F', 3, 2)) } }).parlour(
    'run',
    'a',
    '--json',
  );
  expect(result).toMatchObject({ code: 1, err: expect.stringContaining('does not win') });
  expect(result.json()).toEqual({ outcome: 'blocked', actions: 3, cycles: 2 });
});

test('another solution may lose, or use a block that the level lacks', async () => {
  const files = {
    a: valid(1, { optimalSolution: 'broken' }),
    short: program('F'),
    loop: program('while{F}'),
  };
  const { parlour } = inFolder({ files });
  const short = await parlour('run', 'a', '--solution', 'short', '--json');
  expect([short.code, short.json()]).toEqual([0, { outcome: 'not-reached', actions: 2, cycles: 1 }]);
  const loop = await parlour('run', 'a', '--solution', 'loop', '--json');
  expect(loop).toMatchObject({ code: 0, err: expect.stringMatching(/^loop:\d+:\d+: warning: .*while/) });
  expect(loop.json()).toEqual({ outcome: 'won', actions: 3, cycles: 5 });
});

test('a fault is placed in the file that has it', async () => {
  const files = {
    a: valid(1),
    narrow: valid(1, { width: 4 }),
    fine: program('F'),
    jump: [{ action: 'jump' }],
    cut: '[',
  };
  const { parlour, read } = inFolder({ files });
  const problems = async (level, solution) =>
    (await parlour('run', level, '--solution', solution, '--json')).json().problems;
  expect(await problems('a', 'jump')).toMatchObject([{ file: 'jump', ...placeOf(read('jump'), '"jump"') }]);
  expect(await problems('a', 'cut')).toMatchObject([{ file: 'cut', line: 1 }]);
  expect(await problems('narrow', 'fine')).toMatchObject([{ file: 'narrow', code: 'size' }]);
});

test('a level without a solution says how to get one', async () => {
  const result = await inFolder({ files: { a: corridor(1) } }).parlour('run', 'a');
  expect(result).toMatchObject({ code: 1, out: '', err: expect.stringContaining('--solution') });
});

test('a level is found by its slug, id or number, unless several fit', async () => {
  const files = { 'a/Level007.json': valid('007'), 'a/Level1.json': valid(1), 'b/Level1.json': valid(1) };
  const { parlour } = inFolder({ files });
  for (const name of ['007', '7', idOf(7).toUpperCase()])
    expect((await parlour('run', name)).out).toContain('Level007.json: won');
  expect(await parlour('run', '1')).toMatchObject({
    code: 2,
    err: expect.stringMatching(/any of a.Level1.json, b.Level1/),
  });
  expect(await parlour('run', '9')).toMatchObject({ code: 2, err: expect.stringContaining('Cannot find 9') });
});

test('a shift wins with its own seed, and plays otherwise with another', async () => {
  const { parlour, read } = inFolder({ copyOf: 'sample-levels/diner' });
  const {
    seed = 1,
    optimalActionCount: actions,
    optimalIterations: cycles,
  } = JSON.parse(read('Level3.json'));
  const played = (given) => parlour('run', 'Level3.json', '--seed', String(given), '--json');
  expect((await played(seed)).json()).toEqual({ outcome: 'won', actions, cycles });
  const other = await played(seed + 1);
  expect([other.code, other.json().cycles === cycles]).toEqual([0, false]);
});
