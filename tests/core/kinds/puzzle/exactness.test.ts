// PARLOUR_EXACTNESS=n multiplies the runs, and the programs written out for each, for a longer soak.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bodiesOf, countActions } from '../../../../core/kinds/puzzle/program';
import { replay } from '../../../../core/kinds/puzzle/replay';
import { solve } from '../../../../core/kinds/puzzle/solve';
import { isBuildable } from '../../../../core/kinds/puzzle/buildable';
import { tradeOff } from '../../../../core/kinds/puzzle/trade-off';
import { inlineRunner as runner } from '../../../../core/jobs/task-runner';
import { isProgram } from '../../../../schemas/generated/validators';
import { isWrittenOut, naiveBuildable, naiveCheapest, palettes, starterLists } from './naive';
import { plainRun } from './plain-run';
import { ALL_ACTIONS, programs, STEPS, smallPuzzles } from './puzzles';

const SOAK = Number(process.env.PARLOUR_EXACTNESS ?? 1);
const MOST_PROGRAMS = 15_000 * SOAK;
const WORK = 200_000 * SOAK;
const timeout = 60_000 * SOAK * SOAK;

const freeLevels = fc
  .tuple(smallPuzzles(), palettes)
  .map(([level, allowedActions]) => ({ ...level, allowedActions }));
const starterLevels = fc
  .tuple(smallPuzzles(3), palettes)
  .chain(([level, allowedActions]) =>
    starterLists(allowedActions).map((defaultActions) => ({ ...level, allowedActions, defaultActions })),
  );
// Small palettes let the enumerator reach programs with several starters, and new blocks between them.
const gapLevels = fc
  .tuple(
    smallPuzzles(3),
    fc.constantFrom(STEPS, [...STEPS.slice(0, 2), 'while'], [STEPS[0], STEPS[2], 'for']),
  )
  .chain(([level, allowedActions]) =>
    starterLists(allowedActions, 5).map((defaultActions) => ({ ...level, allowedActions, defaultActions })),
  );

function expectPlayable(level, { solution, actions, cycles }) {
  const used = JSON.stringify(solution).match(/(?<="action":")[^"]+/g);
  expect(isProgram(solution)).toBe(true);
  expect(level.allowedActions).toEqual(expect.arrayContaining(used));
  expect(used.length + 1).toBe(actions);
  expect(plainRun(level, solution)).toMatchObject({ outcome: 'won', cycles });
  expect(naiveBuildable(solution, level.defaultActions)).toBe(true);
  expect(isBuildable(solution, level.defaultActions ?? [])).toBe(true);
}

/** Returns whether the enumerator could confirm the very counts, and not only that nothing small beats them. */
async function expectExact(level) {
  const cheapest = naiveCheapest(level, MOST_PROGRAMS);
  const fewest = cheapest.findIndex((cycles) => cycles < Infinity);
  const { status, win, lowerBound } = await solve(level, { runner }, { work: WORK * 5 });
  if (win) expectPlayable(level, win);
  if (status === 'unsolvable') expect(fewest).toBe(-1);
  if (fewest < 0) return false;
  expect(status).toBe('proven');
  expect(lowerBound).toBe(win.actions);
  expect(win.actions).toBeLessThanOrEqual(fewest);
  expect(win.cycles).toBeLessThanOrEqual(cheapest[win.actions]);
  const rows = await tradeOff(level, { runner }, WORK);
  for (const { blocks, win: row, proven } of rows) {
    expectPlayable(level, row);
    if (proven && blocks < cheapest.length) expect(row.cycles).toBeLessThanOrEqual(cheapest[blocks]);
  }
  return isWrittenOut(win.solution, cheapest);
}

test.each([
  ['without starters', freeLevels, 150],
  ['with locked, movable and nested starters', starterLevels, 250],
  ['with movable starters before locked ones', gapLevels, 200],
])(
  'nothing that the enumerator writes out beats par or a proven row, %s',
  { timeout },
  async (_, levels, runs) => {
    let confirmed = 0;
    const property = fc.asyncProperty(levels, async (level) => {
      if (await expectExact(level)) confirmed++;
    });
    await fc.assert(property, { seed: SOAK, numRuns: runs * SOAK, endOnFailure: true });
    expect(confirmed).toBeGreaterThan((runs * SOAK) / 8);
  },
);

