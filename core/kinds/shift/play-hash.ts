import { objectsInPlay } from '../../level/as-played';
import type { Shift } from '../../level/level';
import { hashOfKeys } from '../../level/runs';

/** The keys that decide how a shift plays. */
export const PLAY_KEYS = ['map', 'width', 'height', 'player', 'objects', 'seed', 'rules'];

export function shiftPlayHash(level: Shift): string {
  return hashOfKeys({ ...level, objects: objectsInPlay(level) as Shift['objects'] }, PLAY_KEYS);
}
