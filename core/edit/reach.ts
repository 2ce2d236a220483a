// The canvas's guides to where the player goes and cannot go. A kind without `reach` has none.
import type { Task } from '../jobs/task-runner';
import { kindOf } from '../kinds/kind-of';
import { type Catalogue, furnitureIn } from '../level/catalogue';
import { canStandOn, cellAt } from '../level/cell-kinds';
import { contains, type Point, pointsIn, rectOf, samePoint, wholeMap } from '../level/grid';
import type { Level, Solution } from '../level/level';
import type { Waypoint } from '../level/level-kind';
import { linePoints, onMap, spanning } from './shapes';

type Played = { level: Level; solution: Solution };

/** The walk with each stay on a cell as one point, which is a stop if any moment of the stay is. */
function withoutStays(walk: readonly Waypoint[]): Waypoint[] {
  const points: Waypoint[] = [];
  for (const { x, y, isStop = false } of walk) {
    const last = points.at(-1);
    if (last && samePoint(last, { x, y })) last.isStop ||= isStop;
    else points.push({ x, y, isStop });
  }
  return points;
}

/**
 * The route's start, its bends, its stops and its end. Arrows alone cannot give the order of a route that comes back to a
 * cell, so if such a route has no stops of its own, each bend is one.
 */
function routeOf({ level, solution }: Played): Waypoint[] {
  const cells = withoutStays([level.player, ...(kindOf(level).reach?.walk(level, solution) ?? [])]);
  const heading = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
  const route = cells.filter((point, index) => {
    const [before, after] = [cells[index - 1], cells[index + 1]];
    return point.isStop || !before || !after || heading(before, point) !== heading(point, after);
  });
  if (route.some(({ isStop }) => isStop) || !comesBack(route, level.width)) return route;
  return route.map((point, index) => ({ ...point, isStop: index > 0 && index < route.length - 1 }));
}

function comesBack(route: readonly Point[], width: number): boolean {
  const seen = new Set<number>();
  for (const [index, to] of route.entries()) {
    const from = route[index - 1];
    for (const { x, y } of from ? linePoints(from, to).slice(1) : [to]) {
      if (seen.has(y * width + x)) return true;
      seen.add(y * width + x);
    }
  }
  return false;
}

export const routeTask: Task<Played, Waypoint[]> = { name: 'route', run: routeOf };

/** The cells, free of furniture and fit to stand on, that the player can neither stop on nor slide across. */
export function unreachableCells(level: Level, catalogue: Catalogue): Point[] {
  const { reach } = kindOf(level);
  if (!reach || !contains(wholeMap(level), level.player)) return [];
  const covered = new Uint8Array(level.width * level.height);
  const furniture = furnitureIn(level, catalogue).map((object) => onMap(rectOf(object), level));
  const crossed = reach.moves(level).map(([from, to]) => spanning(from, to));
  for (const { x, y, width, height } of [...furniture, ...crossed])
    for (let row = y; row < y + height; row++)
      covered.fill(1, row * level.width + x, row * level.width + x + width);
  return pointsIn(wholeMap(level)).filter(
    (point, index) => !covered[index] && canStandOn(cellAt(level, point)),
  );
}
