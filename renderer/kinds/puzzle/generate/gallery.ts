// The levels on offer in a dialog: those of the search under way, and those picked from it or from earlier ones.
import type { AddedLevel } from '../../../../core/campaign/add-levels';
import { withTeaches } from '../../../../core/campaign/teaches';
import { type Generated, generate, type Setting } from '../../../../core/kinds/puzzle/generate/generate';
import { cautionOn } from '../../../../core/kinds/puzzle/generate/remarks';
import { type Request, taughtBy } from '../../../../core/kinds/puzzle/generate/request';
import { asPuzzle } from '../../../../core/kinds/puzzle/kind';
import type { Teachable } from '../../../../core/kinds/puzzle/teachable';
import type { Puzzle } from '../../../../core/level/level';
import { appendLevels } from '../../../studio/files/add-made-levels';
import { changeSettings, requireSoundSettings } from '../../../studio/files/campaign-settings';
import { Job } from '../../../studio/job';
import { PRIORITY } from '../../../studio/job-cache';
import { makeState } from '../../../studio/observable';
import type { Studio } from '../../../studio/studio';

/** How many levels one search offers. */
export const GALLERY_SIZE = 8;

interface Picked {
  level: Puzzle;
  teaches: readonly Teachable[];
}

export class Gallery {
  job?: Job<Generated> = undefined;
  private caution?: string = undefined;
  /** In the order of picking. A pick outlasts the search that found it. */
  picks: readonly Picked[] = [];
  /** The picks that were made before this search began. They are shown first, and stay while it is on show. */
  private kept: readonly Picked[] = [];
  private teaches: readonly Teachable[] = [];

  constructor(private readonly studio: Studio) {
    makeState(this);
  }

  get levels(): Puzzle[] {
    return [...this.kept.map(({ level }) => level), ...(this.job?.value?.levels ?? [])];
  }

  get isSearching(): boolean {
    return this.job?.isOver === false;
  }

  /** What there is to know of the levels on offer or, until there are any, of the search. */
  get remarks(): string | undefined {
    const { levels = [], remarks = [] } = this.job?.value ?? {};
    return levels.length === 0 && this.isSearching ? this.caution : remarks.join(' ');
  }

  /** Ends the search under way, and begins one for levels that are unlike the folder's and the picked ones. */
  async search(request: Request, folder: string, accepts?: Setting['accepts']): Promise<void> {
    this.clear();
    const { tabs, pool } = this.studio;
    const own = tabs.levelsIn(folder).flatMap(({ checked }) => asPuzzle(checked.playable) ?? []);
    const neighbours = [...own, ...this.picks.map(({ level }) => level)];
    this.teaches = taughtBy(request);
    this.caution = cautionOn(request);
    this.job = new Job(pool.runner(PRIORITY.shown));
    await this.job.run((runner, report) =>
      generate(request, { runner, neighbours, accepts, onLevel: (value) => report({ value }) }),
    );
  }

  /** Ends the search, and leaves its levels on show. */
  stop(): void {
    this.job?.stop();
  }

  /** Ends the search, and leaves only the picks on show. */
  clear(): void {
    this.stop();
    this.job = undefined;
    this.kept = this.picks;
  }

  isPicked(level: Puzzle): boolean {
    return this.picks.some((pick) => pick.level === level);
  }

  /** With `isAlone`, the level is the only pick. */
  toggle(level: Puzzle, isAlone = false): void {
    const pick = this.kept.find((one) => one.level === level) ?? { level, teaches: this.teaches };
    const others = isAlone ? [] : this.picks.filter((one) => one.level !== level);
    this.picks = this.isPicked(level) && !isAlone ? others : [...others, pick];
  }

  /** Adds the picks to the folder's campaign, and records in campaign.json what they teach. Rejects only if none was added. */
  async addTo(folder: string): Promise<void> {
    const { studio, picks } = this;
    const campaign = studio.project.campaignAt(folder);
    const doTeach = picks.some(({ teaches }) => teaches.length > 0);
    if (campaign && doTeach) requireSoundSettings(campaign);
    const added = await appendLevels(
      studio,
      folder,
      picks.map(({ level }) => level),
    );
    if (doTeach) studio.notices.attempt(() => this.record(folder, picks, added));
  }

  private record(folder: string, picks: readonly Picked[], added: readonly AddedLevel[]): Promise<boolean> {
    return changeSettings(this.studio, folder, (settings) =>
      picks.reduce((all, { teaches }, index) => withTeaches(all, added[index]!, [...teaches]), settings),
    );
  }
}
