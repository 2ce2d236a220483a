import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type {
  Backup,
  CommitResult,
  FileChange,
  FolderListing,
  HostCalls,
  HostEvent,
  OutputFile,
  Project,
  ProjectPath,
} from '../core/host/host';
import type { RecoveryDraft } from '../core/level/level';
import { discard, isAbandoned } from './atomic';
import { backupsOf, deletedIn } from './backups';
import { commit } from './commit';
import { dropCopy, keepCopy, recoveryCopiesIn } from './recovery-copies';
import { tryTo, ifPossible } from './failure';
import { finishJournals } from './journal';
import { writeOutput } from './output';
import { fileInside, typedPath } from './paths';
import { preferences, recentFolders, rememberFolder, setPreference } from './preferences';
import { byName, isJsonName, isSkipped } from './scan';
import { WatchedFolder } from './watched-folder';

type Answers = {
  [Name in keyof HostCalls]: (...args: Parameters<HostCalls[Name]>) => Awaited<ReturnType<HostCalls[Name]>>;
};

/** The opened folder, and the answers to the renderer's calls. Each answer is synchronous, so no two interleave. */
export class Workspace implements Answers {
  private watched: WatchedFolder;
  private named: ProjectPath | undefined;

  readonly recentFolders = recentFolders;
  readonly preferences = preferences;
  readonly setPreference = setPreference;

  /** `target` is a folder or a level file. Watching starts with the first call of `project`. */
  constructor(
    target: string,
    private readonly report: (event: HostEvent) => void,
  ) {
    this.watched = this.open(target);
  }

  get folder(): string {
    return this.watched.folder;
  }

  project(): Project {
    const { folder, watched, named } = this;
    const finished = finishJournals(folder);
    const kept = recoveryCopiesIn(folder);
    for (const { path } of kept.copies) watched.levels.add(path);
    const { files, limit, unlisted, temporaries } = watched.read();
    for (const leftover of temporaries.filter(isAbandoned)) discard(leftover);
    const texts = new Map(files.map(({ path, text }) => [path, text]));
    return {
      folder,
      name: basename(folder) || folder,
      files,
      // A crash between a save and the dropping of its recovery copy leaves a copy that holds nothing new.
      drafts: kept.copies.filter(({ path, text }) => texts.get(path) !== text),
      ...(named && { named }),
      notices: [
        ...finished,
        ...kept.notices,
        ...unlisted.map(({ path, cause }) => `Cannot look into ${join(folder, path)}: ${cause}.`),
        ...(limit ? [`Not every level was opened: ${limit}. Open a folder inside it.`] : []),
      ],
    };
  }

  openFolder(target: string): Project {
    const next = this.open(typedPath(this.folder, target));
    this.watched.close();
    this.watched = next;
    return this.project();
  }

  listFolders(typed: string): FolderListing {
    const folder = typedPath(this.folder, typed);
    const folders = tryTo(`look into ${folder}`, () => readdirSync(folder, { withFileTypes: true }))
      .filter((entry) => !entry.isFile() && !isSkipped(entry.name))
      .map(({ name }) => ({ name, folder: join(folder, name) }))
      .filter((entry) => ifPossible(() => statSync(entry.folder).isDirectory()))
      .sort((a, b) => byName(a.name, b.name));
    return { folder, parent: dirname(folder) === folder ? null : dirname(folder), folders };
  }

  commit(changes: FileChange[]): CommitResult {
    for (const file of changes.flatMap(({ from, to }) => [from, to]))
      if (file) tryTo(`save ${file.path}`, () => this.assertLevelPath(file.path));
    const result = commit(this.folder, changes);
    const vacated = changes.flatMap(({ from }) => from?.path ?? []);
    if (result.status === 'done') this.watched.noteOwnChange(vacated, result.files);
    return result;
  }

  keepDraft(copy: RecoveryDraft): void {
    tryTo(`keep a recovery copy of ${copy.path}`, () => {
      this.assertLevelPath(copy.path);
      keepCopy(this.folder, copy);
    });
  }

  dropDraft(path: ProjectPath): void {
    tryTo(`drop the recovery copy of ${path}`, () => {
      this.assertLevelPath(path);
      dropCopy(this.folder, path);
    });
  }

  backups(path: ProjectPath): Backup[] {
    return tryTo(`list the versions of ${path}`, () => {
      this.assertLevelPath(path);
      return backupsOf(this.folder, path);
    });
  }

  deletedLevels(): Backup[] {
    return tryTo('list the deleted levels', () => deletedIn(this.folder));
  }

  writeOutput(folder: string, files: OutputFile[], overwrite: boolean): { inTheWay: string[] } {
    return writeOutput(typedPath(this.folder, folder), files, overwrite);
  }

  close(): void {
    this.watched.close();
  }

  private open(target: string): WatchedFolder {
    const { folder, named } = tryTo(`open ${target}`, () => {
      const real = realpathSync.native(target);
      const opened = statSync(real).isDirectory()
        ? { folder: real }
        : { folder: dirname(real), named: basename(real) };
      readdirSync(opened.folder);
      return opened;
    });
    const watched = new WatchedFolder(folder, this.report);
    if (named) watched.levels.add(named);
    this.named = named;
    rememberFolder(folder);
    return watched;
  }

  /** The renderer may name only a file that is a level now, or one that would be found when the folder is next opened. */
  private assertLevelPath(path: ProjectPath): void {
    fileInside(this.folder, path);
    if (this.watched.levels.has(path)) return;
    if (!isJsonName(path)) throw new Error('its name does not end in .json');
    if (path.split('/').some(isSkipped))
      throw new Error('levels are not kept in hidden files or in node_modules');
  }
}
