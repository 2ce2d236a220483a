import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { puzzleKind } from '../../../../core/kinds/puzzle/kind';
import { comparePar } from '../../../../core/kinds/puzzle/program';
import { solve } from '../../../../core/kinds/puzzle/solve';
import { idleTraps, trapFalls, trapsOf } from '../../../../core/kinds/puzzle/traps';
import { inlineRunner as runner } from '../../../../core/jobs/task-runner';
import { CORPUS, corpusLevels } from '../../../corpus';
import { plainRun } from './plain-run';
import { program, puzzle, STEPS, smallPuzzles } from './puzzles';

const review = (rows, extra = {}, introduced = []) =>
  puzzleKind.design.review(puzzle(rows, extra), introduced);

async function reviewDeep(level, introduced = []) {
  return puzzleKind.design.reviewDeep(level, introduced, await puzzleKind.solve(level, { runner }), runner);
}

/** Tries every path that visits no cell twice. */
function isEnRoute(level, trap, { x, y } = level.player, path = []) {
  const here = `${x},${y}`;
  if ((level.map[y]?.[x] ?? 'wall') === 'wall' || path.includes(here)) return false;
  if (x === level.target.x && y === level.target.y) return path.includes(`${trap.x},${trap.y}`);
  const beside = [
    { x: x + 1, y },
    { x: x - 1, y },
    { x, y: y + 1 },
    { x, y: y - 1 },
  ];
  return beside.some((next) => isEnRoute(level, trap, next, [...path, here]));
}

/** Corner to corner of a small map with many walls, and so many dead ends. */
const mazes = fc
  .array(fc.noBias(fc.constantFrom(...'.......####o'.split(''))), { minLength: 14, maxLength: 14 })
  .map((cells) =>
    puzzle(`S${cells.join('')}T`.match(/.{4}/g), { allowedActions: [...STEPS, 'while', 'if'] }),
  );

