// A replacement while the designer looks it over, and then its writing.
import { type CampaignLevel, levelName } from '../../core/campaign/campaign';
import type { CheckedLevel } from '../../core/check/check-level';
import { type Change, changesMap, Replacement } from '../../core/find/changes';
import { type Replaced, replaceIn } from '../../core/find/replace';
import type { SearchResult } from '../../core/level/solution';
import { memoizeWeak } from '../../core/memoize';
import { changedText, noWinFault } from '../../core/par/judge-change';
import { capitalised, clipped, counted, inWords } from '../../core/wording';
import { changeMany, type LevelChange } from '../studio/files/change-many';
import { placeOf } from '../studio/files/write-many';
import { findWins, type FirstWins, winKey } from '../studio/first-wins';
import { inSlices } from '../studio/in-slices';
import { keepFor, makeState } from '../studio/observable';
import type { Studio } from '../studio/studio';
import { findInProject, type Search } from './finder';
import { stampsOf, withStampsReplaced } from './replace-stamps';

/** A level, a variant or a stamp. */
export interface OfferedLevel extends CampaignLevel {
  changes: readonly Change[];
}

/** Variants and stamps are replaced in as levels are, but have no par to keep. */
export function isLevel(level: CampaignLevel): boolean {
  return !('variant' in level || 'stamp' in level);
}

export function nameAndPlace(level: CampaignLevel): string {
  return isLevel(level) ? `${levelName(level)} (${level.path})` : placeOf(level);
}

function variantsAndStamps({ project }: Studio): CampaignLevel[] {
  return [...project.variantLevels, ...project.projects.all.flatMap(stampsOf)];
}

/** The keys of a level's ticked changes. */
type Ticks = ReadonlySet<string>;

export class ReplacePreview {
  readonly levels: readonly OfferedLevel[];
  /** How many matches are left as they are, by the reason. */
  readonly left: ReadonlyMap<string, number>;
  /** By path. */
  ticks: ReadonlyMap<string, Ticks>;
  /** Why each level would break, by path. Absent while the ticked changes are being tried. */
  faults?: ReadonlyMap<string, string> = undefined;
  /** What is going on, once Replace has been pressed. */
  busy?: string = undefined;
  /** From now on it cannot be cancelled. */
  isWriting = false;
  private searched: FirstWins = new Map();
  /** It is aborted when the preview is closed. */
  private closing = new AbortController();
  private readonly replacement: Replacement;
  private readonly outcomes = memoizeWeak<Ticks, WeakMap<CheckedLevel, Replaced | undefined>>(
    () => new WeakMap(),
  );
  private readonly textOf = memoizeWeak((outcome: Replaced) => changedText(outcome, this.searchOf(outcome)));

  constructor(
    private readonly studio: Studio,
    private readonly search: Search,
    typed: string,
  ) {
    const { found } = findInProject(studio, search);
    const catalogues = [
      ...found.map(({ checked }) => checked.catalogue),
      ...studio.project.projects.all.map(({ catalogue }) => catalogue),
    ];
    this.replacement = new Replacement(search.query, typed, new Set(catalogues));
    const left = new Map<string, number>();
    this.levels = [...found, ...variantsAndStamps(studio)].flatMap((level) => {
      const changes = this.changesIn(level, (why) => left.set(why, (left.get(why) ?? 0) + 1));
      return changes.length > 0 ? { ...level, changes } : [];
    });
    this.left = left;
    const isOfMap = this.levels.some(({ changes }) => changes.some(changesMap));
    this.ticks = new Map(
      this.levels.map(({ path, changes }) => [
        path,
        new Set(changes.filter((change) => changesMap(change) === isOfMap).map(({ key }) => key)),
      ]),
    );
    makeState(this);
  }

  get title(): string {
    return `Replace "${clipped(this.search.query.typed, 30)}" with "${clipped(this.replacement.typed, 30)}"`;
  }

  get tickCount(): number {
    return [...this.ticks.values()].reduce((sum, { size }) => sum + size, 0);
  }

  /** What the ticked changes make of a level. It may have been changed since it was offered: its other matches stay. */
  get outcomeOf(): (level: CampaignLevel) => Replaced | undefined {
    const { ticks, outcomes } = this;
    return (level) => {
      const { path, checked } = level;
      const own = ticks.get(path);
      if (!own?.size) return undefined;
      const known = outcomes(own);
      if (!known.has(checked)) {
        const changes = this.changesIn(level).filter(({ key }) => own.has(key));
        known.set(checked, changes.length > 0 ? replaceIn(checked, changes, isLevel(level)) : undefined);
      }
      return known.get(checked);
    };
  }

  tick(levels: readonly OfferedLevel[], isOn: boolean, only?: Change): void {
    const ticks = new Map(this.ticks);
    for (const { path, changes } of levels) {
      const keys = new Set(ticks.get(path));
      for (const { key } of only ? [only] : changes) keys[isOn ? 'add' : 'delete'](key);
      ticks.set(path, keys);
    }
    this.ticks = ticks;
  }

