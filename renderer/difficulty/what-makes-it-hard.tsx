import { observer } from 'mobx-react-lite';
import { useCallback } from 'react';
import type { ChartSize } from '../../core/difficulty/chart-parts';
import { effectsChart, effectsHeight } from '../../core/difficulty/level-charts';
import { type Effect, effectsText, idleFindings } from '../../core/difficulty/explain';
import type { Level } from '../../core/level/level';
import { SeverityIcon } from '../ui/severity-icon';
import { useJob, useStudio } from '../ui/studio-context';
import { Chart } from './chart';
import { Measurements } from './measurements';

const NO_EFFECTS: readonly Effect[] = [];

/** `level` is absent until its own score is known, so that the score never waits for its explanation. */
export default observer(function WhatMakesItHard({ level }: { level?: Level }) {
  const measurements = useStudio().part(Measurements);
  const job = useJob(measurements.explanations, level && measurements.explanationRequest(level));
  const effects = job?.value ?? NO_EFFECTS;
  const options = useCallback((size: ChartSize) => effectsChart(effects, size), [effects]);
  if (job?.failure) return <p className="bad">It could not be measured: {job.failure}</p>;
  if (!job?.value)
    return <progress aria-label="Measuring without each mechanic" value={job?.progress ?? 0} />;
  if (effects.length === 0)
    return <p className="muted">This level has no mechanic that can be taken away.</p>;
  return (
    <>
      <div style={{ height: effectsHeight(effects) }}>
        <Chart className="effects-chart" label={effectsText(effects)} options={options} />
      </div>
      {idleFindings(effects).map(({ message }) => (
        <p key={message} className="row">
          <SeverityIcon severity="warning" /> {message}.
        </p>
      ))}
    </>
  );
});
