import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdit, BRANCH_CONDITIONS, nudge } from '../../../../../core/kinds/puzzle/blocks/edits';
import { isStarter, addedBlocks, withBodies, withLocks } from '../../../../../core/kinds/puzzle/blocks/locks';
import { blockAt, pathsIn } from '../../../../../core/kinds/puzzle/blocks/paths';
import { blocksIn } from '../../../../../core/kinds/puzzle/program';
import { isBuildable } from '../../../../../core/kinds/puzzle/buildable';
import { withoutFlags } from '../../../../../core/kinds/puzzle/starters';
import { ALL_ACTIONS, CONDITIONS, program, programs } from '../puzzles';

const PLAYER = { role: 'player', allowed: ALL_ACTIONS };
const AUTHOR = { role: 'author', allowed: ALL_ACTIONS };

const add = (action, ...at) => ({ type: 'add', action, at });
const move = (at, to) => ({ type: 'move', at, to });
const remove = (...at) => ({ type: 'remove', at });
const branchIs = (branch, condition) => ({ type: 'branch-condition', at: [0], branch, condition });
const dropBranch = (branch) => ({ type: 'remove-branch', at: [0], branch });
const raiseBranch = (branch) => ({ type: 'raise-branch', at: [0], branch });
const ADD_BRANCH = { type: 'add-branch', at: [0] };

describe('a player', () => {
  test.each([
    ['adds after the locked blocks', '!F L', add('turn-right', 1), '!F R L'],
    ['adds between a movable starter and a locked one', '~L !F', add('turn-right', 1), '~L R !F'],
    ['moves a branch with its locked block', '~sw[A{} L{!F}]', raiseBranch(1), '~sw[L{!F} A{}]'],
    ['adds to the body of a locked loop', '!for3{}', add('move-forward', 0, 'children', 0), '!for3{F}'],
    ['moves a block into a later loop', 'F while{L}', move([0], [1, 'children', 1]), 'while{L F}'],
    ['moves a block out of a loop', 'while{L F}', move([0, 'children', 1], [0]), 'F while{L}'],
    ['moves a starter that stood before a locked one', '~L !F', move([0], [2]), '!F ~L'],
    ['moves a loop with its locked child', '~for2{!F} L', move([0], [2]), 'L ~for2{!F}'],
    ['keeps the starters of a deleted loop', 'while{F for2{~L} =R} F', remove(0), '~L =R F'],
    ['changes a modifiable count', '~for2{}', { type: 'count', at: [0], count: 99 }, '~for99{}'],
    ['adds a branch before the default', 'sw[A{F} D{R}]', ADD_BRANCH, 'sw[A{F} L{} D{R}]'],
    ['adds the default last', 'sw[R{} A{} L{}]', ADD_BRANCH, 'sw[R{} A{} L{} D{}]'],
    ['swaps a condition that is taken', 'sw[A{F} L{R}]', branchIs(0, 'path-left'), 'sw[L{F} A{R}]'],
    ['keeps the starters of a removed branch', '~sw[A{~F R} L{}] !L', dropBranch(0), '~sw[L{}] ~F !L'],
  ])('%s', (_, before, edit, after) => {
    expect(applyEdit(program(before), edit, PLAYER).program).toEqual(program(after));
  });

  test.each([
    ['!F', add('turn-left', 0), /before a locked/],
    ['!F ~L !F', add('turn-left', 1), /before a locked/],
    ['~L !F !F', move([0], [2]), /from position 3 on/],
    ['sw[A{} D{}]', raiseBranch(1), /default last/],
    ['sw[A{} L{}]', raiseBranch(0), /is the first/],
    ['while{!F} L', move([1], [0, 'children', 0]), /before a locked/],
    ['!F L', move([0], [2]), /stays where it is/],
    ['~for2{!F}', move([0, 'children', 0], [1]), /stays where it is/],
    ['for2{while{}}', move([0], [0, 'children', 0, 'children', 0]), /inside itself/],
    ['~F', remove(0), /cannot be deleted/],
    ['F', remove(1), /Select a block/],
    ['!for2{}', { type: 'count', at: [0], count: 3 }, /cannot be changed/],
    ['=ifA{}{}', { type: 'condition', at: [0], condition: 'path-left' }, /cannot be changed/],
    ['=sw[A{}]', ADD_BRANCH, /cannot be changed/],
    ['for2{}', { type: 'count', at: [0], count: 0 }, /1 to 99/],
    ['for2{}', { type: 'count', at: [0], count: 100 }, /1 to 99/],
    ['for2{}', { type: 'count', at: [0], count: 2.5 }, /1 to 99/],
    ['sw[A{} L{}]', branchIs(0, 'default'), /default last/],
    ['sw[A{} L{} R{} D{}]', ADD_BRANCH, /distinct/],
    ['sw[A{}]', dropBranch(0), /needs a branch/],
    ['~sw[A{!F} L{}]', dropBranch(0), /holds a locked/],
    ['!F', { type: 'flag', at: [0], flag: 'movable', value: true }, /what is locked/],
    ['F'.repeat(98), add('turn-left', 0), /at most 99/],
  ])('is refused, case %#: %s', (before, edit, reason) => {
    expect(applyEdit(program(before), edit, PLAYER).refused).toMatch(reason);
  });

  test('has only the allowed blocks, and a locked starter stays fixed even if marked modifiable', () => {
    const rules = { role: 'player', allowed: ['move-forward'] };
    expect(applyEdit([], add('while', 0), rules).refused).toMatch(/does not allow "while"/);
    const starters = [{ action: 'for', count: 2, movable: false, modifiable: true }];
    expect(applyEdit(starters, { type: 'count', at: [0], count: 3 }, PLAYER).refused).toMatch(
      /cannot be changed/,
    );
  });

  test('nudges a block through every allowed gap and back', () => {
    const stops = ['!F R for2{L}', '!F for2{R L}', '!F for2{L R}', '!F for2{L} R'];
    let state = { program: program(stops[0]), cursor: [1] };
    const walk = (by) =>
      (state = applyEdit(state.program, nudge(state.program, state.cursor, by, PLAYER), PLAYER));
    for (const stop of [...stops.slice(1), stops.at(-1)]) expect(walk(1).program).toEqual(program(stop));
    for (const stop of stops.slice(0, -1).reverse()) expect(walk(-1).program).toEqual(program(stop));
    expect(walk(-1).refused).toMatch(/before a locked/);
  });

  test('keeps their own blocks when the starters are taken away', () => {
    expect(addedBlocks(program('!for2{!F L} while{~R F}'))).toEqual(program('L while{F}'));
  });
});

