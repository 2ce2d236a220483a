// What the trade-off and the traps share: a list of programs that a search finds, each of which can be watched.
import { dequal } from 'dequal';
import { Play } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { LevelDocument } from '../../state/documents';
import { Button, IconButton } from '../../ui/button';
import { type Picked, pick, pickedIn, viewOf } from './bench';
import type { ListSearch } from './list-search';
import { play } from './playback';

interface SearchListProps {
  name: string;
  search?: ListSearch<unknown>;
  /** Said when the search ends with no rows. */
  none: string;
  /** Given where more searching could tell more. */
  onLonger?: () => void;
  children: ReactNode;
}

export function SearchList({ name, search, none, onLonger, children }: SearchListProps): ReactElement {
  const { state = 'running', rows = [], spent, failure, stop } = search ?? {};
  const note = { running: '', finished: rows.length === 0 ? none : '', stopped: 'Stopped.', failed: failure }[
    state
  ];
  return (
    <div className="search-list">
      <ul className="plain-list" aria-label={name}>
        {children}
      </ul>
      {state === 'running' ? (
        <div className="row search-list-foot">
          <progress className="grow" aria-label={`Search for the ${name.toLowerCase()}`} value={spent} />
          <Button onClick={stop}>Stop</Button>
        </div>
      ) : (
        (note || onLonger) && (
          <div className="row search-list-foot">
            <span className={`grow ${failure ? 'bad' : 'muted'}`}>{note}</span>
            {onLonger && <Button onClick={onLonger}>Search longer</Button>}
          </div>
        )
      )}
    </div>
  );
}

export function WatchedRow({
  document,
  picked,
  children,
}: {
  document: LevelDocument;
  picked: Picked;
  children: ReactNode;
}): ReactElement {
  const view = viewOf(document);
  const watch = (): void => {
    pick(document, view, picked);
    play();
  };
  return (
    <li className="row" aria-current={dequal(picked, pickedIn(document, view))}>
      <IconButton label={`Watch ${picked.label}`} icon={Play} onClick={watch} />
      {children}
    </li>
  );
}
