import { lazy } from 'react';
import { puzzleKind } from '../../../core/kinds/puzzle/kind';
import type { KindView } from '../kind-view';
import { puzzleCommands } from './commands';
import { puzzleMaker } from './generate/maker';
import { PuzzleProblems } from './teaching/puzzle-problems';
import { TeachesSection } from './teaching/teaches-section';

export const puzzleView: KindView = {
  kind: puzzleKind,
  commands: puzzleCommands,
  maker: puzzleMaker,
  Playtest: lazy(() => import('./playtest/playtest-panel')),
  Problems: PuzzleProblems,
  inspector: { LevelSection: TeachesSection },
};
