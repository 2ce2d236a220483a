// Difficulty, measured in the background. Levels that measure alike share a result, which lasts across restarts.
import { observable, runInAction } from 'mobx';
import pLimit, { type LimitFunction } from 'p-limit';
import { measureOn, ratingOf } from '../../core/difficulty/curve';
import { type Effect, explain } from '../../core/difficulty/explain';
import { kindOf } from '../../core/kinds/kind-of';
import {
  DEFAULT_RUNS,
  DEFAULT_SEED,
  type Difficulty,
  type Rating,
  type Sampling,
} from '../../core/level/difficulty';
import type { Level, Stars } from '../../core/level/level';
import { LIMITS } from '../../core/limits';
import type { Work } from '../studio/job';
import { JobCache, type JobRequest, PRIORITY } from '../studio/job-cache';
import { makeState } from '../studio/observable';
import { ResultCache } from '../studio/result-cache';
import type { Services } from '../studio/services';

/** Heatmaps are large, so only the levels last shown in the Difficulty panel keep theirs. */
const CAPACITY = { ratings: 2 * LIMITS.levelsInFolder, difficulties: 40, explanations: 200, stars: 200 };

/** The runs of each bot after which a level has a rough rating. Every level gets each round before any gets the next. */
const ROUGH_ROUNDS = [3, 12, 48];

const RUNS_PREFERENCE = 'runs-a-bot';

/** A measurement that is under way or was cancelled, with the runs that it has played. */
interface Unfinished {
  sampling: Sampling;
  runs: number;
  rough: Rating;
}

export function measuresAlike(a: Level, b: Level): boolean {
  return kindOf(a).measureKey(a, DEFAULT_RUNS) === kindOf(b).measureKey(b, DEFAULT_RUNS);
}

function cacheKey(what: 'rating' | 'difficulty', key: string): string {
  return `${what} ${DEFAULT_SEED} ${key}`;
}

export class Measurements {
  /** For the Difficulty panel, with heatmaps. */
  readonly difficulties: JobCache<Difficulty>;
  /** For the campaign view, without heatmaps. A job's value is always final: see `roughRating`. */
  readonly ratings: JobCache<Rating>;
  readonly explanations: JobCache<Effect[]>;
  readonly starSuggestions: JobCache<Required<Stars>[]>;
  /** Whether the panel shows "What makes it hard". It costs a measurement for each mechanic, so it waits to be asked for. */
  isExplaining = false;
  private readonly cache: ResultCache;
  private readonly preferences: Services['preferences'];
  /** Oldest first. */
  private readonly unfinished = observable.map<string, Unfinished>({}, { deep: false });
  /** Rough rounds have a queue of their own, so that a level that is edited does not wait for a whole campaign. */
  private readonly queues: Record<'rough' | 'final', LimitFunction>;

  constructor({ pool, part, preferences }: Services) {
    this.preferences = preferences;
    this.cache = part(ResultCache);
    this.difficulties = new JobCache(pool, { priority: PRIORITY.shown, capacity: CAPACITY.difficulties });
    this.ratings = new JobCache(pool, { priority: PRIORITY.background, capacity: CAPACITY.ratings });
    this.explanations = new JobCache(pool, { priority: PRIORITY.shown, capacity: CAPACITY.explanations });
    this.starSuggestions = new JobCache(pool, { priority: PRIORITY.shown, capacity: CAPACITY.stars });
    // One level at a time would leave workers idle where a level is a single task, as a small puzzle or a first round is.
    const { size } = pool.runner();
    this.queues = { rough: pLimit(2 * size), final: pLimit(size) };
    makeState(this);
  }

  /** How often each bot plays each level. It lasts across restarts, as the scores of that many runs do. */
  get runs(): number {
    const stored = Number(this.preferences.get(RUNS_PREFERENCE));
    return Number.isInteger(stored) && stored > 0 ? stored : DEFAULT_RUNS;
  }

  setRuns(runs: number): void {
    this.preferences.set(RUNS_PREFERENCE, runs);
  }

  setExplaining(isOn: boolean): void {
    this.isExplaining = isOn;
  }

