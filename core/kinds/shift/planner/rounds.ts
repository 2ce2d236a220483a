// Rounds of beam searches. What a round tries depends only on its number and on the rounds before it, and results are
// merged in order, so any runner gives the same answer.
import type { Shift } from '../../../level/level';
import type { TaskRunner } from '../../../jobs/task-runner';
import { type BeamInput, type BeamOutput, beamTask } from './beam';
import { type Focus, styleOf } from './styles';
import { type Aim, type FoundWin, isBetter } from './wins';

/** The default budget, and the most for one task, in the units of `Travel.work`. */
const BUDGET = 40_000_000;
const TASK_WORK = 8_000_000;
/** While no win is known, the search goes on for this many budgets. */
const PERSISTENCE = 2;
/** The widest beam within the budget, and beyond it. The first keeps a small level from using all of the budget. */
const WIDEST = [400, 3000] as const;

/** One search of a round: its share of the budget, the share of the best win that it keeps, and its style. */
type Plan = readonly [work: number, kept: number, focus: Focus, style: number];

/** The first round is as narrow as can be, so that even a long shift in a large hall is played to its end. */
const FIRST_ROUND: readonly Plan[] = [
  [0, 0, 'cycles', 0],
  [0, 0, 'actions', 0],
];
const FIRST_WIDTHS = [1, 3];
/** One wide search does better than many narrow ones. The round before it finds out how wide it can afford to be. */
const LATER_ROUNDS: readonly (readonly Plan[])[] = [
  [
    [0.04, 0, 'cycles', 0],
    [0.04, 0, 'actions', 0],
  ],
  [
    [0.36, 0, 'cycles', 0],
    [0.3, 0, 'actions', 0],
  ],
  [
    [0.1, 0.55, 'cycles', 2],
    [0.16, 0, 'actions', 2],
  ],
];

/** One search, as a chain of short tasks. It is given up once it has done `allowance` of work. */
async function searchOnce(runner: TaskRunner, input: BeamInput, allowance: number): Promise<BeamOutput> {
  const total: BeamOutput = { work: 0 };
  do {
    const best = total.win ?? input.toBeat;
    const toBeat = best && { counts: best.counts, coins: best.coins };
    const output = await runner.run(beamTask, { ...input, toBeat, fronts: total.fronts });
    total.work += output.work + TASK_WORK / 100;
    total.win = output.win ?? total.win;
    total.fronts = output.fronts;
  } while (total.fronts && total.work < allowance);
  return total;
}

export class Rounds {
  best: FoundWin | undefined = undefined;
  /** How many rounds have been played. */
  count = 0;
  private work = 0;
  /** The work of a whole search for each run of its width, as last measured. */
  private workPerRun = 0;

  constructor(
    private readonly level: Shift,
    private readonly aim: Aim,
    private readonly runner: TaskRunner,
  ) {}

  /** The share of the default budget that is spent. */
  get spent(): number {
    const byRounds = this.count / (1 + LATER_ROUNDS.length);
    return Math.min(1, Math.max(byRounds, this.work / BUDGET) / (this.best ? 1 : PERSISTENCE));
  }

  consider(win: FoundWin | undefined): void {
    if (win && isBetter(this.aim, win, this.best)) this.best = win;
  }

  /** After the last of `LATER_ROUNDS` they come again, each time with more work and other styles. */
  async playNext(): Promise<void> {
    const { level, aim, runner, best } = this;
    const round = this.count++;
    const pass = Math.max(0, Math.floor((round - 1) / LATER_ROUNDS.length));
    const plans =
      round === 0 ? FIRST_ROUND : LATER_ROUNDS[(round - 1) % LATER_ROUNDS.length]!;
    const searches = plans.map(([share, keptShare, focus, style], index) => {
      const work = share * BUDGET * (best ? 1 + pass * pass : 1);
      const kept = best ? keptShare : 0;
      const affordable = Math.min(WIDEST[pass === 0 ? 0 : 1], work / this.workPerRun / (1 - kept));
      const width = round === 0 ? FIRST_WIDTHS[index]! : Math.ceil(affordable);
      const input: BeamInput = {
        level,
        aim,
        width,
        style: styleOf(aim === 'tips' ? aim : focus, pass === 0 && aim === 'par' ? style : pass * 100 + 2 * round * index + style),
        guide: best?.inputs,
        keptCycles: kept * (aim === 'par' ? (best?.counts.cycles ?? 0) : (best?.inputs.length ?? 0)),
        toBeat: best,
        mostWork: TASK_WORK,
      };
      return { width, kept, output: searchOnce(runner, input, Math.max(BUDGET, 3 * work)) };
    });
    const outputs = await Promise.all(searches.map(({ output }) => output));
    for (const [index, { work, win }] of outputs.entries()) {
      const { width, kept } = searches[index]!;
      this.work += work;
      if (kept === 0) this.workPerRun = work / width;
      this.consider(win);
    }
  }
}
