import type { CampaignLevel } from '../../../core/campaign/campaign';
import type { VersionedEdit } from '../../../core/edit/versioned-edit';
import type { Studio } from '../studio';
import { changeMany, type StepChange } from './change-many';
import type { TouchedLevel } from './write-many';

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

/**
 * `changeMany` for edits of values. A level that would get an error, or lose its par and have no win, refuses the whole
 * change. The designer is asked only where keys of their own must be renamed.
 */
export function editLevels(
  studio: Studio,
  { edit, ...step }: LevelEdits,
): Promise<TouchedLevel[] | undefined> {
  return changeMany(studio, () => ({
    ...step,
    keepsLevelsValid: true,
    asksOfNotesOnly: true,
    question: RENAME_QUESTION,
    changeLevel(level) {
      const edited = edit(level);
      if (!edited || edited.text === level.checked.text) return undefined;
      const note = [...edited.renames].map(([from, to]) => `"${from}" to "${to}"`).join(', ');
      return { text: edited.text, note };
    },
  }));
}
