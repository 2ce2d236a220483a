import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readProgram } from '../../../../../core/kinds/puzzle/generate/read-program';
import { programLines, programPhrase } from '../../../../../core/kinds/puzzle/program-text';
import { program, programs, puzzle } from '../puzzles';

test('a program is read from a list, from a level, and as it is printed', () => {
  fc.assert(
    fc.property(programs, (blocks) => {
      const texts = [
        JSON.stringify(blocks),
        programPhrase(blocks),
        JSON.stringify(puzzle(['ST'], { optimalSolution: blocks })),
        `\uFEFF${programLines(blocks).join('\r\n')}\r\n\r\n`,
      ];
      for (const text of texts) expect(readProgram({ text })).toEqual({ program: blocks });
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("keys that are not a block's own are dropped", () => {
  expect(readProgram({ text: '[{ "action": "move-forward", "movable": true }]' })).toEqual({
    program: program('F'),
  });
});

test.each([
  ['while\n  jump', 2, '"jump" is not a block'],
  ['for 100\n  move-forward', 1, 'for 1 to 99'],
  ['while\nmove-forward', 1, 'this loop is empty'],
  ['move-forward\n  turn-left', 2, 'not in line'],
  ['[\n{ "action": "for", "children": [{ "action": "move-forward" }] }]', 2, 'count'],
  ['while { move-forward', 1, 'do not pair up'],
  ['[{ "action": "jump" }]', 1, '"move-forward"'],
  ['{ "map": [] }', 1, 'stores no solution'],
  ['{ "kind": "shift" }', 1, 'no puzzle'],
])('%j is refused at line %i', (text, line, message) => {
  expect(readProgram({ text })).toMatchObject({
    problems: [{ line, message: expect.stringContaining(message) }],
  });
});
