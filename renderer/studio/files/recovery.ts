import { dequal } from 'dequal';
import { reaction } from 'mobx';
import type { RecoveryDraft } from '../../../core/host/host';
import { messageOf } from '../../../core/wording';
import type { Services } from '../services';
import type { Tabs } from '../tabs';

const NOT_KEPT = 'No recovery copy of your edits could be kept';
const keyOf = ({ key, path }: RecoveryDraft): string => key ?? path;

/** Has the host keep a recovery copy of every unsaved text, outside the project's folder. */
export class Recovery {
  /** The copies that the host holds for this page, by key. One that a released Parlour kept has only its path. */
  private kept = new Map<string, RecoveryDraft>();
  private lastSync = Promise.resolve();
  private isSyncQueued = false;

  constructor(
    private readonly studio: Services,
    private readonly tabs: Tabs,
  ) {}

  /** Syncs after each change, until the returned function is called. */
  keepInStep(defer: (work: () => void) => void): () => void {
    const sync = (): void => void this.sync();
    return reaction(
      () => this.wanted(),
      () => defer(sync),
    );
  }

  /** Resolves once the host's copies are those of the open levels. Edits made during one write go out together in the next. */
  sync(): Promise<void> {
    if (this.isSyncQueued) return this.lastSync;
    this.isSyncQueued = true;
    this.lastSync = this.lastSync
      .then(() => this.write())
      .catch((error: unknown) => this.studio.notices.reportError(`${NOT_KEPT}: ${messageOf(error)}`));
    return this.lastSync;
  }

  /** For when another folder is opened. */
  forget(): void {
    this.kept = new Map();
  }

  /** Is told all the copies that the host holds for this page, and returns those that were another page's until now. */
  takeOver(copies: readonly RecoveryDraft[]): RecoveryDraft[] {
    const own = new Set([...this.kept.keys(), ...this.tabs.documents.map(({ id }) => id)]);
    this.kept = new Map(copies.map((copy) => [keyOf(copy), copy]));
    void this.sync();
    return copies.filter((copy) => !own.has(keyOf(copy)));
  }

  private wanted(): RecoveryDraft[] {
    return this.tabs.documents
      .filter(({ isUnsaved, checked, history }) => isUnsaved || (checked.unparsed && history.at > 0))
      .map(({ id: key, path, text, base, lastBase }) => ({
        formatVersion: 1,
        key,
        path,
        text,
        // In the folder's new place, the file is still the one that the edits were made on.
        base: (this.studio.project.isGone ? lastBase : base)?.version ?? null,
      }));
  }

  private async write(): Promise<void> {
    const { host, notices } = this.studio;
    this.isSyncQueued = false;
    const wanted = this.wanted();
    const stale = [...this.kept.values()].filter((held) => !wanted.some(({ key }) => key === held.key));
    for (const copy of wanted) {
      if (dequal(copy, this.kept.get(keyOf(copy)))) continue;
      await host.keepDraft(copy);
      this.kept.set(keyOf(copy), copy);
    }
    for (const copy of stale) {
      await host.dropDraft(copy.path, copy.key);
      this.kept.delete(keyOf(copy));
    }
    for (const notice of notices.all) if (notice.message.startsWith(NOT_KEPT)) notices.dismiss(notice);
  }
}
