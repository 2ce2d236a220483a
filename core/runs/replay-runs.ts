import type { Task, TaskRunner } from '../jobs/task-runner';
import { kindOf } from '../kinds/kind-of';
import type { HeatName } from '../level/difficulty';
import type { Level } from '../level/level';
import type { Attempt, RunResults } from '../level/runs';

const RUNS_IN_TASK = 250;

export const replayRunsTask: Task<{ level: Level; attempts: Attempt[] }, RunResults> = {
  name: 'replay-runs',
  run: ({ level, attempts }) => kindOf(level).runs!.replayAll(level, attempts),
};

/**
 * A result for each attempt, in order, and their heat on top of `heatSoFar`.
 * The level must be playable, and of a kind that has `runs`.
 */
export async function replayRuns(
  level: Level,
  runs: readonly Attempt[],
  runner: TaskRunner,
  heatSoFar?: RunResults['heat'],
): Promise<RunResults> {
  const batches = Array.from({ length: Math.ceil(runs.length / RUNS_IN_TASK) }, (_, batch) => {
    const some = runs.slice(batch * RUNS_IN_TASK, (batch + 1) * RUNS_IN_TASK);
    return runner.run(replayRunsTask, {
      level,
      attempts: some.map(({ solution, seed, quit }) => ({ solution, seed, quit })),
    });
  });
  const done = await Promise.all(batches);
  const [heat, ...others] = [...done.map((each) => each.heat), heatSoFar];
  for (const more of others)
    for (const [name, totals] of Object.entries(heat ?? {}))
      for (const [cell, total] of more?.[name as HeatName].entries() ?? []) totals[cell]! += total;
  return { results: done.flatMap(({ results }) => results), heat };
}
