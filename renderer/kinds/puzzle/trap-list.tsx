import type { ReactElement } from 'react';
import { cellAt } from '../../../core/level/cell-kinds';
import { coordinatesOf } from '../../../core/level/grid';
import type { Puzzle } from '../../../core/level/level';
import { countActions } from '../../../core/kinds/puzzle/program';
import { type Fall, trapFalls } from '../../../core/kinds/puzzle/traps';
import type { LevelDocument } from '../../state/documents';
import { createListSearch } from './list-search';
import { SearchList, WatchedRow } from './search-list';

const useFalls = createListSearch<Fall>((level, { runner }) => trapFalls(level, runner));

export function TrapList({ document, level }: { document: LevelDocument; level: Puzzle }): ReactElement {
  const [search, searchAgain] = useFalls(level);
  return (
    <SearchList
      name="Traps"
      search={search}
      none="The level has no trap that matters: none that a move can end on, on a route to the target."
      onLonger={search?.state === 'finished' ? undefined : searchAgain}
    >
      {search?.rows.map(({ cell, program }) => {
        const trap = `${cellAt(level, cell)} at ${coordinatesOf(cell)}`;
        return (
          <WatchedRow key={trap} document={document} picked={{ label: `a fall into the ${trap}`, program }}>
            <span className="grow">The {trap}</span>{' '}
            <span className="muted">{countActions(program)} blocks</span>
          </WatchedRow>
        );
      })}
    </SearchList>
  );
}
