import type { Backdrop } from '../level/sprite';
import type { Pen } from './pen';
import { type Cut, cutOf, drawSprite, type Pictures } from './pictures';
import type { Rect } from '../level/grid';

export interface LoadedBackdrop extends Backdrop {
  cut: Cut;
}

/** Undefined where the picture is missing: the level is then drawn as if it had no backdrop. */
export function loadedBackdrop(
  backdrop: Backdrop | undefined,
  pictures: Pictures,
): LoadedBackdrop | undefined {
  const cut = backdrop && cutOf({ path: backdrop.path }, pictures);
  return cut && { ...backdrop, cut };
}

/** Covers the terrain that has been drawn in `area`. The caller then draws its cells other than ground again, at `cellOpacity`. */
export function drawBackdrop(pen: Pen, { cut, x, y, width, height }: LoadedBackdrop, area: Rect): void {
  pen.save();
  pen.beginPath();
  pen.roundRect(area.x, area.y, area.width, area.height, 0);
  pen.clip();
  drawSprite(pen, cut, [x, y, width, height]);
  pen.restore();
}
