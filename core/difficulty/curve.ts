// A campaign's difficulty curve, as the studio, the command line and the reports all see it.
import { type Campaign, type CampaignLevel, levelName, slugOf } from '../campaign/campaign';
import { conceptsOf } from '../campaign/review';
import {
  BOT_NAMES,
  type BotName,
  type BotRating,
  type BotReport,
  byBot,
  type Difficulty,
  type ExpectedAttempts,
  type Rating,
} from '../level/difficulty';
import type { Level } from '../level/level';
import { kindOf } from '../kinds/kind-of';
import type { TaskRunner } from '../jobs/task-runner';
import type { LevelKind } from '../level/level-kind';
import { type FunnelStep, funnelOf, type People } from '../runs/people';
import type { Prediction } from './calibration/predict';

/** A score this near its target is on it. */
export const TOLERANCE = 4;

export const BOTS_ARE_MODELS =
  "The three bots are models, not calibrated on people: good for comparing levels. Predicting a pass rate takes testers' runs.";

export interface CurvePoint {
  /** The level's position in its campaign, from 1. */
  position: number;
  /** The number that the level goes by. It differs from its position where the campaign's slugs have gaps. */
  slug?: string;
  levelKind: LevelKind;
  name: string;
  /** A draft is measured like any level; a broken one cannot be. */
  state: 'fine' | 'draft' | 'broken';
  /** The concepts that no earlier level has. */
  introduces?: readonly string[];
  /** All the concepts that it has. */
  uses?: readonly string[];
  rating?: Rating;
  /** What the first runs say, until there is a `rating`. It is only ever shown, and as rough. */
  rough?: Rating;
  /** Present where the kind has them, once this level's solution and those of the earlier levels are known. */
  attempts?: ExpectedAttempts;
  /** Present where the level has runs, of any version. */
  people?: People;
  funnel?: FunnelStep;
  /** How the campaign's testers would fare, where they have been placed. */
  predicted?: Prediction;
  target?: number;
}

export type Measure = (level: Level, runs: number, seed: number) => Promise<Rating>;

export function ratingOf({ bots, ...whole }: Difficulty): Rating {
  if (!bots) return whole;
  const withoutHeat = ({ heat, ...rest }: BotReport): BotRating => rest;
  return { ...whole, bots: byBot((bot) => withoutHeat(bots[bot])) };
}

export function measureOn(runner: TaskRunner): Measure {
  return async (level, runs, seed) => ratingOf(await kindOf(level).measure(level, { runner, runs, seed }));
}

export function curvePointOf(
  level: CampaignLevel,
  index: number,
  { settings }: Pick<Campaign, 'settings'>,
  rating?: Rating,
): CurvePoint {
  const { kind, playable, findings } = level.checked;
  const isDraft = findings.some(({ code }) => code === 'draft');
  return {
    position: index + 1,
    slug: slugOf(level.checked.value),
    levelKind: kind,
    name: levelName(level),
    state: playable ? (isDraft ? 'draft' : 'fine') : 'broken',
    uses: level.checked.played && conceptsOf(level.checked.played),
    rating,
    target: settings.targetCurve?.[index] ?? undefined,
  };
}

/** The bots, where any level of the curve is measured by them. */
export function botsIn(curve: readonly CurvePoint[]): readonly BotName[] {
  return curve.some(({ rating, rough }) => (rating ?? rough)?.bots) ? BOT_NAMES : [];
}

export function hasAttempts(curve: readonly CurvePoint[]): boolean {
  return curve.some(({ levelKind, state }) => levelKind.attempts && state !== 'broken');
}

/** Whether people have played any level of the curve as it stands. */
export function hasPeople(curve: readonly CurvePoint[]): boolean {
  return curve.some(({ people }) => people?.runs);
}

/** The points must be all of a campaign's, since a tester who went on to any later level has not given up. */
export function withFunnel<Point extends CurvePoint>(points: readonly Point[]): Point[] {
  const funnel = funnelOf(points.map(({ people }) => people));
  return points.map((point, index) => ({ ...point, funnel: funnel[index] }));
}

/** A first target curve: a straight line from the easiest score to the hardest. */
export function evenRise(points: readonly CurvePoint[]): number[] {
  const scores = points.flatMap(({ rating }) => rating?.score ?? []);
  const [low, high] = scores.length > 0 ? [Math.min(...scores), Math.max(...scores)] : [10, 80];
  return points.map((_, index) => Math.round(low + ((high - low) * index) / Math.max(1, points.length - 1)));
}
