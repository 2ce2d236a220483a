// The canvas's guides to where the player goes and cannot go. A kind without `reach` has none.
import type { Task } from '../jobs/task-runner';
import { kindOf } from '../kinds/kind-of';
import { type Catalogue, furnitureIn } from '../level/catalogue';
import { canStandOn, cellAt } from '../level/cell-kinds';
import { contains, type Point, pointsIn, rectOf, samePoint, wholeMap } from '../level/grid';
import type { Level, Solution } from '../level/level';
import { onMap, spanning } from './shapes';

type Played = { level: Level; solution: Solution };

/** The start, each cell where the route bends, and its end. */
function cornersOf({ level, solution }: Played): Point[] {
  const walk = kindOf(level).reach?.walk(level, solution) ?? [];
  const cells = [level.player, ...walk].filter(
    (point, index, all) => !samePoint(point, all[index - 1] ?? { x: -1, y: -1 }),
  );
  const heading = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
  return cells.filter((point, index) => {
    const [before, after] = [cells[index - 1], cells[index + 1]];
    return !before || !after || heading(before, point) !== heading(point, after);
  });
}

export const routeTask: Task<Played, Point[]> = { name: 'route', run: cornersOf };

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
