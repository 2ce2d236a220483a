// PARLOUR_EXACTNESS=n multiplies the runs, and the programs written out for each, for a longer soak.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlineRunner as runner } from '../../../../core/jobs/task-runner';
import { comparePar } from '../../../../core/kinds/puzzle/program';
import { solveNow } from '../../../../core/kinds/puzzle/solve';
import { parseTeaches, TEACHABLE } from '../../../../core/kinds/puzzle/teachable';
import { proveNeed, proveNeedNow } from '../../../../core/kinds/puzzle/teaches';
import { naiveBuildable, naiveWins, palettes, starterLists } from './naive';
import { plainRun } from './plain-run';
import { program, programs, puzzle, STEPS, smallPuzzles } from './puzzles';

const SOAK = Number(process.env.PARLOUR_EXACTNESS ?? 1);
const WORK = 100_000 * SOAK;
const MOST_PROGRAMS = 2500 * SOAK;

const replaced = (level, from, to) => ({
  ...level,
  map: level.map.map((row) => row.map((cell) => (from.includes(cell) ? to : cell))),
});
const armsOf = ({ children = [], elseChildren = [], branches }) =>
  branches ? branches.flatMap((branch) => branch.children) : [...children, ...elseChildren];
const everyBlock = (list) => list.flatMap((block) => [block, ...everyBlock(armsOf(block))]);

/** Shares no code with `usesConcept`. */
function avoids(level, blocks, concept) {
  const all = everyBlock(blocks);
  if (concept === 'else') return all.every(({ elseChildren }) => !elseChildren?.length);
  if (concept === 'nesting') return all.flatMap(armsOf).every(({ action }) => STEPS.includes(action));
  if (concept !== 'ice') return all.every(({ action }) => action !== concept);
  const strides = [];
  plainRun(level, blocks, Infinity, (cells) => strides.push(cells));
  return strides.every((cells) => cells === 1);
}

/** A winding corridor with the target at its end, on which loops and conditions pay. */
const corridors = fc
  .array(fc.tuple(fc.constantFrom(1, 1, 1, 3), fc.integer({ min: 1, max: 4 })), {
    minLength: 1,
    maxLength: 5,
  })
  .map((legs) => {
    const rows = Array.from({ length: 13 }, () => Array(13).fill('#'));
    let [x, y, way] = [6, 6, 0];
    for (const [turn, length] of legs) {
      way = (way + turn) % 4;
      for (let step = 0; step < length; step++) {
        x = Math.min(12, Math.max(0, x + [0, 1, 0, -1][way]));
        y = Math.min(12, Math.max(0, y + [-1, 0, 1, 0][way]));
        rows[y][x] = '.';
      }
    }
    rows[6][6] = 'S';
    rows[y][x === 6 && y === 6 ? 7 : x] = 'T';
    const level = puzzle(rows.map((row) => row.join('')));
    return { ...level, player: { ...level.player, direction: legs[0][1] % 2 ? 'up' : 'right' } };
  });
const smallPalettes = fc.constantFrom(
  ['move-forward', 'turn-right', 'while', 'if'],
  ['move-forward', 'turn-right', 'for'],
);
const withPalette = (levels, choices) =>
  fc.tuple(levels, choices).map(([level, allowedActions]) => ({ ...level, allowedActions }));
const withStarters = (levels) =>
  levels.chain((level) =>
    starterLists(level.allowedActions).map((defaultActions) => ({ ...level, defaultActions })),
  );

const BANS = { else: 'else', nesting: 'nesting', ice: 'sliding' };
const countsOf = (level, win) => ({
  actions: everyBlock(win).length + 1,
  cycles: plainRun(level, win).cycles,
});

/** Holds each banned search to the enumerator in blocks and cycles. Returns the bans that ruled out every par. */
function expectExactBans(level, par, wins) {
  return Object.entries(BANS).flatMap(([concept, ban]) => {
    const best = wins
      .filter((win) => avoids(level, win, concept))
      .map((win) => countsOf(level, win))
      .sort(comparePar)[0];
    const { status, win } = solveNow(level, WORK, { ban });
    if (win) {
      expect(plainRun(level, win.solution)).toMatchObject({ outcome: 'won', cycles: win.cycles });
      expect(avoids(level, win.solution, concept)).toBe(true);
      expect(naiveBuildable(win.solution, level.defaultActions)).toBe(true);
    }
    if (best) expect([status, comparePar(win, best) <= 0]).toEqual(['proven', true]);
    return !win || comparePar(par, win) < 0 ? [ban] : [];
  });
}

function expectTrueVerdict(level, par, wins, concept) {
  const need = proveNeedNow(level, concept, par, WORK);
  if (need.verdict === 'needed')
    expect(
      wins.find((win) => everyBlock(win).length < par.actions && avoids(level, win, concept)),
    ).toBeUndefined();
  if (need.verdict !== 'bypassed') return;
  const { solution } = need.win;
  const ground = concept === 'ice' ? replaced(level, ['ice'], 'ground') : level;
  expect([plainRun(level, solution).outcome, plainRun(ground, solution).outcome]).toEqual(['won', 'won']);
  expect(concept === 'ice' || avoids(level, solution, concept)).toBe(true);
  expect(everyBlock(solution).length).toBeLessThan(par.actions);
}

