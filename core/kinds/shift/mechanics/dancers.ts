import type { Person, Run } from '../engine/run';
import { NEVER } from '../engine/time';
import { approach, drawFor, wander } from './crowd';

/** A dancer who strays turns back after the time that this many steps take. */
const STRAY_STEPS = 6;

export function moveDancer(run: Run, dancer: Person): void {
  const { home, stops, pace, style, linger } = dancer.spec;
  const awayPace = style === 'rushes' ? Math.max(100, pace >> 1) : pace;
  if (dancer.leg === 'out') {
    if (run.cycle < dancer.until && approach(run, dancer, stops[dancer.stop]!, awayPace)) return;
    dancer.leg = 'starting';
  }
  if (approach(run, dancer, home, awayPace)) return;
  if (dancer.leg === 'starting') {
    dancer.leg = 'home';
    dancer.until = style === 'stays' ? NEVER : run.cycle + (linger >> 1) + drawFor(run, dancer, linger);
  }
  if (run.cycle >= dancer.until) leaveDancefloor(run, dancer);
  else wander(run, dancer, home);
}

/** Makes for the farther of two random tables. */
function leaveDancefloor(run: Run, dancer: Person): void {
  const { stops, pace, style, id } = dancer.spec;
  const away = (stop: number): number => run.hall.floor.stepsTo(stops[stop]!)[dancer.cell]!;
  const [one, other] = [drawFor(run, dancer, stops.length), drawFor(run, dancer, stops.length)];
  dancer.stop = away(one) >= away(other) ? one : other;
  dancer.leg = 'out';
  dancer.until = style === 'rushes' ? NEVER : run.cycle + Math.floor((STRAY_STEPS * pace) / 100);
  const deed = style === 'rushes' ? 'rushes across the hall' : 'strays from the dancefloor';
  run.log?.add(run, 'chaos', `${id} ${deed}.`, dancer.cell);
}
