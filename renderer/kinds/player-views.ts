import { resolveStars } from '../../core/kinds/shift/defaults';
import type { PlayerView } from './player-view';
import { PuzzleScreen } from './puzzle/player/puzzle-screen';
import { ShiftScreen } from './shift/player/shift-screen';

/** One for each of core's `KINDS`. */
export const PLAYER_VIEWS: readonly PlayerView[] = [
  { kind: 'puzzle', Screen: PuzzleScreen },
  { kind: 'shift', Screen: ShiftScreen, hasStars: (level) => resolveStars(level) !== undefined },
];
