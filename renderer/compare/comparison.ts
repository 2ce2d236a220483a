// The state of the Compare view: what an open level can be compared with, and which of those is chosen.
import { campaignName, levelName, slugOf, UNIQUE_KEYS } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';
import type { Variant } from '../../core/campaign/variants';
import { type CheckedLevel, checkLevel } from '../../core/check/check-level';
import { compareLevels, type LevelDifferences } from '../../core/compare/compare-levels';
import type { Backup } from '../../core/host/host';
import { messageOf } from '../../core/wording';
import type { LevelDocument } from '../studio/document';
import { timeText } from '../studio/files/restore';
import { holdsLevel, inPlaceOf } from '../studio/files/swap-variant';
import { type DeletedVariant, type LevelVariants, variantsOf } from '../studio/files/variants';
import { makeState } from '../studio/observable';
import type { Studio } from '../studio/studio';

/** A row of the list. */
export type Choice = { key: string; name: string; note?: string } & (
  | { source: 'variant'; variant: Variant }
  | { source: 'deleted'; variant: DeletedVariant }
  | { source: 'version'; text: string }
  | { source: 'level'; path: string; checked: CheckedLevel }
);

export interface ChoiceGroup {
  title: string;
  choices: Choice[];
}

/** The `key` of each sort of choice. A variant keeps its own when it is deleted and restored. */
export const CHOICE_KEYS = {
  variant: (path: string): string => `variant ${path}`,
  version: ({ time }: Backup): string => `version ${time}`,
  level: (path: string): string => `level ${path}`,
  file: 'file',
};

export class Comparison {
  /** Absent until they have been read. */
  private stored?: LevelVariants & { backups: Backup[] } = undefined;
  /** Why some of them could not be listed. */
  fault?: string = undefined;
  private readings = 0;

  constructor(
    private readonly studio: Studio,
    readonly document: LevelDocument,
    private chosenKey?: string,
  ) {
    makeState(this);
  }

  get isRead(): boolean {
    return this.stored !== undefined;
  }

  get variants(): readonly Variant[] {
    return this.stored?.kept ?? [];
  }

  get groups(): ChoiceGroup[] {
    const deleted = (this.stored?.deleted ?? []).map(
      (variant): Choice => ({
        key: CHOICE_KEYS.variant(variant.file.path),
        name: variant.name,
        source: 'deleted',
        variant,
      }),
    );
    return [
      { title: 'Variants', choices: this.variantChoices },
      { title: 'Saved versions', choices: this.versionChoices },
      ...this.levelGroups,
      { title: 'Deleted variants', choices: deleted },
    ].filter(({ choices }) => choices.length > 0);
  }

  /** Until the designer chooses: the level's own file if it has edits, and otherwise the first that is not the level over again. */
  get chosen(): Choice | undefined {
    const choices = this.isRead ? this.groups.flatMap((group) => group.choices) : [];
    return (
      choices.find(({ key }) => key === this.chosenKey) ??
      choices.find(({ key }) => key === CHOICE_KEYS.file) ??
      choices.find(({ note }) => !note) ??
      choices[0]
    );
  }

  /** The chosen level. A variant is as it would be swapped in. Absent for a variant whose file is broken. */
  get other(): CheckedLevel | undefined {
    const { chosen, document } = this;
    if (chosen?.source === 'level') return chosen.checked;
    const text = chosen?.source === 'version' ? chosen.text : chosen?.variant.text;
    if (text === undefined) return undefined;
    return checkLevel(
      chosen?.source === 'version' ? text : inPlaceOf(document, text),
      document.checked.catalogue,
    );
  }

  get result(): LevelDifferences | undefined {
    const { other, chosen, document } = this;
    if (!other) return undefined;
    const isCopy = UNIQUE_KEYS.id(other.value) === UNIQUE_KEYS.id(document.checked.value);
    return compareLevels(other, document.checked, chosen?.source !== 'level' || isCopy);
  }

  choose(key: string): void {
    this.chosenKey = key;
  }

  /** Reads the variants and the saved versions afresh. Where one cannot be listed, the other still is. */
  async read(): Promise<void> {
    const { studio, document } = this;
    const reading = ++this.readings;
    let fault: string | undefined;
    const note = (error: unknown): undefined => void (fault = messageOf(error));
    const [variants = { kept: [], deleted: [] }, backups = []] = await Promise.all([
      variantsOf(studio, document).catch(note),
      studio.host.backups(document.path).catch(note),
    ]);
    if (reading === this.readings) this.take({ ...variants, backups }, fault);
  }

  private take(stored: Comparison['stored'], fault: string | undefined): void {
    this.stored = stored;
    this.fault = fault;
  }

  private get variantChoices(): Choice[] {
    const level = this.document.checked;
    return this.variants.map((variant) => {
      const { file, name, text } = variant;
      const note =
        text === undefined
          ? 'broken'
          : holdsLevel(checkLevel(text, level.catalogue), level)
            ? 'in use'
            : undefined;
      return { key: CHOICE_KEYS.variant(file.path), name, note, source: 'variant', variant };
    });
  }

  private get versionChoices(): Choice[] {
    const { base, isUnsaved } = this.document;
    const versions = (this.stored?.backups ?? []).map(
      (backup): Choice => ({
        key: CHOICE_KEYS.version(backup),
        name: timeText(backup),
        source: 'version',
        text: backup.text,
      }),
    );
    if (!base || !isUnsaved) return versions;
    return [
      { key: CHOICE_KEYS.file, name: 'The last save', source: 'version', text: base.text },
      ...versions,
    ];
  }

  /** The level's own campaign comes first. An open level is compared with its unsaved edits. */
  private get levelGroups(): ChoiceGroup[] {
    const { project, tabs } = this.studio;
    const isOwn = (folder: string): number => Number(folder === folderOf(this.document.path));
    const edited = new Map(tabs.unsaved.map(({ document }) => [document.path, document]));
    return project.campaigns
      .toSorted((a, b) => isOwn(b.folder) - isOwn(a.folder))
      .map((campaign) => ({
        title: campaignName(campaign, project.name),
        choices: campaign.levels
          .filter(({ path }) => path !== this.document.path)
          .map((saved): Choice => {
            const { path, checked } = edited.get(saved.path) ?? saved;
            const name = `${slugOf(checked.value) ?? ''} ${levelName({ path, checked })}`.trim();
            const note = edited.has(path) ? 'edited' : undefined;
            return { key: CHOICE_KEYS.level(path), name, note, source: 'level', path, checked };
          }),
      }));
  }
}
