// Drafts are kept by the file's absolute path, so they come back whether its own folder or one above it is opened.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectPath, RecoveryDraft } from '../core/host/host';
import { isRecoveryDraft } from '../schemas/generated/validators';
import { dataFiles, dataPath, digest, readData, writeData } from './data-folder';
import { pathBelow } from './paths';

function draftFile(folder: string, path: ProjectPath): string {
  return dataPath('drafts', `${digest(join(folder, path))}.json`);
}

export function keepDraft(folder: string, draft: RecoveryDraft): void {
  writeData(draftFile(folder, draft.path), { ...draft, path: join(folder, draft.path) });
}

export function dropDraft(folder: string, path: ProjectPath): void {
  rmSync(draftFile(folder, path), { force: true });
}

/** The drafts of files below `folder`. One that cannot be used is left where it is, and told of. */
export function draftsIn(folder: string): { drafts: RecoveryDraft[]; notices: string[] } {
  const drafts: RecoveryDraft[] = [];
  const notices: string[] = [];
  for (const file of dataFiles(dataPath('drafts'))) {
    const draft = readData(file);
    if (!isRecoveryDraft(draft)) {
      notices.push(`The recovery draft ${file} is damaged or from a newer Parlour, and was left alone.`);
      continue;
    }
    const path = pathBelow(folder, draft.path);
    if (path !== undefined) drafts.push({ ...draft, path });
  }
  return { drafts, notices };
}
