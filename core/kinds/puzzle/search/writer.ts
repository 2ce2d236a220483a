// Writes every statement of one size by running it, and deciding each thing only when the run needs it.
import type { Task } from '../../../jobs/task-runner';
import { holdsBlocks, MOST } from '../program';
import { type Anchor, formsOf, nextAnchors, type StarterGroup } from '../starters';
import { Arrivals } from './arrivals';
import { Builder } from './builder';
import { NO_BODY } from './branching';
import { MOST_DECISIONS } from './passes';
import { Mobility } from './mobility';
import { MANY_CYCLES, Interpreter, NEEDS_DECISION, OPEN, UNLIMITED } from './interpreter';
import { END, FOR, CONDITIONAL, UNDECIDED, MOVE, ONE_COUNT, type BlockNode, WHILE } from './node';
import { LONE_CONDITIONAL, Pruning } from './pruning';
import type { Query, SearchSpace, TaskInput, TaskResult } from './messages';

/** What one decision counts as, in loop passes. */
const DECISION_WORK = 3;

/** At an undecided node, the options are the kinds of new block, then the end of the list, then the starters. */
const END_OPTION = LONE_CONDITIONAL + 1;
const FIRST_GROUP = END_OPTION + 1;

/** A large map's tables outgrow the CPU's caches. At so many poses, a pass would take twice as long, and counts so. */
const SLOW_POSES = 1 << 18;

const NEVER = 1 << 20;

function leastCommonMultiple(a: number, b: number): number {
  let multiple = a;
  while (multiple % b !== 0) multiple += a;
  return multiple;
}

class Writer {
  private readonly space: SearchSpace;
  private readonly quota: number = 0;
  private readonly interpreter: Interpreter;
  private readonly builder: Builder;
  private readonly pruning: Pruning;
  private readonly arrivals: Arrivals;
  private readonly mobility: Mobility;
  private readonly remaining: Query[] = [];
  private couldGrow = false;
  /** The forms of each starter, by its id, made when first needed. */
  private readonly forms: (StarterGroup[] | undefined)[] = [];

  private query: Query;
  // The query's fields are copied for the hot loop: a cloned query has another hidden class, which slows each read.
  private from = 0;
  private resumeDepth = 0;
  private loose: readonly number[] = [];
  /** The option taken at each decision so far. */
  private readonly path: number[] = [];
  /** The depth from which the query has been put in `remaining`. */
  private deferredAt = NEVER;
  /** How many counts were raised after their loop's cycles were counted. If any, the total must be counted again. */
  private repriced = 0;

  constructor(task: TaskInput) {
    this.space = task.space;
    this.quota = Math.ceil(Math.min(task.quota, MOST_DECISIONS)) | 0;
    this.interpreter = new Interpreter(task.space);
    this.builder = new Builder(task.space);
    this.pruning = new Pruning(task, this.builder);
    this.arrivals = new Arrivals(task);
    this.mobility = new Mobility(task.space, this.pruning, this.arrivals, this.interpreter);
    this.query = task.queries[0]!;
  }

  run(queries: readonly Query[]): TaskResult {
    for (const query of queries) {
      if (this.interpreter.work < this.quota) this.begin(query);
      else this.remaining.push(query);
    }
    const { remaining, couldGrow } = this;
    return { arrivals: this.arrivals.list(), remaining, work: this.interpreter.work, couldGrow };
  }

  private begin(query: Query): void {
    this.query = query;
    this.from = query.pose;
    this.resumeDepth = query.resume.length;
    this.loose = query.pending.loose;
    this.deferredAt = NEVER;
    this.interpreter.passesDone = 0;
    this.pruning.begin(query);
    this.mobility.begin(query);
    this.limitCycles();
    let anchor = this.space.starters.top;
    while (anchor && anchor.left > query.pending.anchors) anchor = anchor.next;
    this.builder.root.open(undefined, true, true, anchor);
    this.builder.root.stepBefore = query.lastStep;
    this.explore(0);
  }

  private limitCycles(): void {
    const left = this.arrivals.winBound - this.query.cycles;
    this.interpreter.cyclesLeft = left < MANY_CYCLES ? Math.max(0, left) | 0 : UNLIMITED;
  }

  /** Whether to explore an option in this task, which may be resuming a query or out of work. */
  private takes(depth: number, option: number): boolean {
    this.path[depth] = option;
    if (depth >= this.resumeDepth && this.interpreter.work < this.quota) return true;
    return this.resumesOrDefers(depth, option);
  }

