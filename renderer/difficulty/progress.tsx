import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { DEFAULT_RUNS } from '../../core/level/difficulty';
import { Button } from '../ui/button';
import { type Measurements, useRuns } from './measurements';

const RUN_CHOICES = [100, DEFAULT_RUNS, 2000];

/** Shows nothing once all is measured. */
export function Progress({ measurements }: { measurements: Measurements }): ReactElement | null {
  const { progress, cancelled, failures, cancel, resume } = measurements;
  if (cancelled || (progress === undefined && failures.size > 0)) {
    return (
      <Button icon={Play} onClick={resume}>
        {cancelled ? 'Resume measuring' : 'Measure again'}
      </Button>
    );
  }
  if (progress === undefined) return null;
  return (
    <>
      <progress className="measuring" aria-label="Measuring" value={progress} />
      <Button onClick={cancel}>Cancel</Button>
    </>
  );
}

export function RunsChoice(): ReactElement {
  const { runs } = useRuns();
  return (
    <select
      aria-label="Runs a bot"
      value={runs}
      onChange={({ target }) => useRuns.setState({ runs: Number(target.value) })}
    >
      {RUN_CHOICES.map((choice) => (
        <option key={choice} value={choice}>
          {choice} runs a bot
        </option>
      ))}
    </select>
  );
}
