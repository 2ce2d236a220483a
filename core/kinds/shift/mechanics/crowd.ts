// How everyone takes a step, and how people get round and past each other.
import { FAR, type Area } from '../engine/floor';
import { CROSSINGS } from '../engine/people';
import { draw } from '../engine/random';
import { type Mover, occupantsOf, type Person, PLAYER, type Run } from '../engine/run';
import { NEVER } from '../engine/time';
import { slowed, slownessAt } from './spills';

/** How often someone who is blocked looks again. */
const RETRY_CYCLES = 2;

/** The next draw of a person's own stream. */
export function drawFor(run: Run, person: Person, below: number): number {
  return draw(run.seed, person.spec.stream, person.draws++, below);
}

/** For one who makes for the player: a stop on the way to the table that has the least time left, or else to any. */
export function crossingFor(run: Run, person: Person): number {
  const { tables } = run;
  let first = -1;
  for (const [index, { phase, until }] of tables.entries())
    if (phase === 'waiting' && (first < 0 || until < tables[first]!.until)) first = index;
  return first < 0
    ? drawFor(run, person, CROSSINGS * tables.length)
    : CROSSINGS * first + drawFor(run, person, CROSSINGS);
}

/** Begins a step. Whoever is in the next cell swaps cells with the mover. */
export function beginStep(run: Run, mover: Mover, direction: number, cycles: number): void {
  const occupants = occupantsOf(run);
  const to = mover.cell + run.hall.floor.offsets[direction]!;
  const other = occupants[to]!;
  occupants[to] = occupants[mover.cell]!;
  occupants[mover.cell] = other;
  if (other !== 0) moveTo(run, other === PLAYER ? run.player : run.people[other - 1]!, mover.cell, cycles);
  moveTo(run, mover, to, cycles);
  mover.facing = direction;
  if (other === PLAYER) {
    const { player } = run;
    player.freeAt = player.busyAt = player.arrivesAt;
    if (player.activity !== 'working') player.activity = 'held';
  } else if (other !== 0) {
    const person = run.people[other - 1]!;
    person.dueAt = Math.max(person.dueAt, person.arrivesAt);
    person.blockedSince = NEVER;
  }
}

function moveTo(run: Run, mover: Mover, to: number, cycles: number): void {
  mover.from = mover.cell;
  mover.cell = to;
  mover.leftAt = run.cycle;
  mover.arrivesAt = run.cycle + cycles;
}

function takeStep(run: Run, person: Person, direction: number, pace: number, atLeast = 1): void {
  const to = person.cell + run.hall.floor.offsets[direction]!;
  const time = slowed(pace, slownessAt(run, to)) + person.carryOver;
  person.carryOver = time % 100;
  beginStep(run, person, direction, Math.max(atLeast, (time - person.carryOver) / 100));
  person.dueAt = person.arrivesAt;
  person.blockedSince = NEVER;
}

export function stay(run: Run, person: Person, cycles: number): void {
  person.dueAt = run.cycle + Math.max(1, cycles);
  person.blockedSince = NEVER;
}

/** Takes one step toward an area, or waits for the way to clear. False once there, or if there is no way. */
export function approach(run: Run, person: Person, area: Area, pace: number): boolean {
  const { floor } = run.hall;
  const { cell } = person;
  let steps = floor.stepsTo(area);
  if (steps[cell] === 0 || steps[cell] === FAR) return false;
  if (person.avoided !== run.player.cell) person.avoided = 0;
  else {
    const detour = floor.detourTo(area, person.avoided);
    if (detour[cell] !== FAR) steps = detour;
  }
  const occupants = occupantsOf(run);
  let blocked = -1;
  for (let turn = 0; turn < 4; turn++) {
    const direction = (person.facing + turn) & 3;
    const next = cell + floor.offsets[direction]!;
    if (steps[next]! >= steps[cell]!) continue;
    if (occupants[next] === 0) {
      takeStep(run, person, direction, pace);
      return true;
    }
    if (blocked < 0 || occupants[next] !== PLAYER) blocked = direction;
  }
  getPast(run, person, blocked, pace);
  return true;
}

/** After a wait, people squeeze past each other. They go round the player, unless there is no other way. */
function getPast(run: Run, person: Person, direction: number, pace: number): void {
  const { player, cycle, hall } = run;
  const occupant = occupantsOf(run)[person.cell + hall.floor.offsets[direction]!]!;
  person.facing = direction;
  person.blockedSince = Math.min(person.blockedSince, cycle);
  person.dueAt = cycle + RETRY_CYCLES;
  const waited = cycle - person.blockedSince;
  if (occupant !== PLAYER) {
    const other = run.people[occupant - 1]!;
    if (waited >= other.spec.giveWay && cycle >= other.arrivesAt) takeStep(run, person, direction, pace);
  } else if (waited >= person.spec.giveWay) {
    if (person.avoided === 0) person.avoided = player.cell;
    else if (waited >= 4 * person.spec.giveWay && cycle > player.freeAt) {
      // Being moved aside is never quicker than walking, which the lower bound on par relies on.
      const walked = slowed(hall.walkCycles, slownessAt(run, person.cell));
      takeStep(run, person, direction, pace, walked);
    }
  }
}

/** A step in a random direction, if that cell is free and, where an area is given, inside it. */
export function wander(run: Run, person: Person, within?: Area): void {
  const { floor } = run.hall;
  const direction = drawFor(run, person, 4);
  const next = person.cell + floor.offsets[direction]!;
  const allowed = within ? floor.stepsTo(within)[next] === 0 : floor.canStand(next);
  if (allowed && occupantsOf(run)[next] === 0) takeStep(run, person, direction, person.spec.pace);
  else {
    person.facing = direction;
    stay(run, person, Math.floor(person.spec.pace / 100));
  }
}
