// Where the player goes and can go, by each rule set's own engine.
import { remembered } from '../../core/edit/things';
import { linePoints } from '../../core/edit/shapes';
import { cellAt, isTrap, pointsIn, rectOf, samePoint } from '../../core/level/grid';
import type { InputScript, Level, Point, Program, Puzzle, Shift, Solution } from '../../core/level/level';
import { BLOCKED, boardOf, pointOf } from '../../core/puzzle/board';
import { routesOf } from '../../core/puzzle/route';
import { trace } from '../../core/puzzle/trace';
import { FAR, Floor } from '../../core/shift/engine/floor';
import { decodeInputs } from '../../core/shift/inputs';
import { Play } from '../../core/shift/play';

/** A program can spin for billions of steps on its way; the route is drawn as far as these take it. */
const MOST_STEPS = 100_000;

function puzzleWalk(level: Puzzle, program: Program): Point[] {
  const points: Point[] = [];
  for (const { pose } of trace(boardOf(level), program)) if (points.push(pose) === MOST_STEPS) break;
  return points;
}

function shiftWalk(level: Shift, script: InputScript): Point[] {
  const play = new Play(level);
  const points: Point[] = [];
  for (const input of decodeInputs(script).inputs) {
    const wasListening = play.isListening;
    play.step(input);
    if (wasListening !== play.isListening || (wasListening && input !== 0))
      points.push(play.view().player.to);
  }
  return points;
}

/** The start, each cell where the route bends, and its end. */
export function cornersOf(level: Level, solution: Solution): Point[] {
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

/** A cell counts as reached if the player can stop on it or slide across it. */
function puzzleReach(level: Puzzle): (point: Point) => boolean {
  const board = boardOf(level);
  const reached = new Uint8Array(level.width * level.height);
  const moves = level.allowedActions.includes('move-forward');
  for (const pose of routesOf(board, level.allowedActions).reached) {
    const landing = board.landing[pose] ?? BLOCKED;
    const to = moves && landing !== BLOCKED && pose >> 2 !== board.targetCell ? landing : pose;
    for (const { x, y } of linePoints(pointOf(board, pose >> 2), pointOf(board, to >> 2)))
      reached[y * level.width + x] = 1;
  }
  return ({ x, y }) => reached[y * level.width + x] === 1;
}

function shiftReach(level: Shift): (point: Point) => boolean {
  const floor = new Floor(level);
  const steps = floor.stepsTo(floor.place([floor.cellOf(level.player)]));
  return (point) => !floor.canStand(floor.cellOf(point)) || steps[floor.cellOf(point)] !== FAR;
}

/** The ground and ice that the player can never get to. */
export const unreachableCells = remembered((level: Level): Point[] => {
  const isReached = level.kind === 'shift' ? shiftReach(level) : puzzleReach(level);
  return pointsIn(rectOf({ x: 0, y: 0, width: level.width, height: level.height })).filter(
    (point) => cellAt(level, point) !== 'wall' && !isTrap(cellAt(level, point)) && !isReached(point),
  );
});
