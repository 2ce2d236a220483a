// The system's file events only say when to scan. What is reported is the difference between the folder and what the
// studio knows of it, so Parlour's own writes, and writes that change no byte, make no event.
import { type FSWatcher, watch } from 'node:fs';
import { join } from 'node:path';
import { inFolder } from '../core/campaign/paths';
import type { HostEvent, ProjectPath, StoredFile } from '../core/host/host';
import { isJsonName, isSkipped, type Scan, type ScanCache, scanFolder } from './scan';

/** A git checkout touches many files. The scan waits for this long a pause, but no longer than LONGEST_WAIT_MS. */
const QUIET_MS = 80;
const LONGEST_WAIT_MS = 1000;
/** How often to scan while some folder cannot be watched. */
const POLL_MS = 2000;

export class WatchedFolder {
  /** A file that was once a level stays one, even while a merge or an edit has broken it. */
  readonly levels = new Set<ProjectPath>();
  private knownVersions = new Map<ProjectPath, string>();
  private readonly cache: ScanCache = new Map();
  private watchers: FSWatcher[] = [];
  private timer: NodeJS.Timeout | undefined;
  private waitingSince: number | undefined;

  constructor(
    readonly folder: string,
    private readonly report: (event: HostEvent) => void,
  ) {}

  /** Reads every file afresh, and watches from then on. */
  read(): Scan {
    this.cache.clear();
    return this.scan();
  }

  /** Notes what Parlour itself has removed and written. */
  noteOwnChange(removed: readonly ProjectPath[], written: readonly StoredFile[]): void {
    for (const path of removed) this.knownVersions.delete(path);
    for (const { path, version } of written) {
      this.knownVersions.set(path, version);
      this.levels.add(path);
      this.cache.delete(path);
    }
  }

  close(): void {
    clearTimeout(this.timer);
    for (const watcher of this.watchers) watcher.close();
  }

  private scan(): Scan {
    // A folder that was removed and made again needs a new watcher. The old ones close last, to leave no gap.
    const old = this.watchers;
    this.watchers = [];
    const scan = scanFolder(this.folder, {
      named: this.levels,
      cache: this.cache,
      onFolder: (path) => this.watch(path),
    });
    for (const watcher of old) watcher.close();
    this.knownVersions = new Map(scan.files.map(({ path, version }) => [path, version]));
    for (const { path } of scan.files) this.levels.add(path);
    return scan;
  }

  private watch(folder: ProjectPath): void {
    try {
      const watcher = watch(join(this.folder, folder), { persistent: false }, (change, name) => {
        const path = inFolder(folder, name ?? '');
        const irrelevant = name && (isSkipped(name) || (change === 'change' && !isJsonName(name)));
        if (irrelevant && !this.levels.has(path)) return;
        this.cache.delete(path);
        this.waitingSince ??= Date.now();
        this.scheduleScan(Math.min(QUIET_MS, Math.max(0, this.waitingSince + LONGEST_WAIT_MS - Date.now())));
      });
      this.watchers.push(watcher.on('error', () => this.scheduleScan(QUIET_MS)));
    } catch {
      this.scheduleScan(POLL_MS);
    }
  }

  private scheduleScan(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reportChanges(), milliseconds).unref();
  }

  private reportChanges(): void {
    this.waitingSince = undefined;
    const before = this.knownVersions;
    const changed = this.scan().files.filter(({ path, version }) => before.get(path) !== version);
    const removed = [...before.keys()].filter((path) => !this.knownVersions.has(path));
    if (changed.length + removed.length > 0) this.report({ type: 'files', changed, removed });
  }
}
