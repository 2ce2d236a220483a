// A cache of where a loop's passes lead from each pose. Thousands of programs share a loop body and differ only in its
// count or in what follows it, so a pass is kept until a decision that it depends on is taken back.

/** Values of `PassLog.repeats`: no pose has come round again yet, or the last pass fails. */
export const OPEN = -1;
export const FAILS = -2;

const DEPTHS = 1 << 10;
const MOST_LISTED = 8192;

/** Names each decision by a stamp, which is higher for a later one, and knows which have not been taken back. */
export class Decisions {
  private made = 0;
  /** The standing stamp at each depth, which is a stamp's low bits. A collision only makes a pass be run again. */
  private readonly standing = new Int32Array(DEPTHS);

  make(depth: number): number {
    const stamp = ++this.made * DEPTHS + (depth & (DEPTHS - 1));
    this.standing[depth & (DEPTHS - 1)] = stamp;
    return stamp;
  }

  undo(stamp: number): void {
    this.standing[stamp & (DEPTHS - 1)] = 0;
  }

  stands(stamp: number): boolean {
    return this.standing[stamp & (DEPTHS - 1)] === stamp;
  }
}

export class PassLog {
  /** How many passes are known, a failing one included. */
  passes = 0;
  /** The earlier pass that ended where the last one does, or OPEN or FAILS. */
  repeats = OPEN;
  /** The latest decision that those passes used. */
  stamp = 0;
  /** Pose, cycles and stamp after each pass (pass 0 is the entry), side by side so that one memory fetch has all three. */
  private readonly entries: number[];

  constructor(entry: number) {
    this.entries = [entry, 0, 0];
  }

  poseAfter(pass: number): number {
    return this.entries[3 * pass]!;
  }

  /** Cycles spent in the loop's body up to this pass, without the loop's own cost. */
  cyclesAfter(pass: number): number {
    return this.entries[3 * pass + 1]!;
  }

  stampAfter(pass: number): number {
    return this.entries[3 * pass + 2]!;
  }

  add(pose: number, cycles: number, stamp: number): void {
    const at = 3 * ++this.passes;
    this.entries[at] = pose;
    this.entries[at + 1] = cycles;
    this.entries[at + 2] = this.stamp = stamp;
  }
}

/** The pass logs of one loop, by the pose at which it is entered. */
export class PassCache {
  /** Low poses are in an array, which is quicker to read. The rest are in a map, since a large array is slow to make. */
  private readonly listed: (PassLog | undefined)[];
  private readonly mapped = new Map<number, PassLog>();
  /** For the poses of `indexed`, the pass that ends there. Other entries are stale, so each is checked when read. */
  private readonly passAt: Int32Array;
  private indexed: PassLog | undefined = undefined;

  constructor(poses: number) {
    this.listed = Array<PassLog | undefined>(Math.min(poses, MOST_LISTED));
    this.passAt = new Int32Array(poses);
  }

  /** The log from a pose, without the passes that depend on a decision since taken back. */
  from(entry: number, decisions: Decisions): PassLog {
    const log = entry < MOST_LISTED ? (this.listed[entry] ??= new PassLog(entry)) : this.mappedFrom(entry);
    while (log.passes > 0 && !decisions.stands(log.stamp)) {
      log.stamp = log.stampAfter(--log.passes);
      log.repeats = OPEN;
    }
    return log;
  }

  private mappedFrom(entry: number): PassLog {
    let log = this.mapped.get(entry);
    if (!log) this.mapped.set(entry, (log = new PassLog(entry)));
    return log;
  }

  /** Adds a pass to an open log; `pose` is negative if it failed. */
  extend(log: PassLog, pose: number, cycles: number, stamp: number): void {
    const { passAt } = this;
    log.add(pose, cycles, stamp);
    if (pose < 0) {
      log.repeats = FAILS;
      return;
    }
    const { passes } = log;
    if (this.indexed !== log) {
      this.indexed = log;
      for (let earlier = 0; earlier < passes; earlier++) passAt[log.poseAfter(earlier)] = earlier;
    }
    const earlier = passAt[pose]!;
    if (earlier < passes && log.poseAfter(earlier) === pose) log.repeats = earlier;
    else passAt[pose] = passes;
  }
}
