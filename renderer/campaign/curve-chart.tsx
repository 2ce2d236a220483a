// The curve, with a column to click for each level and a handle to drag for each target.
import type { PlotOptions } from '@observablehq/plot';
import { type KeyboardEvent, type PointerEvent, type ReactElement, useMemo, useRef, useState } from 'react';
import { clamp } from '../../core/clamp';
import { type ChartSize, MARGINS } from '../../core/difficulty/chart-parts';
import { curveChart, funnelChart, winRateChart } from '../../core/difficulty/curve-charts';
import type { Flag } from '../../core/difficulty/flags';
import { points } from '../../core/difficulty/wording';
import { Chart } from '../difficulty/chart';
import { useStudio } from '../ui/studio-context';
import type { Entry } from './entries';
import { changeTarget } from './targets';

const KEY_STEPS: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -100,
  End: 100,
};

const DRAG_PIXELS = 5;

interface HandleProps {
  name: string;
  target: number;
  onMove: (target: number) => void;
  onRelease: () => void;
  /** The handle may cover its level's score, so a click does what one on the score does. */
  onClick: () => void;
}

function TargetHandle({ name, target, onMove, onRelease, onClick }: HandleProps): ReactElement {
  /** Where the pointer went down. Cleared once it has moved far enough to be a drag. */
  const pressedAt = useRef<number>(undefined);
  const moveTo = (score: number): void => onMove(Math.round(clamp(score, 0, 100)));
  const drag = ({ currentTarget, pointerId, clientY }: PointerEvent<HTMLElement>): void => {
    const column = currentTarget.parentElement?.getBoundingClientRect();
    if (!column || !currentTarget.hasPointerCapture(pointerId)) return;
    if (pressedAt.current !== undefined && Math.abs(clientY - pressedAt.current) < DRAG_PIXELS) return;
    pressedAt.current = undefined;
    moveTo((100 * (column.bottom - clientY)) / column.height);
  };
  const press = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(target + step);
  };
  return (
    <div
      className="target-handle"
      style={{ bottom: `${target}%` }}
      role="slider"
      tabIndex={0}
      aria-label={`Target of ${name}`}
      aria-orientation="vertical"
      aria-valuenow={target}
      title="Drag to set the target, or click to open the level"
      onPointerDown={({ currentTarget, pointerId, clientY, button }) => {
        pressedAt.current = clientY;
        if (button === 0) currentTarget.setPointerCapture(pointerId);
      }}
      onClick={() => pressedAt.current !== undefined && onClick()}
      onPointerMove={drag}
      onLostPointerCapture={onRelease}
      onKeyDown={press}
      onKeyUp={onRelease}
      onBlur={onRelease}
    />
  );
}

/** What the chart can show, each with its name. */
const PLOTS = { difficulty: 'Difficulty curve', wins: 'Win rates', funnel: 'Where testers gave up' };

export type PlotName = keyof typeof PLOTS;

interface CurveChartProps {
  folder: string;
  entries: readonly Entry[];
  flags: readonly Flag[];
  plot: PlotName;
}

export function CurveChart({ folder, entries, flags, plot }: CurveChartProps): ReactElement {
  const studio = useStudio();
  /** The target that is being moved. It is written on release, and shown until the file has it. */
  const [held, setHeld] = useState<{ position: number; target: number; released?: boolean }>();
  const [shown, options] = useMemo(() => {
    const levels = entries.map((one) =>
      one.position === held?.position ? { ...one, target: held.target } : one,
    );
    const chart = (size: ChartSize): PlotOptions =>
      plot === 'difficulty'
        ? curveChart(levels, flags, size)
        : (plot === 'wins' ? winRateChart : funnelChart)(levels, size);
    return [levels, chart];
  }, [entries, held, flags, plot]);
  const release = (): void => {
    if (!held || held.released) return;
    const released = { ...held, released: true };
    setHeld(released);
    studio.notices.attempt(() =>
      changeTarget(studio, folder, held.position, held.target).finally(() =>
        setHeld((now) => (now === released ? undefined : now)),
      ),
    );
  };
  const { marginTop: top, marginRight: right, marginBottom: bottom, marginLeft: left } = MARGINS;
  return (
    <div className="curve-frame">
      <Chart className="curve-chart" label={PLOTS[plot]} options={options} />
      <div className="curve-columns" style={{ top, right, bottom, left }}>
        {shown.map((entry) => (
          <div key={entry.position} className="curve-column">
            {/* This button is for the pointer only: the keyboard opens a level from the table. */}
            <button
              type="button"
              tabIndex={-1}
              aria-hidden
              title={`${entry.name}${entry.rating ? `: ${points(entry.rating.score)}` : ''}${entry.attempts ? `, and ${points(entry.attempts.expected)} expected attempts` : ''}. Click to open it.`}
              onClick={() => studio.tabs.open(entry.path)}
            />
            {entry.target !== undefined && plot === 'difficulty' && (
              <TargetHandle
                name={entry.name}
                target={entry.target}
                onMove={(target) => setHeld({ position: entry.position, target })}
                onRelease={release}
                onClick={() => studio.tabs.open(entry.path)}
              />
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
