// A program is a path over poses, one top-level statement to an edge; a prefix is its first statements. Layer n finds
// the best prefixes and wins with n new blocks: each is an earlier prefix and one statement with the blocks left over.
import type { JsonPath } from '../../../json/value';
import { countActions, holdsBlocks, MOST, STEP_ACTIONS } from '../program';
import { withUnusedStarters } from './add-starters';
import { type Budget, dispatch } from './dispatch';
import type { Setup } from './setup';
import { END, FOR, CONDITIONAL, LEFT, MOVE, RIGHT, type Statement, WHILE } from './node';
import {
  type Arrival,
  type Bounds,
  type Query,
  type Pending,
  pendingKey,
  startersLeft,
  type TaskResult,
} from './messages';
import type { Wins } from './wins';
import { writeStatements } from './writer';

export interface Plan {
  /** Keep a prefix with more blocks too, if it takes fewer cycles. Par alone has no use for those. */
  keepsFaster: boolean;
  /** Makes it a beam search, which proves nothing: a statement's most new blocks or starters, and prefixes kept in a round. */
  beam?: { largest: number; width: number };
}

interface Prefix {
  pose: number;
  pending: Pending;
  blocks: number;
  cycles: number;
  last?: Statement & { after: Prefix };
}

/** The search gives up past this many prefixes, so that its memory is bounded whatever its budget. */
const MOST_PREFIXES = 200_000;
const UNREACHED = 255;

const STEPS = (1 << MOVE) | (1 << LEFT) | (1 << RIGHT);
const FORS = 1 << FOR;
const WHILES = 1 << WHILE;
const ANY = STEPS | FORS | WHILES | (1 << CONDITIONAL);

/** The kind of a statement that is a step and comes after every starter; otherwise END. */
function newStepOf(last: Prefix['last']): number {
  const step = STEP_ACTIONS.findIndex((action) => action === last?.block.action);
  return last && step >= 0 && startersLeft(last.after.pending) === 0 ? step : END;
}

export class Layers {
  /** Every program with at most so many blocks, the start and the starters included, has been seen or outdone. */
  settled: number;
  /** No program with more blocks can win either, since the locked starters fail whatever is added. */
  isExhausted = false;
  private layer = 0;
  /** `sources` are the prefixes that are final. `fresh` are those of this layer, which a faster one may yet replace. */
  private readonly sources: Prefix[] = [];
  private readonly fresh = new Map<string | number, Prefix>();
  /** The cycles that a prefix must beat: by pose and pending starters, or, with none pending, by pose in `arrival`. */
  private readonly pendingBounds = new Map<string | number, number>();
  private readonly arrival: Float64Array;
  private readonly fewest: Uint8Array;
  private snapshot: Pick<Bounds, 'arrival' | 'fewest'> | undefined;
  private couldGrow = false;
  /** Whether any program has won, even one too large to store. */
  private hasWon = false;
  private readonly rounds = this.allRounds();
  private queries: Query[] = [];

  constructor(
    private readonly setup: Setup,
    private readonly wins: Wins,
    private readonly plan: Plan,
  ) {
    const { board } = setup.space;
    this.settled = setup.baseActions - 1;
    this.arrival = new Float64Array(board.readings.length).fill(Infinity);
    this.fewest = new Uint8Array(board.readings.length).fill(UNREACHED);
    this.keep({ pose: board.start, pending: setup.pending, blocks: 0, cycles: 0 });
  }

  /** Raises `settled` by one. False if it cannot, or not before the work spent reaches `limit`; a later call resumes. */
  async advance(budget: Budget, limit: number): Promise<boolean> {
    const { settled } = this;
    const merger = { bounds: () => this.bounds(), merge: (result: TaskResult) => this.merge(result) };
    while (this.settled === settled) {
      if (!this.canAdvance()) return false;
      this.queries = await dispatch(this.setup.space, this.queries, merger, budget, limit);
      if (this.queries.length > 0 || this.isFull()) return false;
      this.queries = this.rounds.next().value;
    }
    return true;
  }

