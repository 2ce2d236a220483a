// Where the map lies in the panel, and the conversions between cells and pixels.
import type { Point, Rect, Size } from '../../core/level/grid';
import type { PixelPoint, PixelSize } from './pixels';

/** In whole device pixels, so that no edge is blurred. `x` and `y` are the map's top left; the size is the panel's. */
export interface View extends PixelPoint, PixelSize {
  cellSize: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
}

/** The cell under a point of the panel, which is given in CSS pixels. The cell may be off the map. */
export function cellUnder({ x, y, cellSize, ratio }: View, point: PixelPoint): Point {
  return { x: Math.floor((point.x * ratio - x) / cellSize), y: Math.floor((point.y * ratio - y) / cellSize) };
}

/** The middle of a cell, in CSS pixels from the panel's top left. */
export function middleOf({ x, y, cellSize, ratio }: View, cell: Point): PixelPoint {
  return { x: (x + (cell.x + 0.5) * cellSize) / ratio, y: (y + (cell.y + 0.5) * cellSize) / ratio };
}

export function sizeInPixels({ width, height }: Size, cellSize: number): PixelSize {
  return { width: width * cellSize, height: height * cellSize };
}

/** The length of one CSS pixel, in cells. */
export function pixelInCells({ cellSize, ratio }: View): number {
  return ratio / cellSize;
}

/** The cells that are in the panel, wholly or partly, on the map or not. */
export function cellsInView({ x, y, cellSize, width, height }: View): Rect {
  return {
    x: Math.floor(-x / cellSize),
    y: Math.floor(-y / cellSize),
    width: Math.ceil(width / cellSize) + 1,
    height: Math.ceil(height / cellSize) + 1,
  };
}
