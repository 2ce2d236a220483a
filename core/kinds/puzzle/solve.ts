// Par: the fewest blocks, then the fewest cycles. docs/method/puzzle-search.md gives the method.
import { inlineRunner } from '../../jobs/task-runner';
import type { Program, Puzzle } from '../../level/level';
import type { Counts, Search, SearchResult } from '../../level/solution';
import { comparePar, MOST } from './program';
import { withStarters } from './search/add-starters';
import type { Ban } from './search/bans';
import type { Budget } from './search/dispatch';
import { Layers, type Plan } from './search/layers';
import { addWinners, type Setup, setUp } from './search/setup';
import { NONE_PENDING } from './search/messages';
import { Wins } from './search/wins';

/** The default budget, in loop passes. */
export const DEFAULT_WORK = 85_000_000;

/** Most levels are proven within this work, or a quarter of a small budget. For the others, beam searches come next. */
const FIRST_TRY = 1_000_000;

/** The exact search has until this share of the budget is spent. If it fails, wider beams have the rest. */
const EXACT_UNTIL = 0.8;

/** Beam searches, named for what they find. Each may run until that share of the budget is spent. */
const FOLDED_LINES = [{ largest: 2, width: 10, until: 0.5 }];
const WALL_FOLLOWERS = [{ largest: 5, width: 1, until: 0.8 }];
const WIDE_BEAMS = [
  { largest: 5, width: 5, until: 1 },
  { largest: 6, width: 2, until: 1 },
];

export interface Solved extends SearchResult<Program> {
  /** The work that the search took. */
  work: number;
}

export interface Effort {
  /** Replaces the default budget. */
  work?: number;
  /** Ask only whether so many blocks can win: stop at the first win that small, or once there can be none. */
  enough?: number;
  /** Ask only whether these counts can be beaten: stop at the first win that does. */
  beats?: Counts;
  /** Search only the programs that do without this. */
  ban?: Ban;
}

const NO_ROUTE: Solved = {
  status: 'unsolvable',
  note: 'no moves and turns of the palette lead to the target',
  work: 0,
};

function noWinNote({ space, baseActions }: Setup): string {
  const line = space.distance[space.board.start]! + 1;
  if (line > MOST.actions)
    return `the straight line takes ${line} blocks, more than the ${MOST.actions} that a file can store, and no shorter program was found`;
  return `no win that a file can store was found${baseActions > 1 ? ' among the programs that the starters allow' : ''}`;
}

type Question = Pick<Effort, 'enough' | 'beats'>;

class ParSearch {
  /** No win has fewer blocks. */
  private lowerBound: number;
  private verdict: 'proven' | 'unsolvable' | undefined;
  private plan: Plan = { keepsFaster: false };
  private exact: Layers;

  constructor(
    private readonly setup: Setup,
    private readonly wins: Wins,
    private readonly budget: Budget,
    private readonly question: Question,
  ) {
    this.lowerBound = Math.max(2, setup.baseActions);
    this.exact = new Layers(setup, wins, this.plan);
    const { allowed, distance, board } = setup.space;
    if (allowed.includes('for') || allowed.includes('while')) return;
    // Without loops each step takes a block of its own.
    const steps = distance[board.start]!;
    this.raiseBound(steps + 1, steps);
  }

  result(): Solved {
    const win = this.wins.par;
    const { verdict, lowerBound } = this;
    const work = this.budget.spent;
    if (win) return { status: verdict ?? 'best-found', win, lowerBound, work };
    if (verdict)
      return { status: verdict, note: 'the locked starters fail, whatever is added to them', work };
    return { status: 'not-found', lowerBound, note: noWinNote(this.setup), work };
  }

  /** Records that no win has fewer blocks than `actions`, nor as few and fewer cycles than `cycles`. */
  raiseBound(actions: number, cycles = 0): void {
    const { par } = this.wins;
    this.lowerBound = Math.max(this.lowerBound, actions);
    if (par?.actions === actions && par.cycles === cycles) this.verdict = 'proven';
  }

