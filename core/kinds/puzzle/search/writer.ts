// Writes every statement of one size by running it, and deciding each thing only when the run needs it.
import type { Task } from '../../../jobs/task-runner';
import { MOST } from '../program';
import { Arrivals } from './arrivals';
import { Draft } from './draft';
import { MOST_BODIES, NO_BODY, SHAPES_OF } from './fork';
import { OPEN } from './orbit';
import { MANY_CYCLES, Runner, UNDECIDED, UNLIMITED } from './runner';
import { END, FOR, FORK, HOLE, ONE_COUNT, type Slot } from './slot';
import { LONE_BODIES, LONE_FORK, Thrift } from './thrift';
import type { Job, Problem, Unit, UnitResult } from './unit';

/** One decision, in passes. */
const DECISION_WORK = 3;

/** At a hole, the options are the kinds of new block, then the end of the list, then the loose starters. */
const END_OPTION = LONE_FORK + 1;
const FIRST_PIECE = END_OPTION + 1;

const NEVER = 1 << 20;

function leastCommonMultiple(a: number, b: number): number {
  let multiple = a;
  while (multiple % b !== 0) multiple += a;
  return multiple;
}

class Writer {
  private readonly problem: Problem;
  private readonly quota: number;
  private readonly runner: Runner;
  private readonly draft: Draft;
  private readonly thrift: Thrift;
  private readonly arrivals: Arrivals;
  private readonly rest: Job[] = [];
  private couldGrow = false;

  private job: Job;
  // Copied from the job, whose shape depends on where it was made.
  private from = 0;

  private resumeDepth = 0;
  private pinned = 0;
  private loose: readonly number[] = [];
  /** The option taken at each decision so far. */
  private readonly path: number[] = [];
  /** The depth from which the job has been handed back. */
  private handedBackAt = NEVER;
  /** How many counts were raised after their loop had been priced. */
  private repriced = 0;

  constructor(unit: Unit) {
    const { board, next, allowed } = (this.problem = unit.problem);
    this.quota = Math.ceil(unit.quota) | 0;
    this.runner = new Runner(next, board.readings, board.targetCell);
    this.draft = new Draft(board.readings.length, SHAPES_OF[allowed.includes('switch') ? 'switch' : 'if']);
    this.thrift = new Thrift(unit, this.draft);
    this.arrivals = new Arrivals(unit);
    this.job = unit.jobs[0]!;
  }

  run(jobs: readonly Job[]): UnitResult {
    for (const job of jobs) {
      if (this.runner.work < this.quota) this.begin(job);
      else this.rest.push(job);
    }
    return {
      arrivals: this.arrivals.list(),
      rest: this.rest,
      work: this.runner.work,
      couldGrow: this.couldGrow,
    };
  }

  private begin(job: Job): void {
    this.job = job;
    this.from = job.pose;

    this.resumeDepth = job.resume.length;
    this.pinned = job.stage.pinned.length;
    this.loose = job.stage.loose;
    this.handedBackAt = NEVER;
    this.thrift.begin(job);
    this.limitCycles();
    this.draft.root.open(undefined, true, true);
    this.explore(0);
  }

  private limitCycles(): void {
    const left = this.arrivals.winBound - this.job.cycles;
    this.runner.cyclesLeft = left < MANY_CYCLES ? Math.max(0, left) | 0 : UNLIMITED;
  }

  /** Whether to take an option now. */
  private takes(depth: number, option: number): boolean {
    this.path[depth] = option;
    return (depth >= this.resumeDepth && this.runner.work < this.quota) || this.takesAtEdge(depth, option);
  }

  /** Follows the way to where the job resumes. Once the quota is spent, an option and those after it become a job. */
  private takesAtEdge(depth: number, option: number): boolean {
    const resumed = this.job.resume[depth] ?? -1;
    if (option === resumed) return true;
    if (option < resumed || depth < this.resumeDepth - 1) return false;
    if (this.runner.work < this.quota) return true;
    if (depth < this.handedBackAt) this.rest.push({ ...this.job, resume: this.path.slice(0, depth + 1) });
    this.handedBackAt = depth;
    return false;
  }

  /** Goes on from a decision that has just been made, and marks it undone afterwards. */
  private descend(depth: number, stamp: number): void {
    const { runner, thrift } = this;
    const { fullSince } = runner;
    if (fullSince === 0 && !thrift.hasLoose && thrift.room() === 0) runner.fullSince = stamp;
    this.explore(depth + 1);
    runner.fullSince = fullSince;
    runner.decisions.undo(stamp);
  }

  private explore(depth: number): void {
    const { runner, thrift } = this;
    runner.work += DECISION_WORK;
    const end = runner.start(this.draft.root, this.from);
    if (end !== UNDECIDED) {
      if (end >= 0 && thrift.left === 0) this.arrive(end);
      return;
    }
    const { asking, askedAt } = runner;
    const distance = this.problem.distance[askedAt]!;
    const spare = runner.cyclesLeft - runner.cycles - distance;
    if (spare <= 0) return;
    // A win with blocks to spare belongs to an earlier layer.
    if (distance === 0 && thrift.isFree && thrift.left > 0) return;
    if (asking.kind === FORK) this.chooseBody(asking, askedAt, depth);
    else if (asking.kind === FOR) this.chooseCount(asking, spare, depth);
    else this.fill(asking, askedAt, depth);
  }

  private arrive(pose: number): void {
    const { runner, job, draft, loose } = this;
    const isExact = this.repriced === 0 && runner.cycles < MANY_CYCLES;
    runner.work += this.arrivals.offer(job, draft.root, pose, job.cycles + runner.cycles, isExact, loose);
    this.limitCycles();
  }

