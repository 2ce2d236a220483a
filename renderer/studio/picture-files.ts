import { runInAction } from 'mobx';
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

/** The project's pictures. Each is read when it is first asked for, and again whenever its file changes. */
export class PictureFiles {
  /** How often the host has said that pictures have changed. */
  changes = 0;
  private entries: ReadonlyMap<ProjectPath, Entry> = new Map();
  /** The latest read of each picture. Drawing adds to it, so nothing observes it. */
  private readonly reads = new Map<ProjectPath, Promise<void>>();
  private readonly enqueue = pLimit(READS_AT_ONCE);

  constructor(private readonly studio: Services) {
    makeState(this);
  }

  /** A new function after each change, so that what was drawn with the last one is drawn again. */
  get pictures(): Pictures {
    const { entries } = this;
    return (path) => this.entryIn(entries, path)?.loaded;
  }

  get lookUp(): LookUpPicture {
    const { entries } = this;
    return (path) => this.entryIn(entries, path)?.file;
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
    this.entries = new Map();
  }

  private entryIn(entries: PictureFiles['entries'], path: ProjectPath): Entry | undefined {
    if (!this.reads.has(path)) void this.read(path);
    return entries.get(path);
  }

  private read(path: ProjectPath): Promise<void> {
    const read: Promise<void> = this.enqueue(() => this.entryFromHost(path)).then((entry) => {
      if (this.reads.get(path) !== read || entry === this.entries.get(path)) return;
      runInAction(() => (this.entries = new Map(this.entries).set(path, entry)));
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
