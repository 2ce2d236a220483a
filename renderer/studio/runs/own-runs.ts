// The designer's own runs. They go into the campaign's runs files like any tester's.
import { reaction } from 'mobx';
import { UNIQUE_KEYS } from '../../../core/campaign/campaign';
import type { ProjectPath, StoredFile } from '../../../core/host/host';
import type { StoredRun } from '../../../core/level/level';
import { DESIGNER } from '../../../core/runs/designer';
import { testerKey } from '../../../core/runs/known-runs';
import type { PlayedRun, People } from '../../../core/runs/people';
import { runsText } from '../../../core/runs/runs-text';
import { messageOf } from '../../../core/wording';
import { makeState } from '../observable';
import type { Services } from '../services';

interface HeldRun {
  /** The folder that was open, and the campaign's in it. */
  project: string;
  folder: ProjectPath;
  run: StoredRun;
}

/** In the order of play. */
export function ownRunsIn(people: People | undefined): PlayedRun[] {
  const designer = testerKey(DESIGNER);
  return people?.played.filter(({ tester }) => tester === designer) ?? [];
}

/** Whether anyone but the designer has played any version of the level. */
export function hasTesters(people: People | undefined): boolean {
  const designer = testerKey(DESIGNER);
  return [people?.played, people?.earlier].some((runs) => runs?.some(({ tester }) => tester !== designer));
}

export function ownTally(people: People | undefined): { runs: number; wins: number } | undefined {
  const own = ownRunsIn(people);
  const wins = own.filter(({ outcome }) => outcome === 'won').length;
  return own.length > 0 ? { runs: own.length, wins } : undefined;
}

export class OwnRuns {
  /** The runs of levels that have no file, and those that could not be written. They count until the studio closes. */
  private held: readonly HeldRun[] = [];
  private hasWarned = false;
  private readonly stopWriting: () => void;

  constructor(private readonly studio: Services) {
    makeState(this);
    this.stopWriting = reaction(
      () => studio.project.files,
      () => void this.write([]),
    );
  }

  /** Never rejects: a run that cannot be written is held, and tried again with the next run or save. */
  keep(folder: ProjectPath, run: StoredRun): Promise<void> {
    // The id tells two attempts with one solution apart.
    const id = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    return this.write([{ project: this.studio.project.folder, folder, run: { id, ...run } }]);
  }

  heldFor(folder: ProjectPath): HeldRun[] {
    return this.held.filter((each) => each.project === this.studio.project.folder && each.folder === folder);
  }

  heldAsFiles(folder: ProjectPath): StoredFile[] {
    const runs = this.heldFor(folder).map(({ run }) => run);
    if (runs.length === 0) return [];
    const version = runs.map(({ id }) => id).join();
    return [{ path: 'your unsaved runs', text: runsText({ ...DESIGNER, runs }), version }];
  }

  dispose(): void {
    this.stopWriting();
  }

  private hasFile({ project, folder, run }: HeldRun): boolean {
    const levels =
      (project === this.studio.project.folder && this.studio.project.campaignAt(folder)?.levels) || [];
    return levels.some(({ checked }) => UNIQUE_KEYS.id(checked.value) === run.level.toLowerCase());
  }

  private async write(fresh: readonly HeldRun[]): Promise<void> {
    const ready = [...this.held, ...fresh].filter((each) => this.hasFile(each));
    this.hold(fresh.filter((each) => !ready.includes(each)));
    for (const folder of new Set(ready.map((each) => each.folder))) {
      const written = ready.filter((each) => each.folder === folder);
      const file = { ...DESIGNER, runs: written.map(({ run }) => run) };
      try {
        await this.studio.host.addRuns(folder, { file, playHashes: {} });
        this.release(written);
      } catch (error) {
        this.hold(written);
        this.warn(error);
      }
    }
  }

  private hold(runs: readonly HeldRun[]): void {
    this.held = [...new Set([...this.held, ...runs])];
  }

  private release(runs: readonly HeldRun[]): void {
    this.held = this.held.filter((each) => !runs.includes(each));
    this.hasWarned = false;
  }

  private warn(error: unknown): void {
    if (!this.hasWarned)
      this.studio.notices.reportError(`${messageOf(error)} Your runs count until the studio closes.`);
    this.hasWarned = true;
  }
}
