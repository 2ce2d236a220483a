import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { replay } from '../../../../core/kinds/puzzle/replay';
import { solve } from '../../../../core/kinds/puzzle/solve';
import { tradeOff } from '../../../../core/kinds/puzzle/trade-off';
import { Stopped, inlineRunner as runner } from '../../../../core/jobs/task-runner';
import { threadPool } from '../../../../cli/thread-pool';
import { CORPUS, corpusLevels } from '../../../corpus';
import { ROOT } from '../../../folders';
import { program, puzzle, STEPS, scatteredPuzzle } from './puzzles';

const [MOVE, LEFT, RIGHT] = STEPS;
const corridor = (length, extra) => puzzle([`S${'.'.repeat(length - 1)}T`], extra);

/** The built workers, which run long searches several times faster than the test runner's modules do. */
function workers(size) {
  const pool = threadPool(size, join(ROOT, 'dist/cli/worker.js'));
  onTestFinished(pool.close);
  return pool.runner();
}

async function solved(level, by = runner) {
  const result = await solve(level, { runner: by });
  if (result.win) {
    const { actions, cycles, solution } = result.win;
    expect(replay(level, solution)).toMatchObject({ outcome: 'won', actions, cycles, faults: [] });
  }
  return result;
}

describe('solve', () => {
  test.each([
    ['a count of 99', corridor(99, { allowedActions: [MOVE, 'for'] }), 3, 299],
    ['one step more than a count can hold', corridor(100, { allowedActions: [MOVE, 'for'] }), 4, 202],
    [
      'three turns for the one that is missing',
      puzzle(['S', 'T'], { allowedActions: [MOVE, LEFT, 'for'] }),
      4,
      12,
    ],
    ['a long line without loops', corridor(98, { allowedActions: [MOVE, RIGHT, 'if'] }), 99, 98],
    [
      'a move after a locked loop',
      corridor(3, { allowedActions: [MOVE, 'for'], defaultActions: program('!for2{}') }),
      4,
      9,
    ],
    ['a locked loop that must do nothing', puzzle(['ST'], { defaultActions: program('!for3{} !F') }), 4, 12],
    ['a movable turn that is not needed', corridor(5, { defaultActions: program('~L') }), 4, 12],
    [
      'a movable block in an arm that never runs',
      corridor(1, { defaultActions: program('=ifA{}{} ~L') }),
      4,
      2,
    ],
    [
      'a turn between a movable starter and a locked one',
      puzzle(['TS'], { defaultActions: program('~L !F') }),
      4,
      3,
    ],
    [
      'new blocks before a locked one, in a loop',
      puzzle(['S.', '#T'], { defaultActions: program('!for2{~L !R}'), allowedActions: [...STEPS, 'for'] }),
      5,
      11,
    ],
    [
      'two modifiable switches that hold locked blocks',
      corridor(1, { defaultActions: program('~sw[L{!L} R{!F}] ~sw[A{!R} L{!R} D{!L}]') }),
      8,
      2,
    ],
    ['a modifiable count', corridor(7, { defaultActions: program('~for2{!F}') }), 3, 23],
    [
      'a count that cannot be changed',
      corridor(7, { allowedActions: [MOVE, 'for'], defaultActions: program('=for6{!F}') }),
      4,
      21,
    ],
  ])('proves %s', async (_, level, actions, cycles) => {
    expect(await solved(level)).toMatchObject({
      status: 'proven',
      win: { actions, cycles },
      lowerBound: actions,
    });
  });

  test.each([
    ['a wall', puzzle(['S#T'])],
    ['a trap', puzzle(['S^T'])],
    ['no move', puzzle(['ST'], { allowedActions: [LEFT, 'while'] })],
    ['no turn', puzzle(['S', 'T'], { allowedActions: [MOVE, 'while'] })],
    [
      'a gap that comes only after the locked failure',
      puzzle(['TS'], { defaultActions: program('!F ~L !F') }),
    ],
    ['a locked move into a wall', puzzle(['TS'], { defaultActions: program('!F') })],
  ])('proves that there is no win with %s', async (_, level) => {
    expect(await solved(level)).toMatchObject({ status: 'unsolvable', note: expect.any(String) });
  });

  test('says when even the straight line is too long to store', async () => {
    const result = await solved(corridor(99, { allowedActions: [MOVE] }));
    expect(result).toMatchObject({ status: 'not-found', note: expect.stringContaining('100 blocks') });
  });

  test('passes over a win with more cycles than a file can store', async () => {
    const defaultActions = program('=for99{} '.repeat(5));
    const { status, win } = await solved(corridor(1, { allowedActions: [MOVE, 'for'], defaultActions }));
    // All five around one move would be 7 blocks.
    expect({ status, actions: win.actions }).toEqual({ status: 'proven', actions: 8 });
  });

  test.each([
    ['all movable', '', [...STEPS, 'for']],
    ['behind a locked turn', '!R', [...STEPS, 'for', 'while']],
    ['and a locked one that blocks can go before', '~L ~L !R', [...STEPS, 'for']],
  ])('finds a win among dozens of starters, %s', async (_, first, allowedActions) => {
    const loops = Array.from({ length: 24 }, (_loop, i) => `=for${i + 2}{~${'LRF'[i % 3]}}`).join(' ');
    const level = puzzle(['S...', '....', '...T'], {
      allowedActions,
      defaultActions: program(`${first} ${loops}`),
    });
    const { win } = await solve(level, { runner }, { work: 1e5 });
    expect(replay(level, win.solution)).toMatchObject({ outcome: 'won', cycles: win.cycles, faults: [] });
  });

  test('spends many movable starters on the route, without a new block', async () => {
    const defaultActions = program(
      '=for2{~F} =for3{~F} =for4{~R} =for6{~L} =for7{~L} =for8{~R} =for9{~F} ~R',
    );
    const level = puzzle(['S...', '....', '...T'], { defaultActions });
    expect((await solve(level, { runner }, { work: 2e6 })).win.actions).toBe(16);
  });

  test('does not take for par a stored solution that drops the starters, or that has a switch no player can make', async () => {
    const defaultActions = program('~sw[A{!L} D{!R}] ~sw[L{!L} R{!R} D{!F}]');
    expect((await solved(corridor(1, { defaultActions, optimalSolution: program('F') }))).win.actions).toBe(
      8,
    );
    const faulty = { allowedActions: [MOVE, LEFT, 'switch'], defaultActions: program('~L ~L ~L') };
    const level = corridor(1, { ...faulty, optimalSolution: program('F sw[D{} A{L L L}]') });
    expect((await solved(level)).win.solution).not.toEqual(level.optimalSolution);
  });

  test('keeps a stored solution that nothing beats', async () => {
    const optimalSolution = program('R R F');
    expect((await solved(puzzle(['TS'], { optimalSolution }))).win.solution).toBe(optimalSolution);
  });

  test('gives a good win and a true bound for a level out of reach', async () => {
    const level = scatteredPuzzle(64, 2);
    const reports = [];
    const result = await solve(
      level,
      { runner: workers(1), onProgress: (best, spent) => reports.push({ best, spent }) },
      { work: 3e6 },
    );
    expect(reports[0]).toMatchObject({ best: { status: 'not-found' }, spent: 0 });
    expect(result.status).toBe('best-found');
    expect(replay(level, result.win.solution)).toMatchObject({
      outcome: 'won',
      cycles: result.win.cycles,
      faults: [],
    });
    // The straight line takes 128 blocks.
    expect(result.win.actions).toBeLessThan(128 / 2);
    expect(result.lowerBound).toBeGreaterThan(5);
    expect(result.lowerBound).toBeLessThanOrEqual(result.win.actions);
    expect(result.work).toBeLessThan(3.1e6);
  });

  test('gives the same answer with any runner', async () => {
    const level = scatteredPuzzle(24, 3);
    const alone = await solve(level, { runner }, { work: 2e6 });
    expect(await solve(level, { runner: workers(3) }, { work: 2e6 })).toEqual(alone);
  });

  test('rejects when the runner stops', async () => {
    const stopped = { size: 4, run: () => Promise.reject(new Stopped()) };
    await expect(solve(corridor(9), { runner: stopped })).rejects.toBeInstanceOf(Stopped);
  });
});

