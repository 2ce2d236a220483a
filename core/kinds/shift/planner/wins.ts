import type { Counts } from '../../../level/solution';
import type { Run } from '../engine/run';
import { NEVER } from '../engine/time';
import { compareCounts } from '../replay';

export interface FoundWin {
  inputs: Uint8Array;
  counts: Counts;
}

/** What a run has cost: its counts at the goal or, until that is met, `NEVER` cycles and the actions so far. */
export function costOf(run: Run): Counts {
  return { cycles: run.goalAt, actions: run.goalAt === NEVER ? run.actions : run.goalActions };
}

export function canBeat(run: Run, best: Counts | undefined): boolean {
  if (!best) return true;
  return run.goalAt === NEVER ? run.cycle < best.cycles : compareCounts(costOf(run), best) < 0;
}
