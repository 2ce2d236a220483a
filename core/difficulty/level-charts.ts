// The charts of one level: a sweep of a field, and what makes it hard.
import * as Plot from '@observablehq/plot';
import type { PlotOptions, ScaleOptions } from '@observablehq/plot';
import type { NamedField } from '../level/fields';
import { chartOf, type ChartSize, LINE_STYLES, lineOf, STYLE, winLines } from './chart-parts';
import type { Effect } from './explain';
import type { SweepPoint } from './sweep';
import { points, signed } from './wording';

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
