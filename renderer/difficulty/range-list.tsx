// The list of fields that tuning may change, each with its range.
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { rangeFault, TUNABLE_FIELDS } from '../../core/campaign/tuning-ranges';
import { without } from '../../core/json/value';
import type { TuningRanges } from '../../core/level/level';
import { IconButton } from '../ui/button';
import { NumberField } from '../ui/checked-input';
import { Select } from '../ui/choices';

const ENDS = [
  ['min', 'least'],
  ['max', 'most'],
] as const;

interface RangeListProps {
  ranges: TuningRanges;
  onChange: (ranges: TuningRanges) => void;
}

export function RangeList({ ranges, onChange }: RangeListProps): ReactElement {
  const others = TUNABLE_FIELDS.filter(({ name }) => !ranges[name]);
  return (
    <>
      {TUNABLE_FIELDS.map(({ name, label, schema }) => {
        const range = ranges[name];
        if (!range) return null;
        const fault = rangeFault(name, range);
        return (
          <div key={name}>
            <div className="row tuning-range">
              <span className="grow">{label}</span>
              {ENDS.map(([end, word]) => (
                <NumberField
                  key={end}
                  label={`${label}, ${word}`}
                  aria-invalid={fault !== undefined}
                  placeholder={word}
                  schema={schema}
                  value={range[end]}
                  isLive
                  onCommit={(value) => onChange({ ...ranges, [name]: { ...range, [end]: value } })}
                />
              ))}
              <span className="muted unit">{schema['x-unit']}</span>
              <IconButton
                icon={X}
                label={`Do not tune ${label}`}
                onClick={() => onChange(without(ranges, [name]) as TuningRanges)}
              />
            </div>
            {fault && <p className="bad">This cannot be saved: {fault}.</p>}
          </div>
        );
      })}
      <Select
        aria-label="Allow another field"
        value=""
        options={[['', 'Allow another field…'], ...others.map(({ name, label }) => [name, label] as const)]}
        onChange={(name) => onChange({ ...ranges, [name]: {} })}
      />
      <p className="muted">An end left empty follows each level: about half, or double, its present value.</p>
    </>
  );
}
