// Collects a task's arrivals: the statements that run to their end in fewer cycles than any known to get there.
import { effectOf } from '../simulate';
import { emptyBodies } from '../starters';
import { type BlockNode, statementOf } from './node';
import { type Arrival, type Query, type Pending, pendingKey, startersLeft, type TaskInput } from './messages';

/** What these steps count as, in loop passes. The figures come from timing each against a pass. */
const WORK = { statement: 60, starters: 200, mostPricing: 5000 } as const;

export class Arrivals {
  /** A win must take fewer cycles than this. */
  winBound: number;
  private readonly bounds: Float64Array;
  private readonly best = new Map<string | number, Arrival>();

  constructor(private readonly task: TaskInput) {
    this.winBound = task.bounds.win;
    this.bounds = task.bounds.arrival.slice();
  }

  list(): Arrival[] {
    return [...this.best.values()];
  }

  /** Whether a prefix with no starters pending beats the best known at this pose. */
  isWanted(pose: number, cycles: number): boolean {
    return cycles < this.bounds[pose]!;
  }

  /**
   * Keeps a finished statement if it is the best so far, and returns the work that this took. `atLeast` is a lower bound
   * on the cycles from the program's start, and `loose` is the query's starters that the statement has not used.
   */
  offer(
    query: Query,
    root: BlockNode,
    pose: number,
    atLeast: number,
    isExact: boolean,
    loose: readonly number[],
  ): number {
    const { board, distance, allowed } = this.task.space;
    const anchors = root.next.anchor?.left ?? 0;
    const leavesNone = anchors === 0 && loose.length === 0;
    // A prefix with nothing left to do is at least as good as one with an empty loop to fill.
    if (atLeast + distance[pose]! >= this.winBound || (leavesNone && !this.isWanted(pose, atLeast))) return 0;
    let work: number = WORK.statement;
    const { block, deadList } = statementOf(root, allowed.includes('if'), loose.length > 0);
    let { pending } = query;
    if (startersLeft(pending) > 0) {
      work += WORK.starters;
      pending = {
        anchors,
        loose,
        hasDeadList: loose.length > 0 && (pending.hasDeadList || deadList !== undefined),
        emptyLoops: pending.emptyLoops + emptyBodies([block]).length,
      } satisfies Pending;
    }
    const cycles = isExact ? atLeast : query.cycles + effectOf(board, [block], query.pose).cycles;
    if (!isExact) work += Math.min(WORK.mostPricing, 3 * (cycles - query.cycles));
    const suffix = pendingKey(pending);
    const key = suffix ? `${pose} ${suffix}` : pose;
    if (cycles >= (suffix ? (this.best.get(key)?.cycles ?? Infinity) : this.bounds[pose]!)) return work;
    this.best.set(key, { source: query.source, pose, pending, cycles, block, deadList });
    if (suffix) return work;
    this.bounds[pose] = cycles;
    if (distance[pose] === 0) this.winBound = Math.min(this.winBound, cycles);
    return work;
  }
}