describe('traps', () => {
  test('one on a short cut is no warning', () => {
    expect(review(['SoT', '...'])).toEqual([]);
  });

  test.each([
    ['on a dead end', ['S.T', '#o#'], /dead end/],
    ['on a ring that hangs from one cell', ['S.T', '#.#', '#..', '#o.'], /dead end/],
    ['behind the target', ['STo'], /no move/],
    ['beside ice that cannot be stopped on', ['S~~T', '#o~#'], /no move/],
  ])('one %s is idle', (_, rows, reason) => {
    const y = rows.findIndex((row) => row.includes('o'));
    const x = rows[y].indexOf('o');
    expect(review(rows)).toMatchObject([
      {
        severity: 'warning',
        code: 'trap-idle',
        cell: { x, y },
        path: ['map', y, x],
        message: expect.stringMatching(reason),
      },
    ]);
  });

  test('a second one is one too many', () => {
    expect(review(['.^.', 'SoT', '...'])).toMatchObject([{ code: 'trap-count', cell: { x: 1, y: 1 } }]);
  });

  test('dead ends are those that no simple path crosses, and a trap in reach that is not idle has a program that falls in', async () => {
    const verdicts = new Set();
    const property = fc.asyncProperty(smallPuzzles(4), async (level) => {
      const all = trapsOf(level);
      const idle = idleTraps(level, all);
      const traps = all.filter(({ offRoute }) => offRoute !== 'out-of-reach');
      for (const { cell, offRoute } of traps) {
        verdicts.add(offRoute);
        expect(!offRoute).toBe(isEnRoute(level, cell));
      }
      const ends = (await trapFalls(level, runner)).map((fall) => plainRun(level, fall.program));
      expect(ends).toMatchObject(
        traps.filter((trap) => !idle.includes(trap)).map(({ cell }) => ({ outcome: 'trapped', pose: cell })),
      );
    });
    await fc.assert(property, { seed: 3, numRuns: 300 });
    expect(verdicts.size).toBe(2);
  });

  test('one that is called idle gives the par that ground or a wall would, which not every one off the route does', async () => {
    const parOf = async (level) => {
      const { win } = await solve(level, { runner });
      return [win?.actions, win?.cycles].join();
    };
    const seen = { idle: 0, offRouteButChangesPar: 0 };
    const property = fc.asyncProperty(mazes, async (level) => {
      const par = await parOf(level);
      const traps = trapsOf(level);
      const idle = idleTraps(level, traps);
      for (const trap of traps.filter(({ offRoute }) => offRoute)) {
        const { x, y } = trap.cell;
        const withCell = (cell) => ({ ...level, map: level.map.with(y, level.map[y].with(x, cell)) });
        const keepsPar = (await parOf(withCell('ground'))) === par && (await parOf(withCell('wall'))) === par;
        if (!keepsPar) seen.offRouteButChangesPar++;
        if (!idle.includes(trap)) continue;
        seen.idle++;
        expect(keepsPar).toBe(true);
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 300 });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(3);
  });

  test('on a map too large for the quick search, only the deep review calls a dead end idle', async () => {
    const walls = Array(126).fill('#'.repeat(128));
    const level = puzzle(['S.T'.padEnd(128, '#'), '#o'.padEnd(128, '#'), ...walls]);
    expect(review(['S.T', '#o#'])).toMatchObject([{ code: 'trap-idle' }]);
    const lake = review(['S.T', '###', 'ooo', 'ooo', 'ooo', 'ooo']).filter(
      ({ code }) => code === 'trap-idle',
    );
    expect(lake).toMatchObject([{ message: expect.stringContaining('11 more traps') }]);
    expect(await reviewDeep(puzzle(['S.T', '#o#']))).toEqual([]);
    expect(trapsOf(level)).toMatchObject([{ offRoute: 'dead-end' }]);
    expect(idleTraps(level)).toEqual([]);
    expect(await reviewDeep(level)).toMatchObject([{ code: 'trap-idle', cell: { x: 1, y: 1 } }]);
  });
});

describe('title-convention', () => {
  test.each([
    [{ en: 'Turn Right' }, ['turn-right'], 0],
    [{ en: 'Mind the Gap: Holes (The Cellar)' }, ['hole'], 0],
    [{ de: 'Immer weiter' }, ['while'], 0],
    [{ en: 'Onward' }, [], 0],
    [{ en: 'The Forest' }, ['for'], 1],
    [{ 'en-GB': 'Turn Right', de: 'Rechts' }, ['turn-left', 'turn-right'], 1],
  ])('%o introducing %o gives %i', (title, introduced, count) => {
    const findings = review(['SoT', '...'], { title }, introduced);
    expect(findings).toMatchObject(
      Array(count).fill({ code: 'title-convention', path: ['title', Object.keys(title)[0]] }),
    );
  });
});

describe('the checks that search', () => {
  test('beaten shows the better program', async () => {
    expect(await reviewDeep(puzzle(['S..T'], { optimalSolution: program('F F F') }))).toMatchObject([
      { code: 'beaten', example: program('while{F}') },
    ]);
    expect(await reviewDeep(puzzle(['S..T'], { optimalSolution: program('while{F}') }))).toEqual([]);
  });

  test('concept-bypassed shows a win without the new block, even a slower one', async () => {
    expect(await reviewDeep(puzzle(['S..T']), ['while'])).toMatchObject([
      { code: 'concept-bypassed', path: ['allowedActions', 4], example: program('for3{F}') },
    ]);
    expect(await reviewDeep(puzzle(['S.T'], { allowedActions: [...STEPS, 'for'] }), ['for'])).toMatchObject([
      { example: program('F F') },
    ]);
  });

  test('a block that saves blocks, or is a starter, is not bypassed', async () => {
    expect(await reviewDeep(puzzle(['S..T'], { allowedActions: [...STEPS, 'for'] }), ['for'])).toEqual([]);
    expect(await reviewDeep(puzzle(['S..T'], { defaultActions: program('!while{}') }), ['while'])).toEqual(
      [],
    );
  });

  test.skipIf(!CORPUS)(
    "beaten is reported for just those of the game's levels that have a better optimum",
    async () => {
      for (const { name, level, optimum } of corpusLevels('algorithy')) {
        const stored = { actions: level.optimalActionCount, cycles: level.optimalIterations };
        const isBeaten = comparePar({ actions: optimum.blocks, cycles: optimum.cycles }, stored) < 0;
        expect(
          (await reviewDeep(level)).map(({ code }) => code),
          name,
        ).toEqual(isBeaten ? ['beaten'] : []);
      }
    },
  );
});

describe('measure', () => {
  const measure = (level) => puzzleKind.measure(level, { runner, runs: 1, seed: 1 });

  test('has parts that add up, whatever solution is stored', async () => {
    const level = puzzle(['S...', '###.', 'T...']);
    const { score, interval, parts } = await measure(level);
    expect(parts.map(({ name }) => name)).toEqual(['Par', 'Nesting', 'Concepts', 'Route', 'Choices']);
    expect(parts.reduce((sum, { most }) => sum + most, 0)).toBe(100);
    expect(parts.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(score);
    expect(interval).toEqual([score, score]);
    expect((await measure({ ...level, optimalSolution: program('F F F R F F R F F F') })).parts).toEqual(
      parts,
    );
  });

  test('rates a short nested program above a longer flat one', async () => {
    const flat = await measure(puzzle(['S......T'], { allowedActions: STEPS }));
    const nested = await measure(puzzle(['S....', '####.', '.T...']));
    expect(nested.score).toBeGreaterThan(flat.score + 15);
  });

  test('gives a level without a win the most', async () => {
    expect(await measure(puzzle(['S#T']))).toMatchObject({ score: 100, parts: [{ name: 'No win' }] });
  });
});
