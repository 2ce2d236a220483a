// The statements that ran to their end, and that beat what was known.
import { effectOf } from '../simulate';
import { emptyBodies } from '../starters';
import { type Slot, statementOf } from './slot';
import { type Arrival, type Job, type Stage, stageKey, startersLeft, type Unit } from './unit';

/** In passes, as measured beside them. */
const WORK = { statement: 60, starters: 200, mostPricing: 5000 } as const;

export class Arrivals {
  /** A win must take fewer cycles than this. */
  winBound: number;
  private readonly bounds: Float64Array;
  private readonly best = new Map<string | number, Arrival>();

  constructor(private readonly unit: Unit) {
    this.winBound = unit.bounds.win;
    this.bounds = unit.bounds.arrival.slice();
  }

  list(): Arrival[] {
    return [...this.best.values()];
  }

  /** Whether a beginning with no starter left could be of use at this pose. */
  isWanted(pose: number, cycles: number): boolean {
    return cycles < this.bounds[pose]!;
  }

  /**
   * Returns the work that it took. `atLeast` counts from the start of the program, and `loose` is what the statement
   * has left of the job's starters.
   */
  offer(
    job: Job,
    root: Slot,
    pose: number,
    atLeast: number,
    isExact: boolean,
    loose: readonly number[],
  ): number {
    const { board, distance, allowed } = this.unit.problem;
    const endsFree = job.stage.pinned.length <= 1 && loose.length === 0;
    // A beginning with nothing left to do is at least as good as one with an empty loop to fill.
    if (atLeast + distance[pose]! >= this.winBound || (endsFree && !this.isWanted(pose, atLeast))) return 0;
    let work: number = WORK.statement;
    const { block, spare } = statementOf(root, allowed.includes('if'), loose.length > 0);
    let { stage } = job;
    if (startersLeft(stage) > 0) {
      work += WORK.starters;
      stage = {
        pinned: stage.pinned.slice(1),
        loose,
        hasSpare: loose.length > 0 && (stage.hasSpare || spare !== undefined),
        emptyLoops: stage.emptyLoops + emptyBodies([block]).length,
      } satisfies Stage;
    }
    const cycles = isExact ? atLeast : job.cycles + effectOf(board, [block], job.pose).cycles;
    if (!isExact) work += Math.min(WORK.mostPricing, 3 * (cycles - job.cycles));
    const owing = stageKey(stage);
    const key = owing ? `${pose} ${owing}` : pose;
    if (cycles >= (owing ? (this.best.get(key)?.cycles ?? Infinity) : this.bounds[pose]!)) return work;
    this.best.set(key, { source: job.source, pose, stage, cycles, block, spare });
    if (owing) return work;
    this.bounds[pose] = cycles;
    if (distance[pose] === 0) this.winBound = Math.min(this.winBound, cycles);
    return work;
  }
}
