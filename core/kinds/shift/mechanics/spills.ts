import type { Run } from '../engine/run';

/** The percent of speed lost on a step into a cell. Of several slow zones, the strongest counts. */
export function slownessAt(run: Run, cell: number): number {
  const { floor, chaos } = run.hall;
  const placed = floor.slow[cell]!;
  for (let index = 0; index < run.mishaps.length; index++) {
    const { cells } = run.mishaps[index]!;
    for (let wet = 0; wet < cells.length; wet++)
      if (cells[wet] === cell) return Math.max(placed, chaos.slowPercent);
  }
  return placed;
}

export function slowed(time: number, percentLost: number): number {
  return percentLost === 0 ? time : Math.ceil((time * 100) / (100 - percentLost));
}
