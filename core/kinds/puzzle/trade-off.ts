// What further blocks buy: for each count from par upward, the program with the fewest cycles.
import type { Program, Puzzle } from '../../level/level';
import type { TaskRunner } from '../../jobs/task-runner';
import type { SearchResult } from '../../level/solution';
import { MOST } from './program';
import type { Budget } from './search/dispatch';
import { Layers } from './search/layers';
import { setUp } from './search/setup';
import type { PuzzleWin } from './search/wins';
import { DEFAULT_WORK, solve } from './solve';

export interface TradeOffRow {
  /** The most blocks allowed, the start included. Rows rise by one. */
  blocks: number;
  /** The cheapest program found. Where one more block buys nothing, it is the row before's, and has fewer blocks. */
  win: PuzzleWin;
  /** Whether every program with at most `blocks` blocks has been ruled out from being cheaper. */
  proven: boolean;
}

interface Options {
  runner: TaskRunner;
  /** Go on past the default budget of work, until every row is proven or the search is stopped. */
  unlimited?: boolean;
  /** Called with all the rows so far, and the share of the budget spent: what to show if the runner stops. */
  onRows?: (rows: TradeOffRow[], spent: number) => void;
}

/** Beam searches for the rows that the exact one will not reach. Each may run until that share of the budget is spent. */
const BEAMS = [
  { largest: 2, width: 20, until: 0.2 },
  { largest: 5, width: 12, until: 0.3 },
] as const;

/**
 * The rows run from par to the count that gives the fewest cycles found; none if no win is found.
 * Rejects with `Stopped` if the runner does. `work` replaces the default budget.
 */
export async function tradeOff(level: Puzzle, search: Options, work = DEFAULT_WORK): Promise<TradeOffRow[]> {
  const start = setUp(level);
  if (!start) return [];
  const { setup, wins } = start;
  const { runner, unlimited, onRows } = search;
  const steps = setup.space.distance[setup.space.board.start]!;
  let settled = 0;

  const rows = (): TradeOffRow[] => {
    const first = wins.par?.actions ?? 1;
    const last = wins.within(MOST.actions)?.actions ?? 0;
    return Array.from({ length: last - first + 1 }, (_, index) => {
      const blocks = first + index;
      const win = wins.within(blocks)!;
      return { blocks, win, proven: blocks <= settled || win.cycles === steps };
    });
  };

  // Par and the rows after it have half of the progress each.
  const onProgress = ({ win }: SearchResult<Program>, spent: number): void => {
    if (win) wins.add(win);
    onRows?.(rows(), spent / 2);
  };
  const par = await solve(level, { runner, unlimited, onProgress }, { work });
  if (par.status === 'proven') settled = par.win!.actions;
  onProgress(par, 1);
  if (par.status === 'unsolvable') return [];

  const onWork = (): void => onRows?.(rows(), Math.min(1, 0.5 + budget.spent / work / 2));
  const budget: Budget = { runner, spent: 0, onWork };
  // A new block that never runs only fills a starter's loop, so past this count none can save a cycle.
  const canImprove = ({ settled: blocks }: Layers): boolean => {
    const cycles = wins.within(blocks)?.cycles ?? Infinity;
    return cycles > steps && blocks < cycles + 2 * setup.baseActions;
  };
  for (const { until, ...beam } of BEAMS) {
    const layers = new Layers(setup, wins, { keepsFaster: true, beam });
    while (canImprove(layers) && (await layers.advance(budget, until * work)));
  }
  const exact = new Layers(setup, wins, { keepsFaster: true });
  while (canImprove(exact) && (await exact.advance(budget, unlimited ? Infinity : work))) {
    settled = Math.max(settled, exact.settled);
  }
  onRows?.(rows(), 1);
  return rows();
}
