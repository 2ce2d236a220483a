import type { LevelKind } from '../level/level-kind';
import { puzzleKind } from './puzzle/kind';
import { shiftKind } from './shift/kind';

/** Every kind of level. The first is the kind of a file that has no "kind". */
export const KINDS: readonly [LevelKind, ...LevelKind[]] = [puzzleKind, shiftKind];
