// A level's map as a repair tries it out: flat, changed in place, and inside a rim of wall, so that no step needs a bounds check.
import { CELLS, cellAt, isBlocked, isTrap } from '../../../level/cell-kinds';
import { contains, DIRECTIONS, type Point, pointsIn, type Rect, wholeMap } from '../../../level/grid';
import type { Cell, Program, Puzzle } from '../../../level/level';
import { type Insertion, shifted } from '../../../level/repair';

export const GROUND = CELLS.indexOf('ground');
export const WALL = CELLS.indexOf('wall');

/** The new lines are copies of the old line at `source`. */
export interface Growth extends Insertion {
  source: number;
}

export interface Variant {
  /** The length of a row, with the rim. */
  stride: number;
  /** Indexes into CELLS, row by row. */
  cells: Uint8Array;
  /** A pose: `cell * 4 + direction`. */
  start: number;
  target: number;
  growth: readonly Growth[];
  solution: Program;
}

/** What no variant of a level changes. */
export interface Site {
  level: Puzzle;
  occupied: readonly Rect[];
}

function cellOf({ stride }: Pick<Variant, 'stride'>, { x, y }: Point): number {
  return (y + 1) * stride + x + 1;
}

export function pointOn({ stride }: Variant, cell: number): Point {
  return { x: (cell % stride) - 1, y: Math.floor(cell / stride) - 1 };
}

function sizeOf({ stride, cells }: Variant): { width: number; height: number } {
  return { width: stride - 2, height: cells.length / stride - 2 };
}

function isOnEdge({ width, height }: Pick<Rect, 'width' | 'height'>, { x, y }: Point): boolean {
  return x === 0 || y === 0 || x === width - 1 || y === height - 1;
}

/** Whether the map has a wall all round it, which a repair then leaves whole. */
export function isWalledIn(level: Puzzle): boolean {
  return pointsIn(wholeMap(level)).every(
    (point) => !isOnEdge(level, point) || isBlocked(cellAt(level, point)),
  );
}

/** The level as it is, or grown. A trap is not copied into new lines. */
export function variantOf(level: Puzzle, growth: readonly Growth[] = []): Variant {
  const lines = { x: [...Array(level.width).keys()], y: [...Array(level.height).keys()] };
  // A new line is written as the complement of its source.
  for (const { axis, at, count, source } of growth)
    lines[axis].splice(at, 0, ...Array<number>(count).fill(~source));
  const stride = lines.x.length + 2;
  const cells = new Uint8Array(stride * (lines.y.length + 2)).fill(WALL);
  lines.y.forEach((row, y) =>
    lines.x.forEach((column, x) => {
      const cell = level.map[row < 0 ? ~row : row]![column < 0 ? ~column : column]!;
      cells[(y + 1) * stride + x + 1] =
        (row < 0 || column < 0) && isTrap(cell) ? GROUND : CELLS.indexOf(cell);
    }),
  );
  const { player, target, optimalSolution: solution = [] } = level;
  const start =
    cellOf({ stride }, shifted(player, growth)) * 4 + DIRECTIONS.indexOf(player.direction ?? 'right');
  return { stride, cells, start, target: cellOf({ stride }, shifted(target, growth)), growth, solution };
}

/** For each cell of a variant, 1 if a repair may change it, or put the start or the target there. */
export function freeCells({ level, occupied }: Site, variant: Variant): Uint8Array {
  const size = sizeOf(variant);
  const hasWall = isWalledIn(level);
  const rects = occupied.map((rect) => ({ ...rect, ...shifted(rect, variant.growth) }));
  const free = new Uint8Array(variant.cells.length);
  for (const point of pointsIn(wholeMap(size)))
    free[cellOf(variant, point)] = Number(
      !(hasWall && isOnEdge(size, point)) && !rects.some((rect) => contains(rect, point)),
    );
  return free;
}

/** The cells in which two variants of one size differ. */
export function changedCells(variant: Variant, origin: Variant): number[] {
  return [...variant.cells.keys()].filter((cell) => variant.cells[cell] !== origin.cells[cell]);
}

/** The level with the variant's map, figures and solution. The designer's other keys on the figures stay. */
export function levelOf(level: Puzzle, variant: Variant): Puzzle {
  const { width, height } = sizeOf(variant);
  const map = Array.from({ length: height }, (_row, y) =>
    Array.from({ length: width }, (_cell, x): Cell => CELLS[variant.cells[cellOf(variant, { x, y })]!]!),
  );
  const direction = DIRECTIONS[variant.start & 3]!;
  const isTurned = direction !== (level.player.direction ?? 'right');
  const player = { ...level.player, ...pointOn(variant, variant.start >> 2), ...(isTurned && { direction }) };
  const target = { ...level.target, ...pointOn(variant, variant.target) };
  return { ...level, width, height, map, player, target, optimalSolution: variant.solution };
}
