import { lazy } from 'react';
import { shiftKind } from '../../../core/kinds/shift/kind';
import type { KindView } from '../kind-view';
import { shiftOnCanvas } from './canvas';
import { shiftCommands } from './commands';

export const shiftView: KindView = {
  kind: shiftKind,
  commands: shiftCommands,
  Playtest: lazy(() => import('./playtest/playtest-panel')),
  canvas: shiftOnCanvas,
  difficulty: {
    BotTable: lazy(() => import('./difficulty/bot-table')),
    Heatmap: lazy(() => import('./difficulty/heatmap')),
  },
};
