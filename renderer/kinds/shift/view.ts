import { lazy } from 'react';
import { line } from '../../../core/art/pen';
import { shiftKind } from '../../../core/kinds/shift/kind';
import type { KindView } from '../kind-view';
import { BossCones } from './canvas/boss-cones';
import { ServedBy } from './canvas/served-by';
import { TableOwners } from './canvas/table-owners';
import { shiftCommands } from './commands';

export const shiftView: KindView = {
  kind: shiftKind,
  commands: shiftCommands,
  Playtest: lazy(() => import('./playtest/playtest-panel')),
  canvas: {
    // A shift's route doubles back all the time, so arrows would say nothing: it is drawn as a worn track.
    drawParRoute(pen, corners, pixel) {
      const middles = corners.flatMap(({ x, y }) => [x + 0.5, y + 0.5]);
      line(pen, middles, 'rgba(20, 170, 110, 0.42)', Math.max(0.14, pixel));
    },
    GuidesUnderRoutes: BossCones,
    GuidesOverRoutes: TableOwners,
    StatusControl: ServedBy,
  },
  difficulty: {
    BotTable: lazy(() => import('./difficulty/bot-table')),
    Heatmap: lazy(() => import('./difficulty/heatmap')),
  },
};
