import './curve.css';
import { plot, type PlotOptions } from '@observablehq/plot';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { type ChartSize, legendChart, type LineName } from '../../core/difficulty/charts';

interface ChartProps {
  /** What the chart shows, for screen readers. The figures stand in a table nearby. */
  label: string;
  className: string;
  options: (size: ChartSize) => PlotOptions;
}

/** A chart that fills the box that its class gives it. It is drawn again when `options` is another function. */
export function Chart({ label, className, options }: ChartProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<ChartSize>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry && setSize({ width: entry.contentRect.width, height: entry.contentRect.height }),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (size?.width) box.current?.replaceChildren(plot(options(size)));
  }, [options, size]);
  return (
    <div className={`chart ${className}`} role="img" aria-label={label}>
      <div ref={box} aria-hidden />
    </div>
  );
}

export function Legend({ lines }: { lines: readonly LineName[] }): ReactElement {
  const legend = legendChart(lines);
  return (
    <div style={{ flex: 'none', width: legend.width }}>
      <Chart className="chart-legend" label={`Lines: ${lines.join(', ')}`} options={() => legend} />
    </div>
  );
}
