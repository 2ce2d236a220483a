import { lazy } from 'react';
import { puzzleKind } from '../../../core/kinds/puzzle/kind';
import { drawPath } from '../../canvas/marks';
import type { KindView } from '../kind-view';
import { puzzleCommands } from './commands';

export const puzzleView: KindView = {
  kind: puzzleKind,
  commands: puzzleCommands,
  Playtest: lazy(() => import('./playtest/playtest-panel')),
  canvas: {
    drawParRoute: (pen, corners, pixel) =>
      drawPath(pen, corners, Math.max(0.075, pixel), { line: '#ffffff', edge: '#1a7f4f' }),
  },
};
