import { type Campaign, campaignsOf } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';
import { isProjectFile } from '../../core/campaign/project-file';
import { type CheckedLevel, checkFile } from '../../core/check/check-level';
import type { Project, ProjectPath, StoredFile, UnreadFolder } from '../../core/host/host';
import type { Catalogue } from '../../core/level/catalogue';
import { memoizeLast, memoizeWeak } from '../../core/memoize';
import { Projects } from '../../core/project/find';
import { makeState } from './observable';

type Files = ReadonlyMap<ProjectPath, StoredFile>;

/** The opened folder as it is on disk, without the edits of open levels. */
export class ProjectFiles {
  folder = '';
  name = '';
  /** The levels and the campaign.json files. */
  files: Files = new Map();
  projects = new Projects([]);
  /** Another program has moved or removed the folder. */
  isGone = false;
  unread: readonly UnreadFolder[] = [];
  private readonly checkerIn = memoizeWeak((projects: Projects) =>
    memoizeWeak((file: StoredFile) => checkFile(file, projects.catalogueAt(folderOf(file.path)))),
  );
  private readonly campaignsIn = memoizeLast((files: Files, check: ProjectFiles['checked']) =>
    campaignsOf([...files.values()], check),
  );

  constructor() {
    makeState(this);
  }

  /** Each file is checked once, and again when a parlour.json has changed. */
  get checked(): (file: StoredFile) => CheckedLevel {
    return this.checkerIn(this.projects);
  }

  /** For the levels of a folder. */
  get catalogueAt(): (folder: string) => Catalogue {
    const { projects } = this;
    return (folder) => projects.catalogueAt(folder);
  }

  /** With the parlour.json files. */
  get allFiles(): StoredFile[] {
    return [...this.files.values(), ...this.projects.all.map(({ file }) => file)];
  }

  get campaigns(): Campaign[] {
    return this.campaignsIn(this.files, this.checked);
  }

  campaignAt(folder: string): Campaign | undefined {
    return this.campaigns.find((campaign) => campaign.folder === folder);
  }

  open({ folder, name, files, unread }: Project): void {
    this.folder = folder;
    this.name = name;
    this.isGone = false;
    this.unread = unread;
    this.setFiles(files);
  }

  setUnread(folders: readonly UnreadFolder[]): void {
    this.unread = folders;
  }

  update(changed: readonly StoredFile[], removed: readonly ProjectPath[], isGone = false): void {
    this.isGone = isGone;
    const files = new Map(this.allFiles.map((file) => [file.path, file]));
    for (const path of removed) files.delete(path);
    for (const file of changed) files.set(file.path, file);
    this.setFiles([...files.values()]);
  }

  private setFiles(files: readonly StoredFile[]): void {
    const known = new Set(this.projects.all.map(({ file }) => file));
    const projects = new Set(files.filter((file) => known.has(file) || isProjectFile(file)));
    this.files = new Map(files.filter((file) => !projects.has(file)).map((file) => [file.path, file]));
    if (projects.size !== known.size || [...projects].some((file) => !known.has(file)))
      this.projects = new Projects([...projects]);
  }
}
