import type { Task } from '../work/crew';

export const puzzleTasks: readonly Task<never, unknown>[] = [];