  /** What the first runs say of a level whose rating is still to come. It is for showing as rough, and for nothing else. */
  roughRating(key: string): Rating | undefined {
    return this.unfinished.get(key)?.rough;
  }

  /** The rating that the curve has been given, in this launch or an earlier one. Nothing is measured for it. */
  async earlierRating(key: string): Promise<Rating | undefined> {
    return this.knownRating(key) ?? this.cache.recall(cacheKey('rating', key));
  }

  difficultyRequest(level: Level): JobRequest<Difficulty> {
    const { runs, cache } = this;
    const kind = kindOf(level);
    const key = kind.measureKey(level, runs);
    return {
      key,
      work: (runner, report) =>
        cache.remember(cacheKey('difficulty', key), async () => {
          const onProgress = (progress: number): void => report({ progress });
          const difficulty = await kind.measure(level, { runner, runs, seed: DEFAULT_SEED, onProgress });
          cache.keep(cacheKey('rating', key), ratingOf(difficulty));
          return difficulty;
        }),
    };
  }

  /** It takes turns with the other levels that are being rated. One that the Difficulty panel has measured is not measured again. */
  ratingRequest(level: Level): JobRequest<Rating> {
    const { runs } = this;
    const kind = kindOf(level);
    const key = kind.measureKey(level, runs);
    const inRounds: Work<Rating> = async (runner, report) => {
      const sampling = this.unfinished.get(key)?.sampling ?? kind.sampling?.(level, DEFAULT_SEED);
      for (const round of ROUGH_ROUNDS) {
        if (!sampling || round >= runs || round <= (this.unfinished.get(key)?.runs ?? 0)) continue;
        const rough = await this.queues.rough(() => sampling.roughRating({ runner, runs: round }));
        this.noteRound(key, { sampling, runs: round, rough });
        report({ progress: round / runs });
      }
      const playtest = { runner, runs, onProgress: (progress: number) => report({ progress }) };
      return this.queues.final(
        async () =>
          this.knownRating(key) ??
          sampling?.rating(playtest) ??
          ratingOf(await kind.measure(level, { ...playtest, seed: DEFAULT_SEED })),
      );
    };
    return {
      key,
      work: async (runner, report) => {
        const rating = await this.ratingOr(key, () => inRounds(runner, report));
        // One change, so that the level is never without a figure.
        runInAction(() => {
          report({ value: rating });
          this.unfinished.delete(key);
        });
        return rating;
      },
    };
  }

  starsRequest(level: Level): JobRequest<Required<Stars>[]> {
    const { key, work } = this.requestOutOfTurn(level);
    return {
      key,
      work: async (runner) => kindOf(level).suggestStars?.(level, await work(runner, () => {}), runner) ?? [],
    };
  }

  explanationRequest(level: Level): JobRequest<Effect[]> {
    const { runs } = this;
    const { key, work } = this.requestOutOfTurn(level);
    return {
      key,
      work: async (runner, report) => {
        const measure = (variant: Level): Promise<Rating> => measureOn(runner)(variant, runs, DEFAULT_SEED);
        return explain(level, await work(runner, () => {}), measure, (progress) => report({ progress }));
      },
    };
  }

  /** A rating for something on show, which must not wait for a campaign's. */
  private requestOutOfTurn(level: Level): JobRequest<Rating> {
    const { runs } = this;
    const key = kindOf(level).measureKey(level, runs);
    return { key, work: (runner) => this.ratingOr(key, () => measureOn(runner)(level, runs, DEFAULT_SEED)) };
  }

  private knownRating(key: string): Rating | undefined {
    const difficulty = this.difficulties.get(key)?.value;
    return difficulty ? ratingOf(difficulty) : this.ratings.get(key)?.value;
  }

  private async ratingOr(key: string, measure: () => Promise<Rating>): Promise<Rating> {
    return this.knownRating(key) ?? this.cache.remember(cacheKey('rating', key), measure);
  }

  private noteRound(key: string, unfinished: Unfinished): void {
    this.unfinished.set(key, unfinished);
    if (this.unfinished.size <= LIMITS.levelsInFolder) return;
    const [oldest = key] = this.unfinished.keys();
    this.unfinished.delete(oldest);
  }
}
