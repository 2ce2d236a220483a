import { canPaint } from '../../core/edit/fit';
import { fitsOnMap, type Point, type Rect, rectOf } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import { clickOn } from './drag';
import { floodAt, paintMisfit } from './gestures/paint';
import { previewPlacing, whyNotPlaceable } from './gestures/place';
import { pressOnCell } from './gestures/press';
import { routeGesture } from './gestures/route';
import type { CanvasState } from './state';

export interface Hover {
  frame: Rect;
  misfit?: string;
  /** Shown faintly with its top left at the frame's. */
  ghost?: Partial<Layout>;
  /** All the cells that a fill would paint. */
  flooded?: Point[];
}

/** What a press on the cursor's cell would do. */
export function hoverOf(canvas: CanvasState): Hover | undefined {
  const { layout, cursor, layers } = canvas;
  const { tool, toPaint, toPlace, isPainting } = canvas.toolbox;
  const frame = rectOf(cursor);
  if (!layout || !fitsOnMap(frame, layout)) return undefined;
  if (tool === 'place') {
    const preview = previewPlacing(layout, toPlace, clickOn(cursor));
    const ghost = toPlace.clip
      ? preview.clip
      : { [toPlace.type]: { direction: 'right', ...layout[toPlace.type], x: 0, y: 0 } };
    const misfit = whyNotPlaceable(toPlace, layers) ?? preview.misfit;
    return { frame: preview.frame ?? frame, misfit, ghost };
  }
  if (tool === 'route') {
    const gesture = routeGesture(canvas, layout, pressOnCell(canvas, cursor, false));
    const misfit = typeof gesture === 'string' ? gesture : gesture.edit(layout, clickOn(cursor)).misfit;
    return { frame, misfit };
  }
  if (tool === 'note') return { frame, misfit: layers.whyReadOnly('notes') };
  if (!isPainting) return { frame };
  const [ghost, refusal] = [{ cells: [[toPaint]] }, layers.whyReadOnly('terrain')];
  if (tool !== 'fill' || refusal)
    return { frame, ghost, misfit: refusal ?? paintMisfit(layout, cursor, toPaint) };
  const flooded = floodAt(layout, cursor).filter((point) => canPaint(layout, point, toPaint));
  return { frame, ghost, flooded };
}
