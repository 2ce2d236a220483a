import { Play } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { DEFAULT_RUNS } from '../../core/level/difficulty';
import { Button } from '../ui/button';
import { Select } from '../ui/choices';
import { useStudio } from '../ui/studio-context';
import { Measurements } from './measurements';

const RUN_CHOICES = [100, DEFAULT_RUNS, 2000];

export interface Measuring {
  /** The share done. Absent once nothing is left to measure. */
  progress?: number;
  hasFailed: boolean;
  isCancelled: boolean;
  cancel: () => void;
  /** Goes on after a cancel, and tries again what failed. */
  resume: () => void;
}

/** The progress of measuring. It shows nothing once all is measured. */
export const Progress = observer(function Progress({ measuring }: { measuring: Measuring }) {
  const { progress, hasFailed, isCancelled } = measuring;
  if (isCancelled || (progress === undefined && hasFailed)) {
    return (
      <Button icon={Play} onClick={() => measuring.resume()}>
        {isCancelled ? 'Resume measuring' : 'Measure again'}
      </Button>
    );
  }
  if (progress === undefined) return null;
  return (
    <>
      <progress className="measuring" aria-label="Measuring" value={progress} />
      <Button onClick={() => measuring.cancel()}>Cancel</Button>
    </>
  );
});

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
