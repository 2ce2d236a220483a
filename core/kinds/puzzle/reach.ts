// Where a puzzle's player goes and can go.
import type { Point } from '../../level/grid';
import type { Program, Puzzle } from '../../level/level';
import type { Move } from '../../level/level-kind';
import { BLOCKED, boardOf, pointOf } from './board';
import { routesOf } from './route';
import { trace } from './trace';

/** A program can spin for billions of steps on its way; the route is drawn as far as these take it. */
const MOST_STEPS = 100_000;

export function puzzleWalk(level: Puzzle, program: Program): Point[] {
  const points: Point[] = [];
  for (const { pose } of trace(boardOf(level), program)) if (points.push(pose) === MOST_STEPS) break;
  return points;
}

export function puzzleMoves(level: Puzzle): Move[] {
  const board = boardOf(level);
  const canMove = level.allowedActions.includes('move-forward');
  return routesOf(board, level.allowedActions).reached.map((pose) => {
    const landing = board.landing[pose] ?? BLOCKED;
    const to = canMove && landing !== BLOCKED && pose >> 2 !== board.targetCell ? landing : pose;
    return [pointOf(board, pose >> 2), pointOf(board, to >> 2)];
  });
}
