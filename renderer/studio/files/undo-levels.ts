// What a change did to each level, and the way back. Saved texts and unsaved ones each go back to what they were.
import type { CampaignLevel } from '../../../core/campaign/campaign';
import { checkLevel } from '../../../core/check/check-level';
import type { Catalogue } from '../../../core/level/catalogue';
import { playsAlike, textWithReplayedPar } from '../../../core/par/changed-par';
import { undoneLevel } from '../../../core/par/undo-level';
import type { LevelDocument } from '../document';
import { levelKey } from './level-key';
import { type LevelChange, placeOf, type TouchedLevel } from './write-many';

/** `catalogue` is the level's once the change is undone, where that is another. */
export type UndoLevel = (
  level: CampaignLevel,
  document?: LevelDocument,
  catalogue?: Catalogue,
) => LevelChange | undefined;

interface LevelTexts {
  path: string;
  before: string;
  after: string;
  /** Its par was still to be found before the change. */
  wasOwed: boolean;
  /** Where these are the texts of unsaved edits. */
  documentId?: string;
}

export class ChangedLevels {
  /** How many characters it holds. */
  readonly size: number;
  /** The paths of the levels that an undo has left as they are, since they have been changed again. */
  readonly left = new Set<string>();
  private readonly byKey = new Map<string, LevelTexts[]>();
  private readonly keyAt = new Map<string, string>();

  constructor(touched: readonly TouchedLevel[], owed: ReadonlySet<string>) {
    this.size = touched.reduce((sum, { before, text }) => sum + before.checked.text.length + text.length, 0);
    for (const { before, text: after, document } of touched) {
      const { path, checked } = before;
      // Unsaved edits may have changed the id, and are then found by their document.
      const key = (document && this.keyAt.get(path)) ?? levelKey(before);
      const texts = { path, before: checked.text, after, wasOwed: owed.has(key), documentId: document?.id };
      this.keyAt.set(path, key);
      for (const each of document ? [key, document.id] : [key])
        this.byKey.set(each, [...(this.byKey.get(each) ?? []), texts]);
    }
  }

  readonly undo: UndoLevel = (level, document, catalogue = level.checked.catalogue) => {
    const { path, checked } = level;
    const key = checked.unparsed ? this.keyAt.get(path) : levelKey(level);
    // The saved text is listed first. Where only unsaved edits were changed, they may have been saved since.
    const [texts] = (document && this.byKey.get(document.id)) ?? this.byKey.get(key ?? '') ?? [];
    if (!texts) return undefined;
    const undone = undoneLevel(checked, texts, catalogue);
    if (!undone) {
      this.left.add(placeOf(level));
      return undefined;
    }
    const { text, par } = undone;
    if (text === checked.text && playsAlike(checked, checkLevel(text, catalogue))) return undefined;
    if (par === 'now') return { text, par: 'unchanged' };
    if (par === 'replayed') return { text, par: 'owed' };
    // The counts of a text that was never saved may not be its own.
    if (texts.documentId && !document)
      return { text: textWithReplayedPar(checkLevel(text, catalogue)), par: 'owed' };
    return { text, par: texts.wasOwed ? 'owed' : 'right' };
  };
}
