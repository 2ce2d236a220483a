// PARLOUR_EXACTNESS=n multiplies the runs, and the programs written out for each, for a longer soak.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bodiesOf } from '../../../../core/kinds/puzzle/program';
import { solve } from '../../../../core/kinds/puzzle/solve';
import { isBuildable } from '../../../../core/kinds/puzzle/starters';
import { tradeOff } from '../../../../core/kinds/puzzle/trade-off';
import { inlineRunner as runner } from '../../../../core/jobs/task-runner';
import { isProgram } from '../../../../schemas/generated/validators';
import { isWrittenOut, naiveBuildable, naiveCheapest, palettes, starterLists } from './naive';
import { plainRun } from './plain-run';
import { ALL_ACTIONS, programs, smallPuzzles } from './puzzles';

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
    // A modifiable switch can only become one that a player can build.
    fc.pre(
      !JSON.stringify([program]).includes('switch') ||
        !JSON.stringify(starters).includes('"switch","movable":true,"b'),
    );
    found.add(isBuildable(program, starters));
    expect(isBuildable(program, starters)).toBe(naiveBuildable(program, starters));
  });
  fc.assert(property, { seed: SOAK, numRuns: 1500 * SOAK });
  expect(found.size).toBe(2);
});

/** Starters that a program can be built from: locked blocks from the front of its lists, and movable ones from anywhere. */
function startersFrom(program, draw) {
  const movable = [];
  const starter = ({ children, elseChildren, branches, ...block }, flags) => ({
    ...block,
    ...flags,
    ...(children && { children: locked(children) }),
    ...(elseChildren && { elseChildren: locked(elseChildren) }),
    ...(branches && {
      branches: branches.map((branch) => ({ ...branch, children: locked(branch.children) })),
    }),
  });
  const scatter = (block) => {
    if (draw(3) === 0) movable.push(starter(block, { movable: true, modifiable: draw(2) === 0 }));
    else for (const body of bodiesOf(block)) body.blocks.forEach(scatter);
  };
  const locked = (list) => {
    const count = draw(2) * draw(list.length + 1);
    list.slice(count).forEach(scatter);
    return list.slice(0, count).map((block) => starter(block, { movable: false }));
  };
  return [...locked(program), ...movable];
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
    const level = { ...sample, defaultActions, optimalSolution: undefined };
    const { status, win } = await solve(level, { runner });
    expect([status, win.actions, win.cycles]).toEqual([
      'proven',
      sample.optimalActionCount,
      sample.optimalIterations,
    ]);
    expectPlayable(level, win);
  });
  await fc.assert(property, { seed: SOAK, numRuns: 25 * SOAK, endOnFailure: true });
});
