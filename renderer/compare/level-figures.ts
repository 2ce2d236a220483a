// One side's par, score and expected attempts, from the jobs that the rest of the studio shares.
import type { CampaignLevel } from '../../core/campaign/campaign';
import type { Figures } from '../../core/compare/figures';
import type { Difficulty, Rating } from '../../core/level/difficulty';
import type { Level } from '../../core/level/level';
import { noWinText } from '../../core/par/search';
import { LevelAttempts } from '../difficulty/level-attempts';
import { Measurements } from '../difficulty/measurements';
import type { Job } from '../studio/job';
import { keepFor, makeState } from '../studio/observable';
import type { Studio } from '../studio/studio';

/** Stepping through the list must not start a measurement for each row. */
const PAUSE_MS = 150;

export class LevelFigures {
  private readonly attempts: LevelAttempts;
  private readonly measurements: Measurements;

  /** `path` gives the level's position, on which its expected attempts depend. `level` is its `checked.playable`. */
  constructor(
    private readonly studio: Studio,
    private readonly side: CampaignLevel,
    private readonly level: Level,
  ) {
    this.attempts = new LevelAttempts(studio, { ...side, base: null, isUnsaved: false });
    this.measurements = studio.part(Measurements);
    makeState(this);
  }

  get figures(): Figures {
    const { par } = this.studio;
    const { kind, stored } = this.side.checked;
    const search = par.of(this.level);
    // A stored solution may be from before an edit, so it is not shown as par until the search has answered.
    const win = search?.isOver ? par.bestWin(this.level, stored) : undefined;
    return {
      kind,
      par: win && { ...win, isProven: search?.value?.status === 'proven' },
      rating: this.rating,
      attempts: kind.attempts && this.attempts.current?.expected,
    };
  }

  get isBusy(): boolean {
    return !this.studio.par.of(this.level)?.isOver || !(this.rating ?? this.measurement?.failure);
  }

  /** Why a figure is missing, as a clause in lower case. */
  get gap(): string | undefined {
    const search = this.studio.par.of(this.level);
    const failure = search?.failure ?? this.measurement?.failure;
    if (failure) return `it could not be measured: ${failure}`;
    return search?.isOver && search.value && !this.figures.par
      ? `it has no par: ${noWinText(search.value)}`
      : undefined;
  }

  /** Searches and measures until the returned function is called. */
  measureInBackground(): () => void {
    const { measurements, level, side } = this;
    const stops = [
      this.studio.par.searchInBackground(level),
      keepFor(
        () => (this.isOnCurve ? undefined : measurements.difficultyRequest(level)),
        (request) => measurements.difficulties.need(request, PAUSE_MS),
      ),
      ...(side.checked.kind.attempts ? [this.attempts.measureInBackground()] : []),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private get curveRating(): Rating | undefined {
    return this.measurements.ratings.get(this.measurements.ratingRequest(this.level).key)?.value;
  }

  private get isOnCurve(): boolean {
    return this.curveRating !== undefined;
  }

  private get measurement(): Job<Difficulty> | undefined {
    return this.measurements.difficulties.get(this.measurements.difficultyRequest(this.level).key);
  }

  private get rating(): Rating | undefined {
    return this.curveRating ?? this.measurement?.value;
  }
}
