import type { Cell, Direction, Level, Point } from './level';

export interface Size {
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

/** How a shift's rows write each cell. */
export const CELL_SYMBOLS: Readonly<Record<Cell, string>> = {
  ground: '.',
  wall: '#',
  ice: '~',
  lava: '^',
  hole: 'o',
};

export const CELLS = Object.keys(CELL_SYMBOLS) as readonly Cell[];

const CELLS_BY_SPELLING = new Map<unknown, Cell>(
  CELLS.flatMap((cell) => [[cell, cell] as const, [CELL_SYMBOLS[cell], cell] as const]),
);

/** The cell that a puzzle's word or a shift's symbol stands for. */
export function cellFrom(spelling: unknown): Cell | undefined {
  return CELLS_BY_SPELLING.get(spelling);
}

/** Everything off the map is wall. */
export function cellAt(level: Pick<Level, 'map'>, { x, y }: Point): Cell {
  return cellFrom(level.map[y]?.[x]) ?? 'wall';
}

export function isTrap(cell: Cell | undefined): boolean {
  return cell === 'lava' || cell === 'hole';
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The cells that a thing covers: one, unless it has a size. */
export function rectOf({ x, y, width = 1, height = 1 }: Point & Partial<Rect>): Rect {
  return { x, y, width, height };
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

/** Row by row. */
export function pointsIn({ x, y, width, height }: Rect): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
  }));
}

/** A cell as messages name it. */
export function placeName({ x, y }: Point): string {
  return `(${x}, ${y})`;
}
