import { reaction } from 'mobx';
import { type CampaignLevel, levelName } from '../../../core/campaign/campaign';
import { type CheckedLevel, checkLevel } from '../../../core/check/check-level';
import type { VersionedEdit } from '../../../core/edit/versioned-edit';
import { type Changed, changedText, judgeChange, noWinFault } from '../../../core/par/judge-change';
import { someOf } from '../../../core/wording';
import { findWins, type FirstWins, winKey } from '../first-wins';
import { inSlices } from '../in-slices';
import type { Studio } from '../studio';
import { changeMany, NotReady, type StepChange } from './change-many';
import { type LevelVersion, levelVersions, type TouchedLevel } from './write-many';

export interface LevelEdits extends Pick<StepChange, 'label' | 'report'> {
  /** Undefined for a level that is not touched. It throws to refuse the whole change. */
  edit: (level: CampaignLevel) => VersionedEdit | undefined;
}

const RENAME_QUESTION = {
  title: 'Rename your own keys?',
  paragraphs: [
    'After this change these levels are of a later format version, in which Parlour has keys of the same names as some of yours. A game that reads them will need the new names.',
  ],
  choices: { change: 'Rename' },
};

/** The search that an edit is waiting for. Edits run one at a time, so there is at most one. */
class WaitingEdit {
  search?: AbortController;

  dispose(): void {
    this.search?.abort();
  }
}

class Editing {
  private wins: FirstWins = new Map();

  constructor(
    private readonly studio: Studio,
    private readonly edits: LevelEdits,
  ) {}

  plan(): StepChange {
    const { label, report } = this.edits;
    const replaced = new Set<string>();
    const ofAuthored = (): string =>
      replaced.size > 0
        ? ` An authored solution that no longer won was replaced in ${someOf([...replaced])}.`
        : '';
    return {
      label,
      report: (paths) => `${report?.(paths) ?? ''}${ofAuthored()}`.trim(),
      asksOfNotesOnly: true,
      question: RENAME_QUESTION,
      changeLevel: (before, document) => {
        const changed = this.changed({ before, document });
        if (!changed) return undefined;
        const { after, par, losesAuthored, note } = changed;
        // This may come again just before the writing, if a better par has been stored meanwhile.
        if (this.needsWin(changed)) throw new NotReady(() => this.findWins());
        if (losesAuthored) replaced.add(before.path);
        const text = changedText(changed, par === 'lost' ? this.wins.get(winKey(after)) : undefined);
        // Without a playable level there is no replay, and par follows by itself.
        return { text, note, par: par === 'kept' ? undefined : 'owed' };
      },
    };
  }

  /** Throws if the level refuses the edit. */
  private changed({ before, document }: LevelVersion): (Changed & { note: string }) | undefined {
    const { checked, path } = before;
    const { text = checked.text, renames = new Map<string, string>() } = this.edits.edit(before) ?? {};
    if (text === checked.text) return undefined;
    const changed = judgeChange(checked, checkLevel(text, checked.catalogue));
    const search = changed.par === 'lost' ? this.wins.get(winKey(changed.after)) : undefined;
    const fault = changed.fault ?? noWinFault(search);
    if (fault) {
      const isHidden = !document && this.studio.tabs.at(path)?.document.isUnsaved;
      const cause = isHidden ? `without its unsaved edits, ${fault}` : fault;
      throw new Error(`Nothing was changed. ${levelName(before)} (${path}): ${cause}.`);
    }
    return { ...changed, note: [...renames].map(([from, to]) => `"${from}" to "${to}"`).join(', ') };
  }

  private needsWin({ par, after }: Changed): boolean {
    return par === 'lost' && !this.wins.has(winKey(after));
  }

  /** Resolves with false if it is cancelled, or another folder is opened. */
  private async findWins(): Promise<boolean> {
    const { studio, edits } = this;
    const { notices, project } = studio;
    const search = (studio.part(WaitingEdit).search = new AbortController());
    const { signal } = search;
    const cancel = (): void => {
      search.abort();
      notices.notify(`${edits.label} was cancelled, and nothing was changed.`);
    };
    const stopWatching = reaction(() => project.folder, cancel);
    const progress = notices.progress(`${edits.label}: checking the levels…`, cancel);
    const lost: CheckedLevel[] = [];
    const note = (level: LevelVersion): void => {
      const changed = this.changed(level);
      if (changed && this.needsWin(changed)) lost.push(changed.after);
    };
    try {
      if (!(await inSlices(levelVersions(studio), note, () => !signal.aborted))) return false;
      const onProgress = (doing: string): void => progress.say(`${edits.label}: ${doing}`);
      const found = await findWins(studio, lost, { signal, onProgress, endsAtNoWin: true });
      this.wins = new Map([...this.wins, ...found]);
      return !signal.aborted;
    } finally {
      stopWatching();
      progress.end();
    }
  }
}

/**
 * `changeMany` for edits of values. A level that would get an error, or lose its par and have no win, refuses the whole
 * change. The designer is asked only where keys of their own must be renamed.
 */
export function editLevels(studio: Studio, edits: LevelEdits): Promise<TouchedLevel[] | undefined> {
  const editing = new Editing(studio, edits);
  return changeMany(studio, () => editing.plan());
}
