// The figures of two levels side by side, with each difference and how far it can be trusted.
import { percent, points, signed } from '../difficulty/wording';
import { BOT_NAMES, type Interval, type Rating } from '../level/difficulty';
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

interface Figure {
  value: number;
  text: string;
  /** 95%, where chance is involved. */
  interval?: Interval;
  /** A longer search might lower it. */
  isUnproven?: boolean;
}

interface Measure {
  name: string;
  of: (figures: Figures) => Figure | undefined;
  /** Of its text. A change is that of the figures as shown, so that the row adds up. */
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

type Estimate = Required<Pick<Figure, 'value' | 'interval'>>;

/**
 * Whether the 95% interval of the difference holds zero. It joins the two margins that face each other, as for
 * independent samples; shared seeds usually make the true margin smaller, so this errs towards "within noise".
 */
export function isWithinNoise(a: Estimate, b: Estimate): boolean {
  const [low, high] = a.value <= b.value ? [a, b] : [b, a];
  return high.value - low.value <= Math.hypot(low.interval[1] - low.value, high.value - high.interval[0]);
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
    rating && { value: rating.score, text: points(rating.score), interval: rating.bots && rating.interval },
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
      const [low, high] = bot.interval;
      return { value: 100 * bot.winRate, text: percent(bot.winRate), interval: [100 * low, 100 * high] };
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
  if (a.value === b.value) return undefined;
  if (!a.interval || !b.interval) return a.isUnproven || b.isUnproven ? 'not proven' : undefined;
  const isNoise = isWithinNoise({ ...a, interval: a.interval }, { ...b, interval: b.interval });
  return isNoise ? 'within noise' : 'beyond noise';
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
