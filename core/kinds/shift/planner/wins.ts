import type { Counts } from '../../../level/solution';
import type { Run } from '../engine/run';
import { NEVER } from '../engine/time';
import { compareCounts } from '../replay';

/** What a search is for: the least counts, or the most tips. */
export type Aim = 'par' | 'tips';

/** What wins are compared by. `coins` are those at the end of the shift. */
export interface Result {
  counts: Counts;
  coins: number;
}

/** `inputs` has one for each cycle, and begins with the move that starts the clock. */
export interface FoundWin extends Result {
  inputs: Uint8Array;
}

/** What a run has cost: its counts at the goal or, until that is met, `NEVER` cycles and the actions so far. */
export function costOf(run: Run): Counts {
  return { cycles: run.goalAt, actions: run.goalAt === NEVER ? run.actions : run.goalActions };
}

export function winOf(run: Run, inputs: ArrayLike<number>): FoundWin {
  return { counts: costOf(run), coins: run.coins, inputs: Uint8Array.from(inputs) };
}

export function isBetter(aim: Aim, win: Result, best: Result | undefined): boolean {
  if (!best) return true;
  return ((aim === 'tips' && best.coins - win.coins) || compareCounts(win.counts, best.counts)) < 0;
}

export function canBeat(run: Run, best: Counts | undefined): boolean {
  if (!best) return true;
  return run.goalAt === NEVER ? run.cycle < best.cycles : compareCounts(costOf(run), best) < 0;
}
