// What passes between the search and its workers. All of it survives a structured clone.
import type { Action } from '../../../level/level';
import type { Board } from '../board';
import type { StarterModel } from '../starters';
import type { Ban } from './bans';
import type { Statement } from './node';

/** A level as the search sees it. */
export interface SearchSpace {
  board: Board;
  /** `next` and `distance` are the tables of `Routes`. */
  next: Int32Array;
  distance: Int32Array;
  allowed: readonly Action[];
  starters: StarterModel;
  ban: Ban | undefined;
}

/** What the first statements of a program leave to be done about the starters. */
export interface Pending {
  /** How many of the top level's anchors are still to come. */
  anchors: number;
  /** The ids of the movable starters that are not used yet, in rising order. */
  loose: readonly number[];
  /** Whether there is a list that never runs, where loose starters can be left. */
  hasDeadList: boolean;
  /** How many loops have a body that never runs and is still empty. */
  emptyLoops: number;
}

export const NONE_PENDING: Pending = { anchors: 0, loose: [], hasDeadList: false, emptyLoops: 0 };

export function startersLeft({ anchors, loose }: Pending): number {
  return anchors + loose.length;
}

/** A key that is equal for equal values, and empty when nothing is pending. */
export function pendingKey(pending: Pending): string {
  if (startersLeft(pending) + pending.emptyLoops === 0) return '';
  return `${pending.anchors}/${pending.loose.join()}/${pending.hasDeadList}/${pending.emptyLoops}`;
}

/** Asks for every statement with exactly `size` new blocks that can follow one prefix. */
export interface Query {
  /** The prefix's index in `Layers.sources`. The next four fields say how it ends, and its new blocks and cycles. */
  source: number;
  pose: number;
  pending: Pending;
  blocks: number;
  cycles: number;
  /** The step that the prefix ends with, if the statement could take it over; otherwise END. */
  lastStep: number;
  size: number;
  /** The most movable starters that the statement may use besides. */
  mostLoose: number;
  /** A bit for each kind of block that the statement may be, unless it is a starter. */
  kinds: number;
  /** To resume a query: the option taken at each decision on the way. At the last, later options are tried too. */
  resume: readonly number[];
}

export interface Arrival extends Statement {
  source: number;
  pose: number;
  pending: Pending;
  /** The new blocks and the cycles, counted from the start of the program. */
  blocks: number;
  cycles: number;
}

/** What is known when a task is submitted. The tables are by pose, for prefixes with no starters pending. */
export interface Bounds {
  /** A win must take fewer cycles than this. */
  win: number;
  /** An arrival must take fewer cycles than this. */
  arrival: Float64Array;
  /** The fewest new blocks that reach the pose, where no smaller program wins; otherwise 255. */
  fewest: Uint8Array;
  /** Whether a win with more blocks than par is wanted too, if it takes fewer cycles. */
  keepsFaster: boolean;
}

export interface TaskInput {
  space: SearchSpace;
  bounds: Bounds;
  queries: readonly Query[];
  /** The work after which the task returns its remaining queries undone. */
  quota: number;
}

export interface TaskResult {
  arrivals: Arrival[];
  remaining: Query[];
  work: number;
  /** Whether any statement had a spot where one more block could go. */
  couldGrow: boolean;
}
