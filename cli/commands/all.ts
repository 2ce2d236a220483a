import type { Command } from 'commander';
import { checkCommand } from './check';
import { exportCommand } from './export';
import { importCommand } from './import';
import { openCommand } from './open';
import { playtestCommand } from './playtest';
import { runCommand } from './run';
import { solveCommand } from './solve';
import { tuneCommand } from './tune';

/** Each adds one command to the program. */
export const COMMANDS: ((program: Command) => void)[] = [
  // In the order of `parlour --help`.
  openCommand,
  checkCommand,
  runCommand,
  solveCommand,
  playtestCommand,
  tuneCommand,
  exportCommand,
  importCommand,
];
