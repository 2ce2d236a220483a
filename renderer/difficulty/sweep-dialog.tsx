// A plot of the bots' win rates against any one field of a shift.
import { type ReactElement, useCallback, useEffect, useMemo, useState } from 'react';
import { type ChartSize, sweepChart } from '../../core/difficulty/charts';
import { BOTS_ARE_MODELS, measureOn } from '../../core/difficulty/curve';
import { fieldValue, sweepableFields, tunableField } from '../../core/difficulty/tunable-fields';
import { SWEEP_RUNS, type SweepPoint, sweep, sweepValues } from '../../core/difficulty/sweep';
import { percent, points } from '../../core/difficulty/wording';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { BOT_NAMES } from '../../core/level/difficulty';
import type { NamedField } from '../../core/level/fields';
import type { Shift, TuningRange } from '../../core/level/level';
import { capitalised } from '../../core/wording';
import { inBackground } from '../state/background';
import { Button } from '../ui/button';
import { Dialog, showDialog } from '../ui/dialog';
import { Chart, Legend } from './chart';
import { NumberCell } from './number-cell';

const ROWS: Record<string, (rating: NonNullable<SweepPoint['rating']>) => string | undefined> = {
  ...Object.fromEntries(
    BOT_NAMES.map((bot) => [`${capitalised(bot)} wins`, ({ bots }) => bots && percent(bots[bot].winRate)]),
  ),
  Difficulty: ({ score }) => points(score),
};

function SweepPlot({
  level,
  field,
  range,
}: {
  level: Shift;
  field: NamedField;
  range: TuningRange;
}): ReactElement {
  const values = useMemo(() => sweepValues(level, field, range), [level, field, range]);
  const [swept, setSwept] = useState<readonly SweepPoint[]>([]);
  useEffect(
    () =>
      inBackground((runner) =>
        sweep(level, BUILT_IN_CATALOGUE, field, values, measureOn(runner), (point) =>
          setSwept((old) => [...old, point]),
        ),
      ),
    [level, field, values],
  );
  const options = useCallback(
    (size: ChartSize) => sweepChart(field, values, fieldValue(level, field), swept, size),
    [level, field, values, swept],
  );
  const unplayed = swept.find(({ fault }) => fault);
  if (values.length === 0) return <p className="bad">The range must not start above its end.</p>;
  return (
    <>
      <Chart className="sweep-chart" label={`Win rates against ${field.label}`} options={options} />
      <div className="row">
        <Legend lines={BOT_NAMES} />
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
}

function SweepDialog({ level, close }: { level: Shift; close: () => void }): ReactElement {
  const fields = useMemo(() => sweepableFields(level, BUILT_IN_CATALOGUE), [level]);
  const [{ name, range }, setChoice] = useState<{ name: string; range: TuningRange }>({
    name: 'goal',
    range: {},
  });
  const field = fields.find((known) => known.name === name);
  const usual = field && tunableField(level, field);
  return (
    <Dialog
      title="Win rate against a field"
      wide
      onCancel={close}
      actions={<Button onClick={close}>Close</Button>}
    >
      <div className="row sweep-choice">
        <label className="row">
          Field
          <select value={name} onChange={({ target }) => setChoice({ name: target.value, range: {} })}>
            {fields.map((choice) => (
              <option key={choice.name} value={choice.name}>
                {choice.label}
              </option>
            ))}
          </select>
        </label>
        {usual &&
          (['min', 'max'] as const).map((end) => (
            <span key={end} className="row">
              {end === 'min' ? 'from' : 'to'}
              <NumberCell
                label={end === 'min' ? 'From' : 'To'}
                value={range[end] ?? usual[end]}
                min={usual.schema.minimum ?? 0}
                max={usual.schema.maximum ?? usual.max}
                step="any"
                onCommit={(value) =>
                  setChoice({
                    name,
                    range: { min: usual.min, max: usual.max, ...range, [end]: value ?? usual[end] },
                  })
                }
              />
            </span>
          ))}
        <span className="muted">{field?.schema['x-unit']}</span>
      </div>
      <p className="muted">{field?.schema.description}</p>
      {field && <SweepPlot key={JSON.stringify([name, range])} level={level} field={field} range={range} />}
      <p className="muted">
        {SWEEP_RUNS} runs a bot at each value, with 95% intervals. {BOTS_ARE_MODELS}
      </p>
    </Dialog>
  );
}

export async function showSweep(level: Shift): Promise<void> {
  await showDialog((close) => <SweepDialog level={level} close={() => close()} />);
}
