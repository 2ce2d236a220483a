// Where a shift's player goes and can go.
import { DIRECTIONS, type Point } from '../../level/grid';
import type { InputScript, Shift } from '../../level/level';
import type { Move } from '../../level/level-kind';
import { seedOf } from './defaults';
import { Hall } from './engine/hall';
import { startRun, step } from './engine/step';
import { decodeInputs } from './inputs';
import { Routes } from './routes';

export function shiftWalk(level: Shift, script: InputScript): Point[] {
  const hall = new Hall(level);
  const run = startRun(hall, seedOf(level));
  return decodeInputs(script).inputs.map((input) => {
    step(run, input);
    return hall.floor.pointOf(run.player.cell);
  });
}

export function shiftMoves(level: Shift): Move[] {
  const hall = new Hall(level);
  const [routes, { floor }] = [new Routes(hall), hall];
  return [...routes.reachableFrom(floor.cellOf(level.player))].flatMap((cell): Move[] =>
    DIRECTIONS.map((_, direction) => [
      floor.pointOf(cell),
      floor.pointOf(routes.landings[4 * cell + direction] || cell),
    ]),
  );
}
