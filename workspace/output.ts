import { readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { OutputFile } from '../core/host/host';
import { assertWritable, discard, stage } from './atomic';
import { attempt } from './failure';
import { fileInside, realPath } from './paths';

function stateOf(file: string, bytes: Buffer): 'absent' | 'same' | 'other' {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return 'absent';
  return stats.isFile() && stats.size === bytes.length && readFileSync(file).equals(bytes) ? 'same' : 'other';
}

/**
 * Writes an export below the absolute path `folder`, which is made if need be, and never outside it.
 * Unless `overwrite`, it writes nothing if other content is in the way, and lists it.
 */
export function writeOutput(
  folder: string,
  files: readonly OutputFile[],
  overwrite: boolean,
): { inTheWay: string[] } {
  const root = attempt(`write into ${folder}`, () => realPath(folder));
  const writing = <Result>(path: string, step: () => Result): Result =>
    attempt(`write ${join(folder, path)}`, step);
  const outputs = files.map(({ path, content, encoding }) =>
    attempt(`write ${path} into ${folder}`, () => {
      const file = fileInside(root, path);
      const bytes = Buffer.from(content, encoding);
      return { path, file, bytes, state: stateOf(file, bytes) };
    }),
  );
  const inTheWay = outputs.filter(({ state }) => state === 'other').map(({ path }) => path);
  if (inTheWay.length > 0 && !overwrite) return { inTheWay };
  const ready: { path: string; file: string; staged: string }[] = [];
  try {
    for (const { path, file, bytes, state } of outputs) {
      if (state === 'same') continue;
      writing(path, () => assertWritable(file));
      ready.push({ path, file, staged: writing(path, () => stage(file, bytes)) });
    }
    for (const { path, file, staged } of ready) writing(path, () => renameSync(staged, file));
  } finally {
    for (const { staged } of ready) discard(staged);
  }
  return { inTheWay: [] };
}
