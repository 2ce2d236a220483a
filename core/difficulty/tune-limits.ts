// What keeps one tuning from a variant of its level: errors, starving the player of work, and unfairness.
import { USUAL_FAIRNESS } from '../campaign/fairness';
import type { TaskRunner } from '../jobs/task-runner';
import { kindOf } from '../kinds/kind-of';
import type { Catalogue } from '../level/catalogue';
import type { Rating } from '../level/difficulty';
import type { Fairness, Level } from '../level/level';
import { TOLERANCE } from './curve';
import { type TunableField, variantOf, withoutStarving } from './tunable-fields';
import { changesOf, RUNS, type Values } from './tune-search';
import { percent } from './wording';

export interface FairnessTest {
  expertWinPercent: number;
  whyUnfair: (level: Level) => Promise<string | undefined>;
}

export function fairnessTest(fairness: Required<Fairness>, runner: TaskRunner): FairnessTest {
  return { ...fairness, whyUnfair: async (level) => kindOf(level).whyUnfair?.(level, fairness, runner) };
}

interface Start {
  level: Level;
  catalogue: Catalogue;
  allowed: readonly TunableField[];
  target: number;
  isEasing: boolean;
  isUnfair: boolean;
  fairness?: FairnessTest;
}

function expertWinRate({ bots }: Rating): number {
  return bots?.expert.winRate ?? 1;
}

function starvation(level: Level): number {
  return kindOf(level).tuning?.starvation?.(level) ?? 0;
}

export class TuningLimits {
  /** These three are as in `SearchSpace`. */
  readonly fields: readonly TunableField[];
  readonly pressing: readonly TunableField[];
  readonly busiest: readonly (number | undefined)[];
  private readonly requiredWinRate: number;
  /** The search's seeds are not those that confirm, so it keeps a standard error clear of the required win rate. */
  private readonly margin: number;
  private leastWinRate: number;
  private hasMetStarving: boolean;
  private hasMetLosses = false;

  constructor(private readonly start: Start) {
    const { level, allowed, isEasing, fairness = USUAL_FAIRNESS } = start;
    const ways = kindOf(level).tuning?.starvingWays ?? {};
    this.pressing = allowed.map((field) => withoutStarving(field, ways[field.name]));
    this.fields = isEasing ? allowed : this.pressing;
    this.busiest = this.pressing.map(({ name, min, max }) => ways[name] && (ways[name] === 'up' ? min : max));
    this.hasMetStarving = this.fields.some((field, index) => field !== allowed[index]);
    this.requiredWinRate = fairness.expertWinPercent / 100;
    this.margin = Math.sqrt((this.requiredWinRate * (1 - this.requiredWinRate)) / RUNS.fine);
    this.leastWinRate = this.requiredWinRate + this.margin;
  }

  /** The level with these values, unless they give it an error or starve its player more. */
  variant(values: Values): Level | undefined {
    const { level, catalogue, isEasing } = this.start;
    const { variant } = variantOf(level, catalogue, changesOf(this.fields, values));
    if (!variant || starvation(variant) <= starvation(level)) return variant;
    this.hasMetStarving ||= !isEasing;
    return undefined;
  }

  mayPress(values: Values): boolean {
    const variant = this.variant(values);
    return variant !== undefined && !this.staysDull(variant);
  }

  /** The planner is too slow to ask of each variant that is tried, so the search goes by the expert. */
  seemsFair(variant: Level, rating: Rating): boolean {
    if (this.staysDull(variant)) {
      this.hasMetStarving = true;
      return false;
    }
    const isWon = expertWinRate(rating) >= this.leastWinRate;
    // A variant that is too hard for the target anyway has stopped nothing.
    this.hasMetLosses ||= !isWon && rating.score <= this.start.target + TOLERANCE;
    return isWon;
  }

  async whyUnfair(variant: Level): Promise<string | undefined> {
    if (this.staysDull(variant)) return 'the goal still needs nearly every guest who can come';
    return this.start.fairness?.whyUnfair(variant);
  }

  /** Asks more of the expert than an unfair level with this rating gave. Returns false if no more can be asked. */
  tightenPast(refused: Rating): boolean {
    const rate = expertWinRate(refused);
    if (rate === 1) return false;
    this.leastWinRate =
      rate < this.requiredWinRate
        ? this.leastWinRate + this.margin
        : Math.max(this.leastWinRate, (rate + 1) / 2);
    return true;
  }

  /** Asks more of the expert from the start, where the level is unfair though the expert wins enough. */
  learnFromStart(before: Rating): void {
    const { level, isUnfair } = this.start;
    if (isUnfair && !this.staysDull(level) && expertWinRate(before) >= this.requiredWinRate)
      this.tightenPast(before);
  }

  /** As clauses. `isTooEasy` says that the nearest variant is below the target. */
  stoppedBy(isTooEasy: boolean): string[] {
    const { allowed } = this.start;
    if (allowed.length === 0) return ['no field of this level may be changed'];
    if (isTooEasy && this.hasMetLosses)
      return [
        `in harder variants the expert wins too few runs to be sure of the ${percent(this.requiredWinRate)} that a fair level needs`,
      ];
    const ranges = allowed.map(
      ({ label, min, max }) => `${label.toLowerCase().replace(': ', ' ')} ${min} to ${max}`,
    );
    const starving =
      'slower guests, or a goal that needs nearly all of them, would only starve the player of orders';
    return [
      `nothing nearer was found in the ranges allowed (${ranges.join(', ')})`,
      ...(isTooEasy && this.hasMetStarving ? [starving] : []),
    ];
  }

  /** Where starving has made a level unfair, one more second on its clock would make it fair and leave it as dull. */
  private staysDull(variant: Level): boolean {
    return this.start.isUnfair && starvation(variant) > 0;
  }
}
