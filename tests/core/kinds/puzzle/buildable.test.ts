import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdit, BRANCH_CONDITIONS } from '../../../../core/kinds/puzzle/blocks/edits';
import { isLocked, withBodies, withLocks } from '../../../../core/kinds/puzzle/blocks/locks';
import { pathsIn } from '../../../../core/kinds/puzzle/blocks/paths';
import { isBuildable } from '../../../../core/kinds/puzzle/buildable';
import { blocksIn } from '../../../../core/kinds/puzzle/program';
import { withoutFlags } from '../../../../core/kinds/puzzle/starters';
import { naiveBuildable, starterLists } from './naive';
import { ALL_ACTIONS, program, STEPS } from './puzzles';

const SOAK = Number(process.env.PARLOUR_EXACTNESS ?? 1);
const [MOVE, LEFT] = STEPS;

const plain = (blocks) => blocks.map(withoutFlags);
const sizeOf = (blocks) => blocksIn(blocks).length;
const unlocked = (list) => list.map((block) => ({ ...withBodies(block, unlocked), movable: true }));

/** Every move and deletion, and the addition of each of `actions` in every gap. */
function rearrangements(blocks, actions) {
  const gaps = pathsIn(blocks);
  return [
    ...gaps.flatMap((at) => actions.map((action) => ({ type: 'add', action, at }))),
    ...blocksIn(blocks).flatMap(({ path: at }) => [
      { type: 'remove', at },
      ...gaps.map((to) => ({ type: 'move', at, to })),
    ]),
  ];
}

/** Every program that a player reaches in the editor by the edits that `editsOf` offers, as plain JSON texts. */
function reached(starters, editsOf) {
  const states = new Map([[JSON.stringify(starters), starters]]);
  for (const blocks of states.values()) {
    for (const edit of editsOf(blocks)) {
      const after = applyEdit(blocks, edit, { role: 'player', allowed: ALL_ACTIONS }).program;
      if (after) states.set(JSON.stringify(after), after);
    }
  }
  return new Set([...states.values()].map((blocks) => JSON.stringify(plain(blocks))));
}

describe('a search over the edits that the editor allows', { timeout: 60_000 * SOAK }, () => {
  /** Compares all arrangements of the starters and one more turn. On the way, up to `padding` further turns may be added. */
  function expectAgreement(starters, padding) {
    const upTo = (most) => (blocks) => rearrangements(blocks, sizeOf(blocks) < most ? [LEFT] : []);
    const built = reached(starters, upTo(sizeOf(starters) + 1 + padding));
    const all = [...reached(unlocked(starters), upTo(sizeOf(starters) + 1))];
    expect(all.filter((text) => isBuildable(JSON.parse(text), starters))).toEqual(
      all.filter((text) => built.has(text)),
    );
  }

  test.each([
    '~R !F',
    '~R !F !L',
    '!F ~R !F',
    '~R ~F !F !L',
    '~R !F !L !F',
    '~while{~R !F !L}',
    '!while{~R !F}',
  ])('reaches just the buildable programs from %s', (text) => expectAgreement(program(text), 2));

  test('reaches just the buildable programs from random starters', () => {
    const property = fc.property(starterLists([MOVE, MOVE, LEFT, 'while']), (starters) =>
      expectAgreement(starters, 1),
    );
    fc.assert(property, { seed: SOAK, numRuns: 25 * SOAK, endOnFailure: true });
  });

  test('reaches just the buildable switches from one that holds locked blocks', () => {
    const starters = program('~sw[A{!F} L{!R}]');
    const branchEdits = ([{ branches }]) => [
      { type: 'add-branch', at: [0] },
      ...branches.flatMap((_, branch) => [
        { type: 'remove-branch', at: [0], branch },
        { type: 'raise-branch', at: [0], branch },
        ...BRANCH_CONDITIONS.map((condition) => ({ type: 'branch-condition', at: [0], branch, condition })),
      ]),
    ];
    const built = [...reached(starters, branchEdits)];
    // There are 9, 12 and 6 orders of two, three and four conditions, with 2, 6 and 12 ways to give the blocks a branch each.
    expect(built).toHaveLength(9 * 2 + 12 * 6 + 6 * 12);
    expect(built.filter((text) => !isBuildable(JSON.parse(text), starters))).toEqual([]);
  });
});

/** The program after random additions, moves and deletions by `role`. */
function shuffled(blocks, role, edits, draw) {
  const pick = (list) => list[draw(list.length)];
  let current = blocks;
  for (let i = 0; i < edits; i++) {
    const type = pick(['add', 'move', 'move', 'move', 'remove']);
    const gaps = pathsIn(current);
    const edit = { type, at: pick(gaps), to: pick(gaps), action: pick(ALL_ACTIONS) };
    current = applyEdit(current, edit, { role, allowed: ALL_ACTIONS }).program ?? current;
  }
  return current;
}

const draws = fc
  .infiniteStream(fc.noBias(fc.nat()))
  .map((stream) => (choices) => stream.next().value % choices);

test('the matching agrees with trying every assignment, on programs near the starters', () => {
  const verdicts = { true: 0, false: 0 };
  const property = fc.property(starterLists(ALL_ACTIONS, 7), draws, (starters, draw) => {
    const built = plain(shuffled(shuffled(starters, 'player', 12, draw), 'author', 3, draw));
    const verdict = naiveBuildable(built, starters);
    verdicts[verdict]++;
    expect(isBuildable(built, starters)).toBe(verdict);
  });
  fc.assert(property, { seed: SOAK, numRuns: 1000 * SOAK, endOnFailure: true });
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(100 * SOAK);
});

test('with up to 90 starters, what a player builds gets its locks back, and is refused without one of them', () => {
  const property = fc.property(starterLists(ALL_ACTIONS, 90), draws, (starters, draw) => {
    const built = plain(shuffled(starters, 'player', 60, draw));
    const locks = (blocks) => blocksIn(blocks).filter(({ block }) => isLocked(block)).length;
    const flagged = withLocks(built, starters);
    expect([plain(flagged), locks(flagged)]).toEqual([built, locks(starters)]);
    expect(isBuildable(plain(starters.slice(1)), starters)).toBe(false);
  });
  fc.assert(property, { seed: SOAK, numRuns: 40 * SOAK, endOnFailure: true });
});

test('many holders that are alike are refused when one of their blocks is wrong', () => {
  const starters = program(`${'~for2{!F} '.repeat(20)} ${'~for2{!L} '.repeat(20)}`);
  const loops = (body) => Array.from({ length: 20 }, (_, i) => `for${i + 1}{${body}}`).join(' ');
  expect(isBuildable(program(`${loops('L')} ${loops('F')}`), starters)).toBe(true);
  expect(isBuildable(program(`${loops('L')} ${loops('F').replace('for20{', 'for20{R ')}`), starters)).toBe(
    false,
  );
});
