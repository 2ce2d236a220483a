// A puzzle's map as tables over poses. A pose is `cell * 4 + direction`, with cells counted row by row.
import { cellAt, isBlocked, isSlippery, isTrap } from '../../level/cell-kinds';
import { DIRECTIONS, type Point, STEPS } from '../../level/grid';
import type { BranchCondition, Cell, Direction, Puzzle } from '../../level/level';
import { memoizeLast } from '../../memoize';

export interface Pose extends Point {
  direction: Direction;
}

/** All of a puzzle that decides how a program runs. */
type Playfield = Pick<Puzzle, 'width' | 'height' | 'map' | 'player' | 'target'>;

export interface Board {
  width: number;
  start: number;
  targetCell: number;
  /** For each pose, where a move ends after any slide, or BLOCKED. */
  landing: Int32Array;
  /** For each pose, what the sensors read: the CONDITION_BITS of the conditions that hold. */
  readings: Uint8Array;
  /** For each cell, 1 if it is a trap. */
  traps: Uint8Array;
}

export const BLOCKED = -1;

const CONDITION_BITS = { 'path-ahead': 1, 'path-left': 2, 'path-right': 4 } as const;

export function holds(condition: BranchCondition, reading: number): boolean {
  return condition === 'default' || (reading & CONDITION_BITS[condition]) !== 0;
}

export function turnedLeft(pose: number): number {
  return (pose & ~3) | ((pose + 3) & 3);
}

export function turnedRight(pose: number): number {
  return (pose & ~3) | ((pose + 1) & 3);
}

export function pointOf({ width }: { width: number }, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function poseOf(board: Board, pose: number): Pose {
  return { ...pointOf(board, pose >> 2), direction: DIRECTIONS[pose & 3]! };
}

/** A level is replayed and then reviewed, and the two share its board. */
export const boardOf = memoizeLast(buildBoard);

function buildBoard(level: Playfield): Board {
  const { width, height, player, target } = level;
  const cells: Cell[] = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) cells.push(cellAt(level, { x, y }));
  const targetCell = target.y * width + target.x;
  const landing = new Int32Array(cells.length * 4).fill(BLOCKED);
  for (const [facing, direction] of DIRECTIONS.entries()) {
    const step = STEPS[direction];
    const stride = step.y * width + step.x;
    // The cell ahead is visited first, so a slide takes over its landing.
    for (let i = 0; i < cells.length; i++) {
      const cell = stride < 0 ? i : cells.length - 1 - i;
      const x = (cell % width) + step.x;
      const ahead = cell + stride;
      if (x < 0 || x >= width || isBlocked(cells[ahead] ?? 'wall')) continue;
      const onward = landing[ahead * 4 + facing]!;
      const slides = isSlippery(cells[ahead]) && ahead !== targetCell && onward !== BLOCKED;
      landing[cell * 4 + facing] = slides ? onward : ahead * 4 + facing;
    }
  }
  const readings = new Uint8Array(landing.length);
  for (let pose = 0; pose < landing.length; pose++) {
    readings[pose] =
      (landing[pose] === BLOCKED ? 0 : CONDITION_BITS['path-ahead']) |
      (landing[turnedLeft(pose)] === BLOCKED ? 0 : CONDITION_BITS['path-left']) |
      (landing[turnedRight(pose)] === BLOCKED ? 0 : CONDITION_BITS['path-right']);
  }
  const start = (player.y * width + player.x) * 4 + DIRECTIONS.indexOf(player.direction ?? 'right');
  const traps = new Uint8Array(cells.length).map((_, cell) => Number(isTrap(cells[cell])));
  return { width, start, targetCell, landing, readings, traps };
}
