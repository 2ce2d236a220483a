// The charts along a campaign, for the studio and the report.
import * as Plot from '@observablehq/plot';
import type { Markish, PlotOptions, ScaleOptions } from '@observablehq/plot';
import { BOT_NAMES, type BotName } from '../level/difficulty';
import type { FunnelStep } from '../runs/people';
import { counted } from '../wording';
import {
  chartOf,
  type ChartSize,
  LETTER_WIDTH,
  LINE_STYLES,
  type LineName,
  lineOf,
  MARGINS,
  MOST_MARKED,
  type Sample,
  winLines,
} from './chart-parts';
import { botsIn, type CurvePoint, hasAttempts, hasPeople } from './curve';
import type { Flag } from './flags';

type Curve = readonly CurvePoint[];

/** The pixels that a note below a score needs above the axis. */
const NOTE_ROOM = 24;
const FRAME = { stroke: 'currentColor', fill: 'currentColor', fillOpacity: 0.1 };
const HALO = { fill: 'currentColor', stroke: 'var(--surface)', strokeWidth: 4 };

/** Each level has a column of the same width, with its point in the middle. */
function positionAxis(curve: Curve, width: number): ScaleOptions {
  const [first = 1, last = 1] = [curve[0]?.position, curve.at(-1)?.position];
  const axis = { label: null, domain: [first - 0.5, last + 0.5] };
  const slugAt = (position: number): string => curve.find((point) => point.position === position)?.slug ?? '';
  if (curve.length > MOST_MARKED) return { ...axis, tickFormat: slugAt };
  const room = Math.floor((width - MARGINS.marginLeft) / curve.length / LETTER_WIDTH);
  const tickFormat = (position: number): string => {
    const letters = Array.from(
      `${slugAt(position)} ${curve.find((point) => point.position === position)?.name}`,
    );
    if (room < 10) return slugAt(position);
    return letters.length > room ? `${letters.slice(0, room - 1).join('')}…` : letters.join('');
  };
  return { ...axis, ticks: curve.map(({ position }) => position), tickFormat };
}

function scores(curve: Curve): Sample[] {
  return curve.map(({ position, rating }) => ({ x: position, y: rating?.score, range: rating?.interval }));
}

/** The line runs on to the scores that are final, so that the curve is whole from the first runs on. */
function roughLine(curve: Curve, symbols = true): Markish[] {
  if (!curve.some(({ rough }) => rough)) return [];
  const samples = curve.map(({ position, rating, rough }) => {
    const { score, interval } = rating ?? rough ?? {};
    return { x: position, y: score, range: interval };
  });
  return lineOf('rough', samples, symbols);
}

function targets(curve: Curve): Sample[] {
  return curve.map(({ position, target }) => ({ x: position, y: target }));
}

/** The share of people's runs that were won or, where up means harder, that were not. Each point says how many runs it rests on. */
function peopleLine(name: 'people' | 'people lose', curve: Curve, width: number): Markish[] {
  if (!hasPeople(curve)) return [];
  const y = (share: number): number => 100 * (name === 'people' ? share : 1 - share);
  const samples = curve.map(({ position: x, people }): Sample & { runs?: number } =>
    people?.runs
      ? { x, y: y(people.winRate), range: [y(people.interval[0]), y(people.interval[1])], runs: people.runs }
      : { x },
  );
  const hasRoom = width / curve.length > 12 * LETTER_WIDTH;
  return [
    lineOf(name, samples),
    Plot.text(hasRoom ? samples : [], {
      x: 'x',
      y: 'y',
      text: ({ runs = 0 }: { runs?: number }) => counted(runs, 'run'),
      textAnchor: 'start',
      dx: 9,
      dy: -7,
      ...HALO,
    }),
  ];
}

/** The expected attempts at the top of the chart: a multiple of 4, so that each grid line has a whole number. */
function attemptsAtTop(curve: Curve): number {
  return 4 * Math.ceil(Math.max(8, ...curve.map(({ attempts }) => attempts?.expected ?? 0)) / 4);
}

/** Expected attempts as a height from 0 to 100, since they share the chart with the score. */
function attemptsHeight({ attempts }: CurvePoint, top: number): number | undefined {
  return attempts && (100 * attempts.expected) / top;
}

function attemptsLine(curve: Curve, top: number): Markish[] {
  if (!curve.some(({ attempts }) => attempts)) return [];
  const right = { frameAnchor: 'right', textAnchor: 'start', dx: 8 } as const;
  return [
    Plot.text([0, 25, 50, 75, 100], {
      ...right,
      y: (y: number) => y,
      text: (y: number) => String((y * top) / 100),
    }),
    Plot.text(['Expected attempts'], {
      frameAnchor: 'top-right',
      dx: MARGINS.marginRight - 3,
      dy: 3 - MARGINS.marginTop,
    }),
    lineOf(
      'expected attempts',
      curve.map((point) => ({ x: point.position, y: attemptsHeight(point, top) })),
    ),
  ];
}

