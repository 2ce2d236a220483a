import { spawnSync } from 'node:child_process';
import { chmodSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ALL_ACTIONS, program } from '../core/kinds/puzzle/puzzles';
import { banquet } from '../core/kinds/shift/halls';
import { CORPUS, corpusJson } from '../corpus';
import { BIN } from '../folders';
import { POSIX } from '../workspace/opened';
import { corridor, par, valid } from './levels';
import { inFolder } from './parlour';

const DETOUR = par('L R F F', 5, 4);
const FOUND = { ...par('F F', 3, 2), optimalSearch: 'proven' };
const WALLED = ['S#T'];

/** Runs `solve --write` on one level, and gives what the file then holds. */
async function written(content, ...flags) {
  const disk = inFolder({ files: { 'Level1.json': content } });
  const before = statSync(join(disk.folder, 'Level1.json'));
  const result = await disk.parlour('solve', '.', '--write', ...flags);
  const { ino, mtimeMs } = statSync(join(disk.folder, 'Level1.json'));
  const touched = ino !== before.ino || mtimeMs !== before.mtimeMs;
  return { ...result, touched, level: touched ? JSON.parse(disk.read('Level1.json')) : undefined };
}

const saying = (words) => expect.stringContaining(words);

test('each level gets an entry in campaign order, and no file is changed', async () => {
  const files = {
    'Level10.json': corridor(10, {}, WALLED),
    'Level2.json': corridor(2, DETOUR),
    'Level3.json': '{',
  };
  const { parlour, read } = inFolder({ files });
  const result = await parlour('solve', '.', '--json');
  const none = { actions: null, cycles: null, solution: null };
  expect(result.code).toBe(1);
  expect(result.json()).toMatchObject([
    {
      file: 'Level2.json',
      status: 'proven',
      actions: 3,
      cycles: 2,
      solution: program('F F'),
      lowerBound: 3,
      ms: expect.any(Number),
    },
    { file: 'Level3.json', status: 'not-found', ...none, problems: [{ line: 1 }] },
    { file: 'Level10.json', status: 'unsolvable', ...none },
  ]);
  expect(JSON.parse(read('Level2.json'))).toEqual(files['Level2.json']);
});

test('a copy beside a level stops only a write of both', async () => {
  const { parlour, read } = inFolder({
    files: { 'Level1.json': corridor(1, DETOUR), 'copy.json': corridor(1) },
  });
  expect(await parlour('solve', '.')).toMatchObject({
    code: 0,
    out: saying(
      'Level1.json: 3 blocks, 2 cycles (proven optimal)\n  this beats the stored solution (5 blocks, 4 cycles)',
    ),
  });
  expect(await parlour('solve', '.', '--write')).toMatchObject({ code: 1, err: saying('has the same id') });
  expect(JSON.parse(read('copy.json'))).toEqual(corridor(1));
  expect((await parlour('solve', 'copy.json', '--write', '--json')).json()).toMatchObject([
    { written: true },
  ]);
});

