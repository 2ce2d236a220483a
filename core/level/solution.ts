// Solutions, whatever the kind of level: what one costs, how it plays, and what a search for one gives.
import type { TaskRunner } from '../jobs/task-runner';
import type { Point } from './grid';
import type { Solution } from './level';
import type { Finding } from './problem';

/** What a solution costs: `optimalActionCount` and `optimalIterations`. */
export interface Counts {
  actions: number;
  cycles: number;
}

export interface Replay extends Counts {
  /** `won`, or the kind's word for the way in which it failed. */
  outcome: string;
  /** Why a player could not enter this solution or a file not store it, whatever its outcome. */
  faults: Finding[];
  /** Where the player is at the end. */
  endsAt?: Point;
  /** The coins that the player has at the end, where the kind has tips. */
  tips?: number;
}

export interface Win<S extends Solution = Solution> extends Counts {
  solution: S;
}

export interface SearchResult<S extends Solution = Solution> {
  /** `proven` and `unsolvable` are given only by a search that has ruled out everything else. */
  status: 'proven' | 'best-found' | 'unsolvable' | 'not-found';
  /** The best win known, which may be the stored one. Present with `proven` and `best-found`. */
  win?: Win<S>;
  /** No win is below this, in the count that par ranks first: a puzzle's actions, a shift's cycles. */
  lowerBound?: number;
  /** From a search for the best score: the coins that `win` ends with. */
  tips?: number;
  /** Why there is no win, in a designer's words. */
  note?: string;
}

export interface Search<S extends Solution = Solution> {
  runner: TaskRunner;
  /** Go on past the default budget of work, until the answer is proven or the runner stops. */
  unlimited?: boolean;
  /** Called before the first long task and after each: what to use if the runner stops, and the share of the budget spent. */
  onProgress?: (best: SearchResult<S>, spent: number) => void;
}
