import { type ReactElement, useState } from 'react';
import { ramp } from '../../../core/edit/ramp';
import { counted } from '../../../core/wording';
import { NumberField } from '../../ui/checked-input';
import { Dialog, showDialog } from '../../ui/dialog';
import type { Sheet } from './sheet';
import { type RampColumn, rampColumns, rampSelected } from './sheet-edits';

type Ends = [first: number, last: number];

function previewOf(values: readonly number[]): string {
  return (values.length > 7 ? [...values.slice(0, 4), '…', ...values.slice(-2)] : values).join(', ');
}

interface RampProps {
  columns: readonly RampColumn[];
  close: (ends?: ReadonlyMap<string, Ends>) => void;
}

function RampDialog({ columns, close }: RampProps): ReactElement {
  const [typed, setTyped] = useState(() => columns.map(({ values }) => [values[0], values.at(-1)]));
  const endsAt = (index: number): Ends | undefined => {
    const [first, last] = typed[index] ?? [];
    return first === undefined || last === undefined ? undefined : [first, last];
  };
  const ends = new Map(
    columns.flatMap(({ field }, index) => (endsAt(index) ? [[field.name, endsAt(index)!]] : [])),
  );
  return (
    <Dialog
      title="Ramp from first to last"
      cancel="Cancel"
      submit="Ramp"
      canSubmit={ends.size === columns.length}
      onCancel={close}
      onSubmit={() => close(ends)}
    >
      {columns.map(({ field: { name, label, schema }, values }, index) => (
        <div key={name} className="stack ramp-column">
          <div className="row">
            <b className="grow">{label}</b>
            {['from', 'to'].map((word, end) => (
              <label key={word} className="row">
                {word}
                <NumberField
                  label={`${label} ${word}`}
                  value={typed[index]?.[end]}
                  schema={schema}
                  required
                  isLive
                  onFocus={({ target }) => target.select()}
                  onCommit={(value) => setTyped((now) => now.with(index, now[index]!.with(end, value)))}
                />
              </label>
            ))}
          </div>
          <p className="muted">
            {counted(values.length, 'level')}
            {ends.has(name) &&
              `: ${previewOf(ramp(schema, ...ends.get(name)!, values.length))} ${schema['x-unit'] ?? ''}`}
          </p>
        </div>
      ))}
    </Dialog>
  );
}

export async function showRamp(sheet: Sheet): Promise<void> {
  const columns = rampColumns(sheet);
  if (columns.length === 0)
    return sheet.studio.notices.notify('A ramp needs two or more numbers in a column.');
  const ends = await showDialog<ReadonlyMap<string, Ends>>(sheet.studio, (close) => (
    <RampDialog columns={columns} close={close} />
  ));
  // Selecting the cells again gives them the focus, wherever the dialog was opened from.
  if (sheet.range) sheet.selectRange(sheet.range);
  return ends && rampSelected(sheet, ends);
}
