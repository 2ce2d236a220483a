import { lazy } from 'react';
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
    GuidesUnderRoutes: BossCones,
    GuidesOverRoutes: TableOwners,
    StatusControl: ServedBy,
  },
  difficulty: {
    BotTable: lazy(() => import('./difficulty/bot-table')),
    Heatmap: lazy(() => import('./difficulty/heatmap')),
  },
};
