// The outcome in words, and the live counts against par.
import { CircleCheck, CircleX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { comparePar, countActions } from '../../../../core/kinds/puzzle/program';
import { replay } from '../../../../core/kinds/puzzle/replay';
import type { Program } from '../../../../core/level/level';
import { isError } from '../../../../core/level/problem';
import type { Counts } from '../../../../core/level/solution';
import { OUTCOMES } from '../words';
import type { Playback, ShownRun } from './playback';

function againstPar(run: Counts, par: Counts): string {
  const order = comparePar(run, par);
  if (order <= 0) return order === 0 ? 'on par' : 'better than the best found';
  const [over, unit] =
    run.actions > par.actions ? [run.actions - par.actions, 'block'] : [run.cycles - par.cycles, 'cycle'];
  return `${over.toLocaleString('en')} ${unit}${over === 1 ? '' : 's'} over par`;
}

function Verdict({ run, par }: { run: ShownRun; par?: Counts }): ReactElement {
  const { result, level, program, playing } = run;
  if (!result) return <span className="muted">{playing ? 'Running…' : 'Paused'}</span>;
  const { name, why } = OUTCOMES[result.outcome];
  const won = result.outcome === 'won';
  // A win that no player could enter is not to be compared with par.
  const fault = won ? replay(level, program).faults.find(isError) : undefined;
  const reason = fault ? `but ${fault.message}` : won && par ? againstPar(result, par) : why(level, result);
  return (
    <span className={`row ${won ? 'good' : 'bad'}`} title={`${name}: ${reason}`}>
      {won ? <CircleCheck aria-hidden /> : <CircleX aria-hidden />}
      <span className="ellipsis">
        <strong>{name}</strong>: {reason}
      </span>
    </span>
  );
}

function Count({ name, value, par }: { name: string; value: number; par?: number }): ReactElement {
  return (
    <span className="run-count" role="group" aria-label={name}>
      {name} <strong>{value.toLocaleString('en')}</strong>
      {par !== undefined && <span className="muted"> / par {par.toLocaleString('en')}</span>}
    </span>
  );
}

interface RunStatusProps {
  playback: Playback;
  program: Program;
  par?: Counts;
  /** The text to show while nothing runs. */
  idle: string;
}

export const RunStatus = observer(function RunStatus({
  playback: { run },
  program,
  par,
  idle,
}: RunStatusProps) {
  return (
    <>
      <div className="row grow" role="status" aria-label="Outcome">
        {run ? (
          <Verdict run={run} par={par} />
        ) : (
          <span className="muted ellipsis" title={idle}>
            {idle}
          </span>
        )}
      </div>
      <Count name="Blocks" value={countActions(program)} par={par?.actions} />
      <Count name="Cycles" value={(run?.result ?? run?.step)?.cycles ?? 0} par={par?.cycles} />
    </>
  );
});
