// The one face of both rule sets: saving, the command line and the campaign view use nothing else.
import type { TaskRunner } from '../jobs/task-runner';
import type { Difficulty, Playtest } from './difficulty';
import type { Point, Solution } from './level';
import type { Finding } from './problem';

/** What a solution costs: `optimalActionCount` and `optimalIterations`. */
export interface Counts {
  actions: number;
  cycles: number;
}

export interface Replay extends Counts {
  /** `won`, or the rule set's word for the way in which it failed. */
  outcome: string;
  /** Why a player could not enter this solution or a file not store it, whatever its outcome. */
  faults: Finding[];
  /** Where the player is at the end. */
  endsAt?: Point;
}

export interface Win extends Counts {
  solution: Solution;
}

export interface SearchResult {
  /** `proven` and `unsolvable` are given only by a search that has ruled out everything else. */
  status: 'proven' | 'best-found' | 'unsolvable' | 'not-found';
  /** The best win known, which may be the stored one. Present with `proven` and `best-found`. */
  win?: Win;
  /** No win is below this, in the count that par ranks first: a puzzle's actions, a shift's cycles. */
  lowerBound?: number;
  /** Why there is no win, in a designer's words. */
  note?: string;
}

export interface Search {
  runner: TaskRunner;
  /** Go on past the default budget of work, until the answer is proven or the runner stops. */
  unlimited?: boolean;
  /** Called before the first long task and after each: what to use if the runner stops, and the share of the budget spent. */
  onProgress?: (best: SearchResult, spent: number) => void;
}

/** A rule set applied to one level that fits its schema. All but `check` assume that `check` gave no error. */
export interface Rules {
  /** The rule set's own errors, and the warnings about this level alone. Takes milliseconds. */
  check: () => Finding[];
  /** Plays the level's `optimalSolution`, or an empty one. `seed` replaces the level's own, where it has one. */
  replay: (seed?: number) => Replay;
  /** Finds par. The result is never worse than a stored solution that wins. Rejects with `Stopped` if the runner does. */
  solve: (search: Search) => Promise<SearchResult>;
  /** Below zero when `a` is the better par. */
  compare: (a: Counts, b: Counts) => number;
  /** What the first count is called, and which count `lowerBound` bounds. */
  units: { action: string; ranked: keyof Counts };
  /** Further keys to store beside a par. */
  stamp: Readonly<Record<string, number>>;
  /** The blocks and hazards that the level offers, so that a campaign can tell which level introduces each. */
  concepts: () => string[];
  /** Design warnings that need no search. `introduced` lists the concepts that no earlier level of the campaign has. */
  review: (introduced: readonly string[]) => Finding[];
  /** Design warnings that need a search. `par` is the result of `solve`. */
  reviewDeep: (introduced: readonly string[], par: SearchResult, runner: TaskRunner) => Promise<Finding[]>;
  /** How hard the level is. The same level, runs and seed give the same answer. */
  measure: (playtest: Playtest) => Promise<Difficulty>;
}
