// What the trade-off and the traps share: a list of programs that a search finds, each of which can be watched.
import { dequal } from 'dequal';
import { Play } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Job } from '../../../studio/job';
import { JobCache, PRIORITY } from '../../../studio/job-cache';
import type { Services } from '../../../studio/services';
import { Button, IconButton } from '../../../ui/button';
import type { PickedProgram, PuzzlePlaytest } from './puzzle-playtest';

/** The search behind a list. It runs while the list is on show, and the last one is remembered. */
export class ListSearches<Row> extends JobCache<readonly Row[]> {
  constructor({ pool }: Services) {
    super(pool, { priority: PRIORITY.shown, capacity: 1, keepsHalfDone: true });
  }
}

interface SearchListProps {
  name: string;
  search?: Pick<Job<readonly unknown[]>, 'isOver' | 'state' | 'value' | 'progress' | 'failure' | 'stop'>;
  /** The text to show if the search ends with no rows. */
  none: string;
  /** Given where more searching could tell more. */
  onLonger?: () => void;
  children: ReactNode;
}

export const SearchList = observer(function SearchList(props: SearchListProps) {
  const { name, search, none, onLonger, children } = props;
  const { isOver, state, value: rows = [], progress, failure } = search ?? {};
  const note = failure ?? (state === 'stopped' ? 'Stopped.' : rows.length === 0 && none);
  return (
    <div className="stack search-list">
      <ul className="plain-list" aria-label={name}>
        {children}
      </ul>
      {(!isOver || note || onLonger) && (
        <div className="row search-list-foot">
          {isOver ? (
            <span className={`grow ${failure ? 'bad' : 'muted'}`}>{note}</span>
          ) : (
            <progress className="grow" aria-label={`Search for the ${name.toLowerCase()}`} value={progress} />
          )}
          {isOver && onLonger && <Button onClick={onLonger}>Search longer</Button>}
          {!isOver && <Button onClick={() => search?.stop()}>Stop</Button>}
        </div>
      )}
    </div>
  );
});

interface WatchedRowProps {
  playtest: PuzzlePlaytest;
  picked: PickedProgram;
  children: ReactNode;
}

export const WatchedRow = observer(function WatchedRow({ playtest, picked, children }: WatchedRowProps) {
  const { source } = playtest;
  return (
    <li className="row" aria-current={dequal(picked, playtest.picked[source])}>
      <IconButton
        label={`Watch ${picked.label}`}
        icon={Play}
        onClick={() => playtest.watch(source, picked)}
      />
      {children}
    </li>
  );
});
