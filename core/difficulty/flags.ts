// Where a curve spikes or sags, why, and what to do about it. docs/difficulty.md gives the rule.
import type { Rating } from '../level/difficulty';
import type { CurvePoint } from './curve';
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
  /** The score that would suit its position. */
  fittingScore: number;
  /** The position that would suit its score, where that is another. */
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

function reason(level: Rated, other: Rated): string {
  const gap = level.rating.score - other.rating.score;
  const headline = `It is ${points(Math.abs(gap))} points ${gap > 0 ? 'harder' : 'easier'} than ${other.name}.`;
  const [main] = level.rating.parts
    .map((part) => ({
      ...part,
      gap: part.points - (other.rating.parts.find(({ name }) => name === part.name)?.points ?? 0),
    }))
    .sort((a, b) => (b.gap - a.gap) * gap);
  return main
    ? `${headline} ${main.name} makes the most difference (${signed(main.gap)}): ${main.detail.replace(/\.$/, '')}.`
    : headline;
}

/** The position, later if `way` is 1 and earlier if it is -1, that leaves the fewest levels out of order with this one. */
function bestPosition(rated: readonly Rated[], index: number, way: 1 | -1): number | undefined {
  const score = rated[index]?.rating.score ?? 0;
  let best: { mended: number; position?: number } = { mended: 0 };
  for (let at = index + way, mended = 0, other = rated[at]; other; at += way, other = rated[at]) {
    mended += way * Math.sign(score - other.rating.score);
    if (mended > best.mended) best = { mended, position: other.position };
  }
  return best.position;
}

function flagOf(kind: Flag['kind'], index: number, rated: readonly Rated[], level: Rated): Flag {
  const { position, levelKind, rating, introduces = [] } = level;
  const [before = rated[1] ?? level, after = before] = [rated[index - 1], rated[index + 1]];
  const fittingScore = Math.round((before.rating.score + after.rating.score) / 2);
  const fittingPosition = bestPosition(rated, index, kind === 'spike' ? 1 : -1);
  const remedy = levelKind.advice?.(kind === 'spike' ? 'easier' : 'harder', rating);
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
    advice: `${opening} it to about ${fittingScore}${remedy ? `: ${remedy}` : ''}.${otherwise}`,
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
  for (const [index, level] of rated.entries()) {
    const before = rated[index - 1];
    // Beside a spike every level looks like a dip, so of two neighbours only the one that stands out more is flagged.
    if (before && flags.at(-1)?.position === before.position) continue;
    if (size(index) >= LEAST_GAP && size(index) >= size(index + 1))
      flags.push(flagOf((gaps[index] ?? 0) > 0 ? 'spike' : 'dip', index, rated, level));
    else if (before && lead(level, before) >= cliff) flags.push(flagOf('spike', index, rated, level));
  }
  return flags;
}
