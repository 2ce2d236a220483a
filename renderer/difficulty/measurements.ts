// Difficulty, measured in the background. Levels that measure alike share a result.
import { measureOn, ratingOf } from '../../core/difficulty/curve';
import { type Effect, explain } from '../../core/difficulty/explain';
import { kindOf } from '../../core/kinds/kind-of';
import { DEFAULT_RUNS, DEFAULT_SEED, type Difficulty, type Rating } from '../../core/level/difficulty';
import type { Level, Stars } from '../../core/level/level';
import { LIMITS } from '../../core/limits';
import { JobCache, type JobRequest, PRIORITY } from '../studio/job-cache';
import { makeState } from '../studio/observable';
import type { Services } from '../studio/services';

/** Heatmaps are large, so only the levels last shown in the Difficulty panel keep theirs. */
const CAPACITY = { ratings: 2 * LIMITS.levelsInFolder, difficulties: 40, explanations: 200, stars: 200 };

export function measuresAlike(a: Level, b: Level): boolean {
  return kindOf(a).measureKey(a, DEFAULT_RUNS) === kindOf(b).measureKey(b, DEFAULT_RUNS);
}

export class Measurements {
  /** How often each bot plays each level. */
  runs = DEFAULT_RUNS;
  /** For the Difficulty panel, with heatmaps. */
  readonly difficulties: JobCache<Difficulty>;
  /** For the campaign view, without heatmaps. */
  readonly ratings: JobCache<Rating>;
  readonly explanations: JobCache<Effect[]>;
  readonly starSuggestions: JobCache<Required<Stars>[]>;
  /** Whether the panel shows "What makes it hard". It costs a measurement for each mechanic, so it waits to be asked for. */
  isExplaining = false;

  constructor({ pool }: Services) {
    this.difficulties = new JobCache(pool, { priority: PRIORITY.shown, capacity: CAPACITY.difficulties });
    // One level at a time would leave workers idle where a level is a single task, as a small puzzle is.
    const atOnce = pool.runner().size;
    this.ratings = new JobCache(pool, { priority: PRIORITY.background, capacity: CAPACITY.ratings, atOnce });
    this.explanations = new JobCache(pool, { priority: PRIORITY.shown, capacity: CAPACITY.explanations });
    this.starSuggestions = new JobCache(pool, { priority: PRIORITY.shown, capacity: CAPACITY.stars });
    makeState(this);
  }

  setRuns(runs: number): void {
    this.runs = runs;
  }

  setExplaining(isOn: boolean): void {
    this.isExplaining = isOn;
  }

  difficultyRequest(level: Level): JobRequest<Difficulty> {
    const { runs } = this;
    const kind = kindOf(level);
    return {
      key: kind.measureKey(level, runs),
      work: (runner, report) =>
        kind.measure(level, {
          runner,
          runs,
          seed: DEFAULT_SEED,
          onProgress: (progress) => report({ progress }),
        }),
    };
  }

  /** A level that the Difficulty panel has measured is not measured again. */
  ratingRequest(level: Level): JobRequest<Rating> {
    const { key, work } = this.difficultyRequest(level);
    return {
      key,
      work: async (runner, report) =>
        ratingOf(this.difficulties.get(key)?.value ?? (await work(runner, report))),
    };
  }

  starsRequest(level: Level): JobRequest<Required<Stars>[]> {
    const { key, work } = this.ratingRequest(level);
    return {
      key,
      work: async (runner) => kindOf(level).suggestStars?.(level, await work(runner, () => {}), runner) ?? [],
    };
  }

  explanationRequest(level: Level): JobRequest<Effect[]> {
    const { runs } = this;
    const { key, work } = this.ratingRequest(level);
    return {
      key,
      work: async (runner, report) => {
        const measure = (variant: Level): Promise<Rating> => measureOn(runner)(variant, runs, DEFAULT_SEED);
        return explain(level, await work(runner, () => {}), measure, (progress) => report({ progress }));
      },
    };
  }
}
