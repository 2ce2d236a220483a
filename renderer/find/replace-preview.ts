// A replacement while the designer looks it over, and then its writing.
import pLimit from 'p-limit';
import { type CampaignLevel, levelName } from '../../core/campaign/campaign';
import type { CheckedLevel } from '../../core/check/check-level';
import { type Change, changesMap, Replacement } from '../../core/find/changes';
import { type Replaced, replacedText, replaceIn } from '../../core/find/replace';
import type { StoppableRunner } from '../../core/jobs/pool';
import type { SearchResult } from '../../core/level/solution';
import { memoizeWeak } from '../../core/memoize';
import { noWinText } from '../../core/par/search';
import { clipped, counted } from '../../core/wording';
import { changeMany, type LevelChange } from '../studio/files/change-many';
import { inSlices } from '../studio/in-slices';
import { PRIORITY } from '../studio/job-cache';
import { keepFor, makeState } from '../studio/observable';
import type { Studio } from '../studio/studio';
import { findInProject, type Search } from './finder';

const SEARCHES_AT_ONCE = 4;

export interface OfferedLevel extends CampaignLevel {
  changes: readonly Change[];
}

/** The keys of a level's ticked changes. */
type Ticks = ReadonlySet<string>;

function playKeyOf({ after: { kind, playable } }: Replaced): string {
  return kind.playKey(playable!);
}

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
  /** The first win of each changed level that needs one, or the search that found none, by play key. */
  private searched: ReadonlyMap<string, SearchResult> = new Map();
  private readonly runners = new Set<StoppableRunner>();
  private isClosed = false;
  private readonly replacement: Replacement;
  private readonly outcomes = memoizeWeak((ticks: Ticks) =>
    memoizeWeak((checked: CheckedLevel) => {
      const changes = this.changesIn(checked).filter(({ key }) => ticks.has(key));
      return changes.length > 0 ? replaceIn(checked, changes) : undefined;
    }),
  );
  private readonly textOf = memoizeWeak((outcome: Replaced) => replacedText(outcome, this.searchOf(outcome)));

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
    this.levels = found.flatMap(({ path, checked }) => {
      const changes = this.changesIn(checked, (why) => left.set(why, (left.get(why) ?? 0) + 1));
      return changes.length > 0 ? { path, checked, changes } : [];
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
    return ({ path, checked }) => {
      const own = ticks.get(path);
      return own?.size ? outcomes(own)(checked) : undefined;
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
    this.isClosed = false;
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
      this.update({ isClosed: true });
      for (const runner of this.runners) runner.stop();
    };
  }

  /** Resolves with whether it was written. If a level turns out to have no win, it is not, and `faults` says why. */
  async replace(): Promise<boolean> {
    try {
      this.update({ busy: 'Replacing…' });
      await this.findWins();
      const isWanted = (): boolean => !this.isClosed;
      if ((await this.findFaults(isWanted))?.size !== 0) return false;
      if (!(await inSlices(this.versions(), (level) => this.changeOf(level), isWanted))) return false;
      this.update({ busy: 'Writing…', isWriting: true });
      const touched = await changeMany(this.studio, () => ({
        label: this.title,
        isUndoneInLevels: true,
        report: (paths) =>
          `${this.title.replace('Replace', 'Replaced')} in ${counted(paths.length, 'level')}.`,
        changeLevel: (level) => this.changeOf(level),
      }));
      if (!touched)
        throw new Error('Nothing was replaced: the levels have changed, and no longer have these matches.');
      return true;
    } finally {
      this.update({ busy: undefined, isWriting: false });
    }
  }

  private changesIn(checked: CheckedLevel, onLeft?: (why: string) => unknown): Change[] {
    return this.search.matchesIn(checked).flatMap((match) => {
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
    ].filter(({ path }) => this.ticks.get(path)?.size);
  }

  private searchOf(outcome: Replaced): SearchResult | undefined {
    return outcome.par === 'lost' ? this.searched.get(playKeyOf(outcome)) : undefined;
  }

  private faultOf(level: CampaignLevel): string | undefined {
    const outcome = this.outcomeOf(level);
    const search = outcome && this.searchOf(outcome);
    return (
      outcome?.fault ?? (search && !search.win ? `it would have no win: ${noWinText(search)}` : undefined)
    );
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
        `Nothing was replaced. ${levelName(level)} (${level.path}): ${fault ?? 'it has just been changed'}.`,
      );
    return outcome && { text: this.textOf(outcome), par: outcome.par === 'kept' ? 'unchanged' : 'owed' };
  }

  /** Any win shows that the level is not broken, and makes its file valid. The search for par goes on after the writing. */
  private async findWins(): Promise<void> {
    const lost = new Map<string, CheckedLevel>();
    const note = (level: CampaignLevel): void => {
      const outcome = this.outcomeOf(level);
      if (outcome?.par === 'lost' && !this.searchOf(outcome)) lost.set(playKeyOf(outcome), outcome.after);
    };
    await inSlices(this.versions(), note, () => !this.isClosed);
    const searched = new Map(this.searched);
    const report = (): void =>
      this.update({
        busy: `Finding a win for each changed level: ${searched.size - this.searched.size} of ${lost.size}…`,
      });
    if (lost.size > 0) report();
    await pLimit(SEARCHES_AT_ONCE).map([...lost], async ([key, checked]) => {
      if (this.isClosed) return;
      searched.set(key, await this.firstWin(checked));
      report();
    });
    if (!this.isClosed) this.update({ searched });
  }

  private async firstWin({ playable }: CheckedLevel): Promise<SearchResult> {
    const runner = this.studio.pool.runner(PRIORITY.par);
    let first: SearchResult | undefined;
    const onProgress = (found: SearchResult): void => {
      if (!found.win) return;
      first ??= found;
      runner.stop();
    };
    this.runners.add(runner);
    try {
      const last = await this.studio.par.searchPar(playable!, { runner, unlimited: false, onProgress });
      return first ?? last;
    } finally {
      runner.stop();
      this.runners.delete(runner);
    }
  }

  private update(
    change: Partial<Pick<ReplacePreview, 'faults' | 'busy' | 'isWriting'>> & {
      isClosed?: boolean;
      searched?: ReadonlyMap<string, SearchResult>;
    },
  ): void {
    Object.assign(this, change);
  }
}
