// The system's file events only say when to scan. What is reported is the difference between the folder and what the
// page knows of it, so the page's own writes, and writes that change no byte, make no event.
import { type FSWatcher, unwatchFile, watch, watchFile } from 'node:fs';
import { join } from 'node:path';
import { dequal } from 'dequal';
import { inFolder } from '../core/campaign/paths';
import type { HostEvent, ProjectPath, StoredFile, UnreadFolder } from '../core/host/host';
import { placesAbove } from './pictures';
import {
  isJsonName,
  isSkipped,
  type Scan,
  type ScanCache,
  scanFolder,
  type ScanOptions,
  stampOf,
  unreadFolders,
} from './scan';

/** A git checkout touches many files. The scan waits for this long a pause, but no longer than LONGEST_WAIT_MS. */
const QUIET_MS = 80;
const LONGEST_WAIT_MS = 1000;
/** How often to scan while some folder cannot be watched. */
const POLL_MS = 2000;
/** How often to look at each file above the folder that matters to it. */
const OUTER_POLL_MS = 500;

export interface FolderChange {
  changed: StoredFile[];
  removed: ProjectPath[];
  /** All the levels and campaign.json files that the folder holds now. */
  files: StoredFile[];
}

export interface OpenedFolder {
  /** A real path. */
  folder: string;
  /** The file that the user named, which is a level whatever it holds. */
  named?: ProjectPath;
}

export class WatchedFolder {
  /** Every path that has been a level since the folder was opened. */
  readonly everListed = new Set<ProjectPath>();
  private knownVersions = new Map<ProjectPath, string>();
  private runsStamps: Scan['runsStamps'] = new Map();
  private unread: UnreadFolder[] = [];
  /** Of the pictures that the page has read. */
  private readonly pictureStamps = new Map<ProjectPath, string | undefined>();
  private readonly outerFiles = new Set<string>();
  private readonly onOuterChange = (): void => this.scheduleScan(QUIET_MS);
  private readonly cache: ScanCache = new Map();
  private watchers: FSWatcher[] = [];
  private timer: NodeJS.Timeout | undefined;
  private waitingSince: number | undefined;
  private started = false;

  constructor(
    readonly opened: OpenedFolder,
    private readonly report: (change: FolderChange) => void,
    private readonly reportOther: (
      event: Extract<HostEvent, { type: 'runs' | 'pictures' | 'unread' }>,
    ) => void,
    private readonly useWatchers: boolean,
  ) {
    if (opened.named) this.everListed.add(opened.named);
  }

  /** A level stays one for as long as its file is there, even while a merge or an edit has broken it. */
  scanOptions(alsoLevels: readonly ProjectPath[] = []): ScanOptions {
    const { named } = this.opened;
    const levels = [...this.knownVersions.keys(), ...alsoLevels, ...(named ? [named] : [])];
    return { named: new Set(levels), cache: this.cache };
  }

  /** Reads every file afresh, and watches from then on. */
  read(alsoLevels: readonly ProjectPath[]): Scan {
    this.started = true;
    this.cache.clear();
    for (const path of placesAbove(this.opened.folder)) this.watchOuter(path);
    return this.scan(alsoLevels);
  }

  /** Notes what the page itself has removed and written. */
  noteOwnChange(
    removed: readonly ProjectPath[],
    written: readonly Pick<StoredFile, 'path' | 'version'>[],
  ): void {
    for (const path of removed) this.knownVersions.delete(path);
    for (const { path, version } of written) {
      this.knownVersions.set(path, version);
      this.everListed.add(path);
    }
    for (const path of [...removed, ...written.map((file) => file.path)]) this.cache.delete(path);
  }

