import { line } from '../../../../core/art/pen';
import type { KindOnCanvas } from '../../../canvas/kind-on-canvas';
import { BossCones } from './boss-cones';
import { ServedBy } from './served-by';
import { TableOwners } from './table-owners';

export const shiftOnCanvas: KindOnCanvas = {
  // A shift's route doubles back all the time, so arrows would say nothing: it is drawn as a worn track.
  drawParRoute(pen, corners, pixel) {
    const middles = corners.flatMap(({ x, y }) => [x + 0.5, y + 0.5]);
    line(pen, middles, 'rgba(20, 170, 110, 0.42)', Math.max(0.14, pixel));
  },
  GuidesUnderRoutes: BossCones,
  GuidesOverRoutes: TableOwners,
  StatusControl: ServedBy,
};