  /** Follows the way to where the query resumes. Once the quota is spent, an option and those after it become a query. */
  private resumesOrDefers(depth: number, option: number): boolean {
    const resumed = this.query.resume[depth] ?? -1;
    if (option === resumed) return true;
    if (option < resumed || depth < this.resumeDepth - 1) return false;
    if (this.interpreter.work < this.quota) return true;
    if (depth < this.deferredAt)
      this.remaining.push({ ...this.query, resume: this.path.slice(0, depth + 1) });
    this.deferredAt = depth;
    return false;
  }

  /** Goes on from a decision that has just changed a node, and marks it undone afterwards. */
  private descend(node: BlockNode, depth: number): void {
    const { interpreter, pruning } = this;
    const { fullSince, passesDone, decisions } = interpreter;
    const stamp = (node.stamp = decisions.make(depth));
    if (fullSince === 0 && pruning.room() === 0 && !pruning.hasLoose) interpreter.fullSince = stamp;
    this.explore(depth + 1);
    interpreter.fullSince = fullSince;
    interpreter.passesDone = passesDone;
    decisions.undo(stamp);
  }

  private explore(depth: number): void {
    const { interpreter, pruning } = this;
    interpreter.work += DECISION_WORK;
    if (!this.runsToDecision()) return;
    const { asking, askedAt } = interpreter;
    const distance = this.space.distance[askedAt]!;
    const slack = interpreter.cyclesLeft - interpreter.cycles - distance;
    // A rotation of the statement may pay less after the win.
    if (slack <= 0 && !(distance === 0 && pruning.rotates)) return;
    // A win with blocks left over belongs to an earlier layer.
    if (distance === 0 && pruning.nonePending && pruning.left > 0) return;
    if (asking.kind === CONDITIONAL) this.chooseBody(asking, askedAt, depth);
    else if (asking.kind === FOR) this.chooseCount(asking, slack, depth);
    else this.fill(asking, askedAt, depth);
  }

  /** Runs the statement, and offers it wherever it ends with all its blocks. True if it stops for a decision. */
  private runsToDecision(): boolean {
    const { interpreter, pruning, from } = this;
    const { root } = this.builder;
    if (root.kind === FOR && pruning.nonePending) {
      const first = Math.max(2, interpreter.passesDone + 1);
      const end = interpreter.resume(root, from);
      for (root.count = first; root.count <= interpreter.passesDone && pruning.left === 0; root.count++)
        this.arrive(interpreter.poseAfter(root.count), interpreter.cyclesAfter(root.count));
      return end === NEEDS_DECISION;
    }
    const end = root.kind === WHILE ? interpreter.resume(root, from) : interpreter.start(root, from);
    if (end >= 0 && pruning.left === 0) this.arrive(end, interpreter.cycles);
    return end === NEEDS_DECISION;
  }

  private arrive(pose: number, ownCycles: number): void {
    const { interpreter, query, builder, loose } = this;
    const { winBound } = this.arrivals;
    const isExact = this.repriced === 0 && ownCycles < MANY_CYCLES;
    const cycles = query.cycles + ownCycles;
    interpreter.work += this.arrivals.offer(query, builder.root, pose, cycles, isExact, loose);
    if (this.pruning.rotates) interpreter.work += this.arrivals.offerRotations(query, builder.root, pose);
    if (this.arrivals.winBound !== winBound) this.limitCycles();
  }

  /** Tries the counts that a `for` may still have, together where they end on the same pose. */
  private chooseCount(node: BlockNode, slack: number, depth: number): void {
    const { count, stride, stamp } = node;
    const { passes, repeats } = this.interpreter;
    const lap = repeats < 0 ? ONE_COUNT : leastCommonMultiple(stride, passes - repeats);
    let most: number = repeats >= OPEN ? MOST.count : passes - 1;
    for (let option = count; option <= most && 2 * (option - count) < slack; option += stride) {
      node.stride = ONE_COUNT;
      if (repeats >= 0 && option >= repeats) {
        node.stride = Math.min(ONE_COUNT, lap);
        most = Math.min(most, option + lap - 1);
      } else if (option > passes) {
        // The next pass is undecided, so the higher counts stay together.
        node.stride = stride;
        most = option;
      }
      if (!this.pruning.isWorthCounting(node, option) || !this.takes(depth, option)) continue;
      const repriced = node.pricedEarly && option > count ? 1 : 0;
      node.count = option;
      this.repriced += repriced;
      this.descend(node, depth);
      this.repriced -= repriced;
    }
    node.count = count;
    node.stride = stride;
    node.stamp = stamp;
  }

