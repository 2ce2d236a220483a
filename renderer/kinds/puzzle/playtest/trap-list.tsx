import { observer } from 'mobx-react-lite';
import type { TaskRunner } from '../../../../core/jobs/task-runner';
import { puzzleKind } from '../../../../core/kinds/puzzle/kind';
import { countActions } from '../../../../core/kinds/puzzle/program';
import { type Fall, trapFalls } from '../../../../core/kinds/puzzle/traps';
import { cellAt } from '../../../../core/level/cell-kinds';
import { coordinatesOf } from '../../../../core/level/grid';
import { useJob, useStudio } from '../../../ui/studio-context';
import type { PlaytestProps } from './own-program';
import { ListSearches, SearchList, WatchedRow } from './search-list';

class TrapSearches extends ListSearches<Fall> {}

export const TrapList = observer(function TrapList({ playtest, level }: PlaytestProps) {
  const traps = useStudio().part(TrapSearches);
  const request = { key: puzzleKind.playKey(level), work: (runner: TaskRunner) => trapFalls(level, runner) };
  const search = useJob(traps, request);
  return (
    <SearchList
      name="Traps"
      search={search}
      none="The level has no trap that matters: none that a move can end on, on a route to the target."
      onLonger={search?.state === 'finished' ? undefined : () => traps.restart(request)}
    >
      {search?.value?.map(({ cell, program }) => {
        const trap = `${cellAt(level, cell)} at ${coordinatesOf(cell)}`;
        return (
          <WatchedRow key={trap} playtest={playtest} picked={{ label: `a fall into the ${trap}`, program }}>
            <span className="grow">The {trap}</span>{' '}
            <span className="muted">{countActions(program)} blocks</span>
          </WatchedRow>
        );
      })}
    </SearchList>
  );
});
