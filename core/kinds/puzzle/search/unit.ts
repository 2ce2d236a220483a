// What passes between the search and its workers. All of it survives a structured clone.
import type { Action } from '../../../level/level';
import type { Board } from '../board';
import type { Piece } from '../starters';
import type { Statement } from './slot';

/** A level as the search sees it. */
export interface Problem {
  board: Board;
  /** As in `Routes`. */
  next: Int32Array;
  distance: Int32Array;
  allowed: readonly Action[];
  /** Every distinct starter. */
  pieces: readonly Piece[];
}

/** What the first statements of a program leave to be done about the starters. Numbers index `Problem.pieces`. */
export interface Stage {
  /** The statements that must come next. */
  pinned: readonly number[];
  /** The starters that must still go somewhere, in rising order. */
  loose: readonly number[];
  /** Whether there is a list that never runs, where loose starters can be left. */
  hasSpare: boolean;
  /** The loops whose body never runs and is still empty. */
  emptyLoops: number;
}

export const FREE: Stage = { pinned: [], loose: [], hasSpare: false, emptyLoops: 0 };

export function startersLeft({ pinned, loose }: Stage): number {
  return pinned.length + loose.length;
}

/** The empty text for a stage with nothing left to do. */
export function stageKey(stage: Stage): string {
  if (startersLeft(stage) + stage.emptyLoops === 0) return '';
  return `${stage.pinned.join()}/${stage.loose.join()}/${stage.hasSpare}/${stage.emptyLoops}`;
}

/** Asks for every statement with exactly `budget` new blocks that can follow one beginning. */
export interface Job {
  /** Names the beginning, which ends at this pose and stage with these new blocks and cycles. */
  source: number;
  pose: number;
  stage: Stage;
  blocks: number;
  cycles: number;
  budget: number;
  /** A bit for each kind of block that the statement may be, unless it is a starter. */
  kinds: number;
  /** The option taken at each decision down to where the job starts; at the last, later options are tried too. */
  resume: readonly number[];
}

export interface Arrival extends Statement {
  source: number;
  pose: number;
  stage: Stage;
  /** From the start of the program. */
  cycles: number;
}

/** What is known when a unit is handed out. The tables are by pose, for beginnings with no starter left. */
export interface Bounds {
  /** A win must take fewer cycles than this. */
  win: number;
  /** An arrival must take fewer cycles than this. */
  arrival: Float64Array;
  /** The fewest new blocks that reach the pose, where no smaller program wins; otherwise 255. */
  fewest: Uint8Array;
}

export interface Unit {
  problem: Problem;
  bounds: Bounds;
  jobs: readonly Job[];
  /** The work after which the rest is handed back. */
  quota: number;
}

export interface UnitResult {
  arrivals: Arrival[];
  rest: Job[];
  work: number;
  /** Whether any statement had a place for one more block. */
  couldGrow: boolean;
}