  /** Splits the counts that are left by the pose on which they end. */
  private chooseCount(slot: Slot, spare: number, depth: number): void {
    const { count, stride, stamp } = slot;
    const orbit = this.runner.askedOrbit;
    const { passes, repeats } = orbit;
    const lap = repeats < 0 ? ONE_COUNT : leastCommonMultiple(stride, passes - repeats);
    const endsStatement = slot === this.draft.root && this.thrift.isFree;
    let most: number = repeats >= OPEN ? MOST.count : passes - 1;
    for (let option = count; option <= most && 2 * (option - count) < spare; option += stride) {
      slot.stride = ONE_COUNT;
      if (repeats >= 0 && option >= repeats) {
        slot.stride = Math.min(ONE_COUNT, lap);
        most = Math.min(most, option + lap - 1);
      } else if (option > passes) {
        // The next pass is undecided, so the higher counts stay together.
        slot.stride = stride;
        most = option;
      }
      if (endsStatement && option <= passes) {
        const total = this.job.cycles + 2 + 2 * option + orbit.cyclesAfter(option);
        if (this.thrift.left > 0 || !this.arrivals.isWanted(orbit.poseAfter(option), total)) continue;
      }
      if (!this.takes(depth, option)) continue;
      const repriced = slot.pricedEarly && option > count ? 1 : 0;
      slot.count = option;
      slot.stamp = this.runner.decisions.make(depth);
      this.repriced += repriced;
      this.descend(depth, slot.stamp);
      this.repriced -= repriced;
    }
    slot.count = count;
    slot.stride = stride;
    slot.stamp = stamp;
  }

  private chooseBody(slot: Slot, pose: number, depth: number): void {
    const { thrift } = this;
    const { fork, stamp, bodiesOwed } = slot;
    const { routes, shapes, bodies, openers, idle } = fork;
    const { owed } = thrift;
    const reading = this.problem.board.readings[pose]!;
    const most = thrift.hasLoose ? MOST_BODIES : Math.max(bodies, bodiesOwed) + thrift.room();
    const last = bodies < most && this.problem.distance[pose] !== 0 ? bodies + 1 : bodies;
    this.couldGrow = true;
    for (let body = bodiesOwed === LONE_BODIES ? 1 : NO_BODY; body <= last; body++) {
      const fitting = fork.shapesWith(reading, body);
      if (fitting === 0 || !this.takes(depth, body)) continue;
      if (body > bodies) {
        slot.bodies[body - 1]!.open(slot, true, true);
        if (body <= bodiesOwed) thrift.owed--;
        thrift.setAside(slot.bodies[body - 1]!);
      }
      fork.settle(reading, body, fitting, most);
      slot.stamp = this.runner.decisions.make(depth);
      this.descend(depth, slot.stamp);
      thrift.owed = owed;
      fork.routes = routes;
      fork.shapes = shapes;
      fork.bodies = bodies;
      fork.openers = openers;
      fork.idle = idle;
    }
    slot.stamp = stamp;
  }

  private fill(slot: Slot, pose: number, depth: number): void {
    const { root } = this.draft;
    const { stamp } = slot;
    if (slot !== root) this.couldGrow = true;
    // What would run after the win, or in a conditional that stands alone, can as well be a later statement.
    const staysShut =
      (!slot.required && this.problem.distance[pose] === 0) ||
      (slot.owner === root && root.kind === FORK && this.pinned <= 1);
    if (slot === root && this.pinned > 0) {
      if (this.takes(depth, FIRST_PIECE)) this.placePiece(slot, this.job.stage.pinned[0]!, depth);
      return;
    }
    if (!staysShut) this.writeEachKind(slot, pose, depth);
    if (!slot.required && this.takes(depth, END_OPTION)) {
      slot.kind = END;
      slot.stamp = this.runner.decisions.make(depth);
      this.descend(depth, slot.stamp);
    }
    if (!staysShut && this.thrift.hasLoose) this.placeEachLoose(slot, depth);
    slot.kind = HOLE;
    slot.stamp = stamp;
  }

  private writeEachKind(slot: Slot, pose: number, depth: number): void {
    const { draft, thrift } = this;
    const { kinds, left, owed, moves } = thrift;
    const { size } = draft;
    for (let i = 0; i < kinds.length; i++) {
      const kind = kinds[i]!;
      thrift.owed = slot.owed ? owed - 1 : owed;
      if (!thrift.isWorthWriting(kind, slot, pose, this.loose)) continue;
      const stamp = this.runner.decisions.make(depth);
      thrift.write(slot, kind, stamp);
      if (thrift.room() >= 0 && this.takes(depth, kind)) this.descend(depth, stamp);
      thrift.left = left;
      thrift.moves = moves;
      draft.size = size;
    }
    thrift.owed = owed;
  }

  private placeEachLoose(slot: Slot, depth: number): void {
    const { loose } = this;
    for (const [index, piece] of loose.entries()) {
      if (piece === loose[index - 1] || !this.takes(depth, FIRST_PIECE + index)) continue;
      this.loose = loose.toSpliced(index, 1);
      this.placePiece(slot, piece, depth);
    }
    this.loose = loose;
  }

  private placePiece(slot: Slot, piece: number, depth: number): void {
    const { draft } = this;
    const { size } = draft;
    const stamp = this.runner.decisions.make(depth);
    draft.writePiece(slot, this.problem.pieces[piece]!, stamp);
    this.runner.work += 3 * DECISION_WORK * (draft.size - size);
    this.descend(depth, stamp);
    draft.size = size;
  }
}

export const writeStatements: Task<Unit, UnitResult> = {
  name: 'puzzle-statements',
  run: (unit) => new Writer(unit).run(unit.jobs),
};
