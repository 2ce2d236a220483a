// Where a loop's passes lead from one pose. Thousands of programs share a loop body and differ only in its count or in
// what follows it, so passes are kept for as long as the decisions that they rest on stand.

/** In `Orbit.repeats`, in place of a pass. */
export const OPEN = -1;
export const FAILS = -2;

const DEPTHS = 1 << 10;
const MOST_LISTED = 8192;

/** Names each decision by a stamp, which is higher for a later one, and knows which have not been taken back. */
export class Decisions {
  private made = 0;
  /** A stamp's low bits are its depth. Two that share them can only make a pass be run again. */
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

export class Orbit {
  /** The passes known. A failing one is counted. */
  passes = 0;
  /** The earlier pass that ended where the last one does, or OPEN or FAILS. */
  repeats = OPEN;
  /** The latest decision that those passes used. */
  stamp = 0;
  /** Three numbers after each pass, from 0 for the entry, side by side so that one fetch has them all. */
  private readonly log: number[];

  constructor(entry: number) {
    this.log = [entry, 0, 0];
  }

  poseAfter(pass: number): number {
    return this.log[3 * pass]!;
  }

  /** Those of the body alone, in all passes so far. */
  cyclesAfter(pass: number): number {
    return this.log[3 * pass + 1]!;
  }

  stampAfter(pass: number): number {
    return this.log[3 * pass + 2]!;
  }

  add(pose: number, cycles: number, stamp: number): void {
    const at = 3 * ++this.passes;
    this.log[at] = pose;
    this.log[at + 1] = cycles;
    this.log[at + 2] = this.stamp = stamp;
  }
}

/** The orbits of one loop. */
export class Orbits {
  /** By entry pose. A list is quicker to read, but too slow to make for a large map, of which one unit sees little. */
  private readonly listed: (Orbit | undefined)[];
  private readonly mapped = new Map<number, Orbit>();
  /** For the poses of `indexed`, the pass that ends there. Other entries are stale, so each is checked when read. */
  private readonly passAt: Int32Array;
  private indexed: Orbit | undefined = undefined;

  constructor(poses: number) {
    this.listed = Array<Orbit | undefined>(Math.min(poses, MOST_LISTED));
    this.passAt = new Int32Array(poses);
  }

  /** The orbit from a pose, less the passes that rest on a decision since taken back. */
  from(entry: number, decisions: Decisions): Orbit {
    const orbit = entry < MOST_LISTED ? (this.listed[entry] ??= new Orbit(entry)) : this.mappedFrom(entry);
    while (orbit.passes > 0 && !decisions.stands(orbit.stamp)) {
      orbit.stamp = orbit.stampAfter(--orbit.passes);
      orbit.repeats = OPEN;
    }
    return orbit;
  }

  private mappedFrom(entry: number): Orbit {
    let orbit = this.mapped.get(entry);
    if (!orbit) this.mapped.set(entry, (orbit = new Orbit(entry)));
    return orbit;
  }

  /** Adds a pass to an open orbit; `pose` is negative if it failed. */
  extend(orbit: Orbit, pose: number, cycles: number, stamp: number): void {
    const { passAt } = this;
    orbit.add(pose, cycles, stamp);
    if (pose < 0) {
      orbit.repeats = FAILS;
      return;
    }
    const { passes } = orbit;
    if (this.indexed !== orbit) {
      this.indexed = orbit;
      for (let earlier = 0; earlier < passes; earlier++) passAt[orbit.poseAfter(earlier)] = earlier;
    }
    const earlier = passAt[pose]!;
    if (earlier < passes && orbit.poseAfter(earlier) === pose) orbit.repeats = earlier;
    else passAt[pose] = passes;
  }
}
