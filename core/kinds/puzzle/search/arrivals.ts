// Collects a task's arrivals: the statements that run to their end in fewer cycles than any known to get there.
import type { Block } from '../../../level/level';
import { effectOf } from '../simulate';
import { emptyBodies } from '../starters';
import { type BlockNode, statementOf } from './node';
import { rotationsOf } from './rotations';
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
    const { distance, allowed } = this.task.space;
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
    const cycles = isExact ? atLeast : this.cyclesWith(query, block);
    if (!isExact) work += pricingWork(query, cycles);
    const blocks = query.blocks + query.size;
    this.keep({ source: query.source, pose, pending, blocks, cycles, block, deadList });
    return work;
  }

  /** Keeps any rotation of a winning `while` that is the best so far, and returns the work that this took. */
  offerRotations(query: Query, root: BlockNode, pose: number): number {
    const { board, allowed } = this.task.space;
    const { source, pending } = query;
    let work = 0;
    for (const block of rotationsOf(root, board.readings[query.pose]!, allowed.includes('if'))) {
      const cycles = this.cyclesWith(query, block);
      work += WORK.statement + pricingWork(query, cycles);
      if (cycles < this.winBound)
        this.keep({ source, pose, pending, blocks: query.blocks + query.size, cycles, block });
    }
    return work;
  }

  private cyclesWith(query: Query, block: Block): number {
    return query.cycles + effectOf(this.task.space.board, [block], query.pose).cycles;
  }

  private keep(arrival: Arrival): void {
    const { pose, pending, cycles } = arrival;
    const suffix = pendingKey(pending);
    const key = suffix ? `${pose} ${suffix}` : pose;
    if (cycles >= (suffix ? (this.best.get(key)?.cycles ?? Infinity) : this.bounds[pose]!)) return;
    this.best.set(key, arrival);
    if (suffix) return;
    this.bounds[pose] = cycles;
    if (this.task.space.distance[pose] === 0) this.winBound = Math.min(this.winBound, cycles);
  }
}

function pricingWork(query: Query, cycles: number): number {
  return Math.min(WORK.mostPricing, 3 * (cycles - query.cycles));
}