  /** As `advance`, but on this thread and without yielding, so only for a small `limit`. */
  advanceNow(budget: Pick<Budget, 'spent'>, limit: number): boolean {
    const { settled, setup } = this;
    while (this.settled === settled) {
      if (!this.canAdvance()) return false;
      while (this.queries.length > 0 && budget.spent < limit) {
        const quota = limit - budget.spent;
        const result = writeStatements.run({
          space: setup.space,
          bounds: this.bounds(),
          queries: this.queries,
          quota,
        });
        budget.spent += result.work;
        this.merge(result);
        this.queries = result.remaining;
      }
      if (this.queries.length > 0 || this.isFull()) return false;
      this.queries = this.rounds.next().value;
    }
    return true;
  }

  private canAdvance(): boolean {
    return !this.isExhausted && this.settled < MOST.actions && !this.isFull();
  }

  private isFull(): boolean {
    return this.sources.length + this.fresh.size > MOST_PREFIXES;
  }

  /** The queries of each round of each layer. A round is made only once the one before it has been merged. */
  private *allRounds(): Generator<Query[], never, void> {
    const { allowed } = this.setup.space;
    const loops = (allowed.includes('for') ? FORS : 0) | (allowed.includes('while') ? WHILES : 0);
    const hasBoth = loops === (FORS | WHILES);
    const only = (kinds: number) => (pending: Pending, size: number) =>
      startersLeft(pending) === 0 && size > 1 ? kinds : 0;
    for (; ; this.layer++) {
      // A winning `for` would win sooner as a `while`. So with both, a `for` is only a prefix, and waits for the next layer.
      if (hasBoth) {
        yield this.queriesFor(this.layer, 0, only(WHILES));
        this.narrowLastLayer(1);
        yield this.queriesFor(this.layer - 1, 0, only(FORS));
      }
      this.close(0);
      this.narrowLastLayer(0);
      const known = this.sources.length;
      this.couldGrow = false;
      yield this.queriesFor(this.layer, 0, (pending, size) =>
        startersLeft(pending) > 0 ? ANY : size === 1 ? STEPS : hasBoth ? 0 : loops,
      );
      // A statement of starters alone stays in this layer, and leaves fewer of them.
      for (let left = this.mostStartersLeft(); left > 0; left = this.mostStartersLeft())
        yield this.queriesFor(this.layer, this.close(left), () => ANY);
      this.settled++;
      this.isExhausted =
        this.layer > 0 &&
        !this.couldGrow &&
        !this.hasWon &&
        this.fresh.size === 0 &&
        this.sources.length === known &&
        this.sources.every(({ pending }) => pending.anchors > 0);
      yield [];
    }
  }

  /** Once this layer is known to hold par, a prefix is of use only if the blocks to go can step from it to the target. */
  private narrowLastLayer(blocksToGo: number): void {
    if (this.plan.keepsFaster || this.winBound() === Infinity) return;
    for (const [pose, steps] of this.setup.space.distance.entries())
      if (steps > blocksToGo) this.setBound(pose, 0);
  }

  private mostStartersLeft(): number {
    return [...this.fresh.values()].reduce((most, { pending }) => Math.max(most, startersLeft(pending)), 0);
  }

  /** Makes sources of this layer's prefixes that have so many starters left. Returns the index of the first. */
  private close(left: number): number {
    const { keepsFaster, beam } = this.plan;
    const { distance } = this.setup.space;
    const first = this.sources.length;
    const closing: Prefix[] = [];
    for (const [key, prefix] of this.fresh) {
      if (startersLeft(prefix.pending) !== left) continue;
      this.fresh.delete(key);
      closing.push(prefix);
      if (keepsFaster) continue;
      this.setBound(key, 0);
      if (typeof key === 'number') this.fewest[key] = prefix.blocks;
    }
    const rank = ({ pose, cycles }: Prefix): number =>
      keepsFaster ? cycles + 4 * distance[pose]! : distance[pose]!;
    const kept = beam ? closing.sort((a, b) => rank(a) - rank(b)).slice(0, beam.width) : closing;
    for (const prefix of kept) this.sources.push(prefix);
    return first;
  }

