// All that Parlour knows of one kind of level. Code outside core/kinds/ reads these traits, and never asks which kind it has.
import type { ValidateFunction } from 'ajv';
import type { Task, TaskRunner } from '../jobs/task-runner';
import type { JsonObject, JsonPath } from '../json/value';
import { type Catalogue, type ObjectType, PLAIN_TYPES } from './catalogue';
import type {
  AttemptsPart,
  Difficulty,
  DifficultyPart,
  ExpectedAttempts,
  Factor,
  Lesson,
  Playtest,
  Rating,
  Sampling,
} from './difficulty';
import type { Field, NamedField, Schema, SchemaFile } from './fields';
import type { Point } from './grid';
import type { Cell, Fairness, Level, SolutionOf, Stars, Teachable } from './level';
import type { Finding } from './problem';
import type { IsRead } from './reading';
import type { KindRepairSearch, RepairResult } from './repair';
import type { Attempt, RunResults, TraceLine } from './runs';
import type { BotBatch, Evidence, Performance } from './skill';
import type { Counts, Replay, Search, SearchResult } from './solution';

/** What a new level starts as. It can be won as it stands. */
export type Template<L extends Level = Level> = Omit<L, 'id' | 'slug' | 'title'>;

interface MapFormat {
  /** A row is a list of the cells' names, or a string of their symbols. */
  coding: 'names' | 'symbols';
  /** Whether the map has wall under each piece of furniture, for a game that reads only the map. */
  furnitureOnWall: boolean;
  /** The cell that is offered for the new part of a map that grows. */
  padding: Cell;
}

/** A key outside a level's objects that may hold the id of one of them. */
export interface LevelReference {
  /** What it is part of, for a message. */
  holder: string;
  path: JsonPath;
  types: readonly string[];
  /** The values that mean something else there, and so are no ids. */
  words?: readonly string[];
}

/** The design warnings. `introduced` lists the concepts that no earlier level of the campaign has. */
interface Design<L extends Level> {
  /** The blocks, hazards or mechanics that the level offers, by name. */
  concepts(level: L): string[];
  /** The title for a new level, with what it introduces where titles should name that. */
  titleFor?(level: L, introduced: readonly string[]): Level['title'];
  /** The warnings that need no search. */
  review?(level: L, introduced: readonly string[]): Finding[];
  /** The warnings that need a search. `par` is the result of `solve`, and `teaches` is from campaign.json. */
  reviewDeep?(
    level: L,
    introduced: readonly string[],
    par: SearchResult<SolutionOf<L>>,
    runner: TaskRunner,
    teaches?: readonly Teachable[],
  ): Promise<Finding[]>;
  /** Searches for changes that make the stored solution par. Rejects with `Stopped` if the runner does. */
  repair?(level: L, search: KindRepairSearch): Promise<RepairResult>;
}

/** A move in a straight line, with any slide. */
export type Move = [from: Point, to: Point];

/** A cell on the player's way. At a stop, the player gets something done. */
export interface Waypoint extends Point {
  isStop?: boolean;
}

/** What the canvas's guides are drawn from. */
interface Reach<L extends Level> {
  /** The player's cell after each step of the solution. */
  walk(level: L, solution: SolutionOf<L>): Waypoint[];
  /** Each move from each cell that the player can stop on. A move that fails ends where it starts. */
  moves(level: L): Move[];
}

/** The search for the winning run with the most tips. */
interface BestScore<L extends Level> {
  /** Why no run of this level can earn any, if none can. */
  whyNoTips(level: L): string | undefined;
  /** As the kind's `solve`, but the result has `tips`, and is never proven. */
  solve(level: L, search: Search<SolutionOf<L>>): Promise<SearchResult<SolutionOf<L>>>;
}

interface RunSupport<L extends Level> {
  /** Changes when the level plays differently, and not with its names, looks, stars or par. */
  playHash(level: L): string;
  /** The attempts come from a file, so a solution may be any list. */
  replayAll(level: L, attempts: readonly Attempt[]): RunResults;
  /** Whether people often fail with the very same solution, so that the commonest are worth listing. */
  failuresRecur?: boolean;
  /** Each cycle of the stored solution, from 0. */
  trace(level: L, seed?: number): Iterable<TraceLine>;
}

interface CalibrationSupport<L extends Level> {
  playAtSkill(level: L, batch: BotBatch): Performance[];
  /** Undefined for a run that says nothing: one that cannot be played, or was left while all was well. */
  evidenceOf(level: L, attempt: Attempt): Evidence | undefined;
}

interface AttemptsSupport<L extends Level> {
  /** The figure of each lesson, for a player who takes them in this order. */
  expect(lessons: readonly Lesson<L>[]): ExpectedAttempts[];
  /** What a designer can do to change that part of the figure, as a clause in lower case. */
  advice: (wanted: 'easier' | 'harder', attempts: ExpectedAttempts, part: AttemptsPart) => string;
}

interface TuningSupport<L extends Level> {
  /** The fields of the rules, which tuning and sweeps may change. */
  fields: readonly NamedField[];
  /** A few of their names, for a message. */
  examples: readonly string[];
  /** The names of the fields that tuning changes unless campaign.json lists others. */
  usualFields(level: L): readonly string[];
  /** The level's value of one of `fields`, or else the default; undefined where the field's section is off. */
  resolvedValue(level: L, field: NamedField): unknown;
  /** By a field's name: the way in which it leaves the player less to do. Tuning never makes a level harder that way. */
  starvingWays?: Readonly<Record<string, 'up' | 'down'>>;
  /** Above 0 where the goal needs nearly all the work that comes. Tuning never raises it. */
  starvation?(level: L): number;
}