test('a program is buildable just when each starter can be found in it', () => {
  const found = new Set();
  const property = fc.property(programs, starterLists(ALL_ACTIONS), (program, starters) => {
    found.add(isBuildable(program, starters));
    expect(isBuildable(program, starters)).toBe(naiveBuildable(program, starters));
  });
  fc.assert(property, { seed: SOAK, numRuns: 1500 * SOAK });
  expect(found.size).toBe(2);
});

/** Starters cut from a program: locked blocks from its lists, in their order, and movable ones put in any list. */
function startersFrom(program, draw) {
  const lists = [];
  const movable = [];
  const starter = ({ children, elseChildren, branches, ...block }, flags, into) => ({
    ...block,
    ...flags,
    ...(children && { children: locked(children, into) }),
    ...(elseChildren && { elseChildren: locked(elseChildren, into) }),
    ...(branches && {
      branches: branches.map((branch) => ({ ...branch, children: locked(branch.children, into) })),
    }),
  });
  const scatter = (block) => {
    if (draw(2) === 0) movable.push(starter(block, { movable: true, modifiable: draw(2) === 0 }, []));
    else for (const body of bodiesOf(block)) body.blocks.forEach(scatter);
  };
  const locked = (list, into) => {
    const kept = list.filter(() => draw(2) === 0);
    list.filter((block) => !kept.includes(block)).forEach(scatter);
    const starters = kept.map((block) => starter(block, { movable: false }, into));
    into.push(starters);
    return starters;
  };
  const top = locked(program, lists);
  for (const block of movable) {
    const list = lists[draw(lists.length)];
    list.splice(draw(list.length + 1), 0, block);
  }
  return top;
}

test('starters cut from par leave par as it was, at sizes that the enumerator cannot reach', {
  timeout,
}, async () => {
  const samples = [6, 7, 9, 10, 11, 12, 13, 15].map((number) =>
    JSON.parse(
      readFileSync(new URL(`../../../../sample-levels/puzzles/Level${number}.json`, import.meta.url), 'utf8'),
    ),
  );
  const property = fc.asyncProperty(fc.constantFrom(...samples), fc.gen(), async (sample, gen) => {
    const defaultActions = startersFrom(sample.optimalSolution, (choices) =>
      gen(fc.nat, { max: choices - 1 }),
    );
    fc.pre(naiveBuildable(sample.optimalSolution, defaultActions));
    const level = { ...sample, defaultActions, optimalSolution: undefined };
    const { status, win } = await solve(level, { runner });
    expect([status, win.actions, win.cycles]).toEqual([
      'proven',
      sample.optimalActionCount,
      sample.optimalIterations,
    ]);
    expectPlayable(level, win);
  });
  await fc.assert(property, { seed: SOAK, numRuns: 40 * SOAK, endOnFailure: true });
});

test('par and every trade-off row can be built, from up to 70 starters', { timeout }, async () => {
  const levels = fc.tuple(smallPuzzles(), palettes, fc.boolean()).chain(([level, allowedActions, isLoose]) =>
    starterLists(allowedActions, 70).map((starters) => ({
      ...level,
      allowedActions,
      // Random locked blocks at the top level nearly always lose.
      defaultActions: starters.map((starter) => (isLoose ? { ...starter, movable: true } : starter)),
    })),
  );
  let large = 0;
  const property = fc.asyncProperty(levels, async (level) => {
    const rows = await tradeOff(level, { runner }, WORK / 2);
    for (const { win } of rows) {
      expect(isProgram(win.solution)).toBe(true);
      expect(replay(level, win.solution)).toMatchObject({ outcome: 'won', cycles: win.cycles, faults: [] });
    }
    if (rows.length > 0 && countActions(level.defaultActions) > 24) large++;
  });
  await fc.assert(property, { seed: SOAK, numRuns: 80 * SOAK, endOnFailure: true });
  expect(large).toBeGreaterThan(8 * SOAK);
});
