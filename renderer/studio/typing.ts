import type { Layout } from '../../core/level/layout';
import { makeState } from './observable';
import type { Services } from './services';

/** What a field makes of a text, before anything is stored. */
export interface Verdict {
  /** Why the text is refused, as a sentence. */
  fault?: string;
  /** How the text is read, where that is not plain. */
  note?: string;
  /** The level as the text would leave it, for the canvas to preview. */
  layout?: Layout;
}

export interface TypedField {
  id: string;
  label: string;
  value: string;
  check: (text: string) => Verdict;
  onCommit: (text: string) => unknown;
  /** Commits each acceptable text at once, and `value` again on a refusal. For free text, and for a dialog's own state. */
  isLive?: boolean;
}

/** The one field that is half typed. */
export class Typing {
  /** `field` is as it was at the first key, so the text goes to the level and object that were on show then. */
  entry?: Verdict & { field: TypedField; text: string } = undefined;

  constructor(private readonly studio: Pick<Services, 'notices'>) {
    makeState(this);
  }

  type(into: TypedField, text: string): void {
    if (this.entry?.field.id !== into.id) this.finish();
    const field = this.entry?.field ?? into;
    this.entry = { ...(text === field.value ? {} : field.check(text)), field, text };
    if (field.isLive) this.commit(field, this.entry.fault ? field.value : text);
  }

  /** Stores the text, or says why the old value stays. */
  finish(): void {
    if (!this.entry) return;
    const { field, text } = this.entry;
    this.entry = undefined;
    if (text === field.value) return;
    // The level may have changed since the last key.
    const { fault } = field.check(text);
    if (fault) this.studio.notices.notify(`${field.label} stays ${field.value || 'empty'}. ${fault}`);
    else if (!field.isLive) this.commit(field, text);
  }

  cancel(): void {
    const field = this.entry?.field;
    this.entry = undefined;
    if (field?.isLive) this.commit(field, field.value);
  }

  private commit(field: TypedField, text: string): void {
    this.studio.notices.attempt(() => field.onCommit(text));
  }
}
