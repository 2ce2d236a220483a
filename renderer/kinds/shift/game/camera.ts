import { clamp } from '../../../../core/clamp';
import type { Size } from '../../../../core/level/grid';
import type { Point } from '../../../../core/level/level';
import type { PixelPoint, PixelSize } from '../../../canvas/pixels';

/** The limits of a cell's side, in CSS pixels. A hall that would need smaller ones scrolls. */
const SMALLEST_CELL = 34;
const LARGEST_CELL = 120;

/** In whole device pixels: a cell's side, and where the hall's top left lies on the screen. */
interface Camera extends PixelPoint {
  cell: number;
}

/** Fits the hall to a screen of device pixels, or else keeps `player` in the middle, as far as the hall's edges allow. */
export function cameraOn(
  hall: Size,
  player: Point,
  screen: PixelSize,
  pixelRatio: number,
  smallestCell = SMALLEST_CELL,
): Camera {
  const fitting = Math.min(screen.width / hall.width, screen.height / hall.height);
  const cell = Math.floor(clamp(fitting, smallestCell * pixelRatio, LARGEST_CELL * pixelRatio));
  const offset = (room: number, cells: number, at: number): number => {
    const spare = room - cells * cell;
    return Math.round(spare >= 0 ? spare / 2 : clamp(room / 2 - (at + 0.5) * cell, spare, 0));
  };
  return {
    cell,
    x: offset(screen.width, hall.width, player.x),
    y: offset(screen.height, hall.height, player.y),
  };
}
