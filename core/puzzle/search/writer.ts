// Writes every statement of one size by running it, and deciding each thing only when the run needs it.
// A statement is passed over only where another does the same in no more blocks and no more cycles.
import type { Task } from '../../work/crew';
import { MOST, STEP_ACTIONS } from '../program';
import { Arrivals } from './arrivals';
import { Draft, kindOf } from './draft';
import { BLANK_FORKS, MOST_BODIES } from './fork';
import { OPEN } from './orbit';
import { MANY_CYCLES, Runner, UNDECIDED } from './runner';
import { Kind, ONE_COUNT, type Slot } from './slot';
import { type Job, type Problem, startersLeft, type Unit, type UnitResult } from './unit';

/** One decision, in passes. */
const DECISION_WORK = 2;

/** At a hole, the options are the Kinds and then the starters. */
const FIRST_PIECE = Kind.hole;

function kindsOffered({ allowed }: Problem): Kind[] {
  const actions = [...STEP_ACTIONS, allowed.includes('if') ? 'if' : 'switch', 'for', 'while'] as const;
  return actions.flatMap((action, kind) => (allowed.includes(action) ? [kind as Kind] : []));
}

function leastCommonMultiple(a: number, b: number): number {
  let multiple = a;
  while (multiple % b !== 0) multiple += a;
  return multiple;
}

class Writer {
  private readonly problem: Problem;
  private readonly runner: Runner;
  private readonly draft: Draft;
  private readonly arrivals: Arrivals;
  private readonly kinds: readonly Kind[];
  private readonly hasBothTurns: boolean;
  private readonly rest: Job[] = [];
  private couldGrow = false;
  private stamps = 0;

  private job: Job;
  /** The option taken at each decision so far. */
  private readonly path: number[] = [];
  /** The depth from which the job has been handed back. */
  private handedBackAt = 0;
  /** The job has no starters, or has loose ones. A loose one must go somewhere, so even an idle block may be par. */
  private isFree = true;
  private hasLoose = false;
  private loose: readonly number[] = [];
  /** New blocks written, the moves among them, and those set aside for a place that must have one. */
  private used = 0;
  private moves = 0;
  private owed = 0;
  /** How many counts were raised after their loop had been priced. */
  private repriced = 0;

  constructor(private readonly unit: Unit) {
    const { board, next, allowed } = (this.problem = unit.problem);
    this.runner = new Runner(next, board.readings, board.targetCell);
    this.draft = new Draft(board.readings.length, BLANK_FORKS[allowed.includes('switch') ? 'switch' : 'if']);
    this.arrivals = new Arrivals(unit);
    this.kinds = kindsOffered(unit.problem);
    this.hasBothTurns = this.kinds.includes(Kind.left) && this.kinds.includes(Kind.right);
    this.job = unit.jobs[0]!;
  }

  run(): UnitResult {
    for (const job of this.unit.jobs) {
      if (this.isSpent()) {
        this.rest.push(job);
        continue;
      }
      this.job = job;
      this.handedBackAt = MANY_CYCLES;
      this.loose = job.stage.loose;
      this.isFree = startersLeft(job.stage) === 0;
      this.hasLoose = this.loose.length > 0;
      this.draft.root.open(undefined, true, true);
      this.explore(0);
    }
    const work = this.runner.work + this.arrivals.work;
    return { arrivals: this.arrivals.list(), rest: this.rest, work, couldGrow: this.couldGrow };
  }

  private isSpent(): boolean {
    return this.runner.work + this.arrivals.work >= this.unit.quota;
  }

  private room(): number {
    return this.job.budget - this.used - this.owed;
  }

  /** Whether to take an option now. Once the quota is spent, it and its later siblings become a job of their own. */
  private takes(depth: number, option: number): boolean {
    const { resume } = this.job;
    const resumed = depth < resume.length ? resume[depth]! : -1;
    if (option !== resumed) {
      if (option < resumed || depth < resume.length - 1) return false;
      if (this.isSpent()) {
        if (depth < this.handedBackAt)
          this.rest.push({ ...this.job, resume: [...this.path.slice(0, depth), option] });
        this.handedBackAt = depth;
        return false;
      }
    }
    this.path[depth] = option;
    return true;
  }

  private newStamp(): number {
    const { runner } = this;
    if (++this.stamps === runner.undone.length) {
      const larger = new Uint8Array(this.stamps * 8);
      larger.set(runner.undone);
      runner.undone = larger;
    }
    return this.stamps;
  }

