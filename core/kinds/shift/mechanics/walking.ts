// The player's steps: walking, running, ice, traps, and people in the way.
import { ICE, SOLID, TRAP } from '../engine/floor';
import { draw, STREAM } from '../engine/random';
import { occupantsOf, type Person, type Player, type Run } from '../engine/run';
import type { Activity } from '../engine/values';
import { cyclesOf } from '../engine/time';
import { directionOf, INPUT, type Input } from '../inputs';
import { beginStep } from './crowd';
import { isTired, tire } from './energy';
import { dropAll } from './orders';
import { slowed, slownessAt } from './spills';

export function setActivity(run: Run, activity: Activity): void {
  const { player } = run;
  if (player.activity === activity) return;
  player.activity = activity;
  player.since = run.cycle;
}

/** Unlike a step, fake work, a fright and a risky act pass for being busy even when there is nothing to do. */
export function lookBusy(player: Player, until: number): void {
  player.busyAt = until;
  player.slackSince = Math.max(player.slackSince, until);
}

/** The cycles that a step into a cell would take now. */
function stepCycles(run: Run, cell: number, wantsToRun: boolean): number {
  const { hall } = run;
  let cycles = wantsToRun ? hall.runCycles : hall.walkCycles;
  if (isTired(run)) cycles = slowed(hall.walkCycles, 100 - hall.rules.energy!.lowSpeedPercent);
  if (run.cycle < run.player.dazzledUntil) cycles *= 2;
  return slowed(cycles, slownessAt(run, cell));
}

/** Begins a step, or pushes whoever is in the way. False at a wall or furniture, which counts as standing still. */
export function walk(run: Run, input: Input): boolean {
  const { player, hall, cycle } = run;
  const direction = directionOf(input) ^ (cycle < player.confusedUntil ? 2 : 0);
  const next = player.cell + hall.floor.offsets[direction]!;
  const kind = hall.floor.kinds[next];
  if (direction !== player.facing && player.activity === 'pushing') player.since = cycle;
  player.facing = direction;
  if (kind === SOLID) return false;
  const occupant = occupantsOf(run)[next]!;
  if (occupant !== 0) {
    const other = run.people[occupant - 1]!;
    setActivity(run, 'pushing');
    if (cycle - player.since < other.spec.giveWay || cycle < other.arrivesAt) {
      player.busyAt = cycle + 1;
      if (run.heat) run.heat.blocked[player.cell]!++;
      return true;
    }
    run.log?.add(run, 'player', `The player squeezes past ${other.spec.id}.`, next);
    jostle(run, other);
  }
  const isRunning = input >= INPUT.run && occupant === 0 && !isTired(run);
  const cycles = stepCycles(run, next, isRunning);
  run.actions++;
  setActivity(run, isRunning ? 'running' : 'walking');
  tire(run, cycles, isRunning);
  enter(run, next, cycles);
  return true;
}

/** The chance that squeezing past someone now knocks everything out of the player's hands. */
export function dropPercentAt({ hall, player }: Run, { spec: { role } }: Person): number {
  const isClumsy = role === 'dancer' || role === 'drunk';
  return isClumsy && player.hands.length > 0 ? (hall.rules.movement.dropPercent ?? 0) : 0;
}

function jostle(run: Run, other: Person): void {
  if (draw(run.seed, STREAM.drops, run.cycle, 100) >= dropPercentAt(run, other)) return;
  run.log?.add(
    run,
    'chaos',
    `${other.spec.id} knocks everything out of the player's hands.`,
    run.player.cell,
  );
  dropAll(run);
}

function enter(run: Run, next: number, cycles: number): void {
  const { player, hall } = run;
  if (run.heat) run.heat.walked[next]!++;
  if (hall.floor.kinds[next] !== TRAP) {
    beginStep(run, player, player.facing, cycles);
    player.busyAt = player.freeAt = player.arrivesAt;
    return;
  }
  // The player keeps the cell before the trap, so that nobody takes it before they are put back.
  setActivity(run, 'falling');
  player.from = next;
  player.leftAt = run.cycle;
  player.arrivesAt = run.cycle + cycles;
  player.busyAt = player.freeAt = player.arrivesAt + cyclesOf(hall.rules.movement.trapSeconds);
  const loss = player.hands.length > 0 ? ' and drops everything' : '';
  run.log?.add(run, 'player', `The player falls into a trap${loss}.`, next);
  dropAll(run);
}

/** At the end of a step, ice carries the player on until something is in the way. */
export function finishStep(run: Run): void {
  const { player, hall } = run;
  const { activity } = player;
  run.shouldTryFixtures = true;
  if (hall.floor.kinds[player.cell] !== ICE) return;
  if (activity !== 'walking' && activity !== 'running' && activity !== 'sliding') return;
  const next = player.cell + hall.floor.offsets[player.facing]!;
  if (hall.floor.kinds[next] === SOLID || occupantsOf(run)[next] !== 0) return;
  setActivity(run, 'sliding');
  enter(run, next, slowed(hall.runCycles, slownessAt(run, next)));
}
