import { readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { OutputFile } from '../core/host/host';
import { assertWritable, discard, writeTemporary } from './atomic';
import { tryTo } from './failure';
import { fileInside, realPath } from './paths';

function stateOf(file: string, bytes: Buffer): 'absent' | 'same' | 'other' {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return 'absent';
  return stats.isFile() && stats.size === bytes.length && readFileSync(file).equals(bytes) ? 'same' : 'other';
}

/** As `HostCalls.writeOutput`, below the absolute path `folder`, which is made if need be, and never outside it. */
export function writeOutput(
  folder: string,
  files: readonly OutputFile[],
  overwrite: boolean,
): { inTheWay: string[] } {
  const root = tryTo(`write into ${folder}`, () => realPath(folder));
  const writing = <Result>(path: string, step: () => Result): Result =>
    tryTo(`write ${join(folder, path)}`, step);
  const outputs = files.map(({ path, content, encoding }) =>
    tryTo(`write ${path} into ${folder}`, () => {
      const file = fileInside(root, path);
      const bytes = Buffer.from(content, encoding);
      return { path, file, bytes, state: stateOf(file, bytes) };
    }),
  );
  const inTheWay = outputs.filter(({ state }) => state === 'other').map(({ path }) => path);
  if (inTheWay.length > 0 && !overwrite) return { inTheWay };
  const ready: { path: string; file: string; temporary: string }[] = [];
  try {
    for (const { path, file, bytes, state } of outputs) {
      if (state === 'same') continue;
      writing(path, () => assertWritable(file));
      ready.push({ path, file, temporary: writing(path, () => writeTemporary(file, bytes)) });
    }
    for (const { path, file, temporary } of ready) writing(path, () => renameSync(temporary, file));
  } finally {
    for (const { temporary } of ready) discard(temporary);
  }
  return { inTheWay: [] };
}
