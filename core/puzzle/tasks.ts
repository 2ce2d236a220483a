import type { Task } from '../work/crew';
import { writeStatements } from './search/writer';

export const puzzleTasks: readonly Task<never, unknown>[] = [writeStatements];
