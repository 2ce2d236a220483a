// Unsaved text is kept by its file's absolute path, so it comes back whether that folder or one above it is opened.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectPath } from '../core/host/host';
import type { RecoveryDraft } from '../core/level/level';
import { isRecoveryDraft } from '../schemas/generated/validators';
import { dataFiles, dataPath, digest, readData, writeData } from './data-folder';
import { pathBelow } from './paths';

function copyFile(folder: string, path: ProjectPath): string {
  return dataPath('drafts', `${digest(join(folder, path))}.json`);
}

export function keepCopy(folder: string, copy: RecoveryDraft): void {
  writeData(copyFile(folder, copy.path), { ...copy, path: join(folder, copy.path) });
}

export function dropCopy(folder: string, path: ProjectPath): void {
  rmSync(copyFile(folder, path), { force: true });
}

/** The recovery copies of files below `folder`. One that cannot be used is left where it is, with a notice. */
export function recoveryCopiesIn(folder: string): { copies: RecoveryDraft[]; notices: string[] } {
  const copies: RecoveryDraft[] = [];
  const notices: string[] = [];
  for (const file of dataFiles(dataPath('drafts'))) {
    const copy = readData(file);
    if (!isRecoveryDraft(copy)) {
      notices.push(`The recovery copy ${file} is damaged or from a newer Parlour, and was left alone.`);
      continue;
    }
    const path = pathBelow(folder, copy.path);
    if (path !== undefined) copies.push({ ...copy, path });
  }
  return { copies, notices };
}
