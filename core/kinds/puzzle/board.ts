// A puzzle's map as tables over poses. A pose is `cell * 4 + direction`, with cells counted row by row.
import { CELL_KINDS, type CellKind, cellAt } from '../../level/cell-kinds';
import { DIRECTIONS, type Point, STEPS } from '../../level/grid';
import type { BranchCondition, Direction, Puzzle } from '../../level/level';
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
  const footings: CellKind['footing'][] = [];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) footings.push(CELL_KINDS[cellAt(level, { x, y })].footing);
  const cells = footings.length;
  const targetCell = target.y * width + target.x;
  const landing = new Int32Array(cells * 4).fill(BLOCKED);
  const readings = new Uint8Array(cells * 4);
  for (let facing = 0; facing < 4; facing++) {
    const step = STEPS[DIRECTIONS[facing]!];
    const stride = step.y * width + step.x;
    // The cell ahead is visited first, so a slide takes over its landing.
    for (let i = 0; i < cells; i++) {
      const cell = stride < 0 ? i : cells - 1 - i;
      const x = (cell % width) + step.x;
      const ahead = cell + stride;
      if (x < 0 || x >= width || ahead < 0 || ahead >= cells || footings[ahead] === 'blocked') continue;
      const pose = cell * 4 + facing;
      const onward = landing[ahead * 4 + facing]!;
      const slides = footings[ahead] === 'slippery' && ahead !== targetCell && onward !== BLOCKED;
      landing[pose] = slides ? onward : ahead * 4 + facing;
      readings[pose]! |= CONDITION_BITS['path-ahead'];
      readings[turnedRight(pose)]! |= CONDITION_BITS['path-left'];
      readings[turnedLeft(pose)]! |= CONDITION_BITS['path-right'];
    }
  }
  const start = (player.y * width + player.x) * 4 + DIRECTIONS.indexOf(player.direction ?? 'right');
  const traps = new Uint8Array(cells);
  for (let cell = 0; cell < cells; cell++) if (footings[cell] === 'trap') traps[cell] = 1;
  return { width, start, targetCell, landing, readings, traps };
}
