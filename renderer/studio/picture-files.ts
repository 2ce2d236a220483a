import pLimit from 'p-limit';
import type { LoadedPicture, Pictures } from '../../core/art/pictures';
import type { ProjectPath, StoredPicture } from '../../core/host/host';
import type { Problem } from '../../core/level/problem';
import { DAMAGED_PICTURE } from '../../core/project/picture-file';
import { type LookUpPicture, pictureProblems } from '../../core/project/picture-problems';
import type { Project } from '../../core/project/read';
import { makeState } from './observable';
import type { Services } from './services';

interface Entry {
  /** Without its data. */
  file: StoredPicture;
  loaded?: LoadedPicture;
}

const READS_AT_ONCE = 4;
/** Decoded, these take 512 MB. */
const MOST_PIXELS = 128_000_000;

/** The project's pictures. Each is read when it is first asked for, and again whenever its file changes. */
export class PictureFiles {
  /** How often the host has said that pictures have changed. */
  changes = 0;
  private entries: ReadonlyMap<ProjectPath, Entry> = new Map();
  /** How often `entries` has changed. Each change draws the screen again, which asks for all the pictures on it. */
  private round = 0;
  /** The last round in which each picture was asked for. Drawing writes to it, so nothing observes it. */
  private readonly askedIn = new Map<ProjectPath, number>();
  /** The latest read of each picture. Drawing adds to it, so nothing observes it. */
  private readonly reads = new Map<ProjectPath, Promise<void>>();
  private readonly enqueue = pLimit(READS_AT_ONCE);

  constructor(
    private readonly studio: Services,
    private readonly mostPixels = MOST_PIXELS,
  ) {
    makeState(this);
  }

  /** A new function after each change, so that what was drawn with the last one is drawn again. */
  get pictures(): Pictures {
    const { entryAt } = this;
    return (path) => entryAt(path)?.loaded;
  }

  get lookUp(): LookUpPicture {
    const { entryAt } = this;
    return (path) => entryAt(path)?.file;
  }

  /** Those of its definitions and of its pictures. */
  get problemsOf(): (project: Project) => Problem[] {
    const { lookUp } = this;
    return (project) => [...project.problems, ...pictureProblems(project, lookUp)];
  }

  /** Resolves when each of these has been read. */
  async load(paths: readonly ProjectPath[]): Promise<void> {
    await Promise.all(paths.map((path) => this.reads.get(path) ?? this.read(path)));
  }

  /** Reads again those of `paths`, or of all, that have been asked for. The old picture is shown until then. */
  noteChange(paths: readonly ProjectPath[] = [...this.reads.keys()]): void {
    this.changes++;
    for (const path of paths) if (this.reads.has(path)) void this.read(path);
  }

  /** For another folder, in which the same paths are other files. */
  forget(): void {
    this.enqueue.clearQueue();
    this.reads.clear();
    this.askedIn.clear();
    this.entries = new Map();
  }

  private get entryAt(): (path: ProjectPath) => Entry | undefined {
    const { entries, round } = this;
    return (path) => {
      this.askedIn.set(path, Math.max(round, this.askedIn.get(path) ?? 0));
      if (!this.reads.has(path)) void this.read(path);
      return entries.get(path);
    };
  }

  /** Past `mostPixels`, it lets go of the pictures that have been off the screen longest. They are read again on demand. */
  private store(path: ProjectPath, entry: Entry): void {
    const entries = new Map(this.entries).set(path, entry);
    const pixelsOf = ({ loaded }: Entry): number => (loaded ? loaded.width * loaded.height : 0);
    const lastRound = Math.max(...this.askedIn.values());
    let pixels = [...entries.values()].reduce((sum, each) => sum + pixelsOf(each), 0);
    for (const [other, round] of [...this.askedIn].sort((a, b) => a[1] - b[1])) {
      if (pixels <= this.mostPixels || round === lastRound) break;
      const old = entries.get(other);
      if (!old?.loaded || other === path) continue;
      pixels -= pixelsOf(old);
      for (const map of [entries, this.reads, this.askedIn]) map.delete(other);
    }
    this.entries = entries;
    this.round++;
  }

  private read(path: ProjectPath): Promise<void> {
    const read: Promise<void> = this.enqueue(() => this.entryFromHost(path)).then((entry) => {
      if (this.reads.get(path) !== read || entry === this.entries.get(path)) return;
      this.store(path, entry);
    });
    this.reads.set(path, read);
    return read;
  }

  private async entryFromHost(path: ProjectPath): Promise<Entry> {
    const refused = (unreadable: string): Entry => ({ file: { path, version: 'unreadable', unreadable } });
    const { host, decodePicture } = this.studio;
    const [file] = await host.readPictures([path], true).catch(() => []);
    const known = this.entries.get(path);
    // Every picture is read again when the host is back.
    if (!file) return known ?? refused('the host does not answer');
    if (file.unreadable !== undefined) return { file };
    if (known?.file.version === file.version) return known;
    const { data = '', ...header } = file;
    return decodePicture(data).then(
      (image) => ({ file: header, loaded: { ...header, image } }),
      () => refused(DAMAGED_PICTURE),
    );
  }
}
