// Whether two levels are the same to a player, however they are turned, mirrored or placed.
import { cellAt, isBlocked } from '../../../level/cell-kinds';
import { type Point, pointsIn, wholeMap } from '../../../level/grid';
import type { Puzzle } from '../../../level/level';
import { puzzleWalk } from '../reach';

/** Two maps are alike unless this many open cells differ, and this share of them. */
const LEAST_DIFFERENCE = { cells: 4, share: 0.25 };

/** The same for routes whose moves have the same lengths, with the same turns between them or all the opposite ones. */
export function routeKey(stops: readonly Point[]): string {
  let [key, mirrored] = ['', ''];
  let last = { x: 0, y: 0 };
  for (let index = 1; index < stops.length; index++) {
    const move = { x: stops[index]!.x - stops[index - 1]!.x, y: stops[index]!.y - stops[index - 1]!.y };
    const length = Math.abs(move.x + move.y);
    if (length === 0) continue;
    const side = Math.sign(last.x * move.y - last.y * move.x);
    const ahead = last.x * move.x + last.y * move.y < 0 ? 'B' : 'A';
    key += ['L', ahead, 'R'][side + 1]! + length;
    mirrored += ['R', ahead, 'L'][side + 1]! + length;
    last = move;
  }
  return key < mirrored ? key : mirrored;
}

/** The key of the route of a level's stored solution. */
export function routeOf(level: Puzzle): string {
  return routeKey([level.player, ...puzzleWalk(level, level.optimalSolution ?? [])]);
}

const SYMMETRIES = [false, true].flatMap((swaps) =>
  [1, -1].flatMap((across) =>
    [1, -1].map(
      (down) =>
        (x: number, y: number): Point => ({
          x: across * (swaps ? y : x),
          y: down * (swaps ? x : y),
        }),
    ),
  ),
);

function openPoints(level: Puzzle): Point[] {
  return pointsIn(wholeMap(level)).filter((point) => !isBlocked(cellAt(level, point)));
}

/** Whether the maps are nearly the same when their starts are laid on each other, in any of the eight ways. */
export function areAlike(a: Puzzle, b: Puzzle): boolean {
  const points = openPoints(a);
  const others = openPoints(b).length;
  return SYMMETRIES.some((turned) => {
    const shared = points.filter((point) => {
      const { x, y } = turned(point.x - a.player.x, point.y - a.player.y);
      return cellAt(b, { x: b.player.x + x, y: b.player.y + y }) === cellAt(a, point);
    }).length;
    const all = points.length + others - shared;
    return all - shared < Math.max(LEAST_DIFFERENCE.cells, LEAST_DIFFERENCE.share * all);
  });
}
