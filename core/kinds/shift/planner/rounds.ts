// Rounds of beam searches. What a round tries depends only on its number and on the rounds before it, and results are
// merged in order, so any runner gives the same answer.
import type { Shift } from '../../../level/level';
import type { TaskRunner } from '../../../jobs/task-runner';
import { type BeamInput, type BeamOutput, beamTask } from './beam';
import { type Focus, styleOf } from './styles';
import { type Aim, type FoundWin, isBetter } from './wins';

/** The usual budget, and the most for one task, in the units of `Travel.work`. */
const BUDGET = 55_000_000;
const TASK_WORK = 4_000_000;
/** A wide beam takes long to hand from task to task, so its tasks are longer by this much for each run. */
const HANDOVER_WORK = 25_000;
/** A search's cost is only estimated, so the rounds are cut short only once they have used this many budgets. */
const OVERRUN = 1.15;
/** While no win is known, the search goes on for this many budgets. */
const PERSISTENCE = 2;
/** A busy hall gets so many budgets. One that would pay for a beam of fewer runs than this is too large to gain by them. */
const BUSY_BUDGETS = 4;
const BUSY_WIDTH = 60;
/** Par's cycles as a multiple of the lower bound: above the first a hall is busy, and up to the second only actions can be saved. */
const BUSY_GAP = 1.1;
const SETTLED_GAP = 1.01;
/** The widest beam within the budget, and beyond it. The first keeps a small level from using all of the budget. */
const WIDEST = [400, 2000] as const;

/** One search of a round: its share of the budget, the share of the best win that it keeps, and its style. */
type Plan = readonly [work: number, kept: number, focus: Focus, style: number];

/** The first round is as narrow as can be, so that even a long shift in a large hall is played to its end. */
const FIRST_ROUND: readonly Plan[] = [
  [0, 0, 'cycles', 0],
  [0, 0, 'actions', 0],
];
const FIRST_WIDTHS = [1, 3];
/** One wide search does better than many narrow ones. The round before it finds out how wide it can afford to be. */
const WIDE_ROUND: readonly Plan[] = [
  [0.38, 0, 'cycles', 0],
  [0.24, 0, 'actions', 0],
];
const WIDE_ROUND_FOR_ACTIONS: readonly Plan[] = [[0.85, 0, 'actions', 0]];
const USUAL_ROUNDS: readonly (readonly Plan[])[] = [
  [
    [0.03, 0, 'cycles', 0],
    [0.03, 0, 'actions', 0],
  ],
  WIDE_ROUND,
  [
    [0.1, 0.55, 'cycles', 2],
    [0.18, 0, 'actions', 1],
  ],
  [
    [0.05, 0, 'details', 0],
    [0.05, 0, 'details', 2],
  ],
];
/** A busy hall gets all of these. */
const LATER_ROUNDS: readonly (readonly Plan[])[] = [
  ...USUAL_ROUNDS,
  [
    [1.1, 0, 'both', 0],
    [0.5, 0, 'cycles', 5],
  ],
  [
    [0.25, 0.4, 'both', 1],
    [0.15, 0.7, 'cycles', 4],
  ],
  [
    [0.4, 0, 'actions', 0],
    [0.1, 0, 'details', 0],
  ],
];

/**
 * One search, as a chain of short tasks, which is given up once it has done `allowance` of work. `total` is kept up to
 * date, so that a win is not lost if the runner stops.
 */
async function searchOnce(
  runner: TaskRunner,
  input: BeamInput,
  allowance: number,
  total: BeamOutput,
): Promise<void> {
  do {
    const best = total.win ?? input.toBeat;
    const toBeat = best && { counts: best.counts, coins: best.coins };
    const output = await runner.run(beamTask, { ...input, toBeat, fronts: total.fronts });
    total.work += output.work + TASK_WORK / 100;
    total.win = output.win ?? total.win;
    total.fronts = output.fronts;
  } while (total.fronts && total.work < allowance);
}

export class Rounds {
  best: FoundWin | undefined = undefined;
  /** How many rounds have been played. */
  count = 0;
  /** No win takes fewer cycles. */
  bound = 0;
  private work = 0;
  /** The work of a whole search for each run of its width, as last measured. */
  private workPerRun = 0;

  constructor(
    private readonly level: Shift,
    private readonly aim: Aim,
    private readonly runner: TaskRunner,
  ) {}

  /** The share of the default search that is done. It ends with its last round, or sooner in a large hall. */
  get spent(): number {
    const isBusy = this.gap > BUSY_GAP && BUSY_WIDTH * this.workPerRun < BUDGET;
    const [rounds, budgets] = isBusy ? [LATER_ROUNDS, BUSY_BUDGETS] : [USUAL_ROUNDS, 1];
    const share = Math.max(this.count / (1 + rounds.length), this.work / (OVERRUN * budgets * BUDGET));
    return Math.min(1, share / (this.best ? 1 : PERSISTENCE));
  }

  /** Par's cycles as a multiple of the bound. NaN without a par. */
  private get gap(): number {
    return this.aim === 'par' && this.best ? this.best.counts.cycles / this.bound : NaN;
  }

  consider(win: FoundWin | undefined): void {
    if (win && isBetter(this.aim, win, this.best)) this.best = win;
  }

  /** After the last of `LATER_ROUNDS` they come again, on each pass with more work and in other styles. */
  async playNext(): Promise<void> {
    const round = this.count++;
    const pass = Math.max(0, Math.floor((round - 1) / LATER_ROUNDS.length));
    const next = round === 0 ? FIRST_ROUND : LATER_ROUNDS[(round - 1) % LATER_ROUNDS.length]!;
    const plans = next === WIDE_ROUND && this.gap <= SETTLED_GAP ? WIDE_ROUND_FOR_ACTIONS : next;
    const searches = plans.map((plan, index) => {
      const work = plan[0] * BUDGET * (this.best ? 1 + pass * pass : 1);
      const input = this.inputFor(plan, work, pass, round === 0 ? FIRST_WIDTHS[index] : undefined);
      const total: BeamOutput = { work: 0 };
      return { input, total, done: searchOnce(this.runner, input, Math.max(BUDGET, 3 * work), total) };
    });
    try {
      await Promise.all(searches.map(({ done }) => done));
    } finally {
      for (const { input, total } of searches) {
        this.work += total.work;
        if (input.keptCycles === 0) this.workPerRun = total.work / input.width;
        this.consider(total.win);
      }
    }
  }

  private inputFor(
    [, keptShare, focus, style]: Plan,
    work: number,
    pass: number,
    fixedWidth?: number,
  ): BeamInput {
    const { level, best } = this;
    // A search for par is the better at finding a first win.
    const aim = best ? this.aim : 'par';
    const kept = best ? keptShare : 0;
    const affordable = work / this.workPerRun / (1 - kept);
    const width = fixedWidth ?? Math.ceil(Math.min(WIDEST[pass === 0 ? 0 : 1], affordable));
    // All searches for tips have one focus, so they differ in their styles.
    const twist = aim === 'tips' && focus !== 'cycles' ? 3 * this.count : 0;
    return {
      level,
      aim,
      width,
      style: styleOf(aim === 'tips' ? aim : focus, style + twist + 100 * pass),
      guide: best?.inputs,
      keptCycles: kept * ((aim === 'par' ? best?.counts.cycles : best?.inputs.length) ?? 0),
      toBeat: best,
      mostWork: TASK_WORK + HANDOVER_WORK * width,
    };
  }
}
