import { inlineRunner, Stopped } from '../../../../core/jobs/task-runner';
import { runTask } from '../../../../core/tasks';

/** A runner that copies what it is sent and returns, as workers do, and finishes its tasks out of order. */
export function shuffledRunner(size) {
  let count = 0;
  return {
    size,
    async run({ name }, input) {
      const copy = structuredClone(input);
      await new Promise((resolve) => setTimeout(resolve, (count++ * 7) % 5));
      return structuredClone(runTask(name, copy));
    },
  };
}

/** Stops after some tasks, as a designer who cancels does. */
export function stoppingRunner(tasks) {
  let left = tasks;
  return {
    size: 1,
    run: (task, input) => (left-- > 0 ? inlineRunner.run(task, input) : Promise.reject(new Stopped())),
  };
}