  /** Scans now. `written` are levels that another page has just saved; without them, every file is read again. */
  reportChanges(written?: readonly ProjectPath[]): void {
    if (!this.started) return;
    for (const path of written ?? [...this.cache.keys()]) this.cache.delete(path);
    const [before, runsBefore, unreadBefore] = [this.knownVersions, this.runsStamps, this.unread];
    const { files, projects, variants } = this.scan(written ?? []);
    const changed = [...files, ...projects, ...variants].filter(
      ({ path, version }) => before.get(path) !== version,
    );
    const removed = [...before.keys()].filter((path) => !this.knownVersions.has(path));
    if (changed.length + removed.length > 0) this.report({ changed, removed, files });
    const campaigns = [...new Set([...runsBefore.keys(), ...this.runsStamps.keys()])].filter(
      (campaign) => runsBefore.get(campaign) !== this.runsStamps.get(campaign),
    );
    if (campaigns.length > 0) this.reportOther({ type: 'runs', campaigns });
    if (!dequal(unreadBefore, this.unread)) this.reportOther({ type: 'unread', folders: this.unread });
    this.reportPictures();
  }

  /** Call it before the picture is read, so that no change is missed. */
  watchPicture(path: ProjectPath): void {
    if (!this.pictureStamps.has(path)) this.pictureStamps.set(path, stampOf(join(this.opened.folder, path)));
    if (path.split('/').some(isSkipped)) this.watchOuter(path);
  }

  reportPictures(): void {
    const paths = [...this.pictureStamps].flatMap(([path, before]) => {
      const stamp = stampOf(join(this.opened.folder, path));
      this.pictureStamps.set(path, stamp);
      return stamp === before ? [] : path;
    });
    if (paths.length > 0) this.reportOther({ type: 'pictures', paths });
  }

  /** Reports the page's own write at once, even where a link hides the campaign's runs from the scan. */
  reportOwnRuns(campaign: ProjectPath): void {
    this.runsStamps.set(campaign, 'written');
    this.reportChanges([]);
  }

  close(): void {
    this.started = false;
    clearTimeout(this.timer);
    for (const watcher of this.watchers) watcher.close();
    for (const file of this.outerFiles) unwatchFile(file, this.onOuterChange);
  }

  /** Polls a file that the folder's watchers do not see. It need not exist. */
  private watchOuter(path: ProjectPath): void {
    const file = join(this.opened.folder, path);
    if (!this.useWatchers || this.outerFiles.has(file)) return;
    this.outerFiles.add(file);
    watchFile(file, { persistent: false, interval: OUTER_POLL_MS }, this.onOuterChange);
  }

  private scan(alsoLevels: readonly ProjectPath[]): Scan {
    // A folder that was removed and made again needs a new watcher. The old ones close last, to leave no gap.
    const old = this.watchers;
    this.watchers = [];
    const scan = scanFolder(this.opened.folder, {
      ...this.scanOptions(alsoLevels),
      onFolder: (path) => this.watch(path),
    });
    for (const watcher of old) watcher.close();
    this.knownVersions = new Map(
      [...scan.files, ...scan.projects, ...scan.variants].map(({ path, version }) => [path, version]),
    );
    this.runsStamps = scan.runsStamps;
    this.unread = unreadFolders(scan);
    for (const { path } of [...scan.files, ...scan.variants]) this.everListed.add(path);
    return scan;
  }

  private watch(folder: ProjectPath): void {
    // Windows cannot rename a folder while one below it is watched, but can watch a whole tree from its top.
    const recursive = process.platform === 'win32';
    if (!this.useWatchers || (recursive && folder !== '')) return;
    try {
      const watcher = watch(
        join(this.opened.folder, folder),
        { persistent: false, recursive },
        (change, name) => {
          const path = inFolder(folder, recursive ? (name?.replaceAll('\\', '/') ?? '') : (name ?? ''));
          const irrelevant =
            name && (path.split('/').some(isSkipped) || (change === 'change' && !isJsonName(name)));
          if (irrelevant && !this.everListed.has(path) && !this.pictureStamps.has(path)) return;
          this.cache.delete(path);
          this.waitingSince ??= Date.now();
          this.scheduleScan(
            Math.min(QUIET_MS, Math.max(0, this.waitingSince + LONGEST_WAIT_MS - Date.now())),
          );
        },
      );
      this.watchers.push(watcher.on('error', () => this.scheduleScan(QUIET_MS)));
    } catch {
      this.scheduleScan(POLL_MS);
    }
  }

  private scheduleScan(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.waitingSince = undefined;
      this.reportChanges([]);
    }, milliseconds).unref();
  }
}
