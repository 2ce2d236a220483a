import type { Task } from '../../jobs/task-runner';
import { writeStatements } from './search/writer';

export const puzzleTasks: readonly Task<never, unknown>[] = [writeStatements];
