// Par, and how sure it is, for the level on show.
import './par.css';
import { BadgeCheck, CircleHelp, CircleX, Search } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Level } from '../../core/level/level';
import { type CheckedLevel, wins } from '../../core/check/check-level';
import { kindOf } from '../../core/kinds/kind-of';
import { countsText, noWinText } from '../../core/par/search';
import { counted } from '../../core/wording';
import { runCommand } from '../commands/registry';
import { stopSaveSearches, useSaveSearches } from '../files/save';
import { adoptBest } from '../state/adopt';
import { useActiveDocument } from '../state/documents';
import { showBottomTab } from '../state/panels';
import { bestWin, type ParSearch, useParSearch } from '../state/par';
import { Button } from '../ui/button';

function Verdict({ level, search }: { level: Level; search?: ParSearch }): ReactElement {
  const { status, lowerBound } = search?.best ?? {};
  if (status === 'proven') {
    return (
      <span className="badge good">
        <BadgeCheck aria-hidden /> proven optimal
      </span>
    );
  }
  const { action, ranked } = kindOf(level).units;
  const bound = lowerBound ? counted(lowerBound, ranked === 'actions' ? action : 'cycle') : undefined;
  return (
    <span className="badge warn" title={bound && `No win takes fewer than ${bound}.`}>
      <CircleHelp aria-hidden /> best found{bound && `, lower bound ${lowerBound}`}
    </span>
  );
}

function Par({ checked, search }: { checked: CheckedLevel; search?: ParSearch }): ReactElement {
  const level = checked.playable;
  const win = bestWin(checked, search);
  if (level && win) {
    return (
      <>
        <strong>Par {countsText(level, win)}</strong>
        <Verdict level={level} search={search} />
      </>
    );
  }
  if (level && (!search || search.state === 'running')) return <span className="muted">Par: searching…</span>;
  const why =
    search?.failure ??
    (search?.best
      ? noWinText(search.best)
      : checked.unparsed
        ? 'the text is not JSON'
        : 'the level has errors');
  return (
    <span className="row bad" title={why}>
      <CircleX aria-hidden />
      <span className="ellipsis">No par: {why}</span>
      {!level && (
        <Button look="quiet" onClick={() => showBottomTab('problems')}>
          Show problems
        </Button>
      )}
    </span>
  );
}

function Progress({ level, saving }: { level?: Level; saving: boolean }): ReactElement | null {
  const search = useParSearch(level);
  if (search?.state !== 'running') return null;
  return (
    <span className="row search-progress">
      <progress aria-label={saving ? 'Search before saving' : 'Search for par'} value={search.spent} />
      <Button onClick={saving ? stopSaveSearches : search.stop}>{saving ? 'Save now' : 'Stop'}</Button>
    </span>
  );
}

export function ParBar(): ReactElement | null {
  const document = useActiveDocument();
  const level = document?.checked.playable;
  const search = useParSearch(level);
  const awaited = useSaveSearches(({ waiting }) => waiting[0]?.level);
  if (!document) return awaited ? <Progress level={awaited} saving /> : null;
  const { key, checked } = document;
  const win = bestWin(checked, search);
  const { stored } = checked;
  const beaten = level && win && wins(stored) && kindOf(level).compare(win, stored) < 0;
  const settled = search && search.state !== 'running';
  const unsure = settled && search.best?.status !== 'proven' && search.best?.status !== 'unsolvable';
  return (
    <div className="row par-bar">
      <div className="row" role="status" aria-label="Par">
        <Par checked={checked} search={search} />
      </div>
      {beaten && settled && (
        <>
          <span className="muted ellipsis">stored: {countsText(level, stored)}</span>
          <Button title="Store the better solution in this level" onClick={() => adoptBest(key)}>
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
          onClick={() => runCommand('level.search-longer')}
        >
          {!beaten && 'Search longer'}
        </Button>
      )}
      <Progress level={awaited ?? level} saving={awaited !== undefined} />
    </div>
  );
}
