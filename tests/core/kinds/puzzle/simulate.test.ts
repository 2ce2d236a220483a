import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { valueAt } from '../../../../core/json/value';
import { boardOf } from '../../../../core/kinds/puzzle/board';
import { simulate } from '../../../../core/kinds/puzzle/simulate';
import { trace } from '../../../../core/kinds/puzzle/trace';
import { CORPUS, corpusJson } from '../../../corpus';
import { plainRun } from './plain-run';
import { program, programs, puzzle, smallPuzzles } from './puzzles';

const run = (rows, text) => simulate(boardOf(puzzle(rows)), program(text));

function traced(level, blocks) {
  const steps = [];
  const tracer = trace(boardOf(level), blocks);
  for (;;) {
    const { done, value } = tracer.next();
    if (done) return { steps, result: value };
    steps.push(value);
  }
}

describe('simulate', () => {
  test.each([
    ['a wall ends the run in place', ['S#T'], 'F F', 'blocked', 1, 0],
    ['so does the edge', ['S.T'], 'L F', 'blocked', 2, 0],
    ['a slide stops on ground', ['S~~.T'], 'F', 'not-reached', 1, 3],
    ['a slide stops at a wall', ['S~~#T'], 'F', 'not-reached', 1, 2],
    ['a slide stops on the target', ['S~t~.'], 'F', 'won', 1, 2],
    ['a slide ends in a trap', ['S~^T'], 'F F', 'trapped', 1, 2],
    ['a trap reads as path', ['SoT'], 'ifA{F}{}', 'trapped', 2, 1],
    ['blocks after the win are paid for', ['ST.'], 'F F for3{L} while{F}', 'won', 14, 1],
    ['the third sight of a pose ends a while', ['S.T'], 'while{L}', 'infinite-loop', 17, 0],
  ])('%s', (_, rows, text, outcome, cycles, x) => {
    expect(run(rows, text)).toMatchObject({ outcome, cycles, pose: { x } });
  });

  test('counts billions of cycles without running them', () => {
    const nest = (depth) => (depth === 0 ? 1 : 2 + 99 * (2 + nest(depth - 1)));
    const text = `${'for99{'.repeat(5)}L${'}'.repeat(5)}`;
    expect(run(['S.T'], text).cycles).toBe(nest(5));
    expect(run(['S.T'], `F F ${text}`)).toMatchObject({ outcome: 'won', cycles: 2 + nest(5) });
  });

  test('finishes loops and conditionals 60 deep', () => {
    const text = `while{${'for99{ifA{F}{R} ifL{}{'.repeat(30)}L${'}}'.repeat(30)}}`;
    const { outcome, cycles } = run(['S..#.', '...#T'], text);
    expect(outcome).toBe('infinite-loop');
    expect(cycles).toBeGreaterThan(1e3);
    expect(run(['S.#T'], `while{${'for98{ifA{F}{R} '.repeat(60)}${'}'.repeat(60)}}`).cycles).toBeGreaterThan(
      1e100,
    );
  });

  test('agrees with running every cycle', () => {
    fc.assert(
      fc.property(smallPuzzles(), programs, (level, blocks) => {
        expect(simulate(boardOf(level), blocks)).toMatchObject(plainRun(level, blocks));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test.skipIf(!CORPUS)('reproduces the recorded replays', () => {
    const lines = readFileSync(join(CORPUS, 'replays.jsonl'), 'utf8').trim().split('\n');
    expect(lines).toHaveLength(300);
    for (const line of lines) {
      const { level, program: blocks, outcome, blocks: actions, cycles, x, y, direction } = JSON.parse(line);
      expect(simulate(boardOf(corpusJson(level)), blocks)).toEqual({
        outcome,
        actions,
        cycles,
        pose: { x, y, direction },
      });
    }
  });
});

describe('trace', () => {
  test('names the running block and the cells slid over', () => {
    const { steps } = traced(puzzle(['S~~T']), program('while{ifA{F}{}}'));
    expect(steps.map(({ path }) => path)).toEqual([
      [0],
      [0, 'children', 0],
      [0, 'children', 0, 'children', 0],
    ]);
    expect(steps[2]).toMatchObject({
      cycles: 4,
      pose: { x: 3 },
      slid: [
        { x: 1, y: 0 },
        { x: 2, y: 0 },
      ],
    });
  });

  test('skips the idle cycles after a win', () => {
    const { steps, result } = traced(puzzle(['ST']), program('for99{for99{for99{for99{for99{F}}}}}'));
    expect(steps).toHaveLength(6);
    expect(result.cycles).toBeGreaterThan(1e10);
  });

  test('steps to where the simulator ends', () => {
    fc.assert(
      fc.property(smallPuzzles(), programs, (level, blocks) => {
        const { steps, result } = traced(level, blocks);
        const last = steps.at(-1);
        expect(last.pose).toEqual(result.pose);
        expect(valueAt(blocks, last.path).action).toBe(last.action);
        if (['blocked', 'trapped'].includes(result.outcome)) expect(last.cycles).toBe(result.cycles);
        else expect(last.cycles).toBeLessThanOrEqual(result.cycles);
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});