describe('the Save table', () => {
  test('an unchanged file is not rewritten', async () => {
    expect(await written(valid(1))).toMatchObject({ code: 0, touched: false });
    expect(await written(corridor(1, FOUND))).toMatchObject({ code: 0, touched: false });
  });

  test('a text that is not JSON is reported', async () => {
    expect(await written('{\n  oops')).toMatchObject({
      code: 1,
      touched: false,
      err: saying('Level1.json:2:3: error'),
    });
  });

  test('other errors are reported, and nothing is written', async () => {
    expect(await written(valid(1, { width: 4 }))).toMatchObject({
      code: 1,
      touched: false,
      err: saying('width is 4'),
    });
  });

  test('a level with no win becomes a draft that keeps its old solution', async () => {
    const { code, out, level } = await written(corridor(1, par('F F', 3, 2), WALLED));
    expect([code, out, level]).toEqual([
      1,
      saying('draft'),
      corridor(1, { optimalSolution: program('F F') }, WALLED),
    ]);
  });

  test('a solution that nothing beats is kept, and its counts are corrected', async () => {
    expect((await written(corridor(1, par('F F', 9, 9)))).level).toEqual(valid(1));
  });

  test('a beaten authored solution is kept, unless --adopt', async () => {
    expect(await written(corridor(1, DETOUR))).toMatchObject({
      code: 0,
      touched: false,
      out: saying('--adopt replaces it'),
    });
    expect((await written(corridor(1, par('L R F F', 9, 9)))).level).toEqual(corridor(1, DETOUR));
    expect((await written(corridor(1, DETOUR), '--adopt')).level).toEqual(corridor(1, FOUND));
  });

  test('an authored solution that no longer wins is replaced, and that is said', async () => {
    const { code, out, level } = await written(corridor(1, par('F', 2, 1)));
    expect([code, out, level]).toEqual([0, saying('no longer wins'), corridor(1, FOUND)]);
  });

  test('otherwise the one found is stored, and the old and new par are shown', async () => {
    const { out, level } = await written(corridor(1, { ...DETOUR, optimalSearch: 'best-found' }));
    expect([out, level]).toEqual([
      saying('was 5 blocks, 4 cycles, and is now 3 blocks, 2 cycles'),
      corridor(1, FOUND),
    ]);
  });
});

test('a write keeps the byte order mark, line ends, indentation and unknown keys', async () => {
  const saved = (level) =>
    `\uFEFF${JSON.stringify({ note: { by: 'me' }, ...level }, null, '\t').replaceAll('\n', '\r\n')}`;
  const { parlour, read } = inFolder({ files: { 'Level1.json': saved(corridor(1, par('F F', 9, 9))) } });
  await parlour('solve', '.', '--write');
  expect(read('Level1.json')).toBe(saved(valid(1)));
});

test('a read-only file is named, and the others are still written', async () => {
  const { parlour, folder, read } = inFolder({
    files: { 'Level1.json': corridor(1), 'Level2.json': corridor(2) },
  });
  chmodSync(join(folder, 'Level1.json'), 0o444);
  expect(await parlour('solve', '.', '--write')).toMatchObject({
    code: 1,
    err: saying('Level1.json: it is read-only'),
  });
  expect([JSON.parse(read('Level1.json')), JSON.parse(read('Level2.json'))]).toEqual([
    corridor(1),
    corridor(2, FOUND),
  ]);
});

test.runIf(POSIX)('a write that the system cuts short leaves the file whole', () => {
  const level = corridor(1, { note: 'long'.repeat(5000) });
  const { folder, data, read, list } = inFolder({ files: { 'Level1.json': level } });
  const limited = ['-c', 'ulimit -f 4 && exec "$@"', 'sh', process.execPath, BIN, 'solve', folder, '--write'];
  const { status, stderr } = spawnSync('sh', limited, {
    env: { ...process.env, PARLOUR_DATA: data },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, saying('Cannot save Level1.json: the disk has no room')]);
  expect([list(), JSON.parse(read('Level1.json'))]).toEqual([['Level1.json'], level]);
});