/**
 * Every level here is as played (see as-played.ts). `design.concepts` is given any level that fits the schema; what plays a level assumes that `check` gave no
 * error. Members that take a level are declared as methods, which lets a `LevelKind<Puzzle>` be used as a `LevelKind`.
 */
export interface LevelKind<L extends Level = Level> {
  /** The value of a file's "kind", and the noun that messages use. */
  name: string;
  schema: SchemaFile;
  validate: ValidateFunction;
  fields: readonly Field[];
  /** The names of the object types that it may hold, in the palette's order. */
  objectTypes: readonly string[];
  hasTarget: boolean;
  /** `level` is a layout's value, so any part of it may be wrong. */
  references?: (level: JsonObject) => LevelReference[];
  /** Why this level makes no use of a key with this schema, as a clause. Any part of `level` may be wrong. */
  whyUnused?: (level: JsonObject, schema: Schema) => string | undefined;
  map: MapFormat;
  /** By a name that no other kind's template has. */
  templates: Readonly<Record<string, Template<L>>>;
  /** All that its searches and measurements send to workers. */
  tasks?: readonly Task<never, unknown>[];

  /**
   * The kind's own errors, and the warnings about this level alone. Takes milliseconds. Where the file breaks its schema,
   * `level` has stand-ins (see reading.ts). Findings about those are dropped, but one that is inferred from them must ask `isRead`.
   */
  check(level: L, catalogue: Catalogue, isRead?: IsRead): Finding[];
  /** Why a level without errors cannot be won, where that is plain without a search. */
  whyNoWin?(level: L): string | undefined;
  /** The level with ample time for a goal that takes at least `cycles`. Present where `check` can give a `lowerBound`. */
  withTimeFor?(level: L, cycles: number): L;
  /** Plays `solution`, or else the stored one, or else an empty one. `seed` replaces the level's own, where it has one. */
  replay(level: L, solution?: SolutionOf<L>, seed?: number): Replay;
  /** Finds par. The result is never worse than a stored solution that wins. Rejects with `Stopped` if the runner does. */
  solve(level: L, search: Search<SolutionOf<L>>): Promise<SearchResult<SolutionOf<L>>>;
  /** The same for levels that play alike, so that they can share a search. Preferences store its hash. */
  playKey(level: L): string;
  /** A solution as lines for reading. */
  solutionLines(solution: SolutionOf<L>): readonly string[];
  /** Below zero when `a` is the better par. */
  compare: (a: Counts, b: Counts) => number;
  /** What one action is called, the count that par ranks first and, where play is in real time, its pace. */
  units: { action: string; ranked: keyof Counts; cyclesPerSecond?: number };
  /** Further keys that Save stores beside a par. */
  extraParKeys?: Readonly<Record<string, number>>;

  /** How hard the level is. The same level, runs and seed give the same answer. */
  measure(level: L, playtest: Playtest): Promise<Difficulty>;
  /** For a kind that is measured by many runs, of which the first few already say something. */
  sampling?(level: L, seed: number): Sampling;
  /** The same where `measure` gives the same answer on one seed. */
  measureKey(level: L, runs: number): string;
  /** Each mechanic and each kind of person that the level has, with the level without it. */
  factors?(level: L): Factor<L>[];
  /** What a designer can do to make a level easier or harder in this part of its score, as a clause in lower case. */
  advice?: (wanted: 'easier' | 'harder', part?: DifficultyPart) => string;
  /** Star thresholds for a level with this rating, the most fitting first. */
  suggestStars?(level: L, rating: Rating, runner: TaskRunner): Promise<Required<Stars>[]>;
  /** Why the level is not fair, as a clause in lower case. `isWon` says that a search has found a win already. */
  whyUnfair?(
    level: L,
    fairness: Required<Fairness>,
    runner: TaskRunner,
    isWon?: boolean,
  ): Promise<string | undefined>;

  /** Present where a level has expected attempts. Its spikes and dips then go by those. */
  attempts?: AttemptsSupport<L>;
  /** Whether `reviewDeep` warns of a stored solution that a search beats, so that lists should mark such a level. */
  warnsIfBeaten?: boolean;
  /** Present where levels of this kind can have tips. */
  bestScore?: BestScore<L>;
  /** Present where people's runs of this kind can be kept and replayed. */
  runs?: RunSupport<L>;
  /** Present where the kind's bots have a scale of skill, on which testers can be placed. It needs `runs`. */
  calibration?: CalibrationSupport<L>;
  design?: Design<L>;
  reach?: Reach<L>;
  /** Present where levels of this kind can be tuned. */
  tuning?: TuningSupport<L>;
  /** What a bundle holds beside the level, so that a game need not know the defaults. */
  bundleExtras?(level: L): JsonObject;
}

/** All that drawing needs of a kind. Each kind has it in a file apart, which a game can load without the kind's searches. */
export type MapTraits = Pick<LevelKind, 'hasTarget' | 'map'>;

/** The object types that a level of this kind may hold, in the palette's order. */
export function objectTypesOf(kind: LevelKind, catalogue: Catalogue): ObjectType[] {
  const isHeld = ({ isOwn, playsAs = '' }: ObjectType): boolean =>
    isOwn === true && (PLAIN_TYPES.has(playsAs) || kind.objectTypes.includes(playsAs));
  return [
    ...kind.objectTypes.flatMap((name) => catalogue.get(name) ?? []),
    ...[...catalogue.values()].filter(isHeld),
  ];
}
