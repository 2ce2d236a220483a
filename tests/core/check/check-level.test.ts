import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatFile } from '../../../core/json/format';
import { applyEdits } from '../../../core/json/text';
import { withValue } from '../../../core/json/value';
import { isValid, problemsOf } from '../../../core/check/check-level';
import { checkLevel, layoutOf } from '../../built-in';
import { DETOUR, F, lane, laneText, puzzleMap } from '../../small-levels';

/** Each problem with the text that it points at. */
function problems(text) {
  return problemsOf(checkLevel(text)).map((problem) => ({
    ...problem,
    at: text.slice(problem.offset, problem.offset + problem.length),
  }));
}

const changed = (path, value) => formatFile(withValue(lane(), path, value));
const table = { id: 't', type: 'table', x: 2, y: 2 };

describe('checkLevel', () => {
  it('passes a right level, with unknown keys too', () => {
    expect(problems(laneText({ note: { deep: [1] } }))).toEqual([]);
    expect(isValid(checkLevel(laneText()))).toBe(true);
  });

  it.each([
    [['map', 2], Array(6).fill('wall'), 'row 3 has 6 cells, but width is 7', 10],
    [['width'], 8, 'every row has 7 cells, but width is 8', 5],
    [['height'], 5, 'the map has 4 rows, but height is 5', 6],
    [
      ['map', 1, 2],
      'sand',
      'map[1][2] is "sand", but must be one of "ground", "wall", "ice", "lava", "hole"',
      9,
    ],
    [['player', 'x'], 9, 'the player at (9, 1) is off the 7 x 4 map', 13],
    [['player', 'y'], 0, 'the player at (1, 0) is on a wall', 13],
    [['player', 'x'], -1, 'player.x is -1, but must be at least 0', 13],
    [['title', 'en'], '  ', 'title.en is "  ", but must not be blank', 4],
    [['slug'], '1a', 'slug is "1a", but must be 1 to 16 digits', 3],
    [['target'], undefined, 'the file has no "target"', 1],
    [['allowedActions'], [], 'allowedActions must not be empty', 15],
    [['allowedActions', 1], 'move-forward', 'allowedActions lists "move-forward" twice', 15],
    [['optimalIterations'], 5, 'optimalIterations is 5, but the stored solution gives 4', 17],
    [['optimalActionCount'], 100, 'optimalActionCount is 100, but must be at most 99', 16],
    [
      ['formatVersion'],
      3,
      'formatVersion is 3, but this Parlour reads only up to 2; a newer Parlour is needed',
      24,
    ],
  ])('says what is wrong with %j = %j, and where', (path, value, message, line) => {
    expect(problems(changed(path, value))).toMatchObject([{ severity: 'error', message, line }]);
  });

  it.each([
    [['map', 1, 0], 'Wall'],
    [['slug'], 1],
    [['width'], '7'],
    [['optimalSolution', 0, 'action'], 'moveForward'],
    [['optimalIterations'], 9],
  ])('mends %j = %j in one step', (path, value) => {
    const text = changed(path, value);
    const [{ fixes }] = problems(text);
    expect(fixes.map(({ edits }) => applyEdits(text, edits))).toEqual([laneText()]);
  });

  it('gives a draft one error, though its old solution no longer wins', () => {
    const text = laneText({ ...DETOUR, optimalActionCount: undefined, optimalIterations: undefined });
    expect(problems(text)).toMatchObject([{ code: 'draft' }]);
  });

  it('says where a stored solution fails, and still lets the level be searched', () => {
    expect(problems(laneText(DETOUR))).toMatchObject([
      { code: 'solution-fails', cell: { x: 2, y: 1 }, message: expect.stringContaining('blocked') },
    ]);
    expect(checkLevel(laneText(DETOUR)).playable).toBeDefined();
  });

  it('fails a solution with a block that is not allowed', () => {
    const text = laneText({ optimalSolution: [{ action: 'for', count: 4, children: [F] }] });
    expect(problems(text)).toMatchObject([{ code: 'solution-fails', line: 20 }]);
  });

  it('checks objects for ids, bounds and overlaps', () => {
    const map = puzzleMap('#######', '#.....#', '#.#...#', '#######');
    const codes = (...objects) => problems(laneText({ map, objects })).map(({ code }) => code);
    expect(codes(table)).toEqual([]);
    expect(codes(table, table)).toEqual(['duplicate-id', 'overlap']);
    expect(codes({ ...table, y: 3, height: 2 })).toEqual(['off-map']);
    expect(problems(laneText({ map, objects: [{ ...table, type: 'Table' }] }))).toMatchObject([
      { at: '"Table"', meant: 'table' },
    ]);
  });

  it.each([
    [{ map: Array(129).fill(['wall']) }, 'the map has 129 rows, but the limit is 128'],
    [{ map: [Array(129).fill('wall')] }, 'row 1 has 129 cells, but the limit is 128'],
    [{ objects: Array(1001).fill(table) }, 'there are 1001 objects, but the limit is 1000'],
    [{ note: 'x'.repeat(5_000_000) }, 'the file is larger than the limit of 5 MB'],
  ])('refuses a level past a limit (%#)', (more, message) => {
    expect(problems(laneText(more))).toMatchObject([{ code: 'limit', message }]);
  });

  it('tells how to open a bundle', () => {
    expect(problems(formatFile({ formatVersion: 1, title: { en: 'All' }, levels: [] }))).toMatchObject([
      { code: 'not-a-level', message: expect.stringContaining('parlour import') },
    ]);
  });

  it('lists no more than 200 problems', () => {
    expect(problems(laneText({ optimalSolution: Array(50_000).fill(1) })).length).toBeLessThanOrEqual(200);
  });

  it('neither throws nor fails to draw, whatever stands at any key', () => {
    const level = lane({
      objects: [{ ...table, y: 0 }],
      looks: { wall: { terrain: 'stone' } },
      defaultActions: [{ ...F, movable: false }],
    });
    const paths = (value, at) => [
      at,
      ...(typeof value === 'object'
        ? Object.entries(value).flatMap(([key, part]) =>
            paths(part, [...at, Array.isArray(value) ? Number(key) : key]),
          )
        : []),
    ];
    const odd = fc.constantFrom(
      undefined,
      null,
      -1,
      0,
      1.5,
      127,
      1e21,
      '',
      'shift',
      'x',
      true,
      [],
      [[]],
      {},
      [null],
    );
    fc.assert(
      fc.property(fc.constantFrom(...paths(level, []).slice(1)), odd, (path, value) => {
        const checked = checkLevel(formatFile(withValue(level, path, value)));
        expect(() => layoutOf(checked.value)).not.toThrow();
        for (const { message } of problemsOf(checked)) expect(message).not.toMatch(/undefined|\[object/);
      }),
      { seed: 2, numRuns: 1500 },
    );
  });
});