  private chooseBody(node: BlockNode, pose: number, depth: number): void {
    const { pruning } = this;
    const { branching, stamp, bodiesReserved } = node;
    const { bodies } = branching;
    const { reserved } = pruning;
    const reading = this.space.board.readings[pose]!;
    const isBlocked = this.space.next[pose * 4]! < 0;
    const hasBlocks = pruning.hasLoose || bodies < bodiesReserved || pruning.room() > 0;
    const last = hasBlocks && this.space.distance[pose] !== 0 ? bodies + 1 : bodies;
    this.couldGrow = true;
    for (let body = pruning.maySkip(node) ? NO_BODY : 1; body <= last; body++) {
      if (
        isBlocked &&
        body <= bodies &&
        (body === NO_BODY ? node.next : node.bodies[body - 1]!).kind === MOVE
      )
        continue;
      const option = branching.after(reading, body);
      if (option === null) continue;
      if (body > bodies) {
        node.bodies[body - 1]!.open(node, true, true);
        node.bodies[body - 1]!.inBody = body;
        if (body <= bodiesReserved) pruning.reserved--;
        pruning.reserve(node.bodies[body - 1]!);
      }
      node.branching = option;
      if (!pruning.hasIdleConditional() && this.mobility.mayArrive() && this.takes(depth, body))
        this.descend(node, depth);
      pruning.reserved = reserved;
    }
    node.branching = branching;
    node.stamp = stamp;
  }

  private fill(node: BlockNode, pose: number, depth: number): void {
    const { root } = this.builder;
    const { stamp, anchor } = node;
    const hasWon = this.space.distance[pose] === 0;
    if (this.pruning.hasTurnedBack(node, pose)) return;
    const isOpen = anchor === undefined || anchor.isOpen;
    if (isOpen) this.couldGrow = true;
    // A block after the win, or at the end of a top-level conditional's arm, could as well be a later statement.
    const canWait =
      (hasWon && (!node.required || anchor !== undefined)) ||
      (node.owner === root && root.kind === CONDITIONAL && !anchor && root.next.anchor?.isOpen !== false);
    const takesAny = isOpen && !canWait;
    if (takesAny) this.tryEachKind(node, pose, depth);
    if (!node.required && this.takes(depth, END_OPTION)) {
      node.kind = END;
      this.descend(node, depth);
    }
    if (anchor || (takesAny && this.pruning.hasLoose)) this.tryEachStarter(node, takesAny, depth);
    node.kind = UNDECIDED;
    node.stamp = stamp;
  }

  private tryEachKind(node: BlockNode, pose: number, depth: number): void {
    const { pruning } = this;
    const { reserved } = pruning;
    const forOthers = node.reserved ? reserved - 1 : reserved;
    const { kinds } = pruning;
    for (let i = 0; i < kinds.length; i++) {
      const kind = kinds[i]!;
      pruning.reserved = forOthers;
      if (!pruning.isWorthWriting(kind, node, pose, this.loose)) continue;
      pruning.write(node, kind);
      if (pruning.room() >= 0 && this.mobility.mayArrive() && this.takes(depth, kind))
        this.descend(node, depth);
      pruning.takeBack(node);
    }
    pruning.reserved = reserved;
  }

  /** Tries each anchor that can come next and, if the node `takesAny` block, each loose starter. */
  private tryEachStarter(node: BlockNode, takesAny: boolean, depth: number): void {
    const { loose, builder, interpreter } = this;
    const { size } = builder;
    let option = FIRST_GROUP;
    const tryGroup = (group: StarterGroup, anchor: Anchor | undefined): void => {
      const index = loose.indexOf(group.id);
      if (group.movable && index < 0) return;
      if (node.owner && this.space.ban === 'nesting' && holdsBlocks(group.block)) return;
      for (const form of (this.forms[group.id] ??= formsOf(group))) {
        if (!this.takes(depth, option++)) continue;
        this.loose = group.movable ? loose.toSpliced(index, 1) : loose;
        builder.writeGroup(node, form, anchor);
        interpreter.work += 3 * DECISION_WORK;
        this.descend(node, depth);
        builder.size = size;
      }
    };
    for (const { group, next } of nextAnchors(node.anchor)) tryGroup(group, next);
    const mayUseMore = this.query.pending.loose.length - loose.length < this.query.mostLoose;
    if (takesAny && mayUseMore)
      for (const id of new Set(loose)) tryGroup(this.space.starters.groups[id]!, node.anchor);
    this.loose = loose;
  }
}

export const writeStatements: Task<TaskInput, TaskResult> = {
  name: 'puzzle-statements',
  run(task) {
    const weight = 1 + task.space.board.readings.length / SLOW_POSES;
    const result = new Writer({ ...task, quota: task.quota / weight }).run(task.queries);
    return { ...result, work: Math.ceil(result.work * weight) };
  },
};
