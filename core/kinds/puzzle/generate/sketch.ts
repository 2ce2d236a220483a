// A map in the making. Its cells are decided one by one, and those left undecided become wall.
import { DIRECTIONS, type Rect } from '../../../level/grid';
import type { Cell, Puzzle } from '../../../level/level';
import { pointOf } from '../board';

export const UNDECIDED = 0;
export const WALL = 1;
export const GROUND = 2;
export const ICE = 3;
export const TRAP = 4;

const CELL_NAMES: readonly Cell[] = ['wall', 'wall', 'ground', 'ice', 'hole'];

export const NO_CELL = -1;

/** Cells are counted row by row. The outermost are never open, so every open cell has eight neighbours. */
export interface Sketch {
  width: number;
  cells: Uint8Array;
  start: number;
  /** An index into DIRECTIONS. */
  facing: number;
  target: number;
}

export function isOpen(kind: number | undefined): boolean {
  return kind! > WALL;
}

/** What a step in each of DIRECTIONS adds to a cell. */
export function stridesOf({ width }: Pick<Sketch, 'width'>): number[] {
  return [-width, 1, width, -1];
}

export function copyOf(sketch: Sketch): Sketch {
  return { ...sketch, cells: sketch.cells.slice() };
}

export function openCells({ cells }: Sketch): number[] {
  const open: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (isOpen(cells[cell])) open.push(cell);
  return open;
}

export function openSides(sketch: Sketch, cell: number): number {
  return stridesOf(sketch).filter((stride) => isOpen(sketch.cells[cell + stride])).length;
}

/** The smallest block that holds all open cells. */
export function boundsOf(sketch: Sketch): Rect {
  const points = openCells(sketch).map((cell) => pointOf(sketch, cell));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/**
 * What an open cell adds to the look of a map without a plan. A corridor that is two cells wide, and two cells that
 * meet only at a corner, count 1 each, shared among their open cells.
 */
export function clutterAt({ cells, width }: Sketch, cell: number): number {
  let clutter = 0;
  for (let down = -width; down <= width; down += 2 * width) {
    for (let across = -1; across <= 1; across += 2) {
      if (!isOpen(cells[cell + down + across])) continue;
      const beside = isOpen(cells[cell + across]);
      if (beside === isOpen(cells[cell + down])) clutter += beside ? 1 / 4 : 1 / 2;
    }
  }
  return clutter;
}

/** The part of a sketch that lies in `frame`, with a wall around it. The frame may reach past the sketch. */
export function framed(sketch: Sketch, frame: Rect): Sketch {
  const width = frame.width + 2;
  const cells = new Uint8Array(width * (frame.height + 2)).fill(WALL);
  for (let y = 0; y < frame.height; y++) {
    for (let x = 0; x < frame.width; x++) {
      const column = frame.x + x;
      const old = column >= 0 && column < sketch.width && sketch.cells[(frame.y + y) * sketch.width + column];
      cells[(y + 1) * width + x + 1] = old || UNDECIDED;
    }
  }
  const moved = (cell: number): number => {
    const { x, y } = pointOf(sketch, cell);
    return (y - frame.y + 1) * width + x - frame.x + 1;
  };
  return { width, cells, start: moved(sketch.start), facing: sketch.facing, target: moved(sketch.target) };
}

/** All but the outermost cells. */
export function insideOf({ width, cells }: Sketch): Rect {
  return { x: 1, y: 1, width: width - 2, height: cells.length / width - 2 };
}

/** The level that a part of the sketch shows. It has no name yet. */
export function puzzleOf(sketch: Sketch, frame: Rect, allowedActions: Puzzle['allowedActions']): Puzzle {
  const inFrame = (cell: number): Puzzle['target'] => {
    const { x, y } = pointOf(sketch, cell);
    return { x: x - frame.x, y: y - frame.y };
  };
  const map = Array.from({ length: frame.height }, (_, y) => {
    const first = (frame.y + y) * sketch.width + frame.x;
    return Array.from(sketch.cells.subarray(first, first + frame.width), (kind) => CELL_NAMES[kind]!);
  });
  return {
    id: '',
    slug: '',
    title: {},
    width: frame.width,
    height: frame.height,
    map,
    player: { ...inFrame(sketch.start), direction: DIRECTIONS[sketch.facing]! },
    target: inFrame(sketch.target),
    allowedActions,
    defaultActions: [],
  };
}
