import { type Campaign, campaignsOf } from '../../core/campaign/campaign';
import { type CheckedLevel, checkFile } from '../../core/check/check-level';
import type { Project, ProjectPath, StoredFile } from '../../core/host/host';
import type { Catalogue } from '../../core/level/catalogue';
import { memoizeLast, memoizeWeak } from '../../core/memoize';
import { makeState } from './observable';

type Files = ReadonlyMap<ProjectPath, StoredFile>;

/** The opened folder as it is on disk, without the edits of open levels. */
export class ProjectFiles {
  folder = '';
  name = '';
  files: Files = new Map();
  /** Another program has moved or removed the folder. */
  isGone = false;
  /** Each file is checked once. */
  readonly checked: (file: StoredFile) => CheckedLevel;
  private readonly campaignsIn = memoizeLast((files: Files) =>
    campaignsOf([...files.values()], this.checked),
  );

  constructor(readonly catalogue: Catalogue) {
    this.checked = memoizeWeak((file) => checkFile(file, catalogue));
    makeState(this);
  }

  get campaigns(): Campaign[] {
    return this.campaignsIn(this.files);
  }

  campaignAt(folder: string): Campaign | undefined {
    return this.campaigns.find((campaign) => campaign.folder === folder);
  }

  open({ folder, name, files }: Project): void {
    this.folder = folder;
    this.name = name;
    this.isGone = false;
    this.files = new Map(files.map((file) => [file.path, file]));
  }

  update(changed: readonly StoredFile[], removed: readonly ProjectPath[], isGone = false): void {
    this.isGone = isGone;
    const files = new Map(this.files);
    for (const path of removed) files.delete(path);
    for (const file of changed) files.set(file.path, file);
    this.files = files;
  }
}
