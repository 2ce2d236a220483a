import type { Command } from 'commander';
import { checkCommand } from './check';
import { openCommand } from './open';
import { runCommand } from './run';
import { solveCommand } from './solve';

/** Each adds one command to the program. */
export const COMMANDS: ((program: Command) => void)[] = [
  // In the order of `parlour --help`.
  openCommand,
  checkCommand,
  runCommand,
  solveCommand,
];
