// How export and import report what they wrote, or why they wrote nothing.
import { join } from 'node:path';
import { counted } from '../core/wording';
import { EXIT } from './exit';
import { print, printJson, remark } from './print';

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
