// Runs a half-written statement until it ends, fails, or needs something that is not decided yet.
import { MOST } from '../program';
import { NO_BODY, UNREAD } from './branching';
import { Decisions, FAILS, OPEN, PassLog } from './passes';
import { END, FOR, CONDITIONAL, UNDECIDED, RIGHT, BlockNode } from './node';

/** What the interpreter returns when it has no pose to give. */
const FAILED = -1;
export const NEEDS_DECISION = -2;

/** Cycles stop counting here, which keeps them small integers. Below it they are exact. */
export const MANY_CYCLES = 1 << 23;

export const UNLIMITED = (1 << 30) - 1;

const MOST_COUNT = MOST.count;

export class Interpreter {
  /** A statement that takes this many cycles cannot lead to a better win. */
  cyclesLeft = UNLIMITED;
  /** The work done so far, in passes. */
  work = 0;
  /** The cycles of the latest execution, as far as it got, with each `for` at its lowest count. */
  cycles = 0;
  /** After NEEDS_DECISION: the undecided node, conditional or `for` that needs one, and the pose there. */
  asking = new BlockNode();
  askedAt = 0;
  /** When a `for` needs its count decided: its passes from the pose at which it was entered. */
  askedLog = new PassLog(0);
  /** The stamp of the decision that filled the statement, after which an undecided node ends its list; else 0. */
  fullSince = 0;
  readonly decisions = new Decisions();
  /** The stamp of the latest decision that the execution has depended on. */
  private latest = 0;

  constructor(
    private readonly next: Int32Array,
    private readonly readings: Uint8Array,
    private readonly targetCell: number,
  ) {}

  start(root: BlockNode, pose: number): number {
    return this.run(root, pose, 0, 0);
  }

  /** Executes a list, and leaves the running totals in `this.cycles` and `this.latest`. */
  private run(first: BlockNode, from: number, cyclesBefore: number, latestBefore: number): number {
    const { next } = this;
    let node = first;
    let pose = from;
    let cycles = cyclesBefore;
    let latest = latestBefore;
    while (pose >= 0) {
      const { kind, stamp } = node;
      if (stamp > latest) latest = stamp;
      if (kind <= RIGHT) {
        cycles++;
        pose = next[pose * 4 + kind]!;
        node = node.next;
      } else if (kind === CONDITIONAL) {
        cycles++;
        const body = node.branching.bodyFor(this.readings[pose]!);
        if (body === UNREAD) pose = this.ask(node, pose);
        else node = body === NO_BODY ? node.next : node.bodies[body - 1]!;
      } else if (kind < END) {
        pose = kind === FOR ? this.repeat(node, pose) : this.untilWon(node, pose);
        cycles += this.cycles;
        if (this.latest > latest) latest = this.latest;
        node = node.next;
      } else if (kind === UNDECIDED && (node.required || this.fullSince === 0)) pose = this.ask(node, pose);
      else {
        if (kind === UNDECIDED && this.fullSince > latest) latest = this.fullSince;
        if (node.after === undefined) break;
        node = node.after;
      }
    }
    this.cycles = cycles;
    this.latest = latest;
    return pose;
  }

  private ask(node: BlockNode, pose: number): number {
    this.asking = node;
    this.askedAt = pose;
    return NEEDS_DECISION;
  }

  /** Logs passes until there are `most`, or one repeats a pose, fails or needs a decision (`cycles` includes that one). */
  private follow(node: BlockNode, log: PassLog, most: number): void {
    const body = node.bodies[0]!;
    let pose = log.poseAfter(log.passes);
    let cycles = log.cyclesAfter(log.passes);
    do {
      this.work++;
      pose = this.run(body, pose, cycles, log.stamp);
      if (pose === NEEDS_DECISION) return;
      cycles = this.cycles < MANY_CYCLES ? this.cycles : MANY_CYCLES;
      node.cache.extend(log, pose, cycles, this.latest);
    } while (log.repeats === OPEN && log.passes < most);
  }

  private repeat(node: BlockNode, from: number): number {
    const { count, stride } = node;
    const isSettled = count + stride > MOST_COUNT;
    const log = node.cache.from(from, this.decisions);
    const most = isSettled ? count : MOST_COUNT;
    if (log.repeats === OPEN && log.passes < most) this.follow(node, log, most);
    const { passes, repeats } = log;
    if (repeats === OPEN && passes < count) {
      this.cycles += 2 + 2 * passes;
      return NEEDS_DECISION;
    }
    this.latest = isSettled && count < passes ? log.stampAfter(count) : log.stamp;
    if (repeats === FAILS && passes <= count) return FAILED;
    const period = passes - repeats;
    let last = count;
    let inLaps = 0;
    if (count > passes) {
      const laps = ((count - repeats) / period) | 0;
      last -= laps * period;
      inLaps = Math.min(MANY_CYCLES, laps * (log.cyclesAfter(passes) - log.cyclesAfter(repeats)));
    }
    this.cycles = 2 + 2 * count + inLaps + log.cyclesAfter(last);
    const pose = log.poseAfter(last);
    if (isSettled) return pose;
    if (repeats < 0 || count < repeats || stride % period !== 0) {
      this.askedLog = log;
      return this.ask(node, pose);
    }
    // Every count that is left ends on the same pose.
    node.pricedEarly = true;
    return pose;
  }

  /** Executes a `while`. A pass depends on the pose alone, so a pose seen twice would be seen a third time. */
  private untilWon(node: BlockNode, from: number): number {
    const { cache } = node;
    const log = cache.from(from, this.decisions);
    const body = node.bodies[0]!;
    // An inner `while` may be run for passes that never happen, so its cycles must not cut it short.
    const tooMany = node.owner === undefined ? this.cyclesLeft : UNLIMITED;
    let pose = log.poseAfter(log.passes);
    let cycles = log.cyclesAfter(log.passes);
    while (log.repeats === OPEN && pose >> 2 !== this.targetCell && cycles < tooMany) {
      this.work++;
      pose = this.run(body, pose, cycles, log.stamp);
      if (pose === NEEDS_DECISION) {
        this.cycles += 2 + log.passes;
        return pose;
      }
      cycles = this.cycles < MANY_CYCLES ? this.cycles : MANY_CYCLES;
      cache.extend(log, pose, cycles, this.latest);
    }
    this.latest = log.stamp;
    this.cycles = 1 + log.passes + cycles;
    return pose >> 2 === this.targetCell ? pose : FAILED;
  }
}
