import { Play } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { DEFAULT_RUNS } from '../../core/level/difficulty';
import { Button } from '../ui/button';
import { Select } from '../ui/choices';
import { useStudio } from '../ui/studio-context';
import { Measurements } from './measurements';

const RUN_CHOICES = [100, DEFAULT_RUNS, 2000];

interface ProgressProps {
  /** The share done. Absent once nothing is left to measure. */
  progress?: number;
  hasFailed: boolean;
  isCancelled: boolean;
  onCancel: () => void;
  /** Goes on after a cancel, and tries again what failed. */
  onResume: () => void;
}

/** The progress of measuring. It shows nothing once all is measured. */
export function Progress({
  progress,
  hasFailed,
  isCancelled,
  onCancel,
  onResume,
}: ProgressProps): ReactElement | null {
  if (isCancelled || (progress === undefined && hasFailed)) {
    return (
      <Button icon={Play} onClick={onResume}>
        {isCancelled ? 'Resume measuring' : 'Measure again'}
      </Button>
    );
  }
  if (progress === undefined) return null;
  return (
    <>
      <progress className="measuring" aria-label="Measuring" value={progress} />
      <Button onClick={onCancel}>Cancel</Button>
    </>
  );
}

export const RunsChoice = observer(function RunsChoice() {
  const measurements = useStudio().part(Measurements);
  return (
    <Select
      aria-label="Runs a bot"
      value={measurements.runs}
      options={RUN_CHOICES.map((runs) => [runs, `${runs} runs a bot`])}
      onChange={(runs) => measurements.setRuns(runs)}
    />
  );
});
