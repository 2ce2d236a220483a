import { puzzleKind } from '../../../../core/kinds/puzzle/kind';
import type { LevelMaker } from '../../../files/level-makers';

export const puzzleMaker: LevelMaker = {
  kind: puzzleKind,
  from: 'from a solution',
  show: async (studio, folder) => (await import('./generate-dialog')).showGenerateDialog(studio, folder),
  fillGap: async (studio, gap) => (await import('./gap-dialog')).showGapDialog(studio, gap),
};
