// A plot of the score and the bots' win rates against any one field of a level.
import { observer } from 'mobx-react-lite';
import { type ReactElement, useCallback, useEffect, useMemo, useState } from 'react';
import type { ChartSize } from '../../core/difficulty/chart-parts';
import { sweepChart } from '../../core/difficulty/level-charts';
import { BOTS_ARE_MODELS, measureOn } from '../../core/difficulty/curve';
import { sweep, SWEEP_RUNS, type SweepPoint, sweepValues } from '../../core/difficulty/sweep';
import { fieldValue, sweepableFields, tunableField } from '../../core/difficulty/tunable-fields';
import { percent, points } from '../../core/difficulty/wording';
import type { Catalogue } from '../../core/level/catalogue';
import { BOT_NAMES } from '../../core/level/difficulty';
import type { NamedField } from '../../core/level/fields';
import type { Level, TuningRange } from '../../core/level/level';
import { capitalised } from '../../core/wording';
import { JobCache, PRIORITY } from '../studio/job-cache';
import type { Studio } from '../studio/studio';
import { Select } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { useJob, useStudio } from '../ui/studio-context';
import { Chart, Legend } from './chart';
import { NumberField } from '../ui/checked-input';

const ROWS: Record<string, (rating: NonNullable<SweepPoint['rating']>) => string | undefined> = {
  ...Object.fromEntries(
    BOT_NAMES.map((bot) => [`${capitalised(bot)} wins`, ({ bots }) => bots && percent(bots[bot].winRate)]),
  ),
  Difficulty: ({ score }) => points(score),
};

const NO_POINTS: readonly SweepPoint[] = [];

interface SweepPlotProps {
  catalogue: Catalogue;
  level: Level;
  field: NamedField;
  range: TuningRange;
}

const SweepPlot = observer(function SweepPlot({ level, catalogue, field, range }: SweepPlotProps) {
  const { pool, notices } = useStudio();
  const values = useMemo(() => sweepValues(level, field, range), [level, field, range]);
  const [sweeps] = useState(
    () => new JobCache<SweepPoint[]>(pool, { priority: PRIORITY.shown, capacity: 1 }),
  );
  const job = useJob(sweeps, {
    key: JSON.stringify([field.name, values]),
    work: async (runner, report) => {
      const found: SweepPoint[] = [];
      await sweep(level, catalogue, field, values, measureOn(runner), (point) => {
        found.push(point);
        report({ value: [...found] });
      });
      return found;
    },
  });
  const { value: swept = NO_POINTS, failure } = job ?? {};
  useEffect(() => {
    if (failure) notices.reportError(failure);
  }, [notices, failure]);
  const options = useCallback(
    (size: ChartSize) => sweepChart(field, values, fieldValue(level, field), swept, size),
    [level, field, values, swept],
  );
  const unplayed = swept.find(({ fault }) => fault);
  if (values.length === 0) return <p className="bad">The range must not start above its end.</p>;
  return (
    <>
      <Chart
        className="sweep-chart"
        label={`Difficulty and win rates against ${field.label}`}
        options={options}
      />
      <div className="row">
        <Legend lines={['difficulty', ...BOT_NAMES]} />
        <span className="grow" />
        {swept.length < values.length && (
          <progress aria-label="Measuring" value={swept.length / values.length} />
        )}
      </div>
      <table className="figures sweep-table">
        <thead>
          <tr>
            <th>{field.label}</th>
            {values.map((value) => (
              <th key={value}>{value}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(ROWS).map(([name, text]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {values.map((value, index) => {
                const point = swept[index];
                return <td key={value}>{point && (point.rating ? text(point.rating) : '–')}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {unplayed && (
        <p className="warn">
          Values that give the level an error are not played. At {unplayed.value}, {unplayed.fault}.
        </p>
      )}
    </>
  );
});

function SweepDialog({
  level,
  catalogue,
  close,
}: {
  level: Level;
  catalogue: Catalogue;
  close: () => void;
}): ReactElement {
  const fields = useMemo(() => sweepableFields(level, catalogue), [level, catalogue]);
  const [{ name, range }, setChoice] = useState({ name: 'goal', range: {} as TuningRange });
  const field = fields.find((known) => known.name === name);
  const usual = field && tunableField(level, field);
  return (
    <Dialog title="Difficulty against a field" wide onCancel={close} cancel="Close">
      <div className="row">
        <label className="row">
          Field
          <Select
            value={name}
            options={fields.map((one) => [one.name, one.label])}
            onChange={(chosen) => setChoice({ name: chosen, range: {} })}
          />
        </label>
        {usual &&
          (['min', 'max'] as const).map((end) => (
            <span key={end} className="row">
              {end === 'min' ? 'from' : 'to'}
              <NumberField
                className="number-cell"
                label={end === 'min' ? 'From' : 'To'}
                value={range[end] ?? usual[end]}
                schema={usual.schema}
                onCommit={(value = usual[end]) =>
                  setChoice({ name, range: { min: usual.min, max: usual.max, ...range, [end]: value } })
                }
              />
            </span>
          ))}
        <span className="muted">{field?.schema['x-unit']}</span>
      </div>
      <p className="muted">{field?.schema.description}</p>
      {field && <SweepPlot level={level} catalogue={catalogue} field={field} range={range} />}
      <p className="muted">
        {SWEEP_RUNS} runs a bot at each value, with 95% intervals. {BOTS_ARE_MODELS}
      </p>
    </Dialog>
  );
}

export async function showSweep(studio: Studio, level: Level, catalogue: Catalogue): Promise<void> {
  await showDialog(studio, (close) => <SweepDialog level={level} catalogue={catalogue} close={close} />);
}
