import type { Command } from 'commander';
import { openCommand } from './open';

/** Each adds one command to the program. `parlour --help` lists them in this order. */
export const COMMANDS: ((program: Command) => void)[] = [openCommand];
