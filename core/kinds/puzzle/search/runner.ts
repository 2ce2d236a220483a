// Runs a half-written statement until it ends, fails, or needs something that is not decided yet.
import { MOST } from '../program';
import { NO_BODY, UNREAD } from './fork';
import { Decisions, FAILS, OPEN, Orbit } from './orbit';
import { END, FOR, FORK, HOLE, RIGHT, Slot } from './slot';

/** What a run gives in place of a pose. */
const FAILED = -1;
export const UNDECIDED = -2;

/** Cycles stop counting here, which keeps them small integers. Below it they are exact. */
export const MANY_CYCLES = 1 << 23;

export const UNLIMITED = (1 << 30) - 1;

const MOST_COUNT = MOST.count;

export class Runner {
  /** A statement that takes this many cycles cannot lead to a better win. */
  cyclesLeft = UNLIMITED;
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
  readonly decisions = new Decisions();
  /** The latest decision that the run has used. */
  private latest = 0;

  constructor(
    private readonly next: Int32Array,
    private readonly readings: Uint8Array,
    private readonly targetCell: number,
  ) {}

  start(root: Slot, pose: number): number {
    return this.run(root, pose, 0, 0);
  }

  /** Goes on from so many cycles and that latest decision, and leaves both in their fields. */
  private run(first: Slot, from: number, cyclesBefore: number, latestBefore: number): number {
    const { next } = this;
    let slot = first;
    let pose = from;
    let cycles = cyclesBefore;
    let latest = latestBefore;
    while (pose >= 0) {
      const { kind, stamp } = slot;
      if (stamp > latest) latest = stamp;
      if (kind <= RIGHT) {
        cycles++;
        pose = next[pose * 4 + kind]!;
        slot = slot.next;
      } else if (kind === FORK) {
        cycles++;
        const body = slot.fork.bodyFor(this.readings[pose]!);
        if (body === UNREAD) pose = this.ask(slot, pose);
        else slot = body === NO_BODY ? slot.next : slot.bodies[body - 1]!;
      } else if (kind < END) {
        pose = kind === FOR ? this.repeat(slot, pose) : this.untilWon(slot, pose);
        cycles += this.cycles;
        if (this.latest > latest) latest = this.latest;
        slot = slot.next;
      } else if (kind === HOLE && (slot.required || this.fullSince === 0)) pose = this.ask(slot, pose);
      else {
        if (kind === HOLE && this.fullSince > latest) latest = this.fullSince;
        if (slot.after === undefined) break;
        slot = slot.after;
      }
    }
    this.cycles = cycles;
    this.latest = latest;
    return pose;
  }

  private ask(slot: Slot, pose: number): number {
    this.asking = slot;
    this.askedAt = pose;
    return UNDECIDED;
  }

  /** Adds passes until there are `most`, the orbit closes or fails, or one is undecided; `cycles` then includes that one. */
  private follow(slot: Slot, orbit: Orbit, most: number): void {
    const body = slot.bodies[0]!;
    let pose = orbit.poseAfter(orbit.passes);
    let cycles = orbit.cyclesAfter(orbit.passes);
    do {
      this.work++;
      pose = this.run(body, pose, cycles, orbit.stamp);
      if (pose === UNDECIDED) return;
      cycles = this.cycles < MANY_CYCLES ? this.cycles : MANY_CYCLES;
      slot.orbits.extend(orbit, pose, cycles, this.latest);
    } while (orbit.repeats === OPEN && orbit.passes < most);
  }

  private repeat(slot: Slot, from: number): number {
    const { count, stride } = slot;
    const isSettled = count + stride > MOST_COUNT;
    const orbit = slot.orbits.from(from, this.decisions);
    const most = isSettled ? count : MOST_COUNT;
    if (orbit.repeats === OPEN && orbit.passes < most) this.follow(slot, orbit, most);
    const { passes, repeats } = orbit;
    if (repeats === OPEN && passes < count) {
      this.cycles += 2 + 2 * passes;
      return UNDECIDED;
    }
    this.latest = isSettled && count < passes ? orbit.stampAfter(count) : orbit.stamp;
    if (repeats === FAILS && passes <= count) return FAILED;
    const period = passes - repeats;
    let last = count;
    let inLaps = 0;
    if (count > passes) {
      const laps = ((count - repeats) / period) | 0;
      last -= laps * period;
      inLaps = Math.min(MANY_CYCLES, laps * (orbit.cyclesAfter(passes) - orbit.cyclesAfter(repeats)));
    }
    this.cycles = 2 + 2 * count + inLaps + orbit.cyclesAfter(last);
    const pose = orbit.poseAfter(last);
    if (isSettled) return pose;
    if (repeats < 0 || count < repeats || stride % period !== 0) {
      this.askedOrbit = orbit;
      return this.ask(slot, pose);
    }
    // Every count that is left ends on the same pose.
    slot.pricedEarly = true;
    return pose;
  }

  /** What a pass does depends on the pose alone, so a pose seen twice would be seen a third time. */
  private untilWon(slot: Slot, from: number): number {
    const { orbits } = slot;
    const orbit = orbits.from(from, this.decisions);
    const body = slot.bodies[0]!;
    // An inner while may be run only to look ahead, where what it costs must not change what is asked.
    const tooMany = slot.owner === undefined ? this.cyclesLeft : UNLIMITED;
    let pose = orbit.poseAfter(orbit.passes);
    let cycles = orbit.cyclesAfter(orbit.passes);
    while (orbit.repeats === OPEN && pose >> 2 !== this.targetCell && cycles < tooMany) {
      this.work++;
      pose = this.run(body, pose, cycles, orbit.stamp);
      if (pose === UNDECIDED) {
        this.cycles += 2 + orbit.passes;
        return pose;
      }
      cycles = this.cycles < MANY_CYCLES ? this.cycles : MANY_CYCLES;
      orbits.extend(orbit, pose, cycles, this.latest);
    }
    this.latest = orbit.stamp;
    this.cycles = 1 + orbit.passes + cycles;
    return pose >> 2 === this.targetCell ? pose : FAILED;
  }
}
