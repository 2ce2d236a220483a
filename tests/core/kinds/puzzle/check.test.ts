import { describe, expect, test } from 'vitest';
import { puzzleKind } from '../../../../core/kinds/puzzle/kind';
import { BUILT_IN_CATALOGUE } from '../../../../core/level/catalogue';
import { CORPUS, corpusLevels } from '../../../corpus';
import { program, puzzle } from './puzzles';

const check = (rows, extra) => puzzleKind.check(puzzle(rows, extra), BUILT_IN_CATALOGUE);
const faults = (text, extra) =>
  puzzleKind.replay(puzzle(['S.T'], { optimalSolution: program(text), ...extra })).faults;
const object = (type, x, width = 1) => ({ id: type, type, x, y: 0, width });

describe('check', () => {
  test.each([
    ['off-map', { x: 4, y: 0 }],
    ['bad-cell', { x: 1, y: 0 }],
    ['bad-cell', { x: 2, y: 0 }],
    ['start-on-target', { x: 0, y: 0 }],
  ])('gives %s for a target at %o', (code, target) => {
    expect(check(['S#oT'], { target })).toMatchObject([{ code, severity: 'error', path: ['target'] }]);
  });

  test('wants wall under furniture, and no bare wall under a floor', () => {
    expect(check(['S#.T'], { objects: [object('bar', 1, 2)] })).toMatchObject([
      { code: 'bad-cell', cell: { x: 2, y: 0 } },
    ]);
    expect(check(['S#.T'], { objects: [object('dancefloor', 0, 3)] })).toMatchObject([
      { cell: { x: 1, y: 0 } },
    ]);
    expect(check(['S#.T'], { objects: [object('dancefloor', 0, 3), object('table', 1)] })).toEqual([]);
  });

  test('holds starters to the palette', () => {
    const extra = { allowedActions: ['move-forward', 'while'], defaultActions: program('!while{~L}') };
    expect(check(['S.T'], extra)).toMatchObject([
      { code: 'not-allowed', path: ['defaultActions', 0, 'children', 0, 'action'] },
    ]);
  });

  test('refuses more starters than a solution can hold', () => {
    expect(check(['S.T'], { defaultActions: program('~F '.repeat(98)) })).toEqual([]);
    expect(check(['S.T'], { defaultActions: program('~F '.repeat(99)) })).toMatchObject([
      { code: 'too-large' },
    ]);
  });

  test('warns of a branch that can never run', () => {
    expect(check(['S.T'], { optimalSolution: program('sw[D{F} A{F}] F') })).toMatchObject([
      { code: 'dead-branch', severity: 'warning' },
    ]);
  });
});

describe('replay', () => {
  test('faults a block that is not allowed', () => {
    expect(faults('F ifA{F}{}', { allowedActions: ['move-forward'] })).toMatchObject([
      { code: 'not-allowed', path: ['optimalSolution', 1, 'action'] },
    ]);
  });

  test('faults counts that a file cannot store', () => {
    expect(faults('F '.repeat(98))).toEqual([]);
    expect(faults('F '.repeat(99))).toMatchObject([{ code: 'too-large' }]);
    expect(faults('for99{for99{for99{for99{for99{F}}}}}')).toMatchObject([{ code: 'too-large' }]);
  });

  test.each([
    ['!F', 'F F', true],
    ['!F', 'L R F F', false],
    ['~L', 'F F', false],
    ['~L', 'F ifA{F}{L}', true],
    ['~F ~F', 'for2{F}', false],
    ['~for5{}', 'for2{F}', true],
    ['=for5{}', 'for2{F}', false],
    ['~while{!F}', 'L R while{F}', true],
    ['~while{!F}', 'while{L R F}', false],
    ['~L !F', 'L F', true],
    ['~L !F', 'F L', true],
    ['~L !F', 'R L F', true],
    ['~L !F !R', 'L F L R', true],
    ['~L !F !R', 'R F L R', false],
    ['~sw[A{!L} D{!F}] ~sw[L{!R} R{!F} D{!L}]', 'F F', false],
    ['~sw[L{}]', 'sw[D{F} A{}] F', false],
    ['~sw[L{!F}]', 'sw[R{} A{F F}]', true],
    ['=sw[L{!F}]', 'sw[R{} A{F F}]', false],
  ])('with the starters %s, %s is buildable: %s', (starters, text, buildable) => {
    expect(faults(text, { defaultActions: program(starters) })).toMatchObject(
      buildable ? [] : [{ code: 'not-buildable' }],
    );
  });

  test.skipIf(!CORPUS)("passes the game's own levels", () => {
    for (const { level } of corpusLevels('algorithy')) {
      expect(puzzleKind.check(level, BUILT_IN_CATALOGUE)).toEqual([]);
      expect(puzzleKind.replay(level)).toMatchObject({
        outcome: 'won',
        actions: level.optimalActionCount,
        cycles: level.optimalIterations,
        faults: [],
      });
    }
  });
});
