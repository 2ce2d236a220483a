import type { Run } from '../engine/run';

/** The percent of speed lost on a step into a cell. Of several slow zones, the strongest counts. */
export function slownessAt(run: Run, cell: number): number {
  const { floor, chaos } = run.hall;
  const placed = floor.slow[cell]!;
  for (const { cells } of run.mishaps)
    for (const wet of cells) if (wet === cell) return Math.max(placed, chaos.slowPercent);
  return placed;
}

export function slowed(time: number, percentLost: number): number {
  return percentLost === 0 ? time : Math.ceil((time * 100) / (100 - percentLost));
}
