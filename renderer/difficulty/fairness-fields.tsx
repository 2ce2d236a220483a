import type { ReactElement } from 'react';
import { FAIRNESS_FIELDS } from '../../core/campaign/fairness';
import type { Fairness } from '../../core/level/level';
import { NumberField } from '../ui/checked-input';

const LABELS: Record<keyof Fairness, string> = {
  otherSeeds: 'Other seeds that the planner plays',
  plannerWinPercent: 'The planner must win, of those',
  expertWinPercent: 'The expert must win, of its runs',
};

interface FairnessProps {
  own?: Fairness;
  /** What holds for a figure that is not set here. */
  inherited: Required<Fairness>;
  onChange: (key: keyof Fairness, value: number | undefined) => void;
}

export function FairnessFields({ own, inherited, onChange }: FairnessProps): ReactElement {
  return (
    <fieldset className="box settings-group">
      <legend>Fair shifts, for tuning and the “unfair” warning</legend>
      {(Object.keys(LABELS) as (keyof Fairness)[]).map((key) => (
        <div key={key} className="row tuning-range">
          <span className="grow">{LABELS[key]}</span>
          <NumberField
            label={LABELS[key]}
            value={own?.[key]}
            placeholder={String(inherited[key])}
            schema={FAIRNESS_FIELDS[key]}
            isLive
            onCommit={(value) => onChange(key, value)}
          />
          <span className="muted unit">{FAIRNESS_FIELDS[key]['x-unit']}</span>
        </div>
      ))}
    </fieldset>
  );
}