export function curveChart(curve: Curve, flags: readonly Flag[], size: ChartSize): PlotOptions {
  const kinds = new Map(flags.map(({ position, kind }) => [position, kind]));
  const top = attemptsAtTop(curve);
  // A note stands at the figure that its level is flagged by.
  const heightOf = (point: CurvePoint): number => attemptsHeight(point, top) ?? point.rating?.score ?? 50;
  const note = (text: string, wanted: (point: CurvePoint) => boolean, dy: number): Markish =>
    Plot.text(curve.length > MOST_MARKED ? [] : curve.filter(wanted), {
      x: 'position',
      y: heightOf,
      text: () => text,
      dy,
      fontWeight: 600,
      ...HALO,
    });
  const plotHeight = size.height - MARGINS.marginTop - MARGINS.marginBottom;
  const isDip = ({ position }: CurvePoint): boolean => kinds.get(position) === 'dip';
  const isLow = (point: CurvePoint): boolean => (heightOf(point) / 100) * plotHeight < NOTE_ROOM;
  const botScores = (bot: BotName): Sample[] =>
    curve.map(({ position, rating }) => ({ x: position, y: rating?.bots?.[bot].score }));
  return chartOf(size, 'Difficulty', positionAxis(curve, size.width), [
    BOT_NAMES.map((bot) => lineOf(bot, botScores(bot))),
    lineOf('target', targets(curve)),
    peopleLine('people lose', curve, size.width),
    attemptsLine(curve, top),
    roughLine(curve),
    lineOf('difficulty', scores(curve)),
    note('▲ spike', ({ position }) => kinds.get(position) === 'spike', -16),
    note('▼ dip', (point) => isDip(point) && !isLow(point), 16),
    note('▼ dip', (point) => isDip(point) && isLow(point), -16),
    note('✕ errors', ({ state }) => state === 'broken', 0),
  ]);
}

export function winRateChart(curve: Curve, size: ChartSize): PlotOptions {
  const samples = curve.map(({ position, rating, rough }) => ({ x: position, rating: rating ?? rough }));
  const rough = curve.length > MOST_MARKED ? [] : curve.filter((point) => point.rough);
  return chartOf(size, 'Win rate, %', positionAxis(curve, size.width), [
    winLines(samples),
    Plot.text(rough, { x: 'position', text: () => 'rough', frameAnchor: 'top', dy: -14 }),
    peopleLine('people', curve, size.width),
  ]);
}

const FUNNEL_PARTS = [
  { words: 'won', colour: LINE_STYLES.regular.colour, of: ({ won }: FunnelStep) => won },
  { words: 'moved on', colour: '#888', of: ({ tried, won, gaveUp }: FunnelStep) => tried - won - gaveUp },
  { words: 'gave up', colour: LINE_STYLES.people.colour, of: ({ gaveUp }: FunnelStep) => gaveUp },
];

export const FUNNEL_MEANS =
  'The testers who tried each level, from the bottom: those who won it, those who moved on without a win, and those who gave up there.';

/** A bar of testers for each level. */
export function funnelChart(curve: Curve, size: ChartSize): PlotOptions {
  const most = Math.max(1, ...curve.map(({ funnel }) => funnel?.tried ?? 0));
  const parts = curve.flatMap(({ position: x, funnel }) => {
    let top = 0;
    return FUNNEL_PARTS.flatMap(({ words, colour, of }) => {
      const count = funnel ? of(funnel) : 0;
      top += count;
      return count > 0 ? { x, y1: top - count, y2: top, count, colour, words } : [];
    });
  });
  type Part = (typeof parts)[number];
  const testerHeight = (size.height - MARGINS.marginTop - MARGINS.marginBottom) / most;
  const hasRoom = size.width / curve.length > 12 * LETTER_WIDTH;
  const labelled = curve.length > MOST_MARKED ? [] : parts.filter(({ count }) => count * testerHeight >= 10);
  const marks = [
    Plot.rect(parts, {
      x1: ({ x }: Part) => x - 0.4,
      x2: ({ x }: Part) => x + 0.4,
      y1: 'y1',
      y2: 'y2',
      fill: 'colour',
      fillOpacity: 0.45,
      stroke: 'colour',
    }),
    Plot.text(labelled, {
      x: 'x',
      y: ({ y1, y2 }: Part) => (y1 + y2) / 2,
      text: ({ count, words }: Part) => (hasRoom ? `${count} ${words}` : String(count)),
    }),
  ];
  const ticks = [...new Set([0, Math.round(most / 2), most])];
  return {
    ...chartOf(size, 'Testers', positionAxis(curve, size.width), marks),
    y: { domain: [0, most], ticks, tickFormat: String, grid: true, label: 'Testers', labelArrow: 'none' },
    color: { type: 'identity' },
  };
}

/** The whole of a long campaign in a strip, with a frame around the levels on show. */
export function overviewChart(curve: Curve, shown: readonly [number, number], size: ChartSize): PlotOptions {
  return {
    ...size,
    margin: 2,
    x: { axis: null, domain: [0.5, curve.length + 0.5] },
    y: { axis: null, type: 'linear', domain: [0, 100] },
    marks: [
      Plot.rect([shown], { x1: shown[0] - 0.5, x2: shown[1] + 0.5, ...FRAME }),
      lineOf('target', targets(curve), false),
      roughLine(curve, false),
      lineOf('difficulty', scores(curve), false),
    ],
  };
}

/** The lines that `curveChart` draws for these levels. */
export function linesOf(curve: Curve): LineName[] {
  const hasTargets = curve.some(({ target }) => target !== undefined);
  return [
    'difficulty',
    ...(hasAttempts(curve) ? (['expected attempts'] as const) : []),
    ...botsIn(curve),
    ...(hasTargets ? (['target'] as const) : []),
    ...(hasPeople(curve) ? (['people lose'] as const) : []),
    ...(curve.some(({ rough }) => rough) ? (['rough'] as const) : []),
  ];
}

/** The lines that `winRateChart` draws for these levels. */
export function winLinesOf(curve: Curve): LineName[] {
  return hasPeople(curve) ? [...botsIn(curve), 'people'] : [...botsIn(curve)];
}
