// All that the Import dialog holds. Nothing is written until `write`.
import { dequal } from 'dequal';
import { reaction } from 'mobx';
import { type Campaign, campaignName } from '../../../core/campaign/campaign';
import { folderOf, nameFault, nameOf } from '../../../core/campaign/paths';
import { HASH_MISMATCH } from '../../../core/formats/bundle';
import type { BundleChecks } from '../../../core/formats/bundle-file';
import type { ForeignMap } from '../../../core/formats/maps/foreign-map';
import type { Rule } from '../../../core/formats/maps/guess';
import { idStartOf } from '../../../core/formats/maps/level-ids';
import { withRule } from '../../../core/formats/maps/mapping';
import { type Merge, mergeInto } from '../../../core/formats/merge';
import { type ImportTools, type OpenedImport, openImport } from '../../../core/formats/open-import';
import { type ImportPlan, planImport } from '../../../core/formats/plan-import';
import type { StoredFile } from '../../../core/host/host';
import { valueAt } from '../../../core/json/value';
import type { Mapping } from '../../../core/level/level';
import type { LevelKind } from '../../../core/level/level-kind';
import type { Project } from '../../../core/project/read';
import { messageOf } from '../../../core/wording';
import { keepFor, makeState } from '../observable';
import { PictureFiles } from '../picture-files';
import type { Studio } from '../studio';
import { BundleWork, type BundleWorker, type ImportProgress, type Replacement } from './bundle-work';
import { writeImport } from './import';
import { findPicked, importsAmong, type PickedFile } from './picked-files';

/** No folder can have this name. */
export const NEW_CAMPAIGN = '*';

export type PageTools = Omit<ImportTools, 'find'> & { startWorker: () => BundleWorker };

export interface ImportChoices {
  /** A campaign's folder, or `NEW_CAMPAIGN`. */
  into: string;
  newFolder: string;
  kind?: LevelKind;
  /** The rules that were set in the dialog. */
  mapping: Mapping;
  ignoreHashes: boolean;
  keepBoth?: boolean;
  /** The maps that are not to come in, each by its `placeOf`. */
  skipped: readonly string[];
}

const FIRST_CHOICES: ImportChoices = {
  into: NEW_CAMPAIGN,
  newFolder: '',
  mapping: {},
  ignoreHashes: false,
  skipped: [],
};

const STEPS = {
  sending: 'Preparing the files…',
  writing: 'Writing the files…',
  opening: 'Opening the levels…',
};

/** Tells the maps of one import apart, and stays the same when they are read again with more of their files. */
function placeOf({ at }: ForeignMap): string {
  return [at.file.path, ...at.path].join('\n');
}

/** Names are compared without case, since some disks ignore it. */
function isTaken(campaigns: readonly Campaign[], name: string): boolean {
  return campaigns.some(({ folder }) => folder.toLowerCase() === name.toLowerCase());
}

/** A name that is neither a campaign's folder nor shown for one, as the open folder's name is for its own levels. */
function freeFolderName({ project }: Studio, [first = '', second]: readonly string[]): string {
  const name =
    second && folderOf(first) ? first.split('/')[0]! : nameOf(first).replace(/(\.bundle)?\.\w+$/, '');
  const base = nameFault(name.slice(0, 70)) ? 'imported' : name.slice(0, 70);
  const { campaigns } = project;
  const shown = campaigns.map((campaign) => campaignName(campaign, project.name));
  let free = base;
  for (let number = 2; isTaken(campaigns, free) || shown.includes(free); number++) free = `${base}-${number}`;
  return free;
}

/** A map goes back to the campaign that has its level; a bundle is a campaign of its own. */
function homeOf(campaigns: readonly Campaign[], { own, maps }: OpenedImport): string {
  const starts = [
    ...own.flatMap(({ flat }) => flat?.map.properties?.find(({ name }) => name === 'id')?.value ?? []),
    ...maps.map(idStartOf),
  ].map(String);
  return (
    campaigns.find(({ levels }) =>
      levels.some(({ checked }) =>
        starts.some((start) => String(valueAt(checked.value, ['id'])).startsWith(start)),
      ),
    )?.folder ?? NEW_CAMPAIGN
  );
}

