// What becomes of each level's par in a change of many. A level whose solution stops winning is written with some other
// win, so the change waits for that search.
import { reaction } from 'mobx';
import { levelName } from '../../../core/campaign/campaign';
import { type CheckedLevel, checkLevel } from '../../../core/check/check-level';
import type { Catalogue } from '../../../core/level/catalogue';
import {
  type Changed,
  changedText,
  judgeChange,
  LOSES_AUTHORED,
  noWinFault,
} from '../../../core/par/judge-change';
import { someOf } from '../../../core/wording';
import { findWins, type FirstWins, winKey } from '../first-wins';
import { inSlices } from '../in-slices';
import type { Studio } from '../studio';
import { type LevelChange, type LevelVersion, levelVersions, type ManyChange } from './write-many';

export interface JudgedChange extends Pick<ManyChange, 'label' | 'changeLevel'> {
  /** That of the changed levels, where the change gives them another. */
  catalogue?: Catalogue;
  /** A level that would get an error, or have no win, refuses the whole change. Otherwise its note says so. */
  keepsLevelsValid?: boolean;
}

/** Is thrown while a change is planned. It is planned again once `findWins` has resolved with true. */
export class NeedsWins extends Error {
  constructor(readonly findWins: () => Promise<boolean>) {
    super('The change is not ready to be written.');
  }
}

/** The search that a change is waiting for. Changes run one at a time, so there is at most one. */
class AwaitedSearch {
  search?: AbortController;

  dispose(): void {
    this.search?.abort();
  }
}

/** For one change, however often it is planned. */
export class ParFollowing {
  private wins: FirstWins = new Map();
  private readonly lostAuthored = new Set<string>();

  constructor(private readonly studio: Studio) {}

  /** What the change's notice must add. */
  get remark(): string {
    const paths = [...this.lostAuthored];
    return paths.length > 0
      ? ` An authored solution that no longer won was replaced in ${someOf(paths)}.`
      : '';
  }

  /** `plan.changeLevel`, with par. */
  changeLevel(plan: JudgedChange, level: LevelVersion): LevelChange | undefined {
    const { change, changed } = this.judged(plan, level);
    if (!changed || changed.par === 'kept') return change;
    // This may come again just before the writing, if a better par has been stored meanwhile.
    if (this.needsWin(changed)) throw new NeedsWins(() => this.findWins(plan));
    const found = changed.par === 'lost' ? this.wins.get(winKey(changed.after)) : undefined;
    const losesAuthored = changed.losesAuthored && found?.win;
    if (losesAuthored) this.lostAuthored.add(level.before.path);
    const loss = !plan.keepsLevelsValid && (losesAuthored ? LOSES_AUTHORED : noWinFault(found));
    const note = [change?.note, loss].filter(Boolean).join('; ');
    return { text: changedText(changed, found), par: 'owed', note };
  }

  /** Throws if the level refuses the change. */
  private judged(
    plan: JudgedChange,
    { before, document }: LevelVersion,
  ): { change?: LevelChange; changed?: Changed } {
    const { checked, path } = before;
    const change = plan.changeLevel(before, document);
    // A variant gets its par when it is swapped in.
    if (change && 'variant' in before) return { change: { ...change, par: 'unchanged' } };
    if (!change || change.par) return { change };
    const changed = judgeChange(checked, checkLevel(change.text, plan.catalogue ?? checked.catalogue));
    const search = changed.par === 'lost' ? this.wins.get(winKey(changed.after)) : undefined;
    const fault = plan.keepsLevelsValid && (changed.fault ?? noWinFault(search));
    if (!fault) return { change, changed };
    const isHidden = !document && this.studio.tabs.at(path)?.document.isUnsaved;
    const cause = isHidden ? `without its unsaved edits, ${fault}` : fault;
    throw new Error(`Nothing was changed. ${levelName(before)} (${path}): ${cause}.`);
  }

  private needsWin({ par, after }: Changed): boolean {
    return par === 'lost' && !this.wins.has(winKey(after));
  }

  /** Resolves with false if it is cancelled, or the folder is gone and another is opened. */
  private async findWins(plan: JudgedChange): Promise<boolean> {
    const { studio } = this;
    const { notices, project } = studio;
    const search = (studio.part(AwaitedSearch).search = new AbortController());
    const { signal } = search;
    const cancel = (): void => {
      search.abort();
      notices.notify(`${plan.label} was cancelled, and nothing was changed.`);
    };
    const stopWatching = reaction(() => project.folder, cancel);
    const progress = notices.progress(`${plan.label}: checking the levels…`, cancel);
    const lost: CheckedLevel[] = [];
    const note = (level: LevelVersion): void => {
      const { changed } = this.judged(plan, level);
      if (changed && this.needsWin(changed)) lost.push(changed.after);
    };
    try {
      if (!(await inSlices(levelVersions(studio), note, () => !signal.aborted))) return false;
      const onProgress = (doing: string): void => progress.say(`${plan.label}: ${doing}`);
      const found = await findWins(studio, lost, { signal, onProgress, endsAtNoWin: plan.keepsLevelsValid });
      this.wins = new Map([...this.wins, ...found]);
      return !signal.aborted;
    } finally {
      stopWatching();
      progress.end();
    }
  }
}
