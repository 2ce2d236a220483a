// Where a curve spikes or sags, why, and what to do about it. docs/method/scores.md gives the rule.
import type { ExpectedAttempts, Rating } from '../level/difficulty';
import { counted } from '../wording';
import { type CurvePoint, TOLERANCE } from './curve';
import { points, signed } from './wording';

/** A rise that does not come down again is a spike only if it is this many times the usual step. */
const CLIFF_STEPS = 3;
/** Expected attempts are rough, so two figures count as different only if one is this many times the other. */
const LEAST_RATIO = 1.6;

export interface Flag {
  kind: 'spike' | 'dip';
  position: number;
  why: string;
  advice: string;
  /** Its target, or else the score that would suit its position. */
  fittingScore: number;
  /** The expected attempts that would suit its position. Present where the flag goes by those. */
  fittingAttempts?: number;
  /** The position that would suit its score, where that is another that it can be moved to. */
  fittingPosition?: number;
}

type Rated = CurvePoint & { rating: Rating };
type Expected = Rated & { attempts: ExpectedAttempts };

/** A level that stands out, between the levels that it is compared with. At an end of the curve those are the same. */
interface Outlier<Point> {
  kind: Flag['kind'];
  level: Point;
  before: Point;
  after: Point;
}

/** A figure by which levels are compared. */
interface Scale<Point> {
  figureOf: (point: Point) => number;
  /** Whether `a` is above `b` by more than the figures may be off. */
  isAbove: (a: Point, b: Point) => boolean;
  /** How far a level must stand out from both neighbours. */
  leastGap: number;
  /** How large a rise that does not come down again must be. */
  leastCliff: number;
}

const SCORES: Scale<Rated> = {
  figureOf: ({ rating }) => rating.score,
  isAbove: (a, b) => a.rating.interval[0] > b.rating.interval[1],
  leastGap: 8,
  leastCliff: 25,
};

const ATTEMPTS: Scale<Expected> = {
  figureOf: ({ attempts }) => attempts.expected,
  isAbove: (a, b) => a.attempts.expected >= LEAST_RATIO * b.attempts.expected,
  leastGap: 3,
  leastCliff: 5,
};

function outliersOf<Point>(levels: readonly Point[], scale: Scale<Point>): Outlier<Point>[] {
  const { figureOf, isAbove, leastGap, leastCliff } = scale;
  const lead = (a: Point, b: Point): number => (isAbove(a, b) ? figureOf(a) - figureOf(b) : 0);
  // Above 0 for a peak and below for a trough. A first level is free to be easy, and a last one to be hard.
  const gaps = levels.map((level, index) => {
    const [before, after] = [levels[index - 1], levels[index + 1]];
    const neighbours = [before, after].filter((other) => other !== undefined);
    if (after && neighbours.every((other) => lead(level, other) > 0))
      return Math.min(...neighbours.map((other) => lead(level, other)));
    return before ? -Math.min(...neighbours.map((other) => lead(other, level))) : 0;
  });
  const size = (index: number): number => Math.abs(gaps[index] ?? 0);
  const steps = levels
    .slice(1)
    .map((level, index) => Math.abs(figureOf(level) - figureOf(levels[index]!)))
    .sort((a, b) => a - b);
  const cliff = Math.max(leastCliff, CLIFF_STEPS * (steps[(steps.length - 1) >> 1] ?? 0));
  let standsOut = false;
  return levels.flatMap((level, index) => {
    const last = levels[index - 1];
    const isPeak = size(index) >= leastGap && size(index) >= size(index + 1);
    // Beside a spike every level looks like a dip, so of two neighbours only the one that stands out more is flagged.
    standsOut = !standsOut && (isPeak || (last !== undefined && lead(level, last) >= cliff));
    if (!standsOut) return [];
    const before = last ?? levels[1] ?? level;
    const kind = isPeak && gaps[index]! < 0 ? 'dip' : 'spike';
    return [{ kind, level, before, after: levels[index + 1] ?? before }];
  });
}

function wayOf(kind: Flag['kind']): 1 | -1 {
  return kind === 'spike' ? 1 : -1;
}

/** The part that does most to lift a spike above the other level, or to sink a dip below it. */
function mainPart<Part extends { name: string }>(
  kind: Flag['kind'],
  [parts, others]: [readonly Part[], readonly Part[]],
  sizeOf: (part: Part) => number,
): (Part & { gap: number }) | undefined {
  return parts
    .map((part) => {
      const other = others.find(({ name }) => name === part.name);
      return { ...part, gap: sizeOf(part) - (other ? sizeOf(other) : 0) };
    })
    .sort((a, b) => (b.gap - a.gap) * wayOf(kind))[0];
}

function reason(headline: string, main?: { name: string; gap: number; detail: string }): string {
  return main
    ? `${headline} ${main.name} makes the most difference (${signed(main.gap)}): ${main.detail.replace(/\.$/, '')}.`
    : headline;
}

function meetsTarget({ rating, target }: CurvePoint): boolean {
  return rating !== undefined && target !== undefined && Math.abs(rating.score - target) <= TOLERANCE;
}

/** Whether the level's target asks for its score to stand out as far as it does, or further. */
function isScoreMeant({ kind, level: { rating, target } }: Outlier<Rated>): boolean {
  return target !== undefined && (rating.score - target) * wayOf(kind) <= TOLERANCE;
}

