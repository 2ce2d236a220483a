// A program is a path from the start, one top-level statement to an edge. Layer n finds the best beginnings, and the
// wins, that have n new blocks: each is a beginning from an earlier layer and one statement with the blocks left over.
import type { JsonPath } from '../../../json/value';
import type { Block } from '../../../level/level';
import { countActions, MOST } from '../program';
import { tuckAway } from '../starters';
import { type Budget, dispatch } from './dispatch';
import type { Setup } from './setup';
import { FOR, FORK, LEFT, MOVE, RIGHT, type Statement, WHILE } from './slot';
import {
  type Arrival,
  type Bounds,
  type Job,
  type Stage,
  stageKey,
  startersLeft,
  type UnitResult,
} from './unit';
import type { Wins } from './wins';

export interface Plan {
  /** Keep a beginning with more blocks too, if it takes fewer cycles. Par alone has no use for those. */
  tradesOff: boolean;
  /** For a quick search that proves nothing: the most new blocks in a statement, and beginnings kept in a layer. */
  sketch?: { largest: number; beam: number };
}

interface Beginning {
  pose: number;
  stage: Stage;
  blocks: number;
  cycles: number;
  last?: Statement & { after: Beginning };
}

/** The search gives up past this many, so that its memory is bounded whatever its budget. */
const MOST_BEGINNINGS = 200_000;
const UNREACHED = 255;

const STEPS = (1 << MOVE) | (1 << LEFT) | (1 << RIGHT);
const FORS = 1 << FOR;
const WHILES = 1 << WHILE;
const ANY = STEPS | FORS | WHILES | (1 << FORK);

export class Layers {
  /** Every program with at most so many blocks, the start and the starters included, has been seen or outdone. */
  settled: number;
  /** No program with more blocks can win either, since the locked starters fail whatever is added. */
  isExhausted = false;
  private layer = 0;
  /** Those that are final, and this layer's, which may yet be bettered. */
  private readonly sources: Beginning[] = [];
  private readonly fresh = new Map<string | number, Beginning>();
  /** The cycles to beat at each pose: by stage and pose while starters are left, then by pose. */
  private readonly staged = new Map<string | number, number>();
  private readonly arrival: Float64Array;
  private readonly fewest: Uint8Array;
  private snapshot: Pick<Bounds, 'arrival' | 'fewest'> | undefined;
  private couldGrow = false;
  private readonly rounds = this.allRounds();
  private jobs: Job[] = [];

  constructor(
    private readonly setup: Setup,
    private readonly wins: Wins,
    private readonly plan: Plan,
  ) {
    const { board } = setup.problem;
    this.settled = setup.baseActions - 1;
    this.arrival = new Float64Array(board.readings.length).fill(Infinity);
    this.fewest = new Uint8Array(board.readings.length).fill(UNREACHED);
    for (const stage of setup.stages) this.keep({ pose: board.start, stage, blocks: 0, cycles: 0 });
  }

  /** Settles one more count of blocks. False if it cannot, or not within `limit`; it may then be called again. */
  async advance(budget: Budget, limit: number): Promise<boolean> {
    const { settled } = this;
    const merger = { bounds: () => this.bounds(), merge: (result: UnitResult) => this.merge(result) };
    while (this.settled === settled) {
      if (this.isExhausted || settled >= MOST.actions || this.isFull()) return false;
      this.jobs = await dispatch(this.setup.problem, this.jobs, merger, budget, limit);
      if (this.jobs.length > 0 || this.isFull()) return false;
      this.jobs = this.rounds.next().value;
    }
    return true;
  }

  private isFull(): boolean {
    return this.sources.length + this.fresh.size > MOST_BEGINNINGS;
  }

  /** The jobs of each round. A round is drawn up when the one before it is done. */
  private *allRounds(): Generator<Job[], never, void> {
    const { allowed } = this.setup.problem;
    const hasFor = allowed.includes('for');
    // A `for` that wins would win sooner as a while, so where there is one, the fors wait until the next layer needs them.
    const finishing = allowed.includes('while') ? WHILES : hasFor ? FORS : 0;
    for (; ; this.layer++) {
      const known = this.sources.length;
      this.couldGrow = false;
      yield this.jobsFrom(0, (stage, budget) =>
        startersLeft(stage) > 0 ? ANY : budget === 1 ? STEPS : finishing,
      );
      // A statement of starters alone stays in this layer, and leaves fewer of them.
      for (let left = this.mostStartersLeft(); left > 0; left = this.mostStartersLeft())
        yield this.jobsFrom(this.close(left), () => ANY);
      this.settled++;
      this.isExhausted =
        this.layer > 0 &&
        !this.couldGrow &&
        this.fresh.size === 0 &&
        this.sources.length === known &&
        this.sources.every(({ stage }) => stage.pinned.length > 0);
      yield [];
      if (hasFor && finishing === WHILES)
        yield this.jobsFrom(0, (stage, budget) => (startersLeft(stage) === 0 && budget > 1 ? FORS : 0));
      this.close(0);
    }
  }

