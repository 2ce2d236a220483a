// Where a curve spikes or sags, why, and what to do about it. docs/difficulty.md gives the rule.
import type { DifficultyPart, Rating } from '../level/difficulty';
import { type CurvePoint, TOLERANCE } from './curve';
import { points, signed } from './wording';

/** How far a level must stand out from both neighbours. */
const LEAST_GAP = 8;
/** A rise that does not come down again is a spike if it is this large, and this many times the usual step. */
const CLIFF = { points: 25, steps: 3 };

export interface Flag {
  kind: 'spike' | 'dip';
  position: number;
  why: string;
  advice: string;
  /** Its target, or else the score that would suit its position. */
  fittingScore: number;
  /** The position that would suit its score, where that is another that it can be moved to. */
  fittingPosition?: number;
}

type Rated = CurvePoint & { rating: Rating };

/** How far `a` is above `b`; 0 while their intervals overlap. */
function lead({ rating: a }: Rated, { rating: b }: Rated): number {
  return a.interval[0] > b.interval[1] ? a.score - b.score : 0;
}

/** Above 0 for a peak and below for a trough. A first level is free to be easy, and a last one to be hard. */
function prominence(level: Rated, before?: Rated, after?: Rated): number {
  const neighbours = [before, after].filter((other) => other !== undefined);
  if (after && neighbours.every((other) => lead(level, other) > 0))
    return Math.min(...neighbours.map((other) => lead(level, other)));
  return before ? -Math.min(...neighbours.map((other) => lead(other, level))) : 0;
}

/** The part that does most to set `level` apart from `other`. */
function mainPart(level: Rated, other: Rated): (DifficultyPart & { gap: number }) | undefined {
  const way = level.rating.score - other.rating.score;
  return level.rating.parts
    .map((part) => ({
      ...part,
      gap: part.points - (other.rating.parts.find(({ name }) => name === part.name)?.points ?? 0),
    }))
    .sort((a, b) => (b.gap - a.gap) * way)[0];
}

function reason(level: Rated, other: Rated): string {
  const gap = level.rating.score - other.rating.score;
  const headline = `It is ${points(Math.abs(gap))} points ${gap > 0 ? 'harder' : 'easier'} than ${other.name}.`;
  const main = mainPart(level, other);
  return main
    ? `${headline} ${main.name} makes the most difference (${signed(main.gap)}): ${main.detail.replace(/\.$/, '')}.`
    : headline;
}

function meetsTarget({ rating, target }: CurvePoint): boolean {
  return rating !== undefined && target !== undefined && Math.abs(rating.score - target) <= TOLERANCE;
}

/** Whether the level's target asks for it to stand out as far as it does, or further. */
function isMeant({ rating, target }: Rated, kind: Flag['kind']): boolean {
  return target !== undefined && (rating.score - target) * (kind === 'spike' ? 1 : -1) <= TOLERANCE;
}

function needs(later: CurvePoint, earlier: CurvePoint): boolean {
  return earlier.introduces?.some((concept) => later.uses?.includes(concept)) ?? false;
}

/**
 * The position, later if `way` is 1 and earlier if it is -1, that leaves the fewest levels out of order with this one.
 * The move puts no level ahead of one that it needs, and none off a target that it meets. Nor does it pass a position
 * that the curve leaves out, since nothing is known of that level.
 */
function bestPosition(curve: readonly CurvePoint[], level: Rated, way: 1 | -1): number | undefined {
  let best: { mended: number; position?: number } = { mended: 0 };
  const index = curve.indexOf(level);
  for (let steps = way, mended = 0; ; steps += way) {
    const other = curve[index + steps];
    if (other?.position !== level.position + steps || meetsTarget(other)) return best.position;
    if (way === 1 ? needs(other, level) : needs(level, other)) return best.position;
    if (other.rating) mended += way * Math.sign(level.rating.score - other.rating.score);
    if (mended > best.mended) best = { mended, position: other.position };
  }
}

function flagOf(
  kind: Flag['kind'],
  level: Rated,
  before: Rated,
  after: Rated,
  curve: readonly CurvePoint[],
): Flag {
  const { position, levelKind, target, introduces = [] } = level;
  const fittingScore = target ?? Math.round((before.rating.score + after.rating.score) / 2);
  const fittingPosition = bestPosition(curve, level, kind === 'spike' ? 1 : -1);
  const remedy = levelKind.advice?.(kind === 'spike' ? 'easier' : 'harder', mainPart(level, before));
  const opening =
    kind === 'dip' && introduces.length > 0
      ? `It introduces ${introduces.join(', ')}, so the dip may be meant. If not, bring`
      : 'Bring';
  const otherwise = fittingPosition
    ? ` Or move it to place ${fittingPosition}.`
    : kind === 'spike'
      ? ' Or add a level before it.'
      : '';
  return {
    kind,
    position,
    why: reason(level, before),
    advice: `${opening} it to ${target === undefined ? 'about' : 'its target of'} ${fittingScore}${remedy ? `: ${remedy}` : ''}.${otherwise}`,
    fittingScore,
    fittingPosition,
  };
}

/** Levels that have no score yet are passed over. */
export function flagsOf(curve: readonly CurvePoint[]): Flag[] {
  const rated = curve.filter((point): point is Rated => point.rating !== undefined);
  const gaps = rated.map((level, index) => prominence(level, rated[index - 1], rated[index + 1]));
  const size = (index: number): number => Math.abs(gaps[index] ?? 0);
  const steps = rated
    .slice(1)
    .map(({ rating }, index) => Math.abs(rating.score - (rated[index]?.rating.score ?? 0)))
    .sort((a, b) => a - b);
  const cliff = Math.max(CLIFF.points, CLIFF.steps * (steps[(steps.length - 1) >> 1] ?? 0));
  const flags: Flag[] = [];
  let standsOut = false;
  for (const [index, level] of rated.entries()) {
    const before = rated[index - 1];
    const isPeak = size(index) >= LEAST_GAP && size(index) >= size(index + 1);
    // Beside a spike every level looks like a dip, so of two neighbours only the one that stands out more is flagged.
    standsOut = !standsOut && (isPeak || (before !== undefined && lead(level, before) >= cliff));
    const kind = isPeak && (gaps[index] ?? 0) < 0 ? 'dip' : 'spike';
    if (!standsOut || isMeant(level, kind)) continue;
    const left = before ?? rated[1] ?? level;
    flags.push(flagOf(kind, level, left, rated[index + 1] ?? left, curve));
  }
  return flags;
}
