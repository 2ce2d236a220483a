import { ChevronLeft, ChevronRight, Play } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useMemo } from 'react';
import { kindOf } from '../../core/kinds/kind-of';
import type { Level } from '../../core/level/level';
import type { People, PlayedRun } from '../../core/runs/people';
import { outcomeText } from '../../core/runs/wording';
import { clipped, counted } from '../../core/wording';
import { makeState } from '../studio/observable';
import type { Session } from '../studio/session';
import { Button, IconButton } from '../ui/button';
import { Select } from '../ui/choices';

/** Only this many rows are drawn at a time, however many runs there are. */
const PAGE = 50;

export interface PeopleProps {
  session: Session;
  level: Level;
  people: People;
}

/** Which runs are listed. It is kept while the panel is away, as when one of them is watched. */
class RunFilter {
  tester?: string = undefined;
  outcome?: string = undefined;
  page = 0;

  constructor() {
    makeState(this);
  }

  choose(choice: Partial<Pick<RunFilter, 'tester' | 'outcome' | 'page'>>): void {
    Object.assign(this, { page: 0 }, choice);
  }
}

export function watchRun(session: Session, { name, outcome, run }: PlayedRun): void {
  const label = `${clipped(name, 24)}, ${outcomeText(outcome).toLowerCase()}`;
  const { solution, seed, quit } = run;
  session.watch({ label, solution, seed, quit: outcome === 'quit' ? quit : undefined });
}

/** Where play is not in real time, the cycles do not say how long the tester took. */
function timeText(level: Level, { cycles, run: { seconds } }: PlayedRun): string {
  const { cyclesPerSecond } = kindOf(level).units;
  if (cyclesPerSecond) return `${(cycles / cyclesPerSecond).toFixed(1)} s`;
  return counted(cycles, 'cycle') + (seconds === undefined ? '' : `, after ${Math.round(seconds)} s`);
}

/** Each run with its number among its tester's. */
function numbered(played: readonly PlayedRun[]): (PlayedRun & { attempt: number })[] {
  const counts = new Map<string, number>();
  return played.map((run) => {
    const attempt = (counts.get(run.tester) ?? 0) + 1;
    counts.set(run.tester, attempt);
    return { ...run, attempt };
  });
}

export const RunList = observer(function RunList({ session, level, people: { played } }: PeopleProps) {
  const filter = session.part(RunFilter);
  const { runs, testers, outcomes } = useMemo(
    () => ({
      runs: numbered(played),
      testers: new Map(played.map(({ tester, name }) => [tester, clipped(name, 30)])),
      outcomes: new Map(played.map(({ outcome }) => [outcome, outcomeText(outcome)])),
    }),
    [played],
  );
  // A choice that no run has any more, as after its file is removed, filters nothing.
  const tester = testers.has(filter.tester ?? '') ? filter.tester : undefined;
  const outcome = outcomes.has(filter.outcome ?? '') ? filter.outcome : undefined;
  const listed = runs.filter(
    (run) => (tester ?? run.tester) === run.tester && (outcome ?? run.outcome) === run.outcome,
  );
  const lastPage = Math.max(0, Math.ceil(listed.length / PAGE) - 1);
  const page = Math.min(filter.page, lastPage);
  const shown = listed.slice(page * PAGE, (page + 1) * PAGE);
  return (
    <section className="run-list">
      <div className="row wrap">
        <Select
          aria-label="Tester"
          value={tester}
          options={[[undefined, 'All testers'], ...testers]}
          onChange={(chosen) => filter.choose({ tester: chosen })}
        />
        <Select
          aria-label="Outcome"
          value={outcome}
          options={[[undefined, 'All outcomes'], ...outcomes]}
          onChange={(chosen) => filter.choose({ outcome: chosen })}
        />
        <span className="grow muted" role="status">
          {lastPage > 0
            ? `${page * PAGE + 1}–${page * PAGE + shown.length} of ${listed.length}`
            : counted(listed.length, 'run')}
        </span>
        {lastPage > 0 && (
          <>
            <IconButton
              icon={ChevronLeft}
              label="Previous runs"
              aria-disabled={page === 0}
              onClick={() => filter.choose({ page: Math.max(0, page - 1) })}
            />
            <IconButton
              icon={ChevronRight}
              label="Next runs"
              aria-disabled={page === lastPage}
              onClick={() => filter.choose({ page: page + 1 })}
            />
          </>
        )}
      </div>
      <table className="figures" aria-label="Runs">
        <thead>
          <tr>
            <th>Tester</th>
            <th>Attempt</th>
            <th>Outcome</th>
            <th>Time</th>
            <th>
              <span className="visually-hidden">Replay</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map((run) => (
            <tr key={`${run.tester} ${run.attempt}`}>
              <th scope="row" className="ellipsis" title={run.name}>
                {run.name}
              </th>
              <td>{run.attempt}</td>
              <td className={run.outcome === 'won' ? 'good' : undefined}>{outcomeText(run.outcome)}</td>
              <td>{timeText(level, run)}</td>
              <td>
                <Button
                  look="quiet"
                  icon={Play}
                  aria-label={`Watch attempt ${run.attempt} of ${run.name}`}
                  onClick={() => watchRun(session, run)}
                >
                  Watch
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
});
