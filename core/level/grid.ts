import type { Direction } from '../../schemas/generated/types';

/** Measured in cells. No value has the key: it keeps a type that is branded as pixels from being passed as cells. */
interface InCells {
  readonly unit?: 'cell';
}

export interface Point extends InCells {
  x: number;
  y: number;
}

export interface Size extends InCells {
  width: number;
  height: number;
}

/** A block of cells, from its top left. */
export interface Rect extends Point, Size {}

/** Clockwise, so that a right turn adds 1 to the index and a left turn 3. */
export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

export const STEPS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The cells that a thing covers: one, unless it has a size. */
export function rectOf({ x, y, width = 1, height = 1 }: Point & Partial<Rect>): Rect {
  return { x, y, width, height };
}

/** False for a thing whose cell or size could not be read, which has NaN there. */
export function isLocated({ x, y, width, height }: Point & Partial<Size>): boolean {
  return ![x, y, width, height].some(Number.isNaN);
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function fitsOnMap(rect: Rect, map: Size): boolean {
  return rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= map.width && rect.y + rect.height <= map.height;
}

/** All the cells of a map. */
export function wholeMap({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

/** Row by row. */
export function pointsIn({ x, y, width, height }: Rect): Point[] {
  const points: Point[] = [];
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) points.push({ x: column, y: row });
  return points;
}

/** A cell as messages give it: "(3, 4)". */
export function coordinatesOf({ x, y }: Point): string {
  return `(${x}, ${y})`;
}
