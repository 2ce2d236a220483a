// Where a shift's player goes and can go.
import { DIRECTIONS } from '../../level/grid';
import type { InputScript, Shift } from '../../level/level';
import type { Move, Waypoint } from '../../level/level-kind';
import { seedOf } from './defaults';
import { Hall } from './engine/hall';
import { startRun, step } from './engine/step';
import { decodeInputs } from './inputs';
import { Routes } from './routes';

export function shiftWalk(level: Shift, script: InputScript): Waypoint[] {
  const hall = new Hall(level);
  const run = startRun(hall, seedOf(level));
  return decodeInputs(script).inputs.map((input) => {
    const { chores } = run;
    step(run, input);
    return { ...hall.floor.pointOf(run.player.cell), isStop: run.chores > chores };
  });
}

export function shiftMoves(level: Shift): Move[] {
  const hall = new Hall(level);
  const [routes, { floor }] = [new Routes(hall), hall];
  const isReached = routes.reachableFrom(floor.cellOf(level.player));
  const cells = [...isReached.keys()].filter((cell) => isReached[cell]);
  return cells.flatMap((cell): Move[] =>
    DIRECTIONS.map((_, direction) => [
      floor.pointOf(cell),
      floor.pointOf(routes.landings[4 * cell + direction] || cell),
    ]),
  );
}
