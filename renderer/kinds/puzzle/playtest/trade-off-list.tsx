import { dequal } from 'dequal';
import { BadgeCheck, CircleHelp } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { puzzleKind } from '../../../../core/kinds/puzzle/kind';
import { tradeOff, type TradeOffRow } from '../../../../core/kinds/puzzle/trade-off';
import type { Puzzle } from '../../../../core/level/level';
import { countsText } from '../../../../core/par/search';
import type { JobRequest } from '../../../studio/job-cache';
import { Button } from '../../../ui/button';
import { useJob, useStudio } from '../../../ui/studio-context';
import type { PlaytestProps } from './own-program';
import { ListSearches, SearchList, WatchedRow } from './search-list';

type Rows = readonly TradeOffRow[];

class TradeOffSearches extends ListSearches<TradeOffRow> {}

function isAsGoodAs(rows: Rows, earlier: Rows): boolean {
  return earlier.every((old) => {
    const row = rows.findLast(({ blocks }) => blocks <= old.blocks);
    return row !== undefined && row.win.cycles <= old.win.cycles && (row.proven || !old.proven);
  });
}

/** With `earlier` rows, the search has no budget. It starts from nothing, so those rows stay until it has caught up. */
function tradeOffRequest(level: Puzzle, earlier?: Rows): JobRequest<Rows> {
  return {
    key: puzzleKind.playKey(level),
    work: (runner, report) =>
      tradeOff(level, {
        runner,
        unlimited: earlier !== undefined,
        onRows: (rows, spent) =>
          isAsGoodAs(rows, earlier ?? []) &&
          report({ value: rows.length > 0 ? rows : undefined, progress: earlier ? undefined : spent }),
      }),
  };
}

interface RowProps extends PlaytestProps {
  row: TradeOffRow;
  isPar: boolean;
}

function Row({ playtest, level, row: { blocks, win, proven }, isPar }: RowProps): ReactElement {
  const verdict = (
    <span className={`badge ${proven ? 'good' : 'warn'}`}>
      {proven ? <BadgeCheck aria-hidden /> : <CircleHelp aria-hidden />} {proven ? 'proven' : 'best found'}
    </span>
  );
  if (win.actions < blocks) {
    return (
      <li className="row no-gain">
        <span className="grow muted">{blocks} blocks, no gain</span> {verdict}
      </li>
    );
  }
  const label = countsText(level, win);
  const onAdopt = (): void => {
    // Any row but par is a designer's choice, which Save must not replace unasked: so it is stored as authored.
    playtest.session.document.adopt(win, isPar ? (proven ? 'proven' : 'best-found') : undefined);
    playtest.session.studio.notices.notify(`Stored the solution of ${label}.`);
  };
  return (
    <WatchedRow playtest={playtest} picked={{ label, program: win.solution }}>
      <span className="grow">{label}</span> {verdict}
      {dequal(win.solution, level.optimalSolution) ? (
        <span className="row-action muted">stored</span>
      ) : (
        <Button className="row-action" aria-label={`Adopt ${label}`} onClick={onAdopt}>
          Adopt
        </Button>
      )}
    </WatchedRow>
  );
}

export const TradeOffList = observer(function TradeOffList(props: PlaytestProps) {
  const tradeOffs = useStudio().part(TradeOffSearches);
  const search = useJob(tradeOffs, tradeOffRequest(props.level));
  const rows = search?.value ?? [];
  const isSettled = search?.state === 'finished' && rows.every(({ proven }) => proven);
  return (
    <SearchList
      name="Trade-off"
      search={search}
      none="No win was found."
      onLonger={isSettled ? undefined : () => tradeOffs.restart(tradeOffRequest(props.level, rows))}
    >
      {rows.map((row, index) => (
        <Row key={row.blocks} {...props} row={row} isPar={index === 0} />
      ))}
    </SearchList>
  );
});
