// Levels small enough to know their answers by hand.
import { formatFile } from '../core/json/format';
import { cellFrom } from '../core/level/cell-kinds';

export const F = { action: 'move-forward' };

export function puzzleMap(...rows) {
  return rows.map((row) => row.split('').map(cellFrom));
}

/** Four steps east, with a way round to the south. Authored as four moves (5 blocks, 4 cycles); `for 4` takes 3 blocks and 14 cycles. */
export function lane(more = {}) {
  return {
    id: '11111111-1111-4111-8111-111111111111',
    slug: '1',
    title: { en: 'Lane' },
    width: 7,
    height: 4,
    map: puzzleMap('#######', '#.....#', '#.....#', '#######'),
    player: { x: 1, y: 1 },
    target: { x: 5, y: 1 },
    allowedActions: ['move-forward', 'turn-left', 'turn-right'],
    optimalActionCount: 5,
    optimalIterations: 4,
    optimalSolution: [F, F, F, F],
    ...more,
  };
}

export const WITH_FOR = { allowedActions: ['move-forward', 'turn-left', 'turn-right', 'for'] };
/** The straight way is shut. Round it is R F L F F F F L F at the least: 10 blocks, 9 cycles. */
export const DETOUR = { map: puzzleMap('#######', '#..#..#', '#.....#', '#######') };
export const SEALED = { map: puzzleMap('#######', '#..#..#', '#..#..#', '#######') };
export const SECOND = { id: '22222222-2222-4222-8222-222222222222', slug: '2', title: { en: 'Second' } };

export function laneText(more = {}) {
  return formatFile(lane(more));
}
