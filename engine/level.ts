// What the library does for a level of either kind.
import { valueAt } from '../core/json/value';
import { boardOf } from '../core/kinds/puzzle/board';
import { simulate } from '../core/kinds/puzzle/simulate';
import { replayShift } from '../core/kinds/shift/replay';
import { cellAt } from '../core/level/cell-kinds';
import type { Cell, Direction, InputScript, Program, Puzzle, Shift } from '../core/level/level';
import { assertLevel, assertOptions, assertSolution } from './arguments';
import { played } from './project';

/** A shift has `kind: 'shift'`. */
export type Level = Puzzle | Shift;

export function isKnownKind(level: object): level is Level {
  const kind = valueAt(level, ['kind']);
  return kind === undefined || kind === 'puzzle' || kind === 'shift';
}

export interface ReplayResult {
  /** `won`, or the way in which it failed. */
  outcome: string;
  /** As `optimalActionCount` and `optimalIterations` count them. */
  actions: number;
  cycles: number;
}

export interface ReplayOptions {
  /** In place of the level's `optimalSolution`. */
  solution?: Program | InputScript;
  /** In place of a shift's own. */
  seed?: number;
}

/** Plays a level's stored solution, or another, to its end. */
export function replay(level: Level, options: ReplayOptions = {}): ReplayResult {
  assertLevel(level);
  assertOptions(options);
  const { solution = level.optimalSolution ?? [], seed } = options;
  assertSolution(solution);
  if (level.kind !== 'shift') {
    const { outcome, actions, cycles } = simulate(boardOf(level), solution as Program);
    return { outcome, actions, cycles };
  }
  const { outcome, actions, cycles, faults } = replayShift(
    { ...played(level), optimalSolution: solution as InputScript },
    seed,
  );
  if (faults[0]) throw new Error(faults[0].message);
  return { outcome, actions, cycles };
}

/** What stands still in a level, in cells from the top left. */
export interface LevelMap {
  width: number;
  height: number;
  /** `cells[y][x]` */
  cells: Cell[][];
  /** Each with its other fields as authored. A shift's people start here, and `view()` says where they are. */
  objects: { id: string; type: string; x: number; y: number; width: number; height: number }[];
  player: { x: number; y: number; direction: Direction };
  /** A puzzle's. */
  target?: { x: number; y: number };
}

export function mapOf(level: Level): LevelMap {
  assertLevel(level);
  const { width, height, objects = [], player } = level;
  return {
    width,
    height,
    cells: Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => cellAt(level, { x, y })),
    ),
    objects: objects.map((object) => ({ width: 1, height: 1, ...object })),
    player: { direction: 'right', ...player },
    ...(level.kind !== 'shift' && { target: level.target }),
  };
}
