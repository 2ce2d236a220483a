// What the library does for a level of either kind.
import { boardOf } from '../core/kinds/puzzle/board';
import { simulate } from '../core/kinds/puzzle/simulate';
import { replayShift } from '../core/kinds/shift/replay';
import { cellAt } from '../core/level/cell-kinds';
import type { Cell, Direction, InputScript, Program, Puzzle, Shift } from '../core/level/level';
import { assertLevel, assertOptions, assertSolution } from './arguments';
import { played } from './project';

/** A shift has `kind: 'shift'`. */
export type Level = Puzzle | Shift;

/** What differs between the kinds. The members are methods, so that each kind can take its own type of level. */
interface EngineKind {
  replay(level: Level, solution: Program | InputScript, seed?: number): ReplayResult;
  goalOf(level: Level): Pick<LevelMap, 'target'>;
}

const KINDS: Readonly<Record<string, EngineKind>> = {
  puzzle: {
    replay: (level: Puzzle, solution: Program) => simulate(boardOf(level), solution),
    goalOf: ({ target }: Puzzle) => ({ target }),
  },
  shift: {
    replay(level: Shift, optimalSolution: InputScript, seed) {
      const result = replayShift({ ...played(level), optimalSolution }, seed);
      if (result.faults[0]) throw new Error(result.faults[0].message);
      return result;
    },
    goalOf: () => ({}),
  },
};

function kindOf({ kind = 'puzzle' }: { kind?: unknown }): EngineKind | undefined {
  return Object.entries(KINDS).find(([name]) => name === kind)?.[1];
}

export function isKnownKind(level: object): level is Level {
  return kindOf(level) !== undefined;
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
  const { outcome, actions, cycles } = kindOf(level)!.replay(level, solution, seed);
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
    ...kindOf(level)!.goalOf(level),
  };
}
