import { basename, join } from 'node:path';
import { isVariantPath } from '../core/campaign/paths';
import { PROJECT_FILE } from '../core/campaign/project-file';
import type {
  AddedRuns,
  Backup,
  CommitResult,
  DeletedLevel,
  FileChange,
  FolderListing,
  HostCalls,
  HostEvent,
  IncomingRuns,
  OutputFile,
  Project,
  ProjectPath,
  RecoveryDraft,
  StoredFile,
  StoredPicture,
  StoredVariants,
} from '../core/host/host';
import { isPictureName } from '../core/level/sprite';
import { backupsOf, deletedIn } from './backups';
import { Cache } from './cache';
import { commit } from './commit';
import { ifPossible, tryTo } from './failure';
import { listFolders, makeFolder } from './folder-picker';
import { finishJournals } from './journal';
import { followMovedFolders, followRenamedLevels, isMissing, recordFolder } from './moved-files';
import type { OpenPage } from './open-pages';
import { writeOutput } from './output';
import { assertPlainPath, pathBelow, typedPath } from './paths';
import { fileInReach, nearestProject, pictureReader } from './pictures';
import { preferences, recentFolders, setPreference } from './preferences';
import { dropCopy, keepCopy, type StoredCopy, storedCopies, takeCopies } from './recovery-copies';
import { runsFilesOf, RunsKeeper } from './runs';
import { isJsonName, isSkipped, type Scan, scanFolder, unreadFolders } from './scan';
import { variantsOf } from './variants';
import { type OpenedFolder, WatchedFolder } from './watched-folder';

type Answers = {
  [Name in keyof HostCalls]: (...args: Parameters<HostCalls[Name]>) => Awaited<ReturnType<HostCalls[Name]>>;
};

/** What a page needs of the `Workspace` that it is connected to. */
export interface PageOwner {
  readonly useWatchers: boolean;
  open: (target: string) => OpenedFolder;
  /** The open pages of every running host. */
  openPages: () => OpenPage[];
  onOpened: () => void;
  /** `written` are absolute paths. */
  onCommit: (page: Page, written: string[]) => void;
}

/** One browser tab or window: its opened folder, and the answers to its calls. Each is synchronous, so no two interleave. */
export class Page implements Answers {
  private watched: WatchedFolder;
  private readonly runsKeeper = new RunsKeeper();
  private readonly cache = new Cache();
  private staged: FileChange[] = [];

  readonly recentFolders = recentFolders;
  readonly preferences = preferences;
  readonly setPreference = setPreference;

  /** Watching starts with the first call of `project`. */
  constructor(
    readonly id: string,
    opened: OpenedFolder,
    private readonly owner: PageOwner,
    private readonly report: (event: HostEvent) => void,
  ) {
    this.watched = this.watch(opened);
  }

  get folder(): string {
    return this.watched.opened.folder;
  }

  project(): Project {
    const { folder, named } = this.watched.opened;
    const first = this.read();
    const moves = followMovedFolders(folder, first.files);
    const { files, projects, variants, limit, unlisted, copies, finished, damaged } =
      moves.length > 0 ? this.read() : first;
    ifPossible(() => followRenamedLevels(folder, files));
    const isFolderGone = isMissing(folder) || undefined;
    // A folder that is gone keeps its record, by which it is recognised in its new place.
    if (!isFolderGone) recordFolder(folder, files);
    const others = this.owner.openPages().filter(({ id }) => id !== this.id);
    return {
      folder,
      name: basename(folder) || folder,
      files: [...files, ...projects, ...variants],
      drafts: takeCopies(this, others, copies, files),
      ...(named && { named }),
      isFolderGone,
      unread: unreadFolders({ limit, unlisted }),
      notices: [
        ...moves,
        ...new Set([...first.finished, ...finished]),
        ...damaged,
        ...unlisted.map(({ path, cause }) => `Cannot look into ${join(folder, path)}: ${cause}.`),
        ...(limit ? [`Not every level was opened: ${limit}. Open a folder inside it.`] : []),
      ],
    };
  }

  openFolder(target: string): Project {
    this.switchTo(this.owner.open(typedPath(this.folder, target)));
    return this.project();
  }

  listFolders(typed: string): FolderListing {
    return listFolders(typedPath(this.folder, typed));
  }

  makeFolder(parent: string, name: string): string {
    return makeFolder(typedPath(this.folder, parent), name);
  }

  commit(changes: FileChange[]): CommitResult {
    const { folder, watched } = this;
    // Whether the path and the bytes of a picture will do is for `commit` to say.
    const texts = changes.filter(({ to }) => !to?.encoding);
    for (const file of texts.flatMap(({ from, to }) => [from, to]))
      if (file)
        tryTo(`save ${file.path}`, () =>
          isVariantPath(file.path) ? assertPlainPath(file.path) : this.assertLevelPath(file.path, true),
        );
    const result = commit(folder, changes, watched.scanOptions());
    if (result.status === 'done') {
      watched.noteOwnChange(
        texts.flatMap(({ from }) => from?.path ?? []),
        result.files,
      );
      watched.reportPictures();
      this.owner.onCommit(
        this,
        result.files.map(({ path }) => join(folder, path)),
      );
    } else if (result.takenBy !== 'other' && !isPictureName(result.path)) {
      // The page may or may not take note of `result.current`, so the next scan reports the file whatever it then holds.
      watched.noteOwnChange([], [{ path: result.path, version: 'unknown' }]);
    }
    return result;
  }

