// The parts of the search for repairs, each against a plain way to do the same.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../../../core/kinds/puzzle/flat-code';
import { changedCells, variantOf, levelOf } from '../../../../core/kinds/puzzle/repair/variant';
import { followsEverywhere } from '../../../../core/kinds/puzzle/shortcuts/everywhere';
import { fewCellsTask } from '../../../../core/kinds/puzzle/repair/few-cells';
import { LOSES, Machine } from '../../../../core/kinds/puzzle/repair/machine';
import { shortcutsTask } from '../../../../core/kinds/puzzle/shortcuts/rewrite';
import { starterSets } from '../../../../core/kinds/puzzle/repair/toolbox';
import { naiveBuildable } from './naive';
import { plainRun } from './plain-run';
import { program, programs, puzzle, smallPuzzles } from './puzzles';

const MOST_CYCLES = 2000;

/** Most random programs lose, so the target is put where the program ends up. */
function aimedAtEnd(level, blocks) {
  const { x, y } = plainRun(level, blocks, 60).pose;
  return x === level.player.x && y === level.player.y ? level : { ...level, target: { x, y } };
}

const cyclesOf = (level, blocks) => {
  const { outcome, cycles } = plainRun(level, blocks, MOST_CYCLES);
  return outcome === 'won' && cycles <= MOST_CYCLES ? cycles : LOSES;
};

test('the machine wins and counts as the rules do', () => {
  let wins = 0;
  const property = fc.property(smallPuzzles(), programs, (map, blocks) => {
    const level = aimedAtEnd(map, blocks);
    const cycles = new Machine().run(compile(blocks), variantOf(level), MOST_CYCLES);
    expect(cycles).toBe(cyclesOf(level, blocks));
    if (cycles !== LOSES) wins++;
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(wins).toBeGreaterThan(50);
});

test.each([
  ['while{ifR{R}{ifA{}{L}} F}', 'while{ifR{R F}{L}}', true],
  ['R F while{L F}', 'R while{F L}', true],
  ['F L F F L for4{F}', 'for2{F L F} for3{F}', true],
  ['while{F sw[A{} L{L} R{R}]}', 'while{ifA{F}{R}}', false],
  ['while{ifR{R}{ifA{}{L}} F}', 'while{ifA{F R}{L}}', false],
  ['while{ifR{R F}{L}}', 'while{ifR{R}{ifA{}{L}} F}', false],
  ['for5{F}', 'for4{F}', false],
])('wherever %s wins, %s does: %s', (leader, follower, holds) => {
  expect(followsEverywhere(program(leader), program(follower))).toBe(holds);
});

test('a shortcut wins each map that its solution wins', () => {
  let tried = 0;
  const maps = fc.sample(smallPuzzles(), { seed: 1, numRuns: 12 });
  const property = fc.property(programs, (blocks) => {
    for (const shortcut of shortcutsTask.run(blocks).slice(0, 3))
      for (const level of maps.map((map) => aimedAtEnd(map, blocks))) {
        if (cyclesOf(level, blocks) === LOSES) continue;
        tried++;
        expect(plainRun(level, shortcut).outcome).toBe('won');
      }
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
  expect(tried).toBeGreaterThan(50);
});

test('the guided search finds each change of two cells that trying them all finds, however it is cut into tasks', () => {
  const solution = program('while{F ifA{}{R}}');
  const rivals = ['F F', 'R F F', 'while{F R}', 'while{F F R}'].map(program);
  const level = puzzle(['S...', '....', '.T..'], { optimalSolution: solution });
  const kinds = ['wall', 'ground', 'ice', 'hole'] as const;
  const passes = (one) =>
    cyclesOf(one, solution) !== LOSES && rivals.every((rival) => cyclesOf(one, rival) === LOSES);
  const edits = level.map
    .flatMap((row, y) =>
      row.flatMap((cell, x) => kinds.filter((kind) => kind !== cell).map((kind) => ({ x, y, kind }))),
    )
    .filter(
      ({ x, y, kind }) =>
        kind === 'ice' || ![level.player, level.target].some((at) => at.x === x && at.y === y),
    );
  const edited = (one, { x, y, kind }) => ({ ...one, map: one.map.with(y, one.map[y].with(x, kind)) });
  const wanted = edits.flatMap((a, i) =>
    edits
      .slice(i + 1)
      .filter((b) => (a.x !== b.x || a.y !== b.y) && !passes(edited(level, a)) && !passes(edited(level, b)))
      .map((b) => edited(edited(level, a), b))
      .filter(passes),
  );

  const found = [];
  const task = { level, occupied: [], teaches: [], kinds, mostCycles: MOST_CYCLES, quota: 100, edits: 2 };
  const codes = rivals.map((rival) => ({ code: compile(rival), byCycles: false }));
  let state;
  do {
    const result = fewCellsTask.run({ ...task, roots: 'level', rivals: codes, state });
    if (result.survivor) found.push(result.survivor);
    state = structuredClone(result.state);
  } while (state);
  const maps = found.map((variant) => levelOf(level, variant).map.join());
  expect(passes(level)).toBe(false);
  expect(wanted.length).toBeGreaterThan(2);
  expect(maps).toEqual(expect.arrayContaining(wanted.map(({ map }) => map.join())));
  expect(new Set(maps).size).toBe(maps.length);
  expect(
    found.every(
      (variant) => changedCells(variant, variantOf(level)).length === 2 && passes(levelOf(level, variant)),
    ),
  ).toBe(true);
});

test('starters are each locked part of the solution, up to a third of it', () => {
  const optimalSolution = program('for2{F ifA{L}{R} F} F F L');
  const sets = starterSets(puzzle(['ST'], { optimalSolution }));
  const wanted = [
    '!for2{}',
    '!for2{!F}',
    '!for2{} !F',
    '!for2{!F !ifA{}{}}',
    '!for2{!F} !F',
    '!for2{} !F !F',
  ];
  expect(sets).toEqual(wanted.map(program));
  for (const starters of sets) expect(naiveBuildable(optimalSolution, starters)).toBe(true);
});