describe('tradeOff', () => {
  test('runs from par to the straight line, and reports rows as they come', async () => {
    const reports = [];
    const rows = await tradeOff(corridor(6), { runner, onRows: (sofar) => reports.push(sofar) });
    expect(rows.map(({ blocks, win, proven }) => [blocks, win.cycles, proven])).toEqual([
      [3, 13, true],
      [4, 10, true],
      [5, 9, true],
      [6, 9, true],
      [7, 6, true],
    ]);
    expect(reports[0]).toMatchObject([{ blocks: 7, proven: true }]);
    expect(reports.at(-1)).toEqual(rows);
  });

  test('does not call a row proven that the budget did not reach', async () => {
    const rows = await tradeOff(scatteredPuzzle(16, 3), { runner: workers(1) }, 1e6);
    expect(rows.some(({ proven }) => !proven)).toBe(true);
    expect(rows.at(-1).win.cycles).toBe(rows.at(-1).blocks - 1);
  });

  test('has no rows without a win', async () => {
    expect(await tradeOff(puzzle(['S#T']), { runner })).toEqual([]);
  });
});

describe.skipIf(!CORPUS).each(['algorithy', 'boards', 'hard-boards'])('the known optima of %s', (set) => {
  test('are proven within the default budget', { timeout: 180_000 }, async () => {
    const pair = workers(2);
    for (const { name, level, optimum } of corpusLevels(set)) {
      const win = { actions: optimum.blocks, cycles: optimum.cycles };
      expect(await solved({ ...level, optimalSolution: undefined }, pair), name).toMatchObject({
        status: 'proven',
        win,
      });
    }
  });
});
