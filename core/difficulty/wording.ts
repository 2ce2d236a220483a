// Figures as a designer reads them, alike in the studio, the table and the report.
import type { BotRating, Rating, Spread } from '../level/difficulty';
import type { Stars } from '../level/level';

export function points(score: number): string {
  return score.toFixed(1);
}

/** "Never" and "always" are kept for what never and always happens. */
export function percent(share: number): string {
  const whole = Math.round(share * 100);
  if (whole === 0 && share > 0) return '<1%';
  return whole === 100 && share < 1 ? '>99%' : `${whole}%`;
}

/** With a sign always, so that a change cannot be taken for a value. */
export function signed(change: number, decimals = 1): string {
  const size = Math.abs(change).toFixed(decimals);
  return `${Number(size) === 0 ? '±' : change > 0 ? '+' : '−'}${size}`;
}

/** Empty where no chance is involved. */
export function scoreRange({ interval: [low, high] }: Rating): string {
  return low === high ? '' : `${points(low)}–${points(high)}`;
}

export const ROUGH_MEANS = 'A rough figure, from the first few runs. It is refined as more are played.';

export function roughScore({ score }: Rating): string {
  return `about ${Math.round(score)}`;
}

/** Rounded outwards. */
export function roughRange({ interval: [low, high] }: Rating): string {
  return `${Math.floor(low)}–${Math.ceil(high)}`;
}

/** No number of runs makes a rate certain, so the range never closes on 0 or 100. */
export function winRange({ interval: [low, high] }: Pick<BotRating, 'interval'>): string {
  return `${Math.min(99, Math.round(low * 100))}–${Math.max(1, Math.round(high * 100))}%`;
}

export function winText(players: Pick<BotRating, 'winRate' | 'interval'>): string {
  return `${percent(players.winRate)} (${winRange(players)})`;
}

export function goalTime({ secondsToGoal }: BotRating): string {
  return secondsToGoal === null ? 'never' : `${secondsToGoal.toFixed(1)} s`;
}

export const SPREAD_MEANS = 'the median, and the range of the middle eight runs in ten';

export function spreadRange({ low, high }: Spread): string {
  return low === high ? '' : `${low}–${high}`;
}

/** Such as "52 (40–61)". */
export function spreadText(spread: Spread): string {
  return `${spread.median}${spreadRange(spread).replace(/.+/, ' ($&)')}`;
}

const STAR_UNITS = { tips: 'in tips', guests: 'guests', 'seconds-left': 'seconds left' };

/** Such as "30, 45, 60 in tips". */
export function starsText(stars: Required<Stars>): string {
  return `${stars.one}, ${stars.two}, ${stars.three} ${STAR_UNITS[stars.for]}`;
}

export function failuresText({ failures }: BotRating): string {
  return failures.map(({ cause, seeds }) => `${cause}: ${seeds.length}`).join(', ');
}
