// The charts of the studio and of the report, as options for Observable Plot. The caller supplies the document.
import * as Plot from '@observablehq/plot';
import type { Markish, PlotOptions, ScaleOptions } from '@observablehq/plot';
import { BOT_NAMES, type BotName, type BotRating, type Rating } from '../level/difficulty';
import type { NamedField } from '../level/fields';
import type { FunnelStep } from '../runs/people';
import { capitalised, counted } from '../wording';
import { botsIn, type CurvePoint, hasAttempts, hasPeople } from './curve';
import type { Effect } from './explain';
import type { Flag } from './flags';
import type { SweepPoint } from './sweep';
import { points, signed } from './wording';

export interface ChartSize {
  width: number;
  height: number;
}

type Curve = readonly CurvePoint[];

interface LineStyle {
  colour: string;
  dashes?: string;
  symbol: Plot.SymbolName;
  weight?: number;
}

const PEOPLE: LineStyle = { colour: '#e11d74', dashes: '3 2', symbol: 'cross', weight: 2 };

/** Each line has its own dashes and symbol. The colours hold up on light and on dark. */
const LINE_STYLES: Record<
  BotName | 'difficulty' | 'expected attempts' | 'target' | 'people' | 'people lose',
  LineStyle
> = {
  difficulty: { colour: 'currentColor', symbol: 'circle', weight: 2.5 },
  'expected attempts': { colour: '#0891b2', dashes: '7 3', symbol: 'hexagon', weight: 2 },
  novice: { colour: '#d97706', dashes: '1 4', symbol: 'triangle' },
  regular: { colour: '#0d9488', dashes: '5 4', symbol: 'square' },
  expert: { colour: '#3b82f6', dashes: '9 4 1 4', symbol: 'star' },
  target: { colour: '#a855f7', dashes: '12 6', symbol: 'diamond2', weight: 2 },
  people: PEOPLE,
  'people lose': PEOPLE,
};

export type LineName = keyof typeof LINE_STYLES;

export const MARGINS = { marginTop: 26, marginRight: 32, marginBottom: 28, marginLeft: 40 };

/** Past this many, symbols and names would only hide the lines. */
const MOST_MARKED = 60;
const LETTER_WIDTH = 6.5;
/** The pixels that a note below a score needs above the axis. */
const NOTE_ROOM = 24;
const FRAME = { stroke: 'currentColor', fill: 'currentColor', fillOpacity: 0.1 };
const HALO = { fill: 'currentColor', stroke: 'var(--surface)', strokeWidth: 4 };
const STYLE = { fontSize: '11px', overflow: 'visible' };

interface Sample {
  x: number | string;
  y?: number;
  range?: readonly [number, number];
}

/** A sample without a value leaves a gap. */
function lineOf(name: LineName, samples: readonly Sample[], symbols = true): Markish[] {
  const { colour, dashes, symbol, weight = 1.5 } = LINE_STYLES[name];
  const ends = { y1: ({ range }: Sample) => range?.[0], y2: ({ range }: Sample) => range?.[1] };
  const marked = symbols && samples.length <= MOST_MARKED;
  const at = { x: 'x', y: 'y', stroke: colour };
  const strokeWidth = samples.length > MOST_MARKED ? 1 : weight;
  const fill = name === 'target' ? 'none' : colour;
  return [
    Plot.areaY(samples, { x: 'x', ...ends, fill: colour, fillOpacity: 0.13 }),
    marked ? Plot.ruleX(samples, { x: 'x', ...ends, stroke: colour, strokeOpacity: 0.7 }) : null,
    Plot.line(samples, { ...at, strokeWidth, strokeDasharray: dashes }),
    marked ? Plot.dot(samples, { ...at, symbol, r: weight + 2, fill }) : null,
  ];
}

function winLines(samples: readonly { x: number | string; rating?: Rating }[]): Markish[] {
  const winsOf = (x: Sample['x'], bot?: BotRating): Sample =>
    bot ? { x, y: bot.winRate * 100, range: [bot.interval[0] * 100, bot.interval[1] * 100] } : { x };
  return BOT_NAMES.flatMap((bot) =>
    lineOf(
      bot,
      samples.map(({ x, rating }) => winsOf(x, rating?.bots?.[bot])),
    ),
  );
}

function chartOf(size: ChartSize, label: string, x: ScaleOptions, marks: Markish[]): PlotOptions {
  const y: ScaleOptions = { type: 'linear', domain: [0, 100], ticks: [0, 25, 50, 75, 100], grid: true };
  return { ...size, ...MARGINS, style: STYLE, x, y: { ...y, label, labelArrow: 'none' }, marks };
}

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
    lineOf('difficulty', scores(curve)),
    note('▲ spike', ({ position }) => kinds.get(position) === 'spike', -16),
    note('▼ dip', (point) => isDip(point) && !isLow(point), 16),
    note('▼ dip', (point) => isDip(point) && isLow(point), -16),
    note('✕ errors', ({ state }) => state === 'broken', 0),
  ]);
}

