import './curve.css';
import { plot, type PlotOptions } from '@observablehq/plot';
import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { useResizeObserver } from 'use-resize-observer';
import { type ChartSize, legendChart, type LineName } from '../../core/difficulty/chart-parts';

interface ChartProps {
  /** What the chart shows, for screen readers. The figures stand in a table nearby. */
  label: string;
  className: string;
  options: (size: ChartSize) => PlotOptions;
}

/** A chart that fills the box that its class gives it. It is drawn again when `options` is another function. */
export function Chart({ label, className, options }: ChartProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  // The size is not rounded, since the targets' handles are laid over the chart by CSS.
  const { width, height = 0 } = useResizeObserver({ ref: box, round: (pixels) => pixels });
  useLayoutEffect(() => {
    if (width) box.current?.replaceChildren(plot(options({ width, height })));
  }, [options, width, height]);
  return (
    <div className={`chart ${className}`} role="img" aria-label={label}>
      <div ref={box} aria-hidden />
    </div>
  );
}

export function Legend({ lines }: { lines: readonly LineName[] }): ReactElement {
  const names = lines.join(', ');
  // The view is drawn again as figures come in, and the legend is the same.
  const [width = 0, options] = useMemo(() => {
    const legend = legendChart(names.split(', ').filter(Boolean) as LineName[]);
    return [legend.width, () => legend];
  }, [names]);
  return (
    // It gives a little before its row wraps, so that the line of rough figures comes and goes without moving anything.
    <div style={{ flex: '1 0 auto', width: 0.85 * width, maxWidth: width }}>
      <Chart className="chart-legend" label={`Lines: ${names}`} options={options} />
    </div>
  );
}