function expectTrueTrapVerdict(level, par) {
  const cleared = replaced(level, ['hole'], 'ground');
  const isBetter = (win) => comparePar(countsOf(cleared, win), par) < 0;
  const { verdict, tempting } = proveNeedNow(level, 'trap', par, WORK);
  if (verdict === 'bypassed') expect(naiveWins(cleared, MOST_PROGRAMS).find(isBetter)).toBeUndefined();
  if (verdict !== 'needed') return [];
  expect([isBetter(tempting), plainRun(level, tempting).outcome]).toEqual([true, 'trapped']);
  return ['trap'];
}

test.each([
  ['in corridors', withPalette(corridors, smallPalettes), 15, ['else', 'nesting']],
  ['on small maps', withPalette(smallPuzzles(), palettes), 30, ['sliding', 'trap']],
  ['with starters', withStarters(withPalette(smallPuzzles(3), palettes)), 20, []],
])(
  'every verdict agrees with the enumerator, %s',
  { timeout: 60_000 * SOAK * SOAK },
  (_, levels, runs, wanted) => {
    const met = [];
    const property = fc.property(fc.noBias(levels), (level) => {
      const { status, win: par } = solveNow(level, WORK);
      if (status !== 'proven') return;
      const wins = naiveWins(level, MOST_PROGRAMS);
      met.push(...expectExactBans(level, par, wins));
      for (const concept of TEACHABLE) if (concept !== 'trap') expectTrueVerdict(level, par, wins, concept);
      if (level.map.flat().includes('hole')) met.push(...expectTrueTrapVerdict(level, par));
    });
    fc.assert(property, { seed: SOAK, numRuns: runs * SOAK, endOnFailure: true });
    expect(met).toEqual(expect.arrayContaining(wanted));
  },
);

test('a banned search does as well as any program planted in the level, beyond the enumerator', {
  timeout: 60_000 * SOAK,
}, () => {
  let planted = 0;
  const property = fc.property(smallPuzzles(7), programs, fc.nat(), (map, body, pick) => {
    const solution = [{ action: 'for', count: 9, children: body }];
    for (const blocks of [solution, body]) {
      const { pose } = plainRun(map, blocks, 500);
      const used = everyBlock(blocks).map(({ action }) => action);
      const allowedActions = [...new Set([...STEPS, ...used])].filter((action) => action !== 'switch');
      const starter = { action: allowedActions[pick % allowedActions.length], movable: true };
      const level = { ...map, target: { x: pose.x, y: pose.y }, allowedActions };
      if (STEPS.includes(starter.action) && used.includes(starter.action)) level.defaultActions = [starter];
      const hasMoved = pose.x !== map.player.x || pose.y !== map.player.y;
      if (
        !hasMoved ||
        used.includes('switch') ||
        used.length > 6 ||
        plainRun(level, blocks).outcome !== 'won'
      )
        continue;
      for (const [concept, ban] of Object.entries(BANS)) {
        if (!avoids(level, blocks, concept)) continue;
        planted++;
        const { win } = solveNow(level, 1e8, { ban });
        expect(comparePar(win, countsOf(level, blocks))).toBeLessThanOrEqual(0);
        expect(avoids(level, win.solution, concept)).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: SOAK, numRuns: 600 * SOAK, endOnFailure: true });
  expect(planted).toBeGreaterThan(100 * SOAK);
});

const verdictOn = async (level, concept, work) =>
  (await proveNeed(level, concept, solveNow(level, 1e6).win, runner, work)).verdict;

test('ice that par would cross just as well on foot is not needed', async () => {
  const allowedActions = [...STEPS, 'while'];
  expect(await verdictOn(puzzle(['S.~~~..T'], { allowedActions }), 'ice')).toBe('bypassed');
  expect(await verdictOn(puzzle(['S~~~~', '####T'], { allowedActions }), 'ice')).toBe('needed');
});

test('a trap is needed only where it stands in the way of a better program', async () => {
  const allowedActions = [...STEPS, 'for'];
  expect(await verdictOn(puzzle(['S.o.T', '.....'], { allowedActions }), 'trap')).toBe('needed');
  expect(await verdictOn(puzzle(['S...T', '..o..'], { allowedActions }), 'trap')).toBe('bypassed');
});

test('a movable loop need not stand inside another, but a locked one does', async () => {
  const level = (starters) => puzzle(['S...T'], { defaultActions: program(starters) });
  expect(await verdictOn(level('~while{ ~for2{} }'), 'nesting')).toBe('needed');
  expect(await verdictOn(level('~while{ ~for2{ ~F ~F } }'), 'nesting')).toBe('bypassed');
  expect(await verdictOn(level('~while{ !for2{ ~F ~F } }'), 'nesting')).toBe('needed');
});

test('a search that runs out of work proves nothing', async () => {
  const level = puzzle(['S....', '####.', '..T#.', '.###.', '.....']);
  expect(await verdictOn(level, 'nesting')).toBe('needed');
  expect(await verdictOn(level, 'nesting', 10)).toBe('unknown');
});

test('concepts are read as a designer types them', () => {
  expect(parseTeaches('While, if,else  lava,trap')).toEqual({ concepts: ['while', 'if', 'else', 'trap'] });
  expect(parseTeaches('loops').error).toMatch(/^"loops" is not something .* for, while/);
  expect(parseTeaches(' , ').error).toMatch(/no concept is named/);
});
