import type { Person, Run } from '../engine/run';
import { approach, crossingFor, drawFor, stay, wander } from './crowd';

const STUMBLE_PERCENT = 25;

/** Weaves from one stop to the next, and lingers at each. */
export function moveDrunk(run: Run, drunk: Person): void {
  const { stops, pace, linger, crosses } = drunk.spec;
  if (drunk.leg === 'out') {
    const isBlocked = drunk.blockedSince < run.cycle;
    if (!isBlocked && drawFor(run, drunk, 100) < STUMBLE_PERCENT) return wander(run, drunk);
    if (approach(run, drunk, stops[drunk.stop]!, pace)) return;
    stay(run, drunk, linger);
  }
  drunk.leg = 'out';
  drunk.stop = crosses ? crossingFor(run, drunk) : drawFor(run, drunk, stops.length);
}
