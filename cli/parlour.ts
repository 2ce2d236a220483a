#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../package.json';
import { causeOf } from '../workspace/failure';
import { checkCommand } from './commands/check';
import { exportCommand } from './commands/export';
import { generateCommand } from './commands/generate';
import { importCommand } from './commands/import';
import { openCommand } from './commands/open';
import { playtestCommand } from './commands/playtest';
import { repairCommand } from './commands/repair';
import { runCommand } from './commands/run';
import { runsCommand } from './commands/runs';
import { solveCommand } from './commands/solve';
import { tuneCommand } from './commands/tune';
import { EXIT, WrongCall } from './exit';
import { remark, survivePrintErrors } from './print';

const program = new Command('parlour')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see how it is called.')
  .exitOverride();
// In the order of `parlour --help`.
openCommand(program);
checkCommand(program);
runCommand(program);
solveCommand(program);
repairCommand(program);
generateCommand(program);
playtestCommand(program);
runsCommand(program);
tuneCommand(program);
exportCommand(program);
importCommand(program);

survivePrintErrors();
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.wrongCall;
    return;
  }
  remark(`error: ${causeOf(error)}`);
  process.exitCode = error instanceof WrongCall ? EXIT.wrongCall : EXIT.levelErrors;
});
