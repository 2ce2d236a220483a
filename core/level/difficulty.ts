// What a kind reports when asked how hard a level is. All of it survives a structured clone.
import type { TaskRunner } from '../jobs/task-runner';
import type { JsonPath } from '../json/value';
import type { Level, Solution, SolutionOf, Stars } from './level';

export const BOT_NAMES = ['novice', 'regular', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export function byBot<Value>(of: (bot: BotName) => Value): Record<BotName, Value> {
  return Object.fromEntries(BOT_NAMES.map((bot) => [bot, of(bot)])) as Record<BotName, Value>;
}

/** With 400 runs, a win rate is known to about 5 points either way. */
export const DEFAULT_RUNS = 400;

/** The studio and the commands measure on the same seeds, so that they show the same figures. */
export const DEFAULT_SEED = 1;

export type Interval = readonly [low: number, high: number];

export type HeatName = 'walked' | 'blocked' | 'caught' | 'lost' | 'watched';

/** How a figure varies over runs. Eight runs in ten lie from `low` to `high`. */
export interface Spread {
  min: number;
  low: number;
  median: number;
  high: number;
  max: number;
}

/** Something for each measure in which stars can be given. */
export type StarFigures<Figure = number> = Record<Required<Stars>['for'], Figure>;

export interface BotReport {
  runs: number;
  /** From 0 to 1, with its 95% Wilson interval. */
  winRate: number;
  interval: Interval;
  /** This bot's own difficulty, from 0 to 100. */
  score: number;
  /** The mean over the runs that met the goal; null if none did. */
  secondsToGoal: number | null;
  /** Means over all runs. */
  guestsLost: number;
  tips: number;
  /** Over all runs. */
  spread: { tips: Spread; served: Spread };
  /** Absent if no run was won. */
  spreadOfWins?: StarFigures<Spread>;
  /** Each way in which runs were lost, commonest first, with the seed of every such run. */
  failures: { cause: string; seeds: number[] }[];
  /** A total for each cell, row by row. */
  heat: Record<HeatName, number[]>;
}

export interface DifficultyPart {
  name: string;
  /** The parts' points add up to the score. */
  points: number;
  /** The most that this part can give. */
  most: number;
  /** Why, in a designer's words. */
  detail: string;
  /** What most of the points come from, such as "the boss", where the kind can tell. */
  cause?: string;
}

export interface Difficulty {
  /** From 0 to 100. */
  score: number;
  /** 95%; both ends are the score where no chance is involved. */
  interval: Interval;
  parts: DifficultyPart[];
  bots?: Record<BotName, BotReport>;
  /** With `bots`: their mean score on each seed, to a hundredth, so that two levels can be compared seed by seed. */
  scoreBySeed?: number[];
  /** The best win that the measurement knows, for a kind that has expected attempts. */
  solution?: Solution;
}

/** A level with the solution that it teaches. */
export interface Lesson<L extends Level = Level> {
  level: L;
  solution: SolutionOf<L>;
}

export interface AttemptsPart {
  name: string;
  /** How much of it the level has. A fitted weight turns this into `attempts`. */
  size: number;
  attempts: number;
  /** Why, in a designer's words. */
  detail: string;
}

/** A model's figure for a player who has done the earlier levels. People's real attempts are in core/runs/. */
export interface ExpectedAttempts {
  /** The attempt that wins, plus those of the parts. */
  expected: number;
  parts: AttemptsPart[];
  /** Whether the solution of the level before wins this one too. */
  isRepeat: boolean;
}

export type BotRating = Omit<BotReport, 'heat'>;

/** A difficulty without its heatmaps, which are too large to keep for thousands of levels. */
export interface Rating extends Omit<Difficulty, 'bots'> {
  bots?: Record<BotName, BotRating>;
}

/** Something that a level has, and could do without. */
export interface Factor<L extends Level = Level> {
  /** Such as "boss" or "dancers". */
  what: string;
  /** Where the file has it, or the first of them. */
  path: JsonPath;
  /** The level without it. It can be measured, but need not pass the checks. */
  without: L;
  /** Whether it is there to pay the player, so that it does its job without changing the score. */
  isReward: boolean;
}

export interface Playtest {
  runner: TaskRunner;
  /** For each bot. */
  runs: number;
  /** Picks the seeds of the runs: the same for every level, and others for another value. */
  seed: number;
  /** Called with the share done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

/** A measurement in steps. It keeps its runs, so each call plays only those that no earlier call has. */
export interface Sampling {
  /** What `measure` gives, but for the heatmaps. */
  rating(playtest: Omit<Playtest, 'seed'>): Promise<Rating>;
  /** The same from a few runs, with an interval that allows for how few they are. */
  roughRating(playtest: Omit<Playtest, 'seed'>): Promise<Rating>;
}
