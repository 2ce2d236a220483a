// How export and import report what they wrote, or why they wrote nothing.
import { join } from 'node:path';
import { counted } from '../core/wording';
import { EXIT, WrongCall } from './exit';
import { print, printJson, remark } from './print';

export function overwriteRefusal(folder: string, inTheWay: readonly string[]): string[] {
  return inTheWay.map((path) => `${join(folder, path)} holds something else; --force overwrites it`);
}

export function writeNothing(errors: readonly string[], json?: boolean): void {
  remark([...errors.map((message) => `error: ${message}.`), 'Nothing was written.']);
  if (json) printJson({ files: [] });
  process.exitCode = EXIT.levelErrors;
}

/** Gives a command's action the same `--json` result when it fails by throwing as when it refuses. */
export function writing<Paths, Options extends { json?: boolean }>(
  action: (paths: Paths, options: Options) => unknown,
) {
  return async (paths: Paths, options: Options): Promise<void> => {
    try {
      await action(paths, options);
    } catch (error) {
      if (options.json && !(error instanceof WrongCall)) printJson({ files: [] });
      throw error;
    }
  };
}

/** `more` are further keys of the JSON. */
export function reportWritten(
  folder: string,
  written: readonly { path: string }[],
  json?: boolean,
  more?: object,
): void {
  const files = written.map(({ path }) => join(folder, path));
  if (json) printJson({ files, ...more });
  else print([...files, `${counted(files.length, 'file')} written.`]);
}
