import { reaction } from 'mobx';
import type { ProjectPath, RecoveryDraft } from '../../../core/host/host';
import { messageOf } from '../notices';
import type { Services } from '../services';
import type { Tabs } from '../tabs';

/** Has the host keep a recovery copy of every unsaved text, outside the project's folder. */
export class Recovery {
  /** The copies that the host holds. */
  private kept = new Map<ProjectPath, RecoveryDraft>();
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
      .catch((error: unknown) =>
        this.studio.notices.reportError(`No recovery copy of your edits could be kept: ${messageOf(error)}`),
      );
    return this.lastSync;
  }

  /** Reopens the levels that had unsaved edits when their folder was last open. No file is touched. */
  recover(copies: readonly RecoveryDraft[]): void {
    const { project, notices } = this.studio;
    this.kept = new Map(copies.map((copy) => [copy.path, copy]));
    for (const { path, text, base } of copies) {
      const file = project.files.get(path);
      // With the version that the edits were made on, Save notices a file that has changed since.
      const { document } = this.tabs.add(path, file ? { ...file, version: base ?? '' } : null);
      document.editText('Recover unsaved edits', text);
    }
    if (copies.length > 0)
      notices.notify(`Recovered unsaved edits of ${copies.map(({ path }) => path).join(', ')}.`);
  }

  private wanted(): RecoveryDraft[] {
    return this.tabs.documents
      .filter(({ isUnsaved, checked, history }) => isUnsaved || (checked.unparsed && history.at > 0))
      .map(({ path, text, base }) => ({ formatVersion: 1, path, text, base: base?.version ?? null }));
  }

  private async write(): Promise<void> {
    const { host } = this.studio;
    this.isSyncQueued = false;
    const wanted = this.wanted();
    const stale = [...this.kept.keys()].filter((path) => !wanted.some((copy) => copy.path === path));
    for (const copy of wanted) {
      const held = this.kept.get(copy.path);
      if (held?.text === copy.text && held.base === copy.base) continue;
      await host.keepDraft(copy);
      this.kept.set(copy.path, copy);
    }
    for (const path of stale) {
      await host.dropDraft(path);
      this.kept.delete(path);
    }
  }
}
