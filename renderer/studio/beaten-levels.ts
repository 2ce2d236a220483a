// Which stored solutions a search beats, for the lists that mark them. The levels need not be open.
import { type CheckedLevel, wins } from '../../core/check/check-level';
import type { StoppableRunner } from '../../core/jobs/pool';
import type { SearchResult } from '../../core/level/solution';
import { LIMITS } from '../../core/limits';
import { JobCache, type JobRequest, PRIORITY } from './job-cache';
import type { Services } from './services';

/** A few searches take turns, so that one that takes its whole budget does not hold up the marks of the rest. */
const AT_ONCE = 4;

function beats({ kind, stored }: CheckedLevel, found: SearchResult | undefined): boolean {
  return found?.win !== undefined && wins(stored) && kind.compare(found.win, stored) < 0;
}

export class BeatenLevels {
  readonly verdicts: JobCache<boolean>;

  constructor(private readonly studio: Services) {
    const capacity = 2 * LIMITS.levelsInFolder;
    this.verdicts = new JobCache(studio.pool, { priority: PRIORITY.background, capacity, atOnce: AT_ONCE });
  }

  /** False until a search has shown it. */
  isBeaten(checked: CheckedLevel): boolean {
    const key = this.keyOf(checked);
    if (!key || !checked.playable) return false;
    return this.verdicts.get(key)?.value ?? beats(checked, this.studio.par.of(checked.playable)?.value);
  }

  /** The search that settles it, with the budget that the `beaten` warning has. None while the level's own search is at it. */
  request(checked: CheckedLevel): JobRequest<boolean> | undefined {
    const { par } = this.studio;
    const [key, level] = [this.keyOf(checked), checked.playable];
    if (!key || !level || par.of(level)?.isOver === false) return undefined;
    return {
      key,
      work: async (runner) => {
        const own = par.of(level);
        if (own?.state === 'finished') return beats(checked, own.value);
        // Any better win settles it. A search that is stopped answers with its best so far.
        const onProgress = (found: SearchResult): unknown => beats(checked, found) && runner.stop();
        return beats(checked, await par.searchPar(level, { runner, unlimited: false, onProgress }));
      },
    };
  }

  /** The whole search of a playable level, as `parlour check --deep` makes it. It settles the level's mark too. */
  async findPar(checked: CheckedLevel, runner: StoppableRunner): Promise<SearchResult> {
    const found = await this.studio.par.searchPar(checked.playable!, {
      runner,
      unlimited: false,
      onProgress() {},
    });
    const key = this.keyOf(checked);
    // A search that was stopped answers with its best so far, which settles nothing unless it is final.
    const isSettled = found.status === 'proven' || beats(checked, found);
    if (key && isSettled) this.verdicts.restart({ key, work: () => Promise.resolve(beats(checked, found)) });
    return found;
  }

  dispose(): void {
    this.verdicts.dispose();
  }

  /** Undefined for a level that cannot be beaten. */
  private keyOf(checked: CheckedLevel): string | undefined {
    if (!checked.kind.warnsIfBeaten) return undefined;
    const { kind, playable, stored } = checked;
    return playable && wins(stored)
      ? `${stored.actions} ${stored.cycles} ${kind.playKey(playable)}`
      : undefined;
  }
}
