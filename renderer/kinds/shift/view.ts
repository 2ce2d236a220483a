import { lazy } from 'react';
import { shiftKind } from '../../../core/kinds/shift/kind';
import type { KindView } from '../kind-view';
import { BossCones } from './canvas/boss-cones';
import { EntryMarks } from './canvas/entry-marks';
import { ServedBy } from './canvas/served-by';
import { TableOwners } from './canvas/table-owners';
import { shiftCommands } from './commands';
import { shiftInInspector } from './inspector/shift-in-inspector';
import { timelineCommands } from './timeline/commands';
import { TimelineStrip } from './timeline/strip';

export const shiftView: KindView = {
  kind: shiftKind,
  commands: [...shiftCommands, ...timelineCommands],
  Playtest: lazy(() => import('./playtest/playtest-panel')),
  canvas: {
    GuidesUnderRoutes: BossCones,
    GuidesOverRoutes: TableOwners,
    EntryMarks,
    StatusControl: ServedBy,
  },
  UnderCanvas: TimelineStrip,
  inspector: shiftInInspector,
  difficulty: {
    BotTable: lazy(() => import('./difficulty/bot-table')),
    Stars: lazy(() => import('./difficulty/stars')),
    Heatmap: lazy(() => import('./difficulty/heatmap')),
  },
};