  stage(first: number, changes: FileChange[]): void {
    this.staged = [...(first === 0 ? [] : this.takeStaged(first)), ...changes];
  }

  commitStaged(count: number): CommitResult {
    const result = this.commit(this.takeStaged(count));
    if (result.status === 'conflict') return result;
    return { ...result, files: result.files.map((file) => ({ ...file, text: '' })) };
  }

  keepDraft(copy: RecoveryDraft): void {
    tryTo(`keep a recovery copy of ${copy.path}`, () => {
      this.assertLevelPath(copy.path);
      keepCopy(this.id, this.folder, copy);
    });
  }

  dropDraft(path: ProjectPath, key?: string): void {
    tryTo(`drop the recovery copy of ${path}`, () => {
      assertPlainPath(path);
      dropCopy(this.id, this.folder, path, key);
    });
  }

  backups(path: ProjectPath): Backup[] {
    return tryTo(`list the versions of ${path}`, () => {
      this.assertLevelPath(path, path === nearestProject(this.folder)?.path);
      return backupsOf(this.folder, path);
    });
  }

  deletedLevels(): DeletedLevel[] {
    return tryTo('list the deleted levels', () => deletedIn(this.folder, (path) => !isVariantPath(path)));
  }

  variants(campaign: ProjectPath, levelId: string): StoredVariants {
    return variantsOf(this.folder, campaign, levelId);
  }

  writeOutput(folder: string, files: OutputFile[], overwrite: boolean): { inTheWay: string[] } {
    const sources = scanFolder(this.folder, this.watched.scanOptions()).files.map(({ path }) =>
      join(this.folder, path),
    );
    return writeOutput(typedPath(this.folder, folder), files, overwrite, sources);
  }

  readPictures(paths: ProjectPath[], withData: boolean): StoredPicture[] {
    const read = pictureReader(this.folder, withData);
    return paths.map((path) => {
      if (ifPossible(() => fileInReach(this.folder, path))) this.watched.watchPicture(path);
      return read(path);
    });
  }

  runsFiles(campaign: ProjectPath): StoredFile[] {
    return runsFilesOf(this.folder, campaign);
  }

  addRuns(campaign: ProjectPath, runs: IncomingRuns): AddedRuns {
    const added = this.runsKeeper.add(this.folder, campaign, runs);
    if (added.paths.length > 0) {
      this.watched.reportOwnRuns(campaign);
      this.owner.onCommit(this, []);
    }
    return added;
  }

  readCache(keys: string[]): unknown[] {
    return keys.map((key) => this.cache.read(key));
  }

  writeCache(entries: { key: string; value: unknown }[]): void {
    for (const { key, value } of entries) this.cache.write(key, value);
  }

  switchTo(opened: OpenedFolder): void {
    this.staged = [];
    this.watched.close();
    this.watched = this.watch(opened);
    this.owner.onOpened();
  }

  /** Reports what has changed on disk without waiting for the watcher. `written` are levels that another page has saved. */
  reportChanges(written?: readonly string[]): void {
    this.watched.reportChanges(written?.flatMap((file) => pathBelow(this.folder, file) ?? []));
  }

  stopWatching(): void {
    this.watched.close();
  }

  private takeStaged(count: number): FileChange[] {
    const staged = this.staged.splice(0);
    if (staged.length === count) return staged;
    throw new Error(
      'The connection to Parlour broke while the files were sent, so nothing was written. Try again.',
    );
  }

  private watch(opened: OpenedFolder): WatchedFolder {
    return new WatchedFolder(
      opened,
      ({ changed, removed, files }) => {
        ifPossible(() => followRenamedLevels(opened.folder, files));
        this.report({ type: 'files', changed, removed, isFolderGone: isMissing(opened.folder) || undefined });
      },
      this.report,
      this.owner.useWatchers,
    );
  }

  private read(): Scan & { copies: StoredCopy[]; finished: string[]; damaged: string[] } {
    const finished = finishJournals(this.folder);
    const { copies, notices: damaged } = storedCopies();
    const edited: ProjectPath[] = [];
    for (const { copy } of copies) {
      const path = pathBelow(this.folder, copy.path);
      if (path === undefined) continue;
      this.watched.everListed.add(path);
      // A file that was being edited is a level whatever it holds now. A file in the way of a new level is not.
      if (copy.base !== null || copy.key === undefined) edited.push(path);
    }
    return { ...this.watched.read(edited), copies, finished, damaged };
  }

  /** The renderer may name only a file that has been a level, or one that would be found when the folder is next opened. */
  private assertLevelPath(path: ProjectPath, mayLieAbove = false): void {
    if (path.replace(/^(\.\.\/)+/, '') === PROJECT_FILE && mayLieAbove) return;
    assertPlainPath(path);
    if (this.watched.everListed.has(path)) return;
    if (!isJsonName(path)) throw new Error('its name does not end in .json');
    if (path.split('/').some(isSkipped))
      throw new Error('levels are not kept in hidden files or in node_modules');
  }
}
