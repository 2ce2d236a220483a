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
