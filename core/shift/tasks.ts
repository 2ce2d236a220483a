import type { Task } from '../work/crew';

export const shiftTasks: readonly Task<never, unknown>[] = [];
