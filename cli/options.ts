// The options that several commands share.
import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option } from 'commander';

const MOST_JOBS = 256;
const MOST_SECONDS = 7 * 24 * 3600;

/** Each worker has its own memory, so more than this are started only when asked for. */
const DEFAULT_JOBS = Math.min(availableParallelism(), 8);

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function seconds(text: string): number {
  const value = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (value > 0 && value <= MOST_SECONDS) return value;
  throw new InvalidArgumentError(
    `It must be a number of seconds above 0 and up to ${MOST_SECONDS}, such as 30 or 0.5.`,
  );
}

export const JSON_OPTION = new Option('--json', 'print only JSON on standard output');
export const FORCE_OPTION = new Option('--force', 'overwrite files that hold something else');
export const JOBS_OPTION = new Option('--jobs <n>', 'how many cores to use')
  .argParser(wholeNumber(1, MOST_JOBS))
  .default(DEFAULT_JOBS);

export function seedOption(description: string): Option {
  return new Option('--seed <n>', description).argParser(wholeNumber(0, 2 ** 32 - 1));
}

/** An unset shell variable must not come to mean the current folder. */
export function outOption(flags: string, description: string): Option {
  return new Option(flags, description).makeOptionMandatory().argParser((path) => {
    if (path === '') throw new InvalidArgumentError('It must not be empty.');
    return path;
  });
}