  /** Goes on from a decision that has just been made, and marks it undone afterwards. */
  private descend(depth: number, stamp: number): void {
    const { runner } = this;
    const { fullSince } = runner;
    if (fullSince === 0 && !this.hasLoose && this.room() === 0) runner.fullSince = stamp;
    this.explore(depth + 1);
    runner.fullSince = fullSince;
    runner.undone[stamp] = 1;
  }

  private explore(depth: number): void {
    const { runner, job } = this;
    runner.work += DECISION_WORK;
    const end = runner.start(this.draft.root, job.pose);
    const cycles = job.cycles + runner.cycles;
    if (end >= 0 && this.used === job.budget) {
      const isExact = this.repriced === 0 && runner.cycles < MANY_CYCLES;
      this.arrivals.offer(job, this.draft.root, end, cycles, isExact, this.loose);
    }
    if (end !== UNDECIDED) return;
    const { asking, askedAt } = runner;
    const distance = this.problem.distance[askedAt]!;
    if (cycles + distance >= this.arrivals.winBound) return;
    if (distance === 0 && this.isFree && this.used < job.budget) return;
    if (asking.kind === Kind.for) this.chooseCount(asking, depth);
    else if (asking.kind === Kind.fork) this.chooseBody(asking, askedAt, depth);
    else this.fill(asking, askedAt, depth);
  }

  /** Splits the counts that are left by the pose on which they end. */
  private chooseCount(slot: Slot, depth: number): void {
    const { count, stride, stamp } = slot;
    const { passes, repeats } = this.runner.askedOrbit;
    const lap = repeats < 0 ? ONE_COUNT : leastCommonMultiple(stride, passes - repeats);
    let most: number = repeats >= OPEN ? MOST.count : passes - 1;
    for (let option = count; option <= most; option += stride) {
      slot.stride = ONE_COUNT;
      if (repeats >= 0 && option >= repeats) {
        slot.stride = Math.min(ONE_COUNT, lap);
        most = Math.min(most, option + lap - 1);
      } else if (option > passes) {
        // The next pass is undecided, so the higher counts stay together.
        slot.stride = stride;
        most = option;
      }
      if (!this.takes(depth, option)) continue;
      const repriced = slot.pricedEarly && option > count ? 1 : 0;
      slot.count = option;
      slot.stamp = this.newStamp();
      this.repriced += repriced;
      this.descend(depth, slot.stamp);
      this.repriced -= repriced;
    }
    slot.count = count;
    slot.stride = stride;
    slot.stamp = stamp;
  }

  private chooseBody(slot: Slot, pose: number, depth: number): void {
    const { fork, stamp } = slot;
    const { owed } = this;
    const reading = this.problem.board.readings[pose]!;
    const isPaidFor = slot.owed && fork.bodies === 0;
    const most = this.hasLoose
      ? MOST_BODIES
      : Math.min(MOST_BODIES, fork.bodies + this.room() + (isPaidFor ? 1 : 0));
    this.couldGrow = true;
    for (const choice of fork.choices(reading, most)) {
      const body = choice.bodyFor[reading]!;
      const isNew = body > fork.bodies;
      if ((isNew && this.problem.distance[pose] === 0) || !this.takes(depth, body)) continue;
      if (isNew) {
        slot.bodies[body - 1]!.open(slot, true, true);
        if (isPaidFor) this.owed--;
        this.setAside(slot.bodies[body - 1]!);
      }
      slot.fork = choice;
      slot.stamp = this.newStamp();
      this.descend(depth, slot.stamp);
      this.owed = owed;
    }
    slot.fork = fork;
    slot.stamp = stamp;
  }

  private setAside(slot: Slot): void {
    if (this.hasLoose) return;
    slot.required = slot.owed = true;
    this.owed++;
  }

