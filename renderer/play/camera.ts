import type { Point } from '../../core/level/level';

interface Size {
  width: number;
  height: number;
}

/** A cell's side in CSS pixels. A hall that would need smaller ones scrolls. */
const SMALLEST_CELL = 34;
const LARGEST_CELL = 120;

/** In whole device pixels: a cell's side, and where the hall's top left lies on the screen. */
export interface Camera extends Point {
  cell: number;
}

/** Fits the hall to a screen of device pixels, or else keeps `player` in the middle, as far as the hall's edges allow. */
export function cameraOn(hall: Size, player: Point, screen: Size, pixelRatio: number): Camera {
  const fitting = Math.min(screen.width / hall.width, screen.height / hall.height);
  const cell = Math.floor(Math.max(SMALLEST_CELL * pixelRatio, Math.min(LARGEST_CELL * pixelRatio, fitting)));
  const offset = (room: number, cells: number, at: number): number => {
    const spare = room - cells * cell;
    return Math.round(spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, room / 2 - (at + 0.5) * cell)));
  };
  return {
    cell,
    x: offset(screen.width, hall.width, player.x),
    y: offset(screen.height, hall.height, player.y),
  };
}
