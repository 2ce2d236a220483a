// Par, and how sure it is, for the level on show.
import './par.css';
import { BadgeCheck, CircleHelp, CircleX, Search } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { wins } from '../../core/check/check-level';
import { kindOf } from '../../core/kinds/kind-of';
import type { Level } from '../../core/level/level';
import type { Counts, SearchResult } from '../../core/level/solution';
import { cyclesText } from '../../core/kinds/cycles-text';
import { countsText, noWinText } from '../../core/par/search';
import { counted } from '../../core/wording';
import { useCommands } from '../commands/registry';
import type { Session } from '../studio/session';
import { Button } from '../ui/button';
import { useStudio } from '../ui/studio-context';

interface VerdictProps {
  level: Level;
  win: Counts;
  result?: SearchResult;
}

function Verdict({ level, win, result }: VerdictProps): ReactElement {
  const { status, lowerBound } = result ?? {};
  if (status === 'proven') {
    return (
      <span className="badge good" title="proven optimal">
        <BadgeCheck aria-hidden /> <span className="ellipsis">proven optimal</span>
      </span>
    );
  }
  const { action, ranked } = kindOf(level).units;
  const textOf = (count: number): string =>
    ranked === 'actions' ? counted(count, action) : cyclesText(level, count);
  const bound = lowerBound ? textOf(lowerBound) : undefined;
  const isAtBound = lowerBound === win[ranked];
  const doubt = isAtBound ? ' The other count may still be bettered.' : '';
  return (
    <span className="badge warn" title={bound && `No win takes fewer than ${bound}.${doubt}`}>
      <CircleHelp aria-hidden />{' '}
      <span className="ellipsis">
        best found{bound && (isAtBound ? ', at the lower bound' : `, lower bound ${lowerBound}`)}
      </span>
    </span>
  );
}

const Par = observer(function Par({ session }: { session: Session }) {
  const { studio, parSearch: search, bestWin: win } = session;
  const { checked } = session.document;
  const level = checked.playable;
  if (level && win) {
    return (
      <>
        <strong>Par {countsText(level, win)}</strong>
        <Verdict level={level} win={win} result={search?.value} />
      </>
    );
  }
  if (level && !search?.isOver) return <span className="muted">Par: searching…</span>;
  const unplayable = checked.unparsed ? 'the text is not JSON' : 'the level has errors';
  const why = search?.failure ?? (search?.value ? noWinText(search.value) : unplayable);
  return (
    <span className="row bad" title={why}>
      <CircleX aria-hidden />
      <span className="ellipsis">No par: {why}</span>
      {!level && (
        <Button look="quiet" onClick={() => studio.panels.showBottomTab('problems')}>
          Show problems
        </Button>
      )}
    </span>
  );
});

/** Shows the search that a Save is waiting for, whatever its level, or else that of the level on show. */
const Progress = observer(function Progress() {
  const { tabs } = useStudio();
  const awaited = tabs.documents.find(({ awaitedSearch }) => awaitedSearch)?.awaitedSearch;
  const search = awaited ?? tabs.active?.parSearch;
  if (!search || search.isOver) return null;
  return (
    <span className="row search-progress">
      <progress
        aria-label={awaited ? 'Search before saving' : 'Search for par'}
        value={search.progress ?? 0}
      />
      <Button onClick={() => search.stop()}>{awaited ? 'Save now' : 'Stop'}</Button>
    </span>
  );
});

export const ParBar = observer(function ParBar() {
  const commands = useCommands();
  const session = useStudio().tabs.active;
  if (!session) return <Progress />;
  const { parSearch: search, bestWin: win } = session;
  const { playable: level, stored } = session.document.checked;
  const beaten = level && win && wins(stored) && kindOf(level).compare(win, stored) < 0;
  const unsure = search?.isOver && search.value?.status !== 'proven' && search.value?.status !== 'unsolvable';
  return (
    <div className="row par-bar">
      <div className="row" role="status" aria-label="Par">
        <Par session={session} />
      </div>
      {beaten && search?.isOver && (
        <>
          <span className="muted ellipsis" title={`Stored: ${countsText(level, stored)}`}>
            stored: {countsText(level, stored)}
          </span>
          <Button title="Store the better solution in this level" onClick={() => session.adoptBest()}>
            Adopt
          </Button>
        </>
      )}
      {unsure && (
        <Button
          look="quiet"
          icon={Search}
          aria-label="Search longer"
          title="Search longer"
          onClick={() => commands.run('level.search-longer')}
        >
          {!beaten && <span className="button-label">Search longer</span>}
        </Button>
      )}
      <Progress />
    </div>
  );
});
