import { type CampaignLevel, levelName } from '../../../core/campaign/campaign';
import type { VersionedEdit } from '../../../core/edit/versioned-edit';
import { checkLevel, newError } from '../../../core/check/check-level';
import type { Studio } from '../studio';
import { changeMany, type StepChange } from './change-many';
import type { TouchedLevel } from './write-many';

export interface LevelEdits extends Pick<StepChange, 'label' | 'report'> {
  /** Undefined for a level that is not touched. It throws to refuse the whole change. */
  edit: (level: CampaignLevel) => VersionedEdit | undefined;
}

/**
 * `changeMany` for edits of values. A level that would get an error refuses the whole change, and the designer is asked
 * only where keys of their own must be renamed.
 */
export function editLevels(studio: Studio, edits: LevelEdits): Promise<TouchedLevel[] | undefined> {
  const { label, report, edit } = edits;
  return changeMany(studio, () => ({
    label,
    report,
    asksOfNotesOnly: true,
    question: {
      title: 'Rename your own keys?',
      paragraphs: [
        'After this change these levels are of a later format version, in which Parlour has keys of the same names as some of yours. A game that reads them will need the new names.',
      ],
      choices: { change: 'Rename' },
    },
    changeLevel(level, document) {
      const { checked, path } = level;
      const { text = checked.text, renames = new Map<string, string>() } = edit(level) ?? {};
      if (text === checked.text) return undefined;
      const fault = newError(checked, checkLevel(text, checked.catalogue));
      if (fault) {
        const isHidden = !document && studio.tabs.at(path)?.document.isUnsaved;
        const cause = isHidden ? `without its unsaved edits, ${fault}` : fault;
        throw new Error(`Nothing was changed. ${levelName(level)} (${path}): ${cause}.`);
      }
      return { text, note: [...renames].map(([from, to]) => `"${from}" to "${to}"`).join(', ') };
    },
  }));
}
