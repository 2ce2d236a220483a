// The options and the last words that export and import share.
import { join } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { counted } from '../core/level/map-checks';
import { EXIT } from './exit';
import { print, printJson, remark } from './print';

/** An unset shell variable must not come to mean the current folder. */
export function outOption(flags: string, description: string): Option {
  return new Option(flags, description).makeOptionMandatory().argParser((path) => {
    if (path === '') throw new InvalidArgumentError('It must not be empty.');
    return path;
  });
}

export function forceOption(): Option {
  return new Option('--force', 'overwrite files that hold something else');
}

export function overwriteRefusal(folder: string, inTheWay: readonly string[]): string[] {
  return inTheWay.map((path) => `${join(folder, path)} holds something else; --force overwrites it`);
}

export function writeNothing(errors: readonly string[], json?: boolean): void {
  remark([...errors.map((message) => `error: ${message}.`), 'Nothing was written.']);
  if (json) printJson({ files: [] });
  process.exitCode = EXIT.levelErrors;
}

export function reportWritten(folder: string, written: readonly { path: string }[], json?: boolean): void {
  const files = written.map(({ path }) => join(folder, path));
  if (json) printJson({ files });
  else print([...files, `${counted(files.length, 'file')} written.`]);
}
