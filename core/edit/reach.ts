// Where the player goes and can go, by each rule set's own engine.

import { cellAt, DIRECTIONS, fitsOnMap, isTrap, pointsIn, rectOf, samePoint } from '../level/grid';
import type { InputScript, Level, Point, Program, Puzzle, Shift, Solution } from '../level/level';
import { isSolid } from '../level/object-types';
import { BLOCKED, boardOf, pointOf } from '../kinds/puzzle/board';
import { routesOf } from '../kinds/puzzle/route';
import { trace } from '../kinds/puzzle/trace';
import { seedOf } from '../kinds/shift/defaults';
import { Hall } from '../kinds/shift/engine/hall';
import { startRun, step } from '../kinds/shift/engine/step';
import { decodeInputs } from '../kinds/shift/inputs';

import { Routes } from '../kinds/shift/routes';
import type { Task } from '../jobs/task-runner';
import { onMap, spanning } from './shapes';

/** A program can spin for billions of steps on its way; the route is drawn as far as these take it. */
const MOST_STEPS = 100_000;

function puzzleWalk(level: Puzzle, program: Program): Point[] {
  const points: Point[] = [];
  for (const { pose } of trace(boardOf(level), program)) if (points.push(pose) === MOST_STEPS) break;
  return points;
}

function shiftWalk(level: Shift, script: InputScript): Point[] {
  const hall = new Hall(level);
  const run = startRun(hall, seedOf(level));
  return decodeInputs(script).inputs.map((input) => {
    step(run, input);
    return hall.floor.pointOf(run.player.cell);
  });
}

/** The start, each cell where the route bends, and its end. */
function cornersOf({ level, solution }: { level: Level; solution: Solution }): Point[] {
  const walk =
    level.kind === 'shift'
      ? shiftWalk(level, solution as InputScript)
      : puzzleWalk(level, solution as Program);
  const cells = [level.player, ...walk].filter(
    (point, index, all) => !samePoint(point, all[index - 1] ?? { x: -1, y: -1 }),
  );
  const heading = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
  return cells.filter((point, index) => {
    const [before, after] = [cells[index - 1], cells[index + 1]];
    return !before || !after || heading(before, point) !== heading(point, after);
  });
}

export const routeTask: Task<{ level: Level; solution: Solution }, Point[]> = {
  name: 'route',
  run: cornersOf,
};

/** Each cell that the player can stop on, and each move from there, as its two ends. */
type Moves = [from: Point, to: Point][];

function puzzleMoves(level: Puzzle): Moves {
  const board = boardOf(level);
  const canMove = level.allowedActions.includes('move-forward');
  return routesOf(board, level.allowedActions).reached.map((pose) => {
    const landing = board.landing[pose] ?? BLOCKED;
    const to = canMove && landing !== BLOCKED && pose >> 2 !== board.targetCell ? landing : pose;
    return [pointOf(board, pose >> 2), pointOf(board, to >> 2)];
  });
}

function shiftMoves(level: Shift): Moves {
  const hall = new Hall(level);
  const [routes, { floor }] = [new Routes(hall), hall];
  return [...routes.reachableFrom(floor.cellOf(level.player))].flatMap(
    (cell): Moves =>
      DIRECTIONS.map((_, direction) => [
        floor.pointOf(cell),
        floor.pointOf(routes.landings[4 * cell + direction] || cell),
      ]),
  );
}

/** The free ground and ice that the player can neither stop on nor slide across. */
export function unreachableCells(level: Level): Point[] {
  const { width, height, player } = level;
  if (!fitsOnMap(rectOf({ x: player.x, y: player.y }), level)) return [];
  const settled = new Uint8Array(width * height);
  const furniture = (level.objects ?? []).filter(isSolid).map((object) => onMap(rectOf(object), level));
  const crossed = (level.kind === 'shift' ? shiftMoves(level) : puzzleMoves(level)).map(([from, to]) =>
    spanning(from, to),
  );
  for (const { x, y, width: across, height: down } of [...furniture, ...crossed])
    for (let row = y; row < y + down; row++) settled.fill(1, row * width + x, row * width + x + across);
  return pointsIn({ x: 0, y: 0, width, height }).filter(
    (point, index) => !settled[index] && cellAt(level, point) !== 'wall' && !isTrap(cellAt(level, point)),
  );
}
