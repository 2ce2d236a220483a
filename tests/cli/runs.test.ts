import { expect, test } from 'vitest';
import { program } from '../core/kinds/puzzle/puzzles';
import { sample } from '../core/kinds/shift/halls';
import { idOf, placeOf, valid } from './levels';
import { inFolder } from './parlour';

const runsOf = (tester, ...runs) => ({ kind: 'runs', formatVersion: 1, tester, runs });
const attempt = (slug, blocks) => ({ level: idOf(slug), solution: program(blocks) });

test('runs are added to their campaigns once, and are set apart when their level changes', async () => {
  const { parlour, write, list } = inFolder({
    files: {
      'game/a/Level1.json': valid(1),
      'game/b/Level1.json': valid(2),
      'ann.json': runsOf('Ann', attempt(1, 'F'), attempt(1, 'F F'), attempt(2, 'F F')),
      'level.json': runsOf('Level', attempt(1, 'L')),
    },
  });
  const add = () => parlour('runs', 'game', '--add', 'ann.json', 'level.json', '--json');
  const first = await add();
  expect([first.code, first.json()]).toMatchObject([
    0,
    [
      { file: 'game/a/Level1.json', testers: 2, runs: 3, winRate: 1 / 3, gaveUp: 1 },
      { file: 'game/b/Level1.json', testers: 1, runs: 1, winRate: 1 },
    ],
  ]);
  expect(list().filter((path) => path.includes('playtests'))).toEqual([
    'game/a/playtests/Ann.runs.json',
    'game/a/playtests/Level.runs.json',
    'game/b/playtests/Ann.runs.json',
  ]);
  write('game/b/Level1.json', valid(2, { allowedActions: ['move-forward'] }));
  const again = await parlour('runs', '--json', '--add', 'ann.json', 'level.json', 'game');
  expect((await parlour('runs', '--add', 'ann.json')).err).toContain(
    'parlour runs <folder> --add <files...>',
  );
  expect(again.err).toContain('ann.json: added 0 runs; 2 known already.');
  expect(again.json()).toMatchObject([{ runs: 3 }, { runs: 0, winRate: null, earlierRuns: 1 }]);
  expect((await parlour('check', 'game', '--json')).json().levels).toBe(2);
});

test('bad files and bad runs each get a message, and the good runs are kept', async () => {
  const { parlour, read } = inFolder({
    files: {
      'game/Level1.json': valid(1),
      mixed: runsOf('Ann', attempt(9, 'F'), attempt(1, 'while{F}'), attempt(1, 'F F')),
      foreign: valid(3),
      huge: ' '.repeat(20_000_001),
    },
  });
  const { code, err, json } = await parlour('runs', 'game', '--json', '--add', 'huge', 'foreign', 'mixed');
  expect([code, json()]).toMatchObject([1, [{ runs: 1, winRate: 1 }]]);
  const { line, column } = placeOf(read('mixed'), `"${idOf(9)}"`);
  expect(err).toContain(`mixed:${line}:${column}: error: no level here has the id "${idOf(9)}"`);
  expect(err).toMatch(/^mixed:\d+:\d+: error: runs\[1\] cannot have been played: the solution uses "while"/m);
  expect(err).toContain('foreign:1:1: error: this is not a runs file');
  expect(err).toContain('huge:1:1: error: the file is larger than the limit of 20 MB');
});

test('a file that a game wrote into playtests counts as it is, and its faults are warnings', async () => {
  const { parlour } = inFolder({
    files: { 'Level1.json': valid(1), 'playtests/x.runs.json': runsOf('X', attempt(1, 'F F'), {}) },
  });
  const { code, out, err } = await parlour('runs', '.');
  expect([code, out.split('\n')[1]]).toEqual([
    0,
    expect.stringMatching(/^Level1.json +1 +1 +100% \(21–100%\)/),
  ]);
  expect(err).toMatch(/^playtests\/x.runs.json:\d+:\d+: warning: runs\[1\] has no "level"/);
});

test('run --trace prints a line for each cycle, with its state and events', async () => {
  const level = sample('diner 1');
  const { parlour } = inFolder({ files: { shift: level, puzzle: valid(1) } });
  const linesOf = async (file) =>
    (await parlour('run', file, '--trace')).out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const [shift, puzzle] = await Promise.all(['shift', 'puzzle'].map(linesOf));
  expect(shift.map(({ cycle }) => cycle)).toEqual([...Array(level.optimalIterations + 1).keys()]);
  expect(shift.at(-1)).toMatchObject({
    input: expect.any(String),
    state: { ending: { outcome: 'won' }, hud: { actions: level.optimalActionCount } },
  });
  expect(shift.flatMap(({ cycle, events }) => events.filter((event) => event.cycle !== cycle))).toEqual([]);
  expect(shift.flatMap(({ events }) => events).filter(({ text }) => text.includes('is served'))).toHaveLength(
    4,
  );
  expect(puzzle).toMatchObject([
    { cycle: 0, state: { player: { x: 0 } }, events: [] },
    { cycle: 1, state: { player: { x: 1 } }, events: [{ block: [0], action: 'move-forward' }] },
    { cycle: 2, state: { player: { x: 2 }, ending: { outcome: 'won' } } },
  ]);
});

test('playtest puts people beside its own figures, and their columns after the others', async () => {
  const { parlour, read, write } = inFolder({ files: { 'Level1.json': valid(1), 'Level2.json': valid(2) } });
  const csv = async () => {
    await parlour('playtest', '.', '--report', 'out.csv');
    return read('out.csv').split('\r\n');
  };
  const before = await csv();
  write('playtests/a.runs.json', runsOf('Ann', attempt(1, 'F'), attempt(1, 'F F')));
  write('playtests/b.runs.json', runsOf('Bo', attempt(1, 'F'), { ...attempt(1, 'L'), playHash: 'old' }));
  const after = await csv();
  expect(after.map((line, index) => line.slice(0, before[index].length))).toEqual(before);
  expect(after[1].slice(before[1].length)).toBe(',2,3,0.3333,0.0615,0.7923,0,1,2,1,,1,1');

  const { json } = await parlour('playtest', '.', '--json', '--report', 'out.html');
  expect(json().map(({ people }) => people)).toEqual([{ testers: 2, runs: 3, winRate: 1 / 3 }, undefined]);
  for (const text of ['33% (6–79%)', '1 gave up', '2 runs by 2 testers', '<pre>move-forward</pre>'])
    expect(read('out.html')).toContain(text);
  const { out } = await parlour('playtest', '.');
  expect(out).toMatch(/Level1.json +2 +3 +33% \(6–79%\) +0 +1 +2 +1 +1 run by 1 tester/);
});
