// A cache of where one pass of a loop leads from each pose. Thousands of programs share a loop body and differ only in its
// count or in what follows it, so a pass is kept until a decision that it depends on is taken back.

const DEPTHS = 1 << 10;
const TAKEN_BACK = -1;

/** The most decisions whose stamps stay small integers. */
export const MOST_DECISIONS = (1 << 30) / DEPTHS;

/** Names each decision by a stamp, which is higher for a later one, and knows which have not been taken back. */
export class Decisions {
  private made = 0;
  /** The standing stamp at each depth, which is a stamp's low bits. A collision only makes a pass be run again. */
  private readonly standing = new Int32Array(DEPTHS).fill(TAKEN_BACK);

  make(depth: number): number {
    const stamp = ++this.made * DEPTHS + (depth & (DEPTHS - 1));
    this.standing[depth & (DEPTHS - 1)] = stamp;
    return stamp;
  }

  undo(stamp: number): void {
    this.standing[stamp & (DEPTHS - 1)] = TAKEN_BACK;
  }

  stands(stamp: number): boolean {
    return this.standing[stamp & (DEPTHS - 1)] === stamp;
  }
}

/** The later of two stamps. It has no branch, since the CPU could not predict one. */
export function later(a: number, b: number): number {
  const lead = (a - b) | 0;
  return (a - (lead & (lead >> 31))) | 0;
}

// A pass is four numbers at `pose << 2`, side by side so that one memory fetch has them all.
/** The pose at which it ends; negative if it fails. */
export const TO = 0;
/** The cycles of the body alone. */
export const CYCLES = 1;
/** The latest decision that it used. */
export const STAMP = 2;
/** The cache's `clock` when the pass last began. One no earlier than the loop's entry means that the pose has come round. */
export const BEGUN = 3;

/** The first few tables are used again by the next task, since on a large map a new one costs far more than clearing. */
const spareTables: Int32Array[] = [];
const MOST_SPARE = 8;

export class PassCache {
  readonly passes: Int32Array;
  /** Later than every BEGUN. A run of the loop takes the times that it needs from here. */
  clock = 1;

  /** `index` counts the caches that this task has made before. */
  constructor(poses: number, index = MOST_SPARE) {
    const spare = spareTables[index];
    this.passes = spare?.length === poses << 2 ? spare.fill(0) : new Int32Array(poses << 2);
    if (index < MOST_SPARE) spareTables[index] = this.passes;
  }
}
