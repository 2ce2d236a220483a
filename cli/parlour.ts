#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../package.json';
import { causeOf } from '../workspace/failure';
import { EXIT, WrongCall } from './exit';
import { remark, survivePrintErrors } from './print';

/** In the order of `parlour --help`. */
const COMMANDS: Readonly<Record<string, () => Promise<(program: Command) => void>>> = {
  open: async () => (await import('./commands/open')).openCommand,
  check: async () => (await import('./commands/check')).checkCommand,
  run: async () => (await import('./commands/run')).runCommand,
  solve: async () => (await import('./commands/solve')).solveCommand,
  set: async () => (await import('./commands/set')).setCommand,
  repair: async () => (await import('./commands/repair')).repairCommand,
  generate: async () => (await import('./commands/generate')).generateCommand,
  playtest: async () => (await import('./commands/playtest')).playtestCommand,
  runs: async () => (await import('./commands/runs')).runsCommand,
  tune: async () => (await import('./commands/tune')).tuneCommand,
  export: async () => (await import('./commands/export')).exportCommand,
  import: async () => (await import('./commands/import')).importCommand,
};

const program = new Command('parlour')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see how it is called.')
  .exitOverride();
// Only the command that is asked for is loaded. The help, and the guess at a misspelt name, need them all.
const [, , asked = ''] = process.argv;
for (const [name, load] of Object.entries(COMMANDS))
  if (name === asked || !Object.hasOwn(COMMANDS, asked)) (await load())(program);

survivePrintErrors();
await program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.wrongCall;
    return;
  }
  remark(`error: ${causeOf(error)}`);
  process.exitCode = error instanceof WrongCall ? EXIT.wrongCall : EXIT.levelErrors;
});