/** Targets are scores, so they ask for a spike or a dip in attempts only by having one themselves. */
function areAttemptsMeant({ kind, level, before, after }: Outlier<Expected>): boolean {
  return [before, after].every(
    ({ target }) =>
      target !== undefined &&
      level.target !== undefined &&
      (level.target - target) * wayOf(kind) >= SCORES.leastGap,
  );
}

/** Any level looks like a spike beside a repeat, so a spike must also stand above the last level that took work. */
function standsOnlyAboveRepeats({ kind, level }: Outlier<Expected>, levels: readonly Expected[]): boolean {
  const others = levels.filter((other) => other !== level && !other.attempts.isRepeat);
  const other = others.findLast(({ position }) => position < level.position) ?? others[0];
  return kind === 'spike' && !(other && ATTEMPTS.isAbove(level, other));
}

function needs(later: CurvePoint, earlier: CurvePoint): boolean {
  return earlier.introduces?.some((concept) => later.uses?.includes(concept)) ?? false;
}

/**
 * The position, later for a spike and earlier for a dip, that leaves the fewest scores out of order with this level's.
 * The move puts no level ahead of one that it needs, and none off a target that it meets. Nor does it pass a position
 * that the curve leaves out, since nothing is known of that level.
 */
function bestPosition(curve: readonly CurvePoint[], { kind, level }: Outlier<Rated>): number | undefined {
  let best: { mended: number; position?: number } = { mended: 0 };
  const [index, way] = [curve.indexOf(level), wayOf(kind)];
  for (let steps = way, mended = 0; ; steps += way) {
    const other = curve[index + steps];
    if (other?.position !== level.position + steps || meetsTarget(other)) return best.position;
    if (way === 1 ? needs(other, level) : needs(level, other)) return best.position;
    if (other.rating) mended += way * Math.sign(level.rating.score - other.rating.score);
    if (mended > best.mended) best = { mended, position: other.position };
  }
}

function adviceOf({ kind, level }: Outlier<Rated>, aim: string, remedy?: string, position?: number): string {
  const { introduces = [] } = level;
  const opening =
    kind === 'dip' && introduces.length > 0
      ? `It introduces ${introduces.join(', ')}, so the dip may be meant. If not, bring`
      : 'Bring';
  const otherwise = position
    ? ` Or move it to place ${position}.`
    : kind === 'spike'
      ? ' Or add a level before it.'
      : '';
  return `${opening} it to ${aim}${remedy ? `: ${remedy}` : ''}.${otherwise}`;
}

function fittingScoreOf({ level, before, after }: Outlier<Rated>): number {
  return level.target ?? Math.round((before.rating.score + after.rating.score) / 2);
}

function scoreFlag(outlier: Outlier<Rated>, curve: readonly CurvePoint[]): Flag {
  const { kind, level, before } = outlier;
  const fittingScore = fittingScoreOf(outlier);
  const fittingPosition = bestPosition(curve, outlier);
  const main = mainPart(kind, [level.rating.parts, before.rating.parts], (part) => part.points);
  const gap = level.rating.score - before.rating.score;
  const headline = `It is ${points(Math.abs(gap))} points ${gap > 0 ? 'harder' : 'easier'} than ${before.name}.`;
  const aim = `${level.target === undefined ? 'about' : 'its target of'} ${fittingScore}`;
  const remedy = level.levelKind.advice?.(kind === 'spike' ? 'easier' : 'harder', main);
  const advice = adviceOf(outlier, aim, remedy, fittingPosition);
  return {
    kind,
    position: level.position,
    why: reason(headline, main),
    advice,
    fittingScore,
    fittingPosition,
  };
}

function attemptsFlag(outlier: Outlier<Expected>, curve: readonly CurvePoint[]): Flag {
  const { kind, level, before, after } = outlier;
  const { attempts, position, levelKind } = level;
  const fittingAttempts = Math.round((before.attempts.expected + after.attempts.expected) / 2);
  // Expected attempts change with the order and need not rise, so it is the score that says where a level belongs.
  const fittingPosition = bestPosition(curve, outlier);
  const main = mainPart(kind, [attempts.parts, before.attempts.parts], (part) => part.attempts);
  const headline = `Expect ${points(attempts.expected)} attempts, against ${points(before.attempts.expected)} for ${before.name}.`;
  const remedy = main && levelKind.attempts?.advice(kind === 'spike' ? 'easier' : 'harder', attempts, main);
  const advice = adviceOf(outlier, `about ${counted(fittingAttempts, 'attempt')}`, remedy, fittingPosition);
  const fittingScore = fittingScoreOf(outlier);
  return {
    kind,
    position,
    why: reason(headline, main),
    advice,
    fittingScore,
    fittingAttempts,
    fittingPosition,
  };
}

/** A level that has expected attempts is judged by those, and any other by its score. Levels that have no score yet are passed over. */
export function flagsOf(curve: readonly CurvePoint[]): Flag[] {
  const rated = curve.filter((point): point is Rated => point.rating !== undefined);
  const expected = rated.filter((point): point is Expected => point.attempts !== undefined);
  const byScore = outliersOf(rated, SCORES).filter((one) => !one.level.attempts && !isScoreMeant(one));
  const byAttempts = outliersOf(expected, ATTEMPTS).filter(
    (one) => !areAttemptsMeant(one) && !standsOnlyAboveRepeats(one, expected),
  );
  return [
    ...byScore.map((outlier) => scoreFlag(outlier, curve)),
    ...byAttempts.map((outlier) => attemptsFlag(outlier, curve)),
  ].sort((a, b) => a.position - b.position);
}
