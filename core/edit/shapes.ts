// The cells that each painting tool covers.
import { clamp } from '../clamp';
import { type Point, type Rect, type Size, STEPS, wholeMap } from '../level/grid';
import type { Layout } from '../level/layout';
import type { Cell } from '../level/level';

export interface Painted extends Point {
  cell: Cell;
}

/** One of the eight ways in which a block can lie: its axes are swapped or not, and then each is mirrored or not. */
export interface Orientation {
  swap: boolean;
  mirrorX: boolean;
  mirrorY: boolean;
}

/** Steps along one axis at a time, so that a line of ground can be walked and a line of wall has no gap. */
export function linePoints(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [stepX, stepY] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const points = [{ x: from.x, y: from.y }];
  for (let [column, row] = [0, 0]; column < across || row < down; ) {
    if ((1 + 2 * column) * down < (1 + 2 * row) * across) column++;
    else row++;
    points.push({ x: from.x + column * stepX, y: from.y + row * stepY });
  }
  return points;
}

/** The block of cells with these two in opposite corners. */
export function spanning(a: Point, b: Point): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function onEdge(rect: Rect, { x, y }: Point): boolean {
  return x === rect.x || y === rect.y || x === rect.x + rect.width - 1 || y === rect.y + rect.height - 1;
}

export function boundsOf(rects: readonly Rect[]): Rect | undefined {
  if (rects.length === 0) return undefined;
  return spanning(
    { x: Math.min(...rects.map(({ x }) => x)), y: Math.min(...rects.map(({ y }) => y)) },
    {
      x: Math.max(...rects.map(({ x, width }) => x + width - 1)),
      y: Math.max(...rects.map(({ y, height }) => y + height - 1)),
    },
  );
}

/** The part of `rect` that is inside `within`. It has no width or no height if none is. */
export function intersection(rect: Rect, within: Rect): Rect {
  const [right, bottom] = [within.x + within.width, within.y + within.height];
  const [x, y] = [clamp(rect.x, within.x, right), clamp(rect.y, within.y, bottom)];
  const [endX, endY] = [clamp(rect.x + rect.width, x, right), clamp(rect.y + rect.height, y, bottom)];
  return { x, y, width: endX - x, height: endY - y };
}

export function onMap(rect: Rect, map: Size): Rect {
  return intersection(rect, wholeMap(map));
}

/** The nearest top left that keeps the whole of `rect` on the map. */
export function keptOnMap(rect: Rect, map: Size): Point {
  return { x: clamp(rect.x, 0, map.width - rect.width), y: clamp(rect.y, 0, map.height - rect.height) };
}

/** The cells like the one at `start` that join it side by side. */
export function floodPoints(cells: Layout['cells'], start: Point): Point[] {
  const seen = cells.map((row) => new Uint8Array(row.length));
  const kind = cells[start.y]?.[start.x];
  const points: Point[] = [];
  const visit = (x: number, y: number): void => {
    const row = seen[y];
    if (row?.[x] !== 0 || cells[y]?.[x] !== kind) return;
    row[x] = 1;
    points.push({ x, y });
  };
  visit(start.x, start.y);
  const steps = Object.values(STEPS);
  for (const { x, y } of points) for (const step of steps) visit(x + step.x, y + step.y);
  return points;
}
