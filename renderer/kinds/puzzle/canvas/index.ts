import type { KindOnCanvas } from '../../../canvas/kind-on-canvas';
import { drawPath } from '../../../canvas/marks';

export const puzzleOnCanvas: KindOnCanvas = {
  drawParRoute: (pen, corners, pixel) =>
    drawPath(pen, corners, Math.max(0.075, pixel), { line: '#ffffff', edge: '#1a7f4f' }),
};
