import { type Dirent, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CAMPAIGN_FILE, folderOf, inFolder, isRunsPath, isVariantPath } from '../core/campaign/paths';
import { isProjectFile, PROJECT_FILE } from '../core/campaign/project-file';
import type { ProjectPath, StoredFile, UnreadFolder } from '../core/host/host';
import { LIMITS } from '../core/limits';
import { clearIfAbandoned, isTemporaryName } from './atomic';
import { causeOf, codeOf, ifPossible } from './failure';
import { fileInside } from './paths';
import { nearestProject } from './pictures';
import { isListedFile, type FileRead, readStored, unreadable } from './stored-file';

/** These limits end the search of a folder that was opened by mistake, such as a whole disk. */
const MAX_ENTRIES = 100_000;
const MAX_CHARACTERS = 400_000_000;

export interface Scan {
  /** Levels and campaign.json files, folder by folder. */
  files: StoredFile[];
  /** The parlour.json files in and below the folder, and the one above it if that governs it. */
  projects: StoredFile[];
  /** The files of variants. Only a scan with a cache, which is the studio's, reads them. */
  variants: StoredFile[];
  /** The limit that ended the search early. */
  limit?: string;
  /** Folders that could not be listed. */
  unlisted: { path: ProjectPath; cause: string; isGone: boolean }[];
  /** For each campaign that has runs files, a text that changes whenever one of them does. They are not read. */
  runsStamps: Map<ProjectPath, string>;
}

/** A folder that has gone holds no levels, so none are missing. */
export function unreadFolders({ limit, unlisted }: Pick<Scan, 'limit' | 'unlisted'>): UnreadFolder[] {
  return [
    ...(limit ? [{ path: '', code: 'limit' as const, message: limit }] : []),
    ...unlisted
      .filter(({ isGone }) => !isGone)
      .map(({ path, cause }) => ({
        path,
        code: 'unreadable' as const,
        message: `the folder cannot be read: ${cause}`,
      })),
  ];
}

/** What each .json file was last found to be, with its size and times at that moment. */
export type ScanCache = Map<ProjectPath, { stamp: string; file: StoredFile | undefined }>;

export interface ScanOptions {
  /** Files that count as levels whatever their name and text. */
  named?: ReadonlySet<ProjectPath>;
  /** Leaves the folders below unsearched. */
  shallow?: boolean;
  cache?: ScanCache;
  /** Called before each folder is listed. */
  onFolder?: (path: ProjectPath) => void;
}

export function isSkipped(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

export function isJsonName(name: string): boolean {
  return /\.json$/i.test(name);
}

export const byName = new Intl.Collator('en', { numeric: true }).compare;

export function stampOf(file: string): string | undefined {
  const stats = ifPossible(() => statSync(file));
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

function readLink(folder: string, path: ProjectPath): FileRead | null {
  try {
    return readStored(fileInside(folder, path), path);
  } catch (error) {
    return unreadable(path, `the link cannot be followed: ${causeOf(error)}`);
  }
}

/** Finds the levels in and below the real path `folder`. Links to folders are not followed. It clears what a killed write left. */
export function scanFolder(folder: string, { named, shallow, cache, onFolder }: ScanOptions = {}): Scan {
  const scan: Scan = { files: [], projects: [], variants: [], unlisted: [], runsStamps: new Map() };
  const nearest = nearestProject(folder);
  if (nearest && nearest.path !== PROJECT_FILE) scan.projects.push(nearest);
  const used = { entries: 0, levels: 0, characters: 0 };

  function read(path: ProjectPath, entry: Dirent): StoredFile | undefined {
    const content = entry.isSymbolicLink() ? readLink(folder, path) : readStored(join(folder, path), path);
    if (!content) return undefined;
    const isListed = named?.has(path) || isVariantPath(path) || isListedFile(entry.name, content.partialText);
    return isListed ? content.file : undefined;
  }

  function readIfChanged(path: ProjectPath, entry: Dirent): StoredFile | undefined {
    const stamp = cache && stampOf(join(folder, path));
    if (!stamp) return read(path, entry);
    if (cache.get(path)?.stamp !== stamp) cache.set(path, { stamp, file: read(path, entry) });
    return cache.get(path)?.file;
  }

  function add(file: StoredFile, isLevel: boolean): void {
    if (isLevel && ++used.levels > LIMITS.levelsInFolder)
      scan.limit = `the folder has more than the limit of ${LIMITS.levelsInFolder} levels`;
    else if ((used.characters += file.text.length) > MAX_CHARACTERS)
      scan.limit = `the folder has more than the limit of ${MAX_CHARACTERS / 1e6} MB of levels`;
    else scan.files.push(file);
  }

  function stampRuns(path: ProjectPath): void {
    const campaign = folderOf(folderOf(path));
    const others = scan.runsStamps.get(campaign) ?? '';
    scan.runsStamps.set(campaign, `${others}${path} ${stampOf(join(folder, path))}\n`);
  }

  function list(path: ProjectPath): Dirent[] {
    onFolder?.(path);
    try {
      return readdirSync(join(folder, path), { withFileTypes: true }).sort((a, b) => byName(a.name, b.name));
    } catch (error) {
      scan.unlisted.push({ path, cause: causeOf(error), isGone: codeOf(error) === 'ENOENT' });
      return [];
    }
  }

  // Breadth first, so that a limit leaves out the deepest folders.
  const queue: ProjectPath[] = [''];
  for (const parent of queue) {
    for (const entry of list(parent)) {
      const path = inFolder(parent, entry.name);
      if (++used.entries > MAX_ENTRIES)
        scan.limit = `the folder has more than the limit of ${MAX_ENTRIES} files to search`;
      else if (isTemporaryName(entry.name)) clearIfAbandoned(join(folder, path));
      else if (entry.isDirectory()) {
        if (!shallow && !isSkipped(entry.name)) queue.push(path);
      } else if (isRunsPath(path) && !named?.has(path)) stampRuns(path);
      else if (cache && isVariantPath(path)) {
        const file = readIfChanged(path, entry);
        if (file) scan.variants.push(file);
      } else if (named?.has(path) || (isJsonName(entry.name) && !isSkipped(entry.name))) {
        const file = readIfChanged(path, entry);
        if (file && isProjectFile(file)) scan.projects.push(file);
        else if (file) add(file, entry.name !== CAMPAIGN_FILE);
      }
      if (scan.limit) return scan;
    }
  }
  return scan;
}
