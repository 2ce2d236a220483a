// What a press on the cursor's cell would do.
import { canPaint } from '../../core/edit/fit';
import { fitsOnMap, type Rect, rectOf } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import type { Point } from '../../core/level/level';
import { PAINTING_TOOLS } from './actions';
import { floodAt, GESTURES, handClosedBecause, paintMisfit, placing } from './gestures';
import { type CanvasState, closedBecause } from './state';

export interface Hover {
  frame: Rect;
  misfit?: string;
  /** Shown faintly with its top left at the frame's. */
  ghost?: Partial<Layout>;
  /** All that a fill would reach. */
  reach?: Point[];
}

export function hoverOf(
  level: Layout,
  { tool, ink, hand, cursor }: Pick<CanvasState, 'tool' | 'ink' | 'hand' | 'cursor'>,
): Hover | undefined {
  const layout = level;
  const frame = rectOf(cursor);
  if (!fitsOnMap(frame, layout)) return undefined;
  const trail = { points: [cursor], from: cursor, to: cursor };
  if (tool === 'place') {
    const preview = placing(level, hand, trail);
    const ghost = hand.clip
      ? (preview.clip ?? hand.clip)
      : { [hand.type]: { direction: 'right', ...layout[hand.type], x: 0, y: 0 } };
    return { frame: preview.frame ?? frame, misfit: handClosedBecause(hand) ?? preview.misfit, ghost };
  }
  if (tool === 'route') {
    const gesture = GESTURES.route(level, { cell: cursor, shift: false });
    return { frame, misfit: typeof gesture === 'string' ? gesture : gesture.edit(level, trail).misfit };
  }
  if (!PAINTING_TOOLS.includes(tool)) return { frame };
  const closed = closedBecause('terrain');
  if (tool !== 'fill' || closed)
    return { frame, misfit: closed ?? paintMisfit(layout, cursor, ink), ghost: { cells: [[ink]] } };
  return {
    frame,
    ghost: { cells: [[ink]] },
    reach: floodAt(layout, cursor).filter((point) => canPaint(layout, point, ink)),
  };
}
