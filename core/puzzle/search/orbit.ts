// Where a loop's passes lead from one pose. Thousands of programs share a loop body and differ only in its count or in
// what follows it, so passes are kept for as long as the decisions that they rest on stand.

/** In `Orbit.repeats`, in place of a pass. */
export const OPEN = -1;
export const FAILS = -2;

export class Orbit {
  /** The passes known. A failing one is counted. */
  passes = 0;
  /** The earlier pass that ended where the last one does, or OPEN or FAILS. */
  repeats = OPEN;
  /** After each pass, from 0 for the entry: the pose, the bodies' cycles so far, and the latest decision used. */
  readonly poses: number[];
  readonly cycles = [0];
  readonly stamps = [0];

  constructor(entry: number) {
    this.poses = [entry];
  }
}

/** The orbits of one loop. */
export class Orbits {
  private readonly byEntry: (Orbit | undefined)[];
  /** For the poses of `indexed`, the pass that ends there. Other entries are stale, so each is checked when read. */
  private readonly passAt: Int32Array;
  private indexed: Orbit | undefined = undefined;

  constructor(poses: number) {
    this.byEntry = [];
    this.byEntry.length = poses;
    this.passAt = new Int32Array(poses);
  }

  /** The orbit from a pose, less the passes that rest on a decision since undone. */
  from(entry: number, undone: Uint8Array): Orbit {
    const orbit = (this.byEntry[entry] ??= new Orbit(entry));
    while (undone[orbit.stamps[orbit.passes]!]) {
      orbit.passes--;
      orbit.repeats = OPEN;
    }
    return orbit;
  }

  /** Adds a pass to an open orbit; `pose` is negative if it failed. */
  extend(orbit: Orbit, pose: number, cycles: number, stamp: number): void {
    const { passAt } = this;
    const { poses } = orbit;
    const pass = ++orbit.passes;
    poses[pass] = pose;
    orbit.cycles[pass] = cycles;
    orbit.stamps[pass] = stamp;
    if (pose < 0) {
      orbit.repeats = FAILS;
      return;
    }
    if (this.indexed !== orbit) {
      this.indexed = orbit;
      for (let earlier = 0; earlier < pass; earlier++) passAt[poses[earlier]!] = earlier;
    }
    const earlier = passAt[pose]!;
    if (earlier < pass && poses[earlier] === pose) orbit.repeats = earlier;
    else passAt[pose] = pass;
  }
}