export class ImportForm {
  choices = FIRST_CHOICES;
  /** The paths of the files to import. */
  named: readonly string[] = [];
  opened?: OpenedImport = undefined;
  /** The paths that the maps name and no picked file answers. */
  missing: readonly string[] = [];
  /** Why the levels could not be compared with those that they replace. */
  fault?: string = undefined;
  /** The newest first. */
  private files: readonly PickedFile[] = [];
  private readings = 0;
  private isCancelled = false;
  /** What the bundles among `opened` were checked with. */
  private checkedWith?: BundleChecks = undefined;
  private writing?: { step: keyof typeof STEPS; done?: number } = undefined;
  private readonly bundles: BundleWork;

  constructor(
    private readonly studio: Studio,
    private readonly tools: PageTools,
  ) {
    this.bundles = new BundleWork(tools.startWorker);
    makeState(this);
  }

  /** Does a bundle's work again where a choice calls for it, until the returned function is called. */
  workInBackground(): () => void {
    const attempt = (work: Promise<void>): void => {
      this.setFault(undefined);
      work.catch((error: unknown) => this.setFault(messageOf(error)));
    };
    const stops = [
      reaction(
        () => !this.isWriting && this.isStale && this.checks,
        (isStale) => {
          if (isStale) attempt(this.supply([]));
          // The choice was taken back, so what has been read already will do.
          else if (this.opened) this.bundles.stop('reading');
        },
        { equals: dequal },
      ),
      keepFor(
        () => this.merging?.unpatched,
        (unpatched) => {
          if (unpatched.length > 0) attempt(this.bundles.patch(unpatched));
          return () => this.bundles.stop('patching');
        },
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }

  get progress(): ImportProgress | undefined {
    return this.writing
      ? { doing: STEPS[this.writing.step], done: this.writing.done }
      : this.bundles.progress;
  }

  /** It changes far less often than `progress`. */
  get doing(): string | undefined {
    return this.progress?.doing;
  }

  get isWriting(): boolean {
    return this.writing !== undefined;
  }

  /** Once the host writes, it writes all. */
  get canCancel(): boolean {
    return !this.writing || this.writing.step === 'sending';
  }

  /** Files that are chosen or dropped take the place of the present ones, unless they are what those were missing. */
  async choose(files: readonly PickedFile[]): Promise<void> {
    const answers = this.missing.flatMap((path) => findPicked(files, path)?.path ?? []);
    const named = (await importsAmong(files)).filter((path) => !answers.includes(path));
    const isFolderOfPresent =
      answers.length > 0 && this.named.every((path) => findPicked(files, path)?.path.includes('/'));
    if (this.named.length > 0 && (named.length === 0 || isFolderOfPresent)) return this.supply(files);
    return this.read(
      [...files, ...this.files],
      named.length > 0 ? named : files.slice(0, 1).map(({ path }) => path),
      true,
    );
  }

  /** Adds files for the maps to find their tilesets and pictures among. */
  supply(files: readonly PickedFile[]): Promise<void> {
    return this.read([...files, ...this.files], this.named, false);
  }

  private async read(files: readonly PickedFile[], named: readonly string[], isNew: boolean): Promise<void> {
    const reading = ++this.readings;
    [this.files, this.named] = [files, named];
    const missing = new Set<string>();
    const find = (path: string): PickedFile => {
      const file = findPicked(files, path);
      if (file) return file;
      missing.add(path);
      throw new Error('it is not among the files that were chosen');
    };
    if (isNew) [this.opened, this.choices] = [undefined, FIRST_CHOICES];
    this.bundles.stop('reading');
    const { checks } = this;
    const isWanted = (): boolean => reading === this.readings && !this.isCancelled;
    const opened = await openImport(named, { ...this.tools, find }, async (path) =>
      isWanted() ? this.bundles.read(find(path), checks) : { levels: [], problems: [] },
    );
    if (isWanted()) this.show(opened, [...missing], checks);
  }

  private show(opened: OpenedImport, missing: readonly string[], checks: BundleChecks): void {
    const { campaigns } = this.studio.project;
    // A project of LDtk has no maps until its levels' files have come.
    if (!this.opened || this.opened.maps.length + this.opened.own.length === 0)
      this.choices = {
        ...FIRST_CHOICES,
        into: homeOf(campaigns, opened),
        newFolder: freeFolderName(this.studio, this.named),
      };
    [this.opened, this.missing, this.checkedWith] = [opened, missing, checks];
    this.bundles.forgetPatches();
  }

  set(choices: Partial<ImportChoices>): void {
    this.choices = { ...this.choices, ...choices };
  }

  setRules(rules: readonly Pick<Rule, 'group' | 'key'>[], use: string): void {
    this.set({
      mapping: rules.reduce(
        (mapping, { group, key }) => withRule(mapping, group, key, use),
        this.choices.mapping,
      ),
    });
  }

  isSkipped(map: ForeignMap): boolean {
    return this.choices.skipped.includes(placeOf(map));
  }

  setSkipped(map: ForeignMap, isSkipped: boolean): void {
    const others = this.choices.skipped.filter((other) => other !== placeOf(map));
    this.set({ skipped: isSkipped ? [...others, placeOf(map)] : others });
  }

  get folder(): string {
    const { into, newFolder } = this.choices;
    return into === NEW_CAMPAIGN ? newFolder.trim() : into;
  }

  get nameProblem(): string | undefined {
    const { folder } = this;
    if (this.choices.into !== NEW_CAMPAIGN) return undefined;
    return (
      nameFault(folder) ??
      (isTaken(this.studio.project.campaigns, folder) ? `${folder} is a campaign already` : undefined)
    );
  }

  private get present(): StoredFile[] {
    return this.nameProblem
      ? []
      : [...this.studio.project.files.values()].filter(({ path }) => folderOf(path) === this.folder);
  }

  private get project(): Project<StoredFile> | undefined {
    return this.studio.project.projects.at(this.nameProblem ? '' : this.folder);
  }

  private get checks(): BundleChecks {
    return { project: this.project?.value, ignoreHashes: this.choices.ignoreHashes };
  }

  /** Whether a bundle must be checked again for the choices as they are now. */
  private get isStale(): boolean {
    return Boolean(this.opened?.own.some(({ bundle }) => bundle)) && !dequal(this.checks, this.checkedWith);
  }

  get plan(): ImportPlan | undefined {
    const { opened, choices, folder } = this;
    if (!opened) return undefined;
    const maps = opened.maps.filter((map) => !this.isSkipped(map));
    return planImport({ ...opened, maps }, folder, this.present, this.project, choices);
  }

  get hasHashMismatch(): boolean {
    return this.plan?.causes.some(({ code }) => code === HASH_MISMATCH) ?? false;
  }

  /** The merge holds only once no replacement is `unpatched`. */
  private get merging(): { merge: Merge; unpatched: Replacement[] } | undefined {
    const { plan, folder, studio } = this;
    if (!plan?.imported.levels.length || this.nameProblem || this.isStale || this.isWriting) return undefined;
    const unpatched: Replacement[] = [];
    const destination = { project: this.project, lookUp: studio.part(PictureFiles).lookUp };
    const merge = mergeInto(folder, this.present, plan.imported, destination, {
      parsed: (file) => studio.project.checked(file).value,
      patched: (holder, level) => {
        const text = this.bundles.patched([holder, level]);
        if (text === undefined) unpatched.push([holder, level]);
        return text ?? holder.text;
      },
    });
    return { merge, unpatched };
  }

  get merge(): Merge | undefined {
    return this.merging?.unpatched.length === 0 ? this.merging.merge : undefined;
  }

  /** Why the levels cannot go where they are sent. */
  get obstacle(): string | undefined {
    return !this.isWriting && this.plan?.imported.levels.length
      ? (this.nameProblem ?? this.merge?.clashes[0])
      : undefined;
  }

  cancel(): void {
    this.isCancelled = true;
    this.bundles.stop('reading');
  }

  /** Resolves with false if nothing was written. */
  async write(): Promise<boolean> {
    // Which pictures are there already is known only once they have been read.
    await this.studio
      .part(PictureFiles)
      .load(this.merge?.changes.flatMap(({ to }) => (to.encoding ? to.path : [])) ?? []);
    const { merge } = this;
    if (!merge || this.obstacle || this.isCancelled) return false;
    return writeImport(this.studio, merge, {
      onStep: (step, done) => this.setWriting({ step, done }),
      isCancelled: () => this.isCancelled,
    }).finally(() => this.setWriting(undefined));
  }

  private setWriting(writing: ImportForm['writing']): void {
    this.writing = writing;
  }

  private setFault(fault: string | undefined): void {
    this.fault = fault;
  }
}
