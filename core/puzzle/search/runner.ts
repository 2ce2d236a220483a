// Runs a half-written statement until it ends, fails, or needs something that is not decided yet.
import { MOST } from '../program';
import { NO_BODY, UNREAD } from './fork';
import { FAILS, OPEN, Orbit } from './orbit';
import { END, FOR, FORK, HOLE, RIGHT, Slot, WHILE } from './slot';

/** What a run gives in place of a pose. */
export const FAILED = -1;
export const UNDECIDED = -2;

/** Cycles stop counting here, which keeps them small integers. Below it they are exact. */
export const MANY_CYCLES = 1 << 23;

export class Runner {
  /** The work done so far, in passes. */
  work = 0;
  /** The cycles of the latest run, as far as it got, with each `for` at its lowest count. */
  cycles = 0;
  /** After UNDECIDED: the hole, fork or `for` that must be decided, and the pose there. */
  asking = new Slot();
  askedAt = 0;
  /** For a `for` that is asking, its passes from there. */
  askedOrbit = new Orbit(0);
  /** The decision that used up the budget, after which a hole ends its list; 0 while there is room. */
  fullSince = 0;
  /** For each decision, 1 once it has been taken back. */
  undone = new Uint8Array(1 << 12);
  /** The latest decision that the run has used. */
  private latest = 0;

  constructor(
    private readonly next: Int32Array,
    private readonly readings: Uint8Array,
    private readonly targetCell: number,
  ) {}

  growStamps(): void {
    const larger = new Uint8Array(this.undone.length * 8);
    larger.set(this.undone);
    this.undone = larger;
  }

  start(root: Slot, pose: number): number {
    this.cycles = 0;
    return this.run(root, pose);
  }

  private run(first: Slot, from: number): number {
    let pose = from;
    for (let slot = first; ; slot = slot.next) {
      const { kind, stamp } = slot;
      if (stamp > this.latest) this.latest = stamp;
      if (kind <= RIGHT) {
        this.cycles++;
        pose = this.next[pose * 4 + kind]!;
      } else if (kind === END) return pose;
      else if (kind === HOLE) {
        if (slot.required || this.fullSince === 0) return this.ask(slot, pose);
        if (this.fullSince > this.latest) this.latest = this.fullSince;
        return pose;
      } else if (kind === FORK) {
        this.cycles++;
        const body = slot.fork.bodyFor[this.readings[pose]!]!;
        if (body === UNREAD) return this.ask(slot, pose);
        if (body !== NO_BODY) pose = this.run(slot.bodies[body - 1]!, pose);
      } else pose = kind === FOR ? this.repeat(slot, pose) : this.untilWon(slot, pose);
      if (pose < 0) return pose;
    }
  }

  private ask(slot: Slot, pose: number): number {
    this.asking = slot;
    this.askedAt = pose;
    return UNDECIDED;
  }

  /** Adds passes until there are `most`, the orbit closes or fails, or one is undecided. Returns that one's cycles. */
  private follow(slot: Slot, orbit: Orbit, most: number): number {
    const { cycles, latest } = this;
    const body = slot.bodies[0]!;
    const stopAt = slot.kind === WHILE ? this.targetCell : -1;
    let partial = 0;
    while (orbit.repeats === OPEN && orbit.passes < most) {
      const from = orbit.poses[orbit.passes]!;
      if (from >> 2 === stopAt) break;
      this.work++;
      this.cycles = 0;
      this.latest = orbit.stamps[orbit.passes]!;
      const pose = this.run(body, from);
      if (pose === UNDECIDED) {
        partial = Math.min(MANY_CYCLES, this.cycles);
        break;
      }
      const total = Math.min(MANY_CYCLES, orbit.cycles[orbit.passes]! + this.cycles);
      slot.orbits.extend(orbit, pose, total, this.latest);
    }
    this.cycles = cycles;
    this.latest = latest;
    return partial;
  }

  private repeat(slot: Slot, from: number): number {
    const { count, stride } = slot;
    const isSettled = count + stride > MOST.count;
    const orbit = slot.orbits.from(from, this.undone);
    const most = isSettled ? count : MOST.count;
    const partial = orbit.repeats === OPEN && orbit.passes < most ? this.follow(slot, orbit, most) : 0;
    const { passes, repeats } = orbit;
    if (repeats === OPEN && passes < count) {
      this.cycles += 2 + 2 * passes + orbit.cycles[passes]! + partial;
      return UNDECIDED;
    }
    const stamp = orbit.stamps[isSettled && count < passes ? count : passes]!;
    if (stamp > this.latest) this.latest = stamp;
    if (repeats === FAILS && passes <= count) return FAILED;
    let last = count;
    let inBodies = 0;
    if (count > passes) {
      last = repeats + ((count - repeats) % (passes - repeats));
      inBodies =
        (((count - last) / (passes - repeats)) | 0) * (orbit.cycles[passes]! - orbit.cycles[repeats]!);
    }
    this.cycles += 2 + 2 * count + Math.min(MANY_CYCLES, inBodies + orbit.cycles[last]!);
    const pose = orbit.poses[last]!;
    if (isSettled) return pose;
    if (repeats < 0 || count < repeats || stride % (passes - repeats) !== 0) {
      this.askedOrbit = orbit;
      return this.ask(slot, pose);
    }
    // Every count that is left ends on the same pose.
    slot.pricedEarly = true;
    return pose;
  }

  /** What a pass does depends on the pose alone, so a pose seen twice would be seen a third time. */
  private untilWon(slot: Slot, from: number): number {
    const orbit = slot.orbits.from(from, this.undone);
    const partial = this.follow(slot, orbit, MANY_CYCLES);
    const { passes } = orbit;
    const stamp = orbit.stamps[passes]!;
    if (stamp > this.latest) this.latest = stamp;
    if (orbit.repeats !== OPEN) return FAILED;
    this.cycles += 1 + passes + orbit.cycles[passes]! + partial;
    const pose = orbit.poses[passes]!;
    return pose >> 2 === this.targetCell ? pose : UNDECIDED;
  }
}
