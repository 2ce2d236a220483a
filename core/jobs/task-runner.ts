/** A small piece of work that can be sent to a worker: its input and output survive a structured clone. */
export interface Task<Input, Output> {
  /** Workers find the task by this name in core/tasks.ts. */
  name: string;
  run: (input: Input) => Output;
}

/** Thrown by `TaskRunner.run` once the work has been cancelled or its time is up. */
export class Stopped extends Error {}

/**
 * Runs the tasks of one job. The caller may be the UI thread, so all heavy work goes through `run`.
 * Results must never depend on `size` or on the order in which tasks finish.
 */
export interface TaskRunner {
  /** How many tasks run at once. More may be given; they wait their turn. */
  size: number;
  run: <Input, Output>(task: Task<Input, Output>, input: Input) => Promise<Output>;
}

/** Runs each task on the caller's own thread. */
export const inlineRunner: TaskRunner = {
  size: 1,
  run: (task, input) => Promise.resolve().then(() => task.run(input)),
};
