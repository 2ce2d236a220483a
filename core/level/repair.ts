// A repair is a change to a level after which its stored solution is par. A kind finds them; core/repair/ makes them.
import type { TaskRunner } from '../jobs/task-runner';
import type { Point, Rect } from './grid';
import type { Level, Solution, Teachable } from './level';
import type { Win } from './solution';

/** `count` new rows (axis y) or columns (axis x) go in before the old one at `at`. */
export interface Insertion {
  axis: 'x' | 'y';
  at: number;
  count: number;
}

/** Where a cell of the old map is on the grown one. */
export function shifted(point: Point, insertions: readonly Insertion[]): Point {
  const moved = { x: point.x, y: point.y };
  for (const { axis, at, count } of insertions) if (point[axis] >= at) moved[axis] += count;
  return moved;
}

export interface Repair<L extends Level = Level> {
  /** A sentence without its full stop. Its cells are those of the repaired map. */
  summary: string;
  /** The new values of the level's keys. Its objects are not among them: they move with `insertions`. */
  keys: Partial<L>;
  insertions: readonly Insertion[];
  /** The parts of the repaired map that differ. */
  changed: Rect[];
  /** The solution, which is proven to have the fewest blocks. */
  win: Win;
  /** Whether it is proven to take the fewest cycles too. Where it does not, the summary says so. */
  isPar: boolean;
}

/** What the designer is told besides the repairs. */
export interface RepairNote {
  /** Whole sentences. */
  text: string;
  /** A run that shows the point, on the level as it is. */
  example?: Solution;
}

export interface RepairResult {
  /** `impossible` is proven; `not-found` is not. `refused` means that there was nothing to search for. */
  status: 'searching' | 'stopped' | 'found' | 'already-par' | 'impossible' | 'not-found' | 'refused';
  /** The smallest change first. */
  repairs: Repair[];
  notes: RepairNote[];
  /** What was searched, a phrase each. */
  searched: string[];
}

export interface RepairSearch {
  runner: TaskRunner;
  teaches: readonly Teachable[];
  /** Replaces the default budget for each family of changes. */
  work?: number;
  /** Called with what is known so far, whenever that changes. */
  onProgress?: (result: RepairResult) => void;
}

export interface KindRepairSearch extends RepairSearch {
  /** Where objects stand. Those cells stay as they are, and no new row or column cuts through one. */
  occupied: readonly Rect[];
}
