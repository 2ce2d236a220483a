// Where the boss goes. offences.ts has what he sees, and how he responds.
import { occupantsOf, type Person, PLAYER, type Run } from '../engine/run';
import { AWAY } from '../engine/values';
import { CYCLES_PER_SECOND, NEVER } from '../engine/time';
import { approach, drawFor, stay } from './crowd';

/** On coming in, the boss first stands and looks for this long. */
const ENTRANCE_LOOK_CYCLES = 2 * CYCLES_PER_SECOND;
/** In a lull, the boss stops this many steps from the player, and looks again this often whether they have moved. */
const WATCH_STEPS = 2;
const WATCH_CYCLES = 4;

export function keepBossesOut(run: Run): void {
  const [first] = run.hall.bossEntrances;
  if (first === undefined) return;
  for (const person of run.people.slice(0, run.hall.bosses)) {
    person.cell = person.from = AWAY;
    person.dueAt = first;
  }
}

export function moveBoss(run: Run, boss: Person): void {
  if (boss.cell === AWAY) comeIn(run, boss);
  else if (comesBy(run)) watchOver(run, boss);
  else if (boss.spec.stops.length === 1) keepPost(run, boss);
  else patrol(run, boss);
  if (run.heat && boss.cell !== AWAY) run.heat.gaze[4 * boss.cell + boss.facing]! += boss.dueAt - run.cycle;
}

function comeIn(run: Run, boss: Person): void {
  const occupants = occupantsOf(run);
  const { start, index, stops } = boss.spec;
  if (occupants[start] !== 0) return stay(run, boss, 1);
  occupants[start] = index + 1;
  boss.cell = boss.from = start;
  boss.stop = 1 % stops.length;
  stay(run, boss, ENTRANCE_LOOK_CYCLES);
  run.log?.add(run, 'boss', 'The boss comes in.', start);
}

function leave(run: Run, boss: Person): void {
  run.log?.add(run, 'boss', 'The boss leaves.', boss.cell);
  occupantsOf(run)[boss.cell] = 0;
  boss.cell = boss.from = AWAY;
  boss.dueAt = run.hall.bossEntrances.find((at) => at > run.cycle) ?? NEVER;
}

/** Whether the boss is now making for the player, and not following his route. */
function comesBy({ hall, cycle }: Run): boolean {
  return hall.rules.boss?.inLulls === 'comes-by' && hall.pacing.at(cycle).kind === 'lull';
}

/** The way to face that needs the least turning to the right, of those from which the boss sees the player. */
function facingToSee({ hall, player }: Run, { cell, facing }: Person): number | undefined {
  for (let turn = 0; turn < 4; turn++)
    if (hall.vision!.sees(cell, (facing + turn) & 3, player.cell)) return (facing + turn) & 3;
  return undefined;
}

/** Walks up to the player, and stands facing them. */
function watchOver(run: Run, boss: Person): void {
  const { floor } = run.hall;
  const goal = floor.passingArea(run.player.cell);
  const steps = floor.stepsTo(goal)[boss.cell]!;
  const isThere = steps === 1 || (steps <= WATCH_STEPS && facingToSee(run, boss) !== undefined);
  if (!isThere && approach(run, boss, goal, boss.spec.pace)) return;
  boss.facing = facingToSee(run, boss) ?? boss.facing;
  stay(run, boss, WATCH_CYCLES);
}

/** A boss without a route goes back to his cell if he was moved, and turns on the spot. */
function keepPost(run: Run, boss: Person): void {
  const { mode, turnPercent } = run.hall.rules.boss!;
  if (mode === 'entrance') return leave(run, boss);
  if (approach(run, boss, boss.spec.stops[0]!, boss.spec.pace)) return;
  if (drawFor(run, boss, 100) < turnPercent) boss.heading = -boss.heading;
  boss.facing = boss.spec.facing ^ (boss.heading < 0 ? 2 : 0);
  stay(run, boss, CYCLES_PER_SECOND);
}

function patrol(run: Run, boss: Person): void {
  const { mode, turnPercent, reroutePercent } = run.hall.rules.boss!;
  const { stops, pace } = boss.spec;
  const isPatrol = mode === 'patrol';
  // `turnPercent` is the chance in a second, so it is scaled to the time of one step.
  if (
    isPatrol &&
    boss.arrivesAt === run.cycle &&
    drawFor(run, boss, 10_000 * CYCLES_PER_SECOND) < turnPercent * pace
  ) {
    boss.heading = -boss.heading;
    boss.stop = (boss.stop + boss.heading + stops.length) % stops.length;
    run.log?.add(run, 'boss', 'The boss turns back.', boss.cell);
  }
  if (makeForStop(run, boss)) return;
  if (!isPatrol && boss.stop === 0) return leave(run, boss);
  const reroutes = isPatrol && drawFor(run, boss, 100) < reroutePercent;
  boss.stop =
    (boss.stop + (reroutes ? 1 + drawFor(run, boss, stops.length - 1) : boss.heading) + stops.length) %
    stops.length;
  if (reroutes) run.log?.add(run, 'boss', 'The boss changes his route.', boss.cell);
  if (!makeForStop(run, boss)) stay(run, boss, 1);
}

/** False once the boss is at his next stop. If the player stands on that cell, he is there when beside it. */
function makeForStop(run: Run, boss: Person): boolean {
  const area = boss.spec.stops[boss.stop]!;
  const isTaken = occupantsOf(run)[area.cells[0] ?? AWAY] === PLAYER;
  if (isTaken && run.hall.floor.stepsTo(area)[boss.cell] === 1) return false;
  return approach(run, boss, area, boss.spec.pace);
}