  /** Tries the ticked changes, and again after each tick, until the returned function is called. That also cancels `replace`. */
  open(): () => void {
    const closing = (this.closing = new AbortController());
    const stopTrying = keepFor(
      () => [this.ticks, this.searched],
      () => {
        let isWanted = true;
        this.update({ faults: undefined });
        this.studio.notices.attempt(() => this.findFaults(() => isWanted));
        return () => (isWanted = false);
      },
    );
    return () => {
      stopTrying();
      closing.abort();
    };
  }

  /** Resolves with whether it was written. If a level turns out to have no win, it is not, and `faults` says why. */
  async replace(): Promise<boolean> {
    try {
      this.update({ busy: 'Replacing…' });
      const { signal } = this.closing;
      const isWanted = (): boolean => !signal.aborted;
      await this.findWins(signal);
      if ((await this.findFaults(isWanted))?.size !== 0) return false;
      if (!(await inSlices(this.versions(), (level) => this.changeOf(level), isWanted))) return false;
      this.update({ busy: 'Writing…', isWriting: true });
      const touched = await changeMany(this.studio, () => ({
        label: this.title,
        isUndoneInLevels: true,
        reachesVariants: true,
        report: () => `${this.title.replace('Replace', 'Replaced')} in ${this.tickedText}.`,
        changeLevel: (level) => this.changeOf(level),
        otherFiles: this.studio.project.projects.all.flatMap((project) =>
          withStampsReplaced(project, (stamp) => this.changeOf(stamp) && this.outcomeOf(stamp)?.after),
        ),
      }));
      if (!touched)
        throw new Error('Nothing was replaced: the levels have changed, and no longer have these matches.');
      return true;
    } finally {
      this.update({ busy: undefined, isWriting: false });
    }
  }

  /** Such as "2 levels and 1 stamp". */
  private get tickedText(): string {
    const sorts = this.levels
      .filter(({ path }) => this.ticks.get(path)?.size)
      .map((level) => ['variant', 'stamp'].find((sort) => sort in level) ?? 'level');
    return inWords(
      [...new Set(sorts)].map((sort) => counted(sorts.filter((each) => each === sort).length, sort)),
    );
  }

  private changesIn(level: CampaignLevel, onLeft?: (why: string) => unknown): Change[] {
    const { checked } = level;
    return this.search.matchesIn(checked).flatMap((match) => {
      if ('stamp' in level && match.path[0] !== 'objects' && match.sort !== 'cells') return [];
      const change = this.replacement.of(match, checked);
      if (!('left' in change)) return change;
      onLeft?.(change.left);
      return [];
    });
  }

  /** The texts that get the change, as they are now: the edited ones, and then the saved ones. */
  private versions(): (CampaignLevel & { isSaved?: boolean })[] {
    const { project, tabs } = this.studio;
    return [
      ...tabs.unsaved.map(({ document: { path, checked } }) => ({ path, checked })),
      ...project.campaigns.flatMap(({ levels }) => levels.map((level) => ({ ...level, isSaved: true }))),
      ...variantsAndStamps(this.studio),
    ].filter(({ path }) => this.ticks.get(path)?.size);
  }

  private searchOf(outcome: Replaced): SearchResult | undefined {
    return outcome.par === 'lost' ? this.searched.get(winKey(outcome.after)) : undefined;
  }

  private faultOf(level: CampaignLevel): string | undefined {
    const outcome = this.outcomeOf(level);
    return outcome && (outcome.fault ?? noWinFault(this.searchOf(outcome)));
  }

  private async findFaults(isWanted: () => boolean): Promise<ReadonlyMap<string, string> | undefined> {
    const faults = new Map<string, string>();
    const note = (level: ReturnType<ReplacePreview['versions']>[number]): void => {
      const fault = !faults.has(level.path) && this.faultOf(level);
      const isHidden = level.isSaved && this.studio.tabs.at(level.path)?.document.isUnsaved;
      if (fault) faults.set(level.path, isHidden ? `without its unsaved edits, ${fault}` : fault);
    };
    if (!(await inSlices(this.versions(), note, isWanted))) return undefined;
    this.update({ faults });
    return faults;
  }

  private changeOf(level: CampaignLevel): LevelChange | undefined {
    const [outcome, fault] = [this.outcomeOf(level), this.faultOf(level)];
    const isUnsearched = outcome?.par === 'lost' && !this.searchOf(outcome);
    if (fault ?? isUnsearched)
      throw new Error(
        `Nothing was replaced. ${nameAndPlace(level)}: ${fault ?? 'it has just been changed'}.`,
      );
    return outcome && { text: this.textOf(outcome), par: outcome.par === 'kept' ? 'unchanged' : 'owed' };
  }

  private async findWins(signal: AbortSignal): Promise<void> {
    const lost: CheckedLevel[] = [];
    const note = (level: CampaignLevel): void => {
      const outcome = this.outcomeOf(level);
      if (outcome?.par === 'lost' && !this.searchOf(outcome)) lost.push(outcome.after);
    };
    await inSlices(this.versions(), note, () => !signal.aborted);
    const onProgress = (doing: string): void => this.update({ busy: capitalised(doing) });
    const found = await findWins(this.studio, lost, { signal, onProgress });
    if (!signal.aborted) this.update({ searched: new Map([...this.searched, ...found]) });
  }

  private update(
    change: Partial<Pick<ReplacePreview, 'faults' | 'busy' | 'isWriting'>> & { searched?: FirstWins },
  ): void {
    Object.assign(this, change);
  }
}
