// Unsaved text is kept with its file's absolute path, so it comes back whether that folder or one above it is opened.
// A copy's file is named after the page that holds it, so no page can replace or drop another's. Once that page is gone,
// the next to open the folder takes the copy over by renaming it, which only one of them can do.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { nameOf } from '../core/campaign/paths';
import type { ProjectPath, RecoveryDraft, StoredFile } from '../core/host/host';
import { isRecoveryDraft } from '../schemas/generated/validators';
import { discard, remove, rename } from './atomic';
import { dataFiles, dataPath, digest, readData, writeData } from './data-folder';
import { ifPossible } from './failure';
import type { OpenPage } from './open-pages';
import { pathBelow } from './paths';
import { identityOf, isListedFile } from './stored-file';

/** Stands for the page of a copy that none holds, and for a caller that does not say which page it is. */
export const NO_PAGE = '';

/** A recovery copy as it is in the data folder: the path in `copy` is absolute. */
export interface StoredCopy {
  file: string;
  copy: RecoveryDraft;
}

function prefixOf(page: string): string {
  return page === NO_PAGE ? '' : `${digest(page)}-`;
}

function copyFile(page: string, { path, key }: Pick<RecoveryDraft, 'path' | 'key'>): string {
  return dataPath('drafts', `${prefixOf(page)}${digest(key === undefined ? path : `key ${key}`)}.json`);
}

export function keepCopy(page: string, folder: string, copy: RecoveryDraft): void {
  const stored = { ...copy, path: join(folder, copy.path) };
  writeData(copyFile(page, stored), stored);
}

export function dropCopy(page: string, folder: string, path: ProjectPath, key?: string): void {
  remove(copyFile(page, { path: join(folder, path), key }));
}

/** The copies of all projects. One that cannot be used is left where it is, with a notice. */
export function storedCopies(): { copies: StoredCopy[]; notices: string[] } {
  const copies: StoredCopy[] = [];
  const notices: string[] = [];
  for (const file of dataFiles(dataPath('drafts'))) {
    const copy = readData(file);
    if (isRecoveryDraft(copy)) copies.push({ file, copy });
    else if (existsSync(file))
      notices.push(`The recovery copy ${file} is damaged or from a newer Parlour, and was left alone.`);
  }
  return { copies, notices };
}

function isHeldBy({ id, folder }: OpenPage, { file, copy }: StoredCopy): boolean {
  return (
    id !== NO_PAGE && basename(file).startsWith(prefixOf(id)) && pathBelow(folder, copy.path) !== undefined
  );
}

/** The file that a copy's edits belong to: the one at its path, unless its level has since been renamed. */
function currentPath(
  { text, base }: RecoveryDraft,
  path: ProjectPath,
  files: ReadonlyMap<ProjectPath, StoredFile>,
): ProjectPath {
  if (base === null || files.get(path)?.version === base) return path;
  const identity = identityOf(text);
  const matches = [...files.values()].filter(
    (file) => !file.unreadable && (file.version === base || identityOf(file.text) === identity),
  );
  const [only, rival] = matches;
  return only && !rival ? only.path : path;
}

/** Makes a copy `page`'s own, under a new key if the page already has another by that name. */
function takeOver(page: string, { file, copy }: StoredCopy, path: string): RecoveryDraft {
  const isFree = (taken: RecoveryDraft): boolean =>
    copyFile(page, taken) === file || !existsSync(copyFile(page, taken));
  const taken = isFree({ ...copy, path }) ? { ...copy, path } : { ...copy, path, key: randomUUID() };
  const own = copyFile(page, taken);
  if (own !== file) rename(file, own);
  if (taken.path !== copy.path || taken.key !== copy.key) writeData(own, taken);
  return taken;
}

/** Gives `page` the copies in its folder that none of `others` holds and that hold something that `files` do not. */
export function takeCopies(
  page: OpenPage,
  others: readonly OpenPage[],
  copies: readonly StoredCopy[],
  files: readonly StoredFile[],
): RecoveryDraft[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return copies.flatMap((stored) => {
    const { copy } = stored;
    const keptAt = pathBelow(page.folder, copy.path);
    if (keptAt === undefined || others.some((other) => isHeldBy(other, stored))) return [];
    const path = currentPath(copy, keptAt, byPath);
    const file = byPath.get(path);
    const version = digest(copy.text);
    // Such a copy is left by a crash just after a save, or by saving text that is not JSON.
    if (version === file?.version || version === copy.base) {
      const keepsFileListed = file && !isListedFile(nameOf(path), file.text);
      if (!keepsFileListed && !isHeldBy(page, stored)) discard(stored.file);
      return [];
    }
    const taken = ifPossible(() => takeOver(page.id, stored, join(page.folder, path)));
    // Either another host has just taken it, or the data folder is read-only, which is no reason to hold it back.
    return taken || existsSync(stored.file) ? [{ ...(taken ?? copy), path }] : [];
  });
}