export function winRateChart(curve: Curve, size: ChartSize): PlotOptions {
  const samples = curve.map(({ position, rating }) => ({ x: position, rating }));
  return chartOf(size, 'Win rate, %', positionAxis(curve, size.width), [
    winLines(samples),
    peopleLine('people', curve, size.width),
  ]);
}

const FUNNEL_PARTS = [
  { words: 'won', colour: LINE_STYLES.regular.colour, of: ({ won }: FunnelStep) => won },
  { words: 'moved on', colour: '#888', of: ({ tried, won, gaveUp }: FunnelStep) => tried - won - gaveUp },
  { words: 'gave up', colour: PEOPLE.colour, of: ({ gaveUp }: FunnelStep) => gaveUp },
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
      lineOf('difficulty', scores(curve), false),
    ],
  };
}

export function sweepChart(
  field: NamedField,
  values: readonly (number | string)[],
  present: unknown,
  swept: readonly SweepPoint[],
  size: ChartSize,
): PlotOptions {
  const unit = field.schema['x-unit'];
  const axis: ScaleOptions = field.schema.enum
    ? { type: 'point', domain: values }
    : { domain: [values[0], values.at(-1)], ticks: values, tickFormat: String };
  const within =
    field.schema.enum ?? (Number(present) >= Number(values[0]) && Number(present) <= Number(values.at(-1)));
  const now = within ? [present] : [];
  const label = unit ? `${field.label}, ${unit}` : field.label;
  return {
    ...chartOf(
      size,
      'Win rate, %, and difficulty',
      { ...axis, label, labelArrow: 'none', labelAnchor: 'center' },
      [
        Plot.ruleX(now, { strokeOpacity: 0.5 }),
        Plot.textX(now, { frameAnchor: 'top', dy: -14, text: () => 'now' }),
        winLines(swept.map(({ value, rating }) => ({ x: value, rating }))),
        lineOf(
          'difficulty',
          swept.map(({ value, rating }) => ({ x: value, y: rating?.score, range: rating?.interval })),
        ),
      ],
    ),
    marginBottom: 40,
  };
}

const BAR_HEIGHT = 16;

export function effectsHeight(effects: readonly Effect[]): number {
  return BAR_HEIGHT * (effects.length + 1);
}

/** A bar for the level's own score, and one for its score without each thing. */
export function effectsChart(effects: readonly Effect[], size: ChartSize): PlotOptions {
  const whole = effects.slice(0, 1).map(({ difficulty, adds }) => difficulty + adds);
  const bars = [
    ...whole.map((x) => ({ y: 'As it is', x, text: points(x), fill: '#888' })),
    ...effects.map(({ what, difficulty, adds, doesNothing }) => ({
      y: `Without ${what}`,
      x: difficulty,
      text: `${points(difficulty)} (${signed(-adds)})`,
      fill: LINE_STYLES[doesNothing ? 'novice' : 'expert'].colour,
    })),
  ];
  const most = Math.max(1, ...bars.map(({ x }) => x));
  return {
    ...size,
    margin: 0,
    marginLeft: 170,
    marginRight: 84,
    style: STYLE,
    x: { axis: null, domain: [0, most] },
    y: { label: null, domain: bars.map(({ y }) => y), tickSize: 0, padding: 0.25, round: false },
    color: { type: 'identity' },
    marks: [
      Plot.barX(bars, { x: 'x', y: 'y', fill: 'fill' }),
      Plot.ruleX(whole, { strokeDasharray: '3 2' }),
      Plot.text(bars, { x: () => most, y: 'y', text: 'text', textAnchor: 'start', dx: 8 }),
    ],
  };
}

export function legendChart(names: readonly LineName[]): PlotOptions {
  const widthOf = (some: readonly LineName[]): number =>
    some.reduce((sum, name) => sum + Math.max(112, 48 + name.length * LETTER_WIDTH), 0);
  const width = widthOf(names);
  return {
    width,
    height: 16,
    margin: 0,
    style: STYLE,
    x: { axis: null, domain: [0, width] },
    y: { axis: null, domain: [-1, 1] },
    marks: names.map((name, index) => {
      const at = (offset: number): Sample => ({ x: widthOf(names.slice(0, index)) + offset, y: 0 });
      return [
        lineOf(name, [at(2), at(42)], false),
        lineOf(name, [at(22)]),
        Plot.text([at(47)], { x: 'x', y: 'y', text: () => capitalised(name), textAnchor: 'start' }),
      ];
    }),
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
  ];
}

/** The lines that `winRateChart` draws for these levels. */
export function winLinesOf(curve: Curve): LineName[] {
  return hasPeople(curve) ? [...botsIn(curve), 'people'] : [...botsIn(curve)];
}