  /** Goes on until the answer is known or the work spent reaches `limit`. Returns whether it is known. */
  async prove(limit: number): Promise<boolean> {
    while (!this.isAnswered() && (await this.exact.advance(this.budget, limit))) this.afterLayer();
    return this.isAnswered();
  }

  proveNow(limit: number): void {
    while (!this.isAnswered() && this.exact.advanceNow(this.budget, limit)) this.afterLayer();
  }

  private afterLayer(): void {
    const { setup, wins } = this;
    const { settled, isExhausted } = this.exact;
    const { par } = wins;
    if (par && par.actions <= settled) return this.raiseBound(par.actions, par.cycles);
    this.raiseBound(settled + 1);
    if (wins.sawTooManyCycles && !this.plan.keepsFaster) {
      // The shortest way to a pose may be too slow to store, so the longer and quicker ways count after all.
      this.plan = { keepsFaster: true };
      this.exact = new Layers(setup, wins, this.plan);
    } else if (isExhausted && !par && !this.plan.keepsFaster) this.verdict = 'unsolvable';
  }

  private isAnswered(): boolean {
    const { verdict, lowerBound } = this;
    const { enough, beats } = this.question;
    const { par } = this.wins;
    if (beats && par && comparePar(par, beats) < 0) return true;
    if (verdict || lowerBound > (enough ?? MOST.actions)) return true;
    return enough !== undefined && this.wins.within(enough) !== undefined;
  }

  /** Looks for a good win made of small statements. */
  async beamSearch(beams: typeof WIDE_BEAMS, work: number): Promise<void> {
    for (const { until, ...beam } of beams) {
      const layers = new Layers(this.setup, this.wins, { keepsFaster: false, beam });
      const limit = until * work;
      while (
        !this.isAnswered() &&
        layers.settled < (this.question.enough ?? this.wins.par?.actions ?? Infinity) &&
        (await layers.advance(this.budget, limit))
      );
    }
  }
}

/** The exact search alone, on this thread and without yielding, for checks that must answer at once. */
export function solveNow(
  level: Puzzle,
  work: number,
  { ban, ...question }: Omit<Effort, 'work'> = {},
): Solved {
  const start = setUp(level, ban);
  if (!start) return NO_ROUTE;
  const par = new ParSearch(
    start.setup,
    start.wins,
    { runner: inlineRunner, spent: 0, onWork() {} },
    question,
  );
  par.proveNow(work);
  return par.result();
}

export async function solve(level: Puzzle, search: Search<Program>, effort: Effort = {}): Promise<Solved> {
  const { work = DEFAULT_WORK, ban, ...question } = effort;
  const start = setUp(level, ban);
  if (!start) return NO_ROUTE;
  const { setup, wins } = start;
  const onWork = (): void => search.onProgress?.(par.result(), Math.min(1, budget.spent / work));
  const budget: Budget = { runner: search.runner, spent: 0, onWork };
  const par = new ParSearch(setup, wins, budget, question);
  onWork();
  if (await par.prove(Math.min(FIRST_TRY, work / 4))) return par.result();
  await par.beamSearch(FOLDED_LINES, work);
  if (setup.pending.loose.length > 0) {
    // Loose starters slow the search most, and the best program without starters often holds them anyway.
    const withoutStarters = { ...setup, pending: NONE_PENDING, baseActions: 1 };
    const free = new ParSearch(withoutStarters, new Wins(), budget, { enough: question.enough });
    await free.prove(0.7 * work);
    const { status, win, lowerBound = 0 } = free.result();
    if (win) addWinners(wins, level, setup.space, [win.solution, ...withStarters(setup.space, win.solution)]);
    par.raiseBound(lowerBound, status === 'proven' ? win?.cycles : 0);
  }
  // A narrow beam keeps one worker busy, so it waits while there is some win to show.
  if (wins.par && (await par.prove(work / 4))) return par.result();
  await par.beamSearch(WALL_FOLLOWERS, work);
  if (await par.prove(EXACT_UNTIL * work)) return par.result();
  await par.beamSearch(WIDE_BEAMS, work);
  await par.prove(search.unlimited ? Infinity : work);
  return par.result();
}