  private mostStartersLeft(): number {
    return [...this.fresh.values()].reduce((most, { stage }) => Math.max(most, startersLeft(stage)), 0);
  }

  /** Makes sources of this layer's beginnings that have so many starters left. Returns the index of the first. */
  private close(left: number): number {
    const { tradesOff, sketch } = this.plan;
    const { distance } = this.setup.problem;
    const first = this.sources.length;
    const closing: Beginning[] = [];
    for (const [key, beginning] of this.fresh) {
      if (startersLeft(beginning.stage) !== left) continue;
      this.fresh.delete(key);
      closing.push(beginning);
      if (tradesOff) continue;
      this.setBound(key, 0);
      if (typeof key === 'number') this.fewest[key] = this.layer;
    }
    const rank = ({ pose, cycles }: Beginning): number =>
      tradesOff ? cycles + 4 * distance[pose]! : distance[pose]!;
    const kept = sketch ? closing.sort((a, b) => rank(a) - rank(b)).slice(0, sketch.beam) : closing;
    for (const beginning of kept) this.sources.push(beginning);
    return first;
  }

  /** Small statements first: they are soon done, and a win among them bounds the rest. */
  private jobsFrom(first: number, kindsFor: (stage: Stage, budget: number) => number): Job[] {
    const jobs: Job[] = [];
    const winBound = this.winBound();
    for (let source = this.sources.length - 1; source >= first; source--) {
      const { pose, stage, blocks, cycles } = this.sources[source]!;
      const budget = this.layer - blocks;
      if (budget > (this.plan.sketch?.largest ?? Infinity)) break;
      const kinds = kindsFor(stage, budget);
      if (kinds !== 0 && cycles + this.setup.problem.distance[pose]! < winBound)
        jobs.push({ source, pose, stage, blocks, cycles, budget, kinds, resume: [] });
    }
    return jobs;
  }

  private winBound(): number {
    const cycles = this.wins.within(this.setup.baseActions + this.layer)?.cycles;
    return cycles ?? (this.plan.tradesOff ? MOST.cycles + 1 : Infinity);
  }

  private bounds(): Bounds {
    this.snapshot ??= { arrival: this.arrival.slice(), fewest: this.fewest.slice() };
    return { ...this.snapshot, win: this.winBound() };
  }

  private setBound(key: string | number, cycles: number): void {
    if (typeof key === 'string') this.staged.set(key, cycles);
    else this.arrival[key] = cycles;
    this.snapshot = undefined;
  }

  private merge({ arrivals, couldGrow }: UnitResult): void {
    this.couldGrow ||= couldGrow;
    for (const arrival of arrivals) this.arrive(arrival);
  }

  private arrive({ source, pose, stage, cycles, block, spare }: Arrival): void {
    const beginning = {
      pose,
      stage,
      cycles,
      blocks: this.layer,
      last: { block, spare, after: this.sources[source]! },
    };
    const isDone = stage.pinned.length === 0 && (stage.loose.length === 0 || stage.hasSpare);
    if (isDone && this.setup.problem.distance[pose] === 0) this.finish(beginning);
    else if (!this.isFull()) this.keep(beginning);
  }

  private keep(beginning: Beginning): void {
    const { pose, stage, cycles } = beginning;
    const owing = stageKey(stage);
    const key = owing ? `${pose} ${owing}` : pose;
    if (cycles >= (owing ? (this.staged.get(key) ?? Infinity) : this.arrival[pose]!)) return;
    this.setBound(key, cycles);
    this.fresh.set(key, beginning);
  }

  private finish(end: Beginning): void {
    const statements: Statement[] = [];
    for (let { last } = end; last; last = last.after.last) statements.unshift(last);
    const index = statements.findIndex(({ spare }) => spare);
    const spare: JsonPath = [index, ...(statements[index]?.spare ?? [])];
    const unused = end.stage.loose.map((piece) => this.setup.problem.pieces[piece]!);
    const solution = tuckAway(
      statements.map(({ block }): Block => block),
      unused,
      spare,
    );
    this.wins.add({ actions: countActions(solution), cycles: end.cycles, solution });
  }
}