  private fill(slot: Slot, pose: number, depth: number): void {
    const { draft, job, owed, loose } = this;
    const { size } = draft;
    const { stamp, owed: wasOwed } = slot;
    const isRoot = slot === draft.root;
    if (isRoot && job.stage.pinned.length > 0) {
      if (this.takes(depth, FIRST_PIECE)) this.placePiece(slot, job.stage.pinned[0]!, depth);
      draft.size = size;
      return;
    }
    if (!isRoot) this.couldGrow = true;
    // What would run after the win, or in a conditional that stands alone, can as well be a later statement.
    const staysShut =
      (this.problem.distance[pose] === 0 && !slot.required) ||
      (slot.owner === draft.root && draft.root.kind === Kind.fork && job.stage.pinned.length <= 1);
    for (let i = 0; !staysShut && i < this.kinds.length; i++) {
      const kind = this.kinds[i]!;
      this.owed = wasOwed ? owed - 1 : owed;
      if (!this.isWorthWriting(kind, slot, pose)) continue;
      const moves = kind === Kind.move ? 1 : 0;
      this.used++;
      this.moves += moves;
      const newStamp = this.newStamp();
      this.writeNew(slot, kind, newStamp);
      if (this.room() >= 0 && this.takes(depth, kind)) this.descend(depth, newStamp);
      this.used--;
      this.moves -= moves;
      slot.owed = wasOwed;
      draft.size = size;
    }
    this.owed = owed;
    if (!slot.required && this.takes(depth, Kind.end)) {
      slot.kind = Kind.end;
      slot.stamp = this.newStamp();
      this.descend(depth, slot.stamp);
    }
    for (let i = 0; !staysShut && i < loose.length; i++) {
      if (loose[i] === loose[i - 1] || !this.takes(depth, FIRST_PIECE + i)) continue;
      this.loose = loose.toSpliced(i, 1);
      this.placePiece(slot, loose[i]!, depth);
      this.loose = loose;
      draft.size = size;
    }
    slot.kind = Kind.hole;
    slot.stamp = stamp;
  }

  private placePiece(slot: Slot, piece: number, depth: number): void {
    const stamp = this.newStamp();
    const { size } = this.draft;
    this.draft.writePiece(slot, this.problem.pieces[piece]!, stamp);
    this.runner.work += 4 * DECISION_WORK * (this.draft.size - size);
    this.descend(depth, stamp);
  }

  private isWorthWriting(kind: Kind, slot: Slot, pose: number): boolean {
    const { owner, turnsBefore } = slot;
    const { job, problem } = this;
    if (this.room() < 1 || (!owner && (job.kinds & (1 << kind)) === 0)) return false;
    if (problem.distance[pose] === 0) {
      // After the win a new block can only fill an empty loop, or hold loose starters where they never run.
      if (kind === Kind.move) return owner !== undefined;
      return this.hasLoose && (kind === Kind.fork || kind === Kind.while);
    }
    if (
      kind <= Kind.right &&
      this.hasLoose &&
      this.loose.some((piece) => kindOf(problem.pieces[piece]!) === kind)
    )
      return false;
    if (kind === Kind.move) return problem.next[pose * 4]! >= 0;
    if (kind <= Kind.right) {
      const turns = kind === Kind.left ? -turnsBefore : turnsBefore;
      if (turns < 0 || turns >= (!this.hasBothTurns ? 3 : kind === Kind.left ? 2 : 1)) return false;
      // A loop that never moves is of use only as a turn made three times.
      return !(this.isFree && this.moves === 0 && this.used + 1 === job.budget && job.budget > 2);
    }
    if (kind !== Kind.while || !owner || this.hasLoose) return true;
    // Nothing runs after a while, so a new loop around it is idle, and so is a longer way to its start than is known.
    if (owner.kind !== Kind.fork && !owner.piece) return false;
    return !this.isFree || this.unit.bounds.fewest[pose]! >= job.blocks + this.used;
  }

  /** Writes a new block, and sets aside the further blocks without which it would be idle. */
  private writeNew(slot: Slot, kind: Kind, stamp: number): void {
    const { owner, isFirst, turnsBefore } = slot;
    // A starter `for` must hold something, even if it is best that it does nothing.
    const mayIdle = owner?.kind === Kind.for && owner.piece !== undefined;
    this.draft.write(slot, kind, stamp);
    slot.owed = false;
    if (kind === Kind.move) return;
    if (kind <= Kind.right) {
      if (mayIdle) return;
      slot.next.turnsBefore = turnsBefore + (kind === Kind.left ? -1 : 1);
      if (this.hasBothTurns && isFirst && owner?.kind === Kind.for) this.setAside(slot.next);
    } else if (kind === Kind.fork) {
      slot.owed = !mayIdle && !this.hasLoose;
      if (slot.owed) this.owed++;
    } else {
      this.setAside(slot.bodies[0]!);
      // A `for` that is all of a while's body adds nothing to it.
      if (kind === Kind.for && isFirst && owner?.kind === Kind.while) this.setAside(slot.next);
    }
  }
}

export const writeStatements: Task<Unit, UnitResult> = {
  name: 'puzzle-statements',
  run: (unit) => new Writer(unit).run(),
};
