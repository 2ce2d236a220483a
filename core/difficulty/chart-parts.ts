// What all charts share. A chart is a set of options for Observable Plot, and the caller supplies the document.
import * as Plot from '@observablehq/plot';
import type { Markish, PlotOptions, ScaleOptions } from '@observablehq/plot';
import { BOT_NAMES, type BotName, type BotRating, type Rating } from '../level/difficulty';
import { capitalised } from '../wording';

export interface ChartSize {
  width: number;
  height: number;
}

interface LineStyle {
  colour: string;
  dashes?: string;
  symbol: Plot.SymbolName;
  weight?: number;
}

const PEOPLE: LineStyle = { colour: '#e11d74', dashes: '3 2', symbol: 'cross', weight: 2 };

/** Each line has its own dashes and symbol. The colours hold up on light and on dark. */
export const LINE_STYLES: Record<
  BotName | 'difficulty' | 'rough' | 'expected attempts' | 'target' | 'people' | 'people lose',
  LineStyle
> = {
  difficulty: { colour: 'currentColor', symbol: 'circle', weight: 2.5 },
  rough: { colour: '#8a8f98', dashes: '4 4', symbol: 'circle' },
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
export const MOST_MARKED = 60;
export const LETTER_WIDTH = 6.5;
export const STYLE = { fontSize: '11px', overflow: 'visible' };

export interface Sample {
  x: number | string;
  y?: number;
  range?: readonly [number, number];
}

/** A sample without a value leaves a gap. */
export function lineOf(name: LineName, samples: readonly Sample[], symbols = true): Markish[] {
  const { colour, dashes, symbol, weight = 1.5 } = LINE_STYLES[name];
  const ends = { y1: ({ range }: Sample) => range?.[0], y2: ({ range }: Sample) => range?.[1] };
  const marked = symbols && samples.length <= MOST_MARKED;
  const at = { x: 'x', y: 'y', stroke: colour };
  const strokeWidth = samples.length > MOST_MARKED ? 1 : weight;
  const fill = name === 'target' || name === 'rough' ? 'none' : colour;
  return [
    Plot.areaY(samples, { x: 'x', ...ends, fill: colour, fillOpacity: 0.13 }),
    marked ? Plot.ruleX(samples, { x: 'x', ...ends, stroke: colour, strokeOpacity: 0.7 }) : null,
    Plot.line(samples, { ...at, strokeWidth, strokeDasharray: dashes }),
    marked ? Plot.dot(samples, { ...at, symbol, r: weight + 2, fill }) : null,
  ];
}

export function winLines(samples: readonly { x: number | string; rating?: Rating }[]): Markish[] {
  const winsOf = (x: Sample['x'], bot?: BotRating): Sample =>
    bot ? { x, y: bot.winRate * 100, range: [bot.interval[0] * 100, bot.interval[1] * 100] } : { x };
  return BOT_NAMES.flatMap((bot) =>
    lineOf(
      bot,
      samples.map(({ x, rating }) => winsOf(x, rating?.bots?.[bot])),
    ),
  );
}

export function chartOf(size: ChartSize, label: string, x: ScaleOptions, marks: Markish[]): PlotOptions {
  const y: ScaleOptions = { type: 'linear', domain: [0, 100], ticks: [0, 25, 50, 75, 100], grid: true };
  return { ...size, ...MARGINS, style: STYLE, x, y: { ...y, label, labelArrow: 'none' }, marks };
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
