import type { Person, Run } from '../engine/run';
import { cyclesOf, NEVER } from '../engine/time';
import { approach, crossingFor, drawFor, stay, wander } from './crowd';

/** A dancer who strays turns back after the time that this many steps take. */
const STRAY_STEPS = 6;
/** A dancer who makes for the player goes all the way, and dances there for this long. */
const CROSSING_CYCLES = cyclesOf(2);

export function moveDancer(run: Run, dancer: Person): void {
  const { home, stops, pace, style, linger, crosses } = dancer.spec;
  const awayPace = style === 'rushes' ? Math.max(100, pace >> 1) : pace;
  if (dancer.leg === 'out') {
    if (run.cycle < dancer.until && approach(run, dancer, stops[dancer.stop]!, awayPace)) return;
    dancer.leg = 'starting';
    if (crosses) return stay(run, dancer, CROSSING_CYCLES);
  }
  if (approach(run, dancer, home, awayPace)) return;
  if (dancer.leg === 'starting') {
    dancer.leg = 'home';
    dancer.until = style === 'stays' ? NEVER : run.cycle + (linger >> 1) + drawFor(run, dancer, linger);
  }
  if (run.cycle >= dancer.until) leaveDancefloor(run, dancer);
  else wander(run, dancer, home);
}

function fartherOfTwoStops(run: Run, dancer: Person): number {
  const { stops } = dancer.spec;
  const away = (stop: number): number => run.hall.floor.stepsTo(stops[stop]!)[dancer.cell]!;
  const [one, other] = [drawFor(run, dancer, stops.length), drawFor(run, dancer, stops.length)];
  return away(one) >= away(other) ? one : other;
}

function leaveDancefloor(run: Run, dancer: Person): void {
  const { pace, style, id, crosses } = dancer.spec;
  dancer.stop = crosses ? crossingFor(run, dancer) : fartherOfTwoStops(run, dancer);
  dancer.leg = 'out';
  dancer.until = style === 'rushes' || crosses ? NEVER : run.cycle + Math.floor((STRAY_STEPS * pace) / 100);
  const deed = style === 'rushes' ? 'rushes across the hall' : 'strays from the dancefloor';
  run.log?.add(run, 'chaos', `${id} ${deed}.`, dancer.cell);
}
