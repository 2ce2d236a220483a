// Runs a half-written statement until it ends, fails, or needs something that is not decided yet.
import { MOST } from '../program';
import { NO_BODY, UNREAD } from './branching';
import type { SearchSpace } from './messages';
import { BEGUN, CYCLES, Decisions, later, STAMP, TO } from './passes';
import { END, FOR, CONDITIONAL, UNDECIDED, RIGHT, WHILE, BlockNode } from './node';

/** What the interpreter returns when it has no pose to give. */
const FAILED = -1;
export const NEEDS_DECISION = -2;

/** Cycles stop counting here, which keeps them small integers. Below it they are exact. */
export const MANY_CYCLES = 1 << 23;

export const UNLIMITED = (1 << 30) - 1;

/** Values of `Interpreter.repeats`: no pose has come round again yet, or the last pass fails. */
export const OPEN = -1;
const FAILS = -2;

/** Four passes read from the cache count as the work of one. */
const CACHED_SHIFT = 2;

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
  /** When a `for` needs its count decided: how many of its passes are known, a failing one included. */
  passes = 0;
  /** The earlier of those passes that ended where the last one does, or OPEN or FAILS. */
  repeats = OPEN;
  /** The stamp of the decision that filled the statement, after which an undecided node ends its list; else 0. */
  fullSince = 0;
  /** How many passes `resume` has done. Later decisions cannot change them, so it goes on from there. */
  passesDone = 0;
  /** The pose after each of those passes, and the cycles until then. */
  private readonly trail: number[] = [0, 0];
  /** For a pose on the trail, the pass that begins there. Other entries are stale, so each is checked when read. */
  private readonly passAt: Int32Array = new Int32Array(0);
  readonly decisions = new Decisions();
  /** The stamp of the latest decision that the execution has depended on. */
  private latest = 0;
  // Fields that begin with a value of their type are quicker to read.
  private readonly next: Int32Array = new Int32Array(0);
  private readonly readings: Uint8Array = new Uint8Array(0);
  private readonly targetCell: number = 0;

  constructor({ next, board }: SearchSpace) {
    this.next = next;
    this.readings = board.readings;
    this.targetCell = board.targetCell;
    this.passAt = new Int32Array(board.readings.length);
  }

  /** Executes a statement from its beginning. */
  start(root: BlockNode, pose: number): number {
    return this.run(root, pose);
  }

  /**
   * Goes on with a top-level loop until it wins. A pass depends on the pose alone, so a pose seen twice would be seen a
   * third time. A `for` is run as if it had the highest count, and the trail shows where each lower one ends.
   */
  resume(root: BlockNode, from: number): number {
    const { trail, passAt, targetCell, cyclesLeft } = this;
    const body = root.bodies[0]!;
    const isFor = root.kind === FOR;
    const most = isFor ? MOST_COUNT : UNLIMITED;
    const ownCycles = isFor ? 2 : 1;
    trail[0] = from;
    trail[1] = ownCycles;
    let done = this.passesDone;
    let pose = trail[2 * done]!;
    let cycles = trail[2 * done + 1]!;
    while (pose >> 2 !== targetCell) {
      const earlier = passAt[pose]!;
      if ((earlier < done && trail[2 * earlier] === pose) || cycles >= cyclesLeft || done === most) {
        pose = FAILED;
        break;
      }
      passAt[pose] = done;
      this.work++;
      pose = this.run(body, pose) | 0;
      cycles += ownCycles + this.cycles;
      if (pose < 0) break;
      if (cycles > MANY_CYCLES) cycles = MANY_CYCLES;
      trail[2 * ++done] = pose;
      trail[2 * done + 1] = cycles;
    }
    this.passesDone = done;
    this.cycles = cycles;
    return pose;
  }

  poseAfter(pass: number): number {
    return this.trail[2 * pass]!;
  }

  cyclesAfter(pass: number): number {
    return this.trail[2 * pass + 1]!;
  }

  /** Executes a list, and leaves its totals in `this.cycles` and `this.latest`. `| 0` keeps a pose a plain integer. */
  private run(first: BlockNode, from: number): number {
    let node = first;
    let pose = from | 0;
    let cycles = 0;
    let latest = 0;
    list: for (;;) {
      const { next, readings, fullSince } = this;
      // On to the next loop or decision. The search spends most of its time here, so nothing large is called.
      for (;;) {
        const { kind, stamp } = node;
        latest = later(latest, stamp);
        if (kind <= RIGHT) {
          cycles++;
          pose = next[(pose << 2) | kind]!;
          if (pose < 0) break list;
          node = node.next;
        } else if (kind >= END) {
          if (kind === UNDECIDED) {
            if (fullSince === 0 || node.required) break;
            latest = later(latest, fullSince);
          }
          if (node.after === undefined) break list;
          node = node.after;
        } else if (kind === CONDITIONAL) {
          cycles++;
          const { branching } = node;
          const reading = readings[pose]!;
          const body = branching.bodyFor(reading);
          if (body === UNREAD) {
            // With no blocks for another body, a reading that fits none of those in use runs nothing.
            const isStray = (branching.strays >> reading) & 1;
            if (isStray === 0 || fullSince === 0 || branching.bodies < node.bodiesReserved) break;
            latest = later(latest, fullSince);
          }
          node = body > NO_BODY ? node.bodies[body - 1]! : node.next;
        } else break;
      }
      if (node.kind !== FOR && node.kind !== WHILE) {
        pose = this.ask(node, pose) | 0;
        break;
      }
      pose = (node.kind === FOR ? this.repeat(node, pose) : this.untilWon(node, pose)) | 0;
      cycles += this.cycles;
      latest = later(latest, this.latest);
      if (pose < 0) break;
      node = node.next;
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

  /** Runs one pass of a loop and caches it. False if it needs a decision. */
  private learnPass(node: BlockNode, passes: Int32Array, pose: number): boolean {
    this.work++;
    const to = this.run(node.bodies[0]!, pose);
    if (to === NEEDS_DECISION) return false;
    const at = pose << 2;
    passes[at | TO] = to;
    passes[at | CYCLES] = this.cycles < MANY_CYCLES ? this.cycles : MANY_CYCLES;
    passes[at | STAMP] = this.latest;
    return true;
  }

  /** Executes a `for`. While it has several counts, it looks ahead until a pass repeats, fails or needs a decision. */
  private repeat(node: BlockNode, from: number): number {
    const { count, stride, cache } = node;
    const { passes, clock } = cache;
    const { decisions } = this;
    const isSettled = count + stride > MOST_COUNT;
    const most = isSettled ? count : MOST_COUNT;
    cache.clock = clock + MOST_COUNT;
    let pose = from;
    let cycles = 0;
    let latest = 0;
    let done = 0;
    let repeats = OPEN;
    // Where the lowest count ends.
    let end = from;
    let endCycles = 0;
    while (done < most) {
      const at = pose << 2;
      const begun = passes[at | BEGUN]!;
      if (begun >= clock) {
        repeats = begun - clock;
        break;
      }
      passes[at | BEGUN] = clock + done;
      if (!decisions.stands(passes[at | STAMP]!) && !this.learnPass(node, passes, pose)) {
        if (done >= count) break;
        this.cycles += 2 + 2 * done + cycles;
        return NEEDS_DECISION;
      }
      latest = later(latest, passes[at | STAMP]!);
      pose = passes[at | TO]!;
      cycles += passes[at | CYCLES]!;
      if (++done <= count) {
        end = pose;
        endCycles = cycles;
      }
      if (pose < 0) {
        repeats = FAILS;
        break;
      }
    }
    this.work += done >> CACHED_SHIFT;
    this.latest = latest;
    if (end < 0) return FAILED;
    const period = done - repeats;
    if (count > done) {
      // The passes that are left go round and round.
      const laps = ((count - done) / period) | 0;
      const rest = count - done - laps * period;
      for (let pass = 0; pass < period; pass++) {
        endCycles += passes[(pose << 2) | CYCLES]! * (pass < rest ? laps + 1 : laps);
        pose = passes[(pose << 2) | TO]!;
        if (pass < rest) end = pose;
      }
    }
    this.cycles = 2 + 2 * count + (endCycles < MANY_CYCLES ? endCycles : MANY_CYCLES);
    if (isSettled) return end;
    if (repeats < 0 || count < repeats || stride % period !== 0) {
      this.passes = done;
      this.repeats = repeats;
      return this.ask(node, end);
    }
    // Every count that is left ends on the same pose.
    node.pricedEarly = true;
    return end;
  }

  /** Executes an inner `while`. It may be run for passes that never happen, so its cycles must not cut it short. */
  private untilWon(node: BlockNode, from: number): number {
    const { cache } = node;
    const { passes, clock } = cache;
    const { decisions, targetCell } = this;
    cache.clock = clock + 1;
    let pose = from;
    let cycles = 1;
    let latest = 0;
    let done = 0;
    while (pose >= 0 && pose >> 2 !== targetCell) {
      const at = pose << 2;
      if (passes[at | BEGUN] === clock) {
        pose = FAILED;
        break;
      }
      passes[at | BEGUN] = clock;
      if (!decisions.stands(passes[at | STAMP]!) && !this.learnPass(node, passes, pose)) {
        this.work += done >> CACHED_SHIFT;
        this.cycles += 1 + cycles;
        return NEEDS_DECISION;
      }
      latest = later(latest, passes[at | STAMP]!);
      pose = passes[at | TO]!;
      cycles += 1 + passes[at | CYCLES]!;
      if (cycles > MANY_CYCLES) cycles = MANY_CYCLES;
      done++;
    }
    this.work += done >> CACHED_SHIFT;
    this.latest = latest;
    this.cycles = cycles;
    return pose;
  }
}
