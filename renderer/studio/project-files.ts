import { compareShallow } from 'mobx';
import { type Campaign, type CampaignLevel, campaignsOf, UNIQUE_KEYS } from '../../core/campaign/campaign';
import { folderOf, inFolder, isVariantPath, partsOfVariant } from '../../core/campaign/paths';
import { isProjectFile } from '../../core/campaign/project-file';
import { readVariant, type Variant } from '../../core/campaign/variants';
import { type CheckedLevel, checkFile, checkLevel } from '../../core/check/check-level';
import type { Project, ProjectPath, StoredFile, UnreadFolder } from '../../core/host/host';
import type { Catalogue } from '../../core/level/catalogue';
import { memoizeLast, memoizeWeak } from '../../core/memoize';
import { Projects } from '../../core/project/find';
import { makeState } from './observable';

type Files = ReadonlyMap<ProjectPath, StoredFile>;

/** The level that a variant holds. Its path is that of the variant's file. */
export interface VariantLevel extends CampaignLevel {
  variant: Variant;
  owner: CampaignLevel;
}

const variantIn = memoizeWeak(readVariant);

/** The opened folder as it is on disk, without the edits of open levels. */
export class ProjectFiles {
  folder = '';
  name = '';
  /** The levels and the campaign.json files. */
  files: Files = new Map();
  projects = new Projects([]);
  private variantFiles: readonly StoredFile[] = [];
  /** Another program has moved or removed the folder. */
  isGone = false;
  unread: readonly UnreadFolder[] = [];
  private readonly checkerIn = memoizeWeak((projects: Projects) =>
    memoizeWeak((file: StoredFile) => checkFile(file, projects.catalogueAt(folderOf(file.path)))),
  );
  private readonly variantCheckerIn = memoizeWeak((projects: Projects) =>
    memoizeWeak(({ file, text = '' }: Variant) =>
      checkLevel(text, projects.catalogueAt(partsOfVariant(file.path).campaign)),
    ),
  );
  private readonly variantsById = memoizeLast((files: readonly StoredFile[]) => {
    const byId = new Map<string, StoredFile[]>();
    for (const file of files) {
      const { campaign, levelId } = partsOfVariant(file.path);
      const key = inFolder(campaign, levelId);
      byId.set(key, [...(byId.get(key) ?? []), file]);
    }
    return byId;
  });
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

  /** With the parlour.json files and the variants. */
  get allFiles(): StoredFile[] {
    return [...this.files.values(), ...this.projects.all.map(({ file }) => file), ...this.variantFiles];
  }

  /** Those of a saved level. */
  get variantsOf(): (level: CampaignLevel) => Variant[] {
    const byId = this.variantsById(this.variantFiles);
    return ({ path, checked }) =>
      byId.get(inFolder(folderOf(path), UNIQUE_KEYS.id(checked.value) ?? '.'))?.map(variantIn) ?? [];
  }

  /** The variants of all the levels, but for those that do not parse. */
  get variantLevels(): VariantLevel[] {
    const [{ variantsOf }, check] = [this, this.variantCheckerIn(this.projects)];
    const all = this.campaigns
      .flatMap(({ levels }) => levels)
      .flatMap((owner) =>
        variantsOf(owner).map((variant) => ({
          path: variant.file.path,
          checked: check(variant),
          variant,
          owner,
        })),
      );
    // Two levels may have one id by mistake.
    return [...new Map(all.map((each) => [each.path, each])).values()].filter(
      ({ checked }) => !checked.unparsed,
    );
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

  private setFiles(all: readonly StoredFile[]): void {
    const files = all.filter(({ path }) => !isVariantPath(path));
    const variants = all.filter(({ path }) => isVariantPath(path));
    if (!compareShallow(variants, this.variantFiles)) this.variantFiles = variants;
    const known = new Set(this.projects.all.map(({ file }) => file));
    const projects = new Set(files.filter((file) => known.has(file) || isProjectFile(file)));
    this.files = new Map(files.filter((file) => !projects.has(file)).map((file) => [file.path, file]));
    if (projects.size !== known.size || [...projects].some((file) => !known.has(file)))
      this.projects = new Projects([...projects]);
  }
}
