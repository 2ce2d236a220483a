// Which key to press to follow a field of `Routes`, among the people and spills of the moment.
import { SOLID } from './engine/floor';
import { occupantsOf, type Run } from './engine/run';
import { cyclesOf, NEVER } from './engine/time';
import { INPUT, type Input } from './inputs';
import { slowed, slownessAt } from './mechanics/spills';
import { dropPercentAt } from './mechanics/walking';
import type { Routes } from './routes';

/** Indexes of `DIRECTIONS`, vertical first. With each index XORed with 1, they are horizontal first. */
const BY_AXIS = [0, 2, 1, 3];
/** About what it costs to fetch again what was dropped. */
const DROP_CYCLES = cyclesOf(4);

/**
 * The direction of the best move, or -1 at the field's end or where it has no way. Of equal moves, those along `axis`
 * (0 is vertical, 1 horizontal) come first. Someone in the way is pushed past, or walked round by one who `dodges`.
 */
export function steer(run: Run, routes: Routes, field: Int32Array, axis: number, dodges: boolean): number {
  const { cell, activity, facing } = run.player;
  const here = field[cell]!;
  if (here === 0 || here >= NEVER) return -1;
  const { floor, runCycles } = run.hall;
  const occupants = occupantsOf(run);
  let best = -1;
  let least = NEVER;
  for (let turn = 0; turn < 4; turn++) {
    const direction = BY_AXIS[turn]! ^ axis;
    const rest = field[routes.landings[4 * cell + direction]!]!;
    if (rest >= here) continue;
    const next = cell + floor.offsets[direction]!;
    const occupant = occupants[next]!;
    let cycles = rest + routes.moveCycles[4 * cell + direction]!;
    if (occupant > 0) {
      const other = run.people[occupant - 1]!;
      cycles += activity === 'pushing' && direction === facing ? 1 : other.spec.giveWay;
      if (dodges) cycles += (DROP_CYCLES * dropPercentAt(run, other)) / 100;
    }
    if (run.mishaps.length > 0) cycles += slowed(runCycles, slownessAt(run, next)) - routes.stepCycles[next]!;
    if (cycles < least) {
      least = cycles;
      best = direction;
    }
  }
  if (!dodges || activity === 'pushing' || occupants[cell + floor.offsets[best]!] === 0) return best;
  return sidestep(run, routes, field, best, least);
}

/** A step to one side, if the way goes on from there and that is quicker than pushing. */
function sidestep(run: Run, routes: Routes, field: Int32Array, ahead: number, pushing: number): number {
  const { cell, from } = run.player;
  const occupants = occupantsOf(run);
  for (let turn = 1; turn < 4; turn += 2) {
    const direction = (ahead + turn) & 3;
    const side = routes.landings[4 * cell + direction]!;
    const onward = routes.landings[4 * side + ahead]!;
    if (side === from || occupants[side] !== 0 || occupants[onward] !== 0 || field[onward]! >= field[side]!)
      continue;
    if (routes.moveCycles[4 * cell + direction]! + field[side]! < pushing) return direction;
  }
  return ahead;
}

/** The input that goes in a direction, allowing for reversed controls. */
export function press(run: Run, direction: number, isRunning: boolean): Input {
  return 1 + (direction ^ (run.cycle < run.player.confusedUntil ? 2 : 0)) + (isRunning ? INPUT.run : 0);
}

/** A step that goes nowhere in particular, so as not to stand idle. It stays as near the end of `field` as it can. */
export function fidget(run: Run, routes: Routes, field?: Int32Array): Input {
  const { cell } = run.player;
  let best = -1;
  let least = 2 * NEVER;
  for (let direction = 0; direction < 4; direction++) {
    const landing = routes.landings[4 * cell + direction]!;
    const cycles = routes.moveCycles[4 * cell + direction]! + (field ? field[landing]! : 0);
    if (landing === 0 || cycles >= least) continue;
    least = cycles;
    best = direction;
  }
  return best < 0 ? INPUT.wait : press(run, best, false);
}

/** The input that keeps the player where they are. Before the clock starts, that is a walk into a wall, which starts it. */
export function standStill(run: Run, routes: Routes): Input {
  if (run.cycle > 0) return INPUT.wait;
  const { floor } = run.hall;
  const wall = floor.offsets.findIndex((offset) => floor.kinds[run.player.cell + offset] === SOLID);
  return wall >= 0 ? press(run, wall, false) : fidget(run, routes) || INPUT.up;
}