  /** Queries for small statements come first: they are soon done, and a win among them bounds the others. */
  private queriesFor(
    layer: number,
    first: number,
    kindsFor: (pending: Pending, size: number) => number,
  ): Query[] {
    const queries: Query[] = [];
    const winBound = this.winBound();
    const mostLoose = this.plan.beam?.largest ?? MOST.actions;
    for (let source = this.sources.length - 1; source >= first; source--) {
      const { pose, pending, blocks, cycles, last } = this.sources[source]!;
      const size = layer - blocks;
      if (size > (this.plan.beam?.largest ?? Infinity)) break;
      const kinds = kindsFor(pending, size);
      if (kinds === 0 || cycles + this.setup.space.distance[pose]! >= winBound) continue;
      const lastStep = this.plan.beam ? END : newStepOf(last);
      queries.push({ source, pose, pending, blocks, cycles, lastStep, size, mostLoose, kinds, resume: [] });
    }
    return queries;
  }

  private winBound(): number {
    const cycles = this.wins.within(this.setup.baseActions + this.layer)?.cycles;
    return cycles ?? (this.plan.keepsFaster ? MOST.cycles + 1 : Infinity);
  }

  private bounds(): Bounds {
    this.snapshot ??= { arrival: this.arrival.slice(), fewest: this.fewest.slice() };
    return { ...this.snapshot, win: this.winBound(), keepsFaster: this.plan.keepsFaster };
  }

  private setBound(key: string | number, cycles: number): void {
    if (typeof key === 'string') this.pendingBounds.set(key, cycles);
    else this.arrival[key] = cycles;
    this.snapshot = undefined;
  }

  private merge({ arrivals, couldGrow }: TaskResult): void {
    this.couldGrow ||= couldGrow;
    for (const arrival of arrivals) this.arrive(arrival);
  }

  private arrive({ source, pose, pending, blocks, cycles, block, deadList }: Arrival): void {
    const last = { block, deadList, after: this.sources[source]! };
    const prefix = { pose, pending, cycles, blocks, last };
    const isDone = pending.anchors === 0 && this.canLeaveLoose(pending);
    if (isDone && this.setup.space.distance[pose] === 0) this.finish(prefix);
    else if (!this.isFull()) this.keep(prefix);
  }

  /** Whether the starters that are still loose can be left in a list that never runs. */
  private canLeaveLoose({ loose, hasDeadList }: Pending): boolean {
    const { ban, starters } = this.setup.space;
    if (ban === 'nesting' && loose.some((id) => holdsBlocks(starters.groups[id]!.block))) return false;
    return loose.length === 0 || hasDeadList;
  }

  private keep(prefix: Prefix): void {
    const { pose, pending, cycles } = prefix;
    const suffix = pendingKey(pending);
    const key = suffix ? `${pose} ${suffix}` : pose;
    if (cycles >= (suffix ? (this.pendingBounds.get(key) ?? Infinity) : this.arrival[pose]!)) return;
    this.setBound(key, cycles);
    this.fresh.set(key, prefix);
  }

  private finish(end: Prefix): void {
    this.hasWon = true;
    const statements: Statement[] = [];
    for (let { last } = end; last; last = last.after.last) statements.unshift(last);
    const index = statements.findIndex(({ deadList }) => deadList);
    const deadList: JsonPath = [index, ...(statements[index]?.deadList ?? [])];
    const unused = end.pending.loose.map((id) => this.setup.space.starters.groups[id]!);
    const blocks = statements.map(({ block }) => block);
    const solution = withUnusedStarters(blocks, unused, deadList);
    this.wins.add({ actions: countActions(solution), cycles: end.cycles, solution });
  }
}
