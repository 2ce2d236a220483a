import type { Person, Run } from '../engine/run';
import { approach, choose, stay, wander } from './crowd';

const STUMBLE_PERCENT = 25;

/** Weaves from one random table to the next, and lingers at each. */
export function moveDrunk(run: Run, drunk: Person): void {
  const { stops, pace, linger } = drunk.part;
  if (drunk.errand === 'out') {
    const isBlocked = drunk.blockedSince < run.cycle;
    if (!isBlocked && choose(run, drunk, 100) < STUMBLE_PERCENT) return wander(run, drunk);
    if (approach(run, drunk, stops[drunk.stop]!, pace)) return;
    stay(run, drunk, linger);
  }
  drunk.errand = 'out';
  drunk.stop = choose(run, drunk, stops.length);
}
