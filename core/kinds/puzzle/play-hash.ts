import type { Puzzle } from '../../level/level';
import { hashOfKeys } from '../../level/runs';

/** A puzzle's objects only dress its map. */
export function puzzlePlayHash(level: Puzzle): string {
  return hashOfKeys(level, ['map', 'player', 'target', 'allowedActions', 'defaultActions']);
}