test('a finished program gets its locks back, if a player could build it', () => {
  const starters = program('!for4{} =R');
  expect(withLocks(program('for4{F R} L'), starters)).toMatchObject(program('!for4{F =R} L'));
  expect(withLocks(program('R for4{F}'), starters)).toBeUndefined();
});

describe('an author', () => {
  test('adds locked starters anywhere, and moves and deletes any', () => {
    expect(applyEdit(program('!F'), add('while', 0), AUTHOR).program).toEqual(program('!while{} !F'));
    expect(applyEdit(program('!F !L'), move([1], [0]), AUTHOR).program).toEqual(program('!L !F'));
    expect(applyEdit(program('!for2{!F} ~L'), remove(0), AUTHOR).program).toEqual(program('~L'));
    expect(applyEdit(program('!sw[A{} A{} A{}]'), dropBranch(1), AUTHOR).program).toEqual(
      program('!sw[A{} A{}]'),
    );
  });

  test('loses no unknown key', () => {
    const branches = [{ condition: 'path-left', hint: 'b' }];
    let starters = [{ action: 'switch', note: 'a', branches, movable: false }, ...program('!F')];
    const free = { type: 'flag', at: [0], flag: 'movable', value: true };
    for (const edit of [branchIs(0, 'default'), free, move([1], [0, 'branches', 0, 'children', 0])])
      starters = applyEdit(starters, edit, AUTHOR).program;
    expect(starters).toEqual([
      {
        action: 'switch',
        note: 'a',
        branches: [{ condition: 'default', hint: 'b', children: program('!F') }],
        movable: true,
      },
    ]);
  });
});

test('whatever a player can build is buildable from the starters, and holds each of them once', () => {
  const FLAGS = [{ movable: false }, { movable: true }, { movable: true, modifiable: false }];
  const starterLists = fc
    .tuple(
      programs.filter((blocks) => blocksIn(blocks).length <= 7),
      fc.infiniteStream(fc.constantFrom(...FLAGS)),
    )
    .map(([blocks, flags]) => {
      let tag = 0;
      const flagged = (list) =>
        list.map((block) => ({ ...withBodies(block, flagged), ...flags.next().value, tag: tag++ }));
      return flagged(blocks);
    });
  const attempts = fc.record({
    type: fc.constantFrom('add', 'add', 'move', 'move', 'move', 'remove', 'setting', 'setting'),
    ofSwitch: fc.constantFrom('add-branch', 'remove-branch', 'raise-branch', 'branch-condition'),
    action: fc.constantFrom(...ALL_ACTIONS),
    picks: fc.array(fc.noBias(fc.nat(9999)), { minLength: 3, maxLength: 3 }),
  });
  const editOf = (items, { type, ofSwitch, action, picks: [a, b, c] }) => {
    const of = (list, pick) => list[pick % list.length];
    const all = blocksIn(items);
    const switches = all.filter(({ block }) => block.action === 'switch');
    const targets = type === 'setting' && switches.length > 0 && a % 3 > 0 ? switches : all;
    const [at, to] = [
      of(type === 'add' ? pathsIn(items) : targets.map(({ path }) => path), a),
      of(pathsIn(items), b),
    ];
    if (type !== 'setting') return { type, at, to, action };
    const { action: kind, branches } = blockAt(items, at);
    if (kind === 'switch')
      return { type: ofSwitch, at, branch: b % branches.length, condition: of(BRANCH_CONDITIONS, c) };
    return {
      type: kind === 'for' ? 'count' : 'condition',
      at,
      count: 1 + (b % 99),
      condition: of(CONDITIONS, c),
    };
  };
  const tags = (items) =>
    blocksIn(items)
      .flatMap(({ block }) => (isStarter(block) ? block.tag : []))
      .sort((a, b) => a - b);
  const made = new Set();
  fc.assert(
    fc.property(starterLists, fc.array(attempts, { minLength: 25, maxLength: 25 }), (starters, tries) => {
      let items = starters;
      for (const attempt of tries) {
        const edit = editOf(items, attempt);
        const edited = applyEdit(items, edit, PLAYER);
        if (edited.refused) continue;
        made.add(edit.type);
        items = edited.program;
        expect(pathsIn(items)).toContainEqual(edited.cursor);
        expect(tags(items)).toEqual(tags(starters));
        expect(isBuildable(items.map(withoutFlags), starters)).toBe(true);
      }
    }),
    { seed: 4, numRuns: 200 },
  );
  expect(made.size).toBe(9);
});
