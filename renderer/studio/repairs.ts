import { reaction } from 'mobx';
import { type CheckedLevel, checkLevel } from '../../core/check/check-level';
import type { Repair, RepairResult } from '../../core/level/repair';
import { isRepairable, repairedText, repairKey, searchRepairs } from '../../core/repair/repair-level';
import type { Job } from './job';
import { JobCache, type JobRequest, PRIORITY } from './job-cache';
import { keepFor, makeState } from './observable';
import type { Session } from './session';

const PAUSE_AFTER_EDIT_MS = 300;

/** A tab's search for repairs. While it is open it follows the level, so what it offers is for the level as it is now. */
export class Repairs {
  isOpen = false;
  /** The summary of the repair that is previewed. `true` stands for the first after which the solution is par, whichever that comes to be. */
  private choice: string | boolean = false;
  private readonly searches: JobCache<RepairResult>;
  private readonly stops: (() => void)[];

  constructor(private readonly session: Session) {
    this.searches = new JobCache(session.studio.pool, { priority: PRIORITY.shown, capacity: 4 });
    makeState(this);
    this.stops = [
      keepFor(
        () => (this.isOpen ? this.request?.key : undefined),
        () => this.searches.need(this.request!, this.choice === true ? 0 : PAUSE_AFTER_EDIT_MS),
      ),
      // After an edit the canvas stays with the designer's own level.
      reaction(
        () => this.isOpen && this.request?.key,
        (_, before) => before !== false && this.preview(undefined),
      ),
    ];
  }

  /** Absent while the level has errors, and for a moment after an edit. */
  get search(): Job<RepairResult> | undefined {
    return this.isOpen && this.request ? this.searches.get(this.request.key) : undefined;
  }

  get previewed(): Repair | undefined {
    const { choice } = this;
    return this.search?.value?.repairs.find(({ summary, isPar }) =>
      choice === true ? isPar : summary === choice,
    );
  }

  /** The level as the previewed repair would leave it. */
  get repaired(): CheckedLevel | undefined {
    const { checked } = this.session.document;
    if (!this.previewed || !isRepairable(checked)) return undefined;
    return checkLevel(repairedText(checked, this.previewed), checked.catalogue);
  }

  open(): void {
    this.isOpen = true;
    this.choice = true;
    this.session.studio.panels.showBottomTab('problems');
  }

  close(): void {
    this.isOpen = false;
  }

  preview(repair: Repair | undefined): void {
    this.choice = repair?.summary ?? false;
  }

  searchAgain(): void {
    if (this.request) this.searches.restart(this.request);
  }

  /** Makes the previewed repair, as one undo step. */
  apply(): void {
    const { previewed, session } = this;
    const { checked } = session.document;
    if (!previewed || !isRepairable(checked)) return;
    this.close();
    session.document.editText('Repair level', repairedText(checked, previewed));
    session.select({});
    session.studio.notices.notify(`Repaired: ${previewed.summary}.`);
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.searches.dispose();
  }

  private get request(): JobRequest<RepairResult> | undefined {
    const { checked } = this.session.document;
    if (!isRepairable(checked)) return undefined;
    const { teaches } = this.session.problems.context;
    return {
      key: repairKey(checked, teaches),
      work: (runner, report) =>
        searchRepairs(checked, { runner, teaches, onProgress: (value) => report({ value }) }),
    };
  }
}
