// The figures of two levels side by side, with each difference and how far it can be trusted.
import { percent, points, signed } from '../difficulty/wording';
import { BOT_NAMES, type Rating } from '../level/difficulty';
import { Z_95 } from '../level/intervals';
import type { LevelKind } from '../level/level-kind';
import type { Counts } from '../level/solution';
import { capitalised } from '../wording';

/** What is known of one level so far. */
export interface Figures {
  kind: LevelKind;
  par?: Counts & { isProven: boolean };
  rating?: Rating;
  attempts?: number;
}

/** A figure's value on each seed. A seed that is left out counts as 0. */
type BySeed = ReadonlyMap<number, number>;

interface Figure {
  value: number;
  text: string;
  /** Where chance is involved. */
  bySeed?: BySeed;
  /** A longer search might lower it. */
  isUnproven?: boolean;
}

interface Measure {
  name: string;
  of: (figures: Figures) => Figure | undefined;
  /** The decimals of its text. A change is worked out from the figures as shown, so that the row adds up. */
  decimals: number;
}

export interface FigureRow {
  name: string;
  before?: string;
  after?: string;
  /** Present once both are known, if they are on one scale. */
  change?: string;
  /** Absent where the change is exact. */
  verdict?: 'within noise' | 'beyond noise' | 'not proven';
}

/**
 * A paired test at 95%. Were the two levels alike, each seed's difference would be as likely to have the other sign, and
 * their sum would have the variance below. Taking off the smallest step corrects for few seeds; for wins and losses this
 * is McNemar's test.
 */
export function isWithinNoise(a: BySeed, b: BySeed): boolean {
  const steps = [...new Set([...a.keys(), ...b.keys()])]
    .map((seed) => (b.get(seed) ?? 0) - (a.get(seed) ?? 0))
    .filter((step) => step !== 0);
  const sum = steps.reduce((total, step) => total + step, 0);
  const variance = steps.reduce((total, step) => total + step * step, 0);
  const smallest = steps.reduce((least, step) => Math.min(least, Math.abs(step)), Infinity);
  return Math.abs(sum) - smallest <= Z_95 * Math.sqrt(variance);
}

/** The count that par ranks first comes first. */
function parMeasures({ units: { action, ranked, cyclesPerSecond } }: LevelKind): Measure[] {
  const measure = (count: keyof Counts, unit: string, per?: number): Measure => ({
    name: `Par, ${unit}`,
    of: ({ par }) =>
      par && {
        value: par[count] / (per ?? 1),
        text: per ? (par[count] / per).toFixed(2) : `${par[count]}`,
        isUnproven: !par.isProven,
      },
    decimals: per ? 2 : 0,
  });
  const actions = measure('actions', `${action}s`);
  const cycles = measure('cycles', cyclesPerSecond ? 'seconds' : 'cycles', cyclesPerSecond);
  return ranked === 'actions' ? [actions, cycles] : [cycles, actions];
}

const SCORE: Measure = {
  name: 'Score',
  of: ({ rating }) =>
    rating && {
      value: rating.score,
      text: points(rating.score),
      bySeed: rating.scoreBySeed && new Map(rating.scoreBySeed.entries()),
    },
  decimals: 1,
};

const ATTEMPTS: Measure = {
  name: 'Expected attempts',
  of: ({ attempts }) => (attempts === undefined ? undefined : { value: attempts, text: points(attempts) }),
  decimals: 1,
};

const WIN_RATES = BOT_NAMES.map(
  (name): Measure => ({
    name: `${capitalised(name)} wins`,
    of({ rating }) {
      const bot = rating?.bots?.[name];
      if (!bot) return undefined;
      const losses = bot.failures.flatMap(({ seeds }) => seeds.map((seed) => [seed, 1] as const));
      return { value: 100 * bot.winRate, text: percent(bot.winRate), bySeed: new Map(losses) };
    },
    decimals: 0,
  }),
);

function measuresOf({ kind, rating }: Figures): Measure[] {
  return [
    ...parMeasures(kind),
    SCORE,
    ...(kind.attempts ? [ATTEMPTS] : []),
    ...(rating?.bots ? WIN_RATES : []),
  ];
}

function verdictOf(a: Figure, b: Figure): FigureRow['verdict'] {
  if (a.text === b.text) return undefined;
  if (!a.bySeed || !b.bySeed) return a.isUnproven || b.isUnproven ? 'not proven' : undefined;
  return isWithinNoise(a.bySeed, b.bySeed) ? 'within noise' : 'beyond noise';
}

/** A level that cannot be played has no figures. Those of two kinds stand side by side, but are not subtracted. */
export function figureRows(before: Figures | undefined, after: Figures | undefined): FigureRow[] {
  const [old, now] = [before, after].map(
    (figures) => new Map((figures ? measuresOf(figures) : []).map((measure) => [measure.name, measure])),
  );
  const isPar = ([name]: [string, Measure]): number => Number(name.startsWith('Par'));
  const measures = [...new Map([...now!, ...old!])].sort((a, b) => isPar(b) - isPar(a));
  return measures.map(([name, { decimals }]) => {
    const [a, b] = [before && old!.get(name)?.of(before), after && now!.get(name)?.of(after)];
    const row = { name, before: a?.text, after: b?.text };
    if (!a || !b || before?.kind !== after?.kind) return row;
    const change = Number(b.value.toFixed(decimals)) - Number(a.value.toFixed(decimals));
    return { ...row, change: signed(change, decimals), verdict: verdictOf(a, b) };
  });
}
