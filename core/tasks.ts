import { evidenceTask } from './difficulty/calibration/calibrate';
import { skillTask } from './difficulty/calibration/skill-runs';
import { routeTask } from './edit/reach';
import { KINDS } from './kinds';
import { replayRunsTask } from './runs/replay-runs';
import { readRunsTask } from './runs/stored-runs';

const TASKS = new Map(
  [
    ...KINDS.flatMap(({ tasks = [] }) => tasks),
    routeTask,
    readRunsTask,
    replayRunsTask,
    evidenceTask,
    skillTask,
  ].map((task) => [task.name, task]),
);

/** What a worker does with each message, in the studio and on the command line alike. */
export function runTask(name: string, input: unknown): unknown {
  const task = TASKS.get(name);
  if (!task) throw new Error(`There is no task named ${name}.`);
  return task.run(input as never);
}
