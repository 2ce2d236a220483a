import { referencesLostBetween } from '../../core/edit/losses';
import type { Edit } from '../../core/edit/things';
import type { Session } from './session';

const LOSSES_NAMED = 8;

/** The way into a tab's document for each edit that can cover or drop something, whichever panel makes it. */
export class MapEdits {
  /** The notice of what the last edit dropped. */
  private lossNotice = '';

  constructor(private readonly session: Session) {}

  /**
   * Keeps an edit that fits as one undo step, selects its result, and names what it drops.
   * A question about the format's version can put all that off, or cancel it.
   */
  keep(label: string, { layout, selection, losses = [] }: Edit, merge?: string, onKept?: () => void): void {
    const { session } = this;
    const { layout: before = layout } = session.document.checked;
    if (layout === before) {
      session.select(selection);
      return onKept?.();
    }
    session.document.editLayout(
      label,
      () => layout,
      merge,
      () => {
        session.selectResult(selection);
        this.notifyLosses(label, [...losses, ...referencesLostBetween(before, layout)]);
        onKept?.();
      },
    );
  }

  /** Replaces the last such notice, since a floating selection gives back what it covered when it moves on. */
  private notifyLosses(label: string, losses: string[]): void {
    const { notices } = this.session.studio;
    const last = notices.all.find(({ message }) => message === this.lossNotice);
    if (last) notices.dismiss(last);
    const more = losses.length > LOSSES_NAMED ? `; and ${losses.length - LOSSES_NAMED} more` : '';
    this.lossNotice = `${label}: ${losses.slice(0, LOSSES_NAMED).join('; ')}${more}.`;
    if (losses.length > 0) notices.notify(this.lossNotice);
  }
}