describe('a level too hard to prove', () => {
  // Among holes, which conditions read as path, no short loop finds the way.
  const MAZE = [
    'S..o......o...',
    '.o...oo.o...o.',
    '...o....~.o...',
    'o.oo.o.oo...o.',
    '..~..o....o...',
    '.ooo...o.o..o#',
    '...o.o...oo...',
    '.o.....o....o.',
    '.o.oo.~..oo...',
    '....#...o...#T',
  ];
  const hard = (slug) => corridor(slug, { allowedActions: ALL_ACTIONS }, MAZE);

  test('gets the best found when its --budget is up', async () => {
    const result = await inFolder({ files: { a: hard(1) } }).parlour(
      'solve',
      'a',
      '--budget',
      '0.3',
      '--json',
    );
    const [{ status, actions, lowerBound }] = result.json();
    expect([result.code, status]).toEqual([0, 'best-found']);
    expect(lowerBound).toBeLessThan(actions);
  });

  test.runIf(POSIX)('gets the best so far on Ctrl+C, and the levels after it are left alone', async () => {
    const files = { 'Level1.json': corridor(1), 'Level2.json': hard(2), 'Level3.json': corridor(3) };
    const { parlour, spawnParlour, read } = inFolder({ files });
    // Only a terminal is told how far the search has come.
    vi.stubEnv('NODE_OPTIONS', '--import=data:text/javascript,process.stderr.isTTY=true');
    onTestFinished(() => void vi.unstubAllEnvs());
    const solving = spawnParlour('solve', '.', '--write', '--budget', '50', '--jobs', '1');
    await new Promise((found) =>
      solving.child.stderr.on('data', (line) => /Level2.*best so far/.test(line) && found()),
    );
    solving.child.kill('SIGINT');
    const { code, err } = await solving;
    const withoutProgress = err.split('\r\u001B[K').filter((line) => !/^\[\d\/3].*$/.test(line));
    expect([code, withoutProgress.join('')]).toEqual([130, 'Stopped after 2 of 3.\n']);
    expect(JSON.parse(read('Level2.json')).optimalSearch).toBe('best-found');
    expect((await parlour('check', 'Level1.json', 'Level2.json')).code).toBe(0);
    expect(JSON.parse(read('Level3.json'))).toEqual(corridor(3));
  });
});

test('any number of jobs writes the same bytes', async () => {
  const level = corridor(1, { allowedActions: ALL_ACTIONS }, ['S..#..', '.#...#', '...#..', '#.#..T']);
  const { parlour, spawnParlour, read } = inFolder({ files: { one: level, three: level } });
  await parlour('solve', 'one', '--write', '--jobs', '1');
  await spawnParlour('solve', 'three', '--write', '--jobs', '3');
  expect(read('one')).toContain('"proven"');
  expect(read('three')).toBe(read('one'));
});

test.skipIf(!CORPUS)('the Algorithy levels are proven at their known optima', async () => {
  const optima = corpusJson('algorithy/optima.json');
  const solved = (await inFolder().parlour('solve', join(CORPUS, 'algorithy/levels'), '--json')).json();
  expect(solved).toHaveLength(15);
  for (const { file, status, actions, cycles } of solved) {
    const optimum = optima[basename(file)];
    expect([file, status, actions, cycles]).toEqual([file, 'proven', optimum.blocks, optimum.cycles]);
  }
});

test('a goal that the bound rules out is unsolvable', async () => {
  const { json, touched } = await written(banquet('.PK T..', { goal: 100 }), '--json');
  expect(json()).toMatchObject([
    { status: 'unsolvable', note: expect.stringContaining('takes at least'), lowerBound: expect.any(Number) },
  ]);
  expect(touched).toBe(false);
});

describe('--for tips', () => {
  const tipping = banquet('KP.T', { timeLimitSeconds: 6, tips: {} });

  test('gives a run that earns what it says, and changes no file', async () => {
    const { parlour, read, folder } = inFolder({ files: { 'Level1.json': tipping } });
    const before = read('Level1.json');
    const [best] = (await parlour('solve', '.', '--for', 'tips', '--json')).json();
    expect(best).toMatchObject({ status: 'best-found', lowerBound: null });
    expect(best.tips).toBeGreaterThan(0);
    writeFileSync(join(folder, 'run.txt'), JSON.stringify(best.solution));
    expect((await parlour('run', 'Level1.json', '--solution', 'run.txt')).out).toContain(
      `${best.cycles} cycles, ${(best.cycles / 25).toFixed(1)} s; ${best.tips} coins in tips`,
    );
    expect(await parlour('solve', '.', '--for', 'tips', '--write')).toMatchObject({
      code: 2,
      err: saying('is not par'),
    });
    expect(read('Level1.json')).toBe(before);
  });

  test('says why a level has no best score', async () => {
    const files = { 'Level1.json': banquet('KP.T'), 'Level2.json': corridor(2, DETOUR) };
    const { code, json } = await inFolder({ files }).parlour('solve', '.', '--for', 'tips', '--json');
    expect(code).toBe(1);
    expect(json()).toMatchObject([
      { tips: null, note: saying('no way to earn tips') },
      { tips: null, note: 'a puzzle has no tips' },
    ]);
  });
});
