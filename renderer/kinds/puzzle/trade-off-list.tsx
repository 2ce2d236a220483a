import { dequal } from 'dequal';
import { BadgeCheck, CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Puzzle } from '../../../core/level/level';
import { type TradeOffRow, tradeOff } from '../../../core/kinds/puzzle/trade-off';
import { countsText } from '../../../core/par/search';
import { adopt } from '../../state/adopt';
import type { LevelDocument } from '../../state/documents';
import { notify } from '../../state/notices';
import { Button } from '../../ui/button';
import { createListSearch } from './list-search';
import { SearchList, WatchedRow } from './search-list';

function saysAllOf(rows: readonly TradeOffRow[], earlier: readonly TradeOffRow[]): boolean {
  return earlier.every((old) => {
    const row = rows.findLast(({ blocks }) => blocks <= old.blocks);
    return row !== undefined && row.win.cycles <= old.win.cycles && (row.proven || !old.proven);
  });
}

// A longer search begins from nothing, so the earlier rows stay on show until it has caught up.
const useTradeOff = createListSearch<TradeOffRow>((level, { runner, earlier, report }) =>
  tradeOff(level, {
    runner,
    unlimited: earlier !== undefined,
    onRows: (rows, spent) => saysAllOf(rows, earlier ?? []) && report(rows, spent),
  }),
);

interface RowProps {
  document: LevelDocument;
  level: Puzzle;
  row: TradeOffRow;
  isPar: boolean;
}

function Row({ document, level, row: { blocks, win, proven }, isPar }: RowProps): ReactElement {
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
    adopt(document.key, win, isPar ? (proven ? 'proven' : 'best-found') : undefined);
    notify(`Stored the solution of ${label}.`);
  };
  return (
    <WatchedRow document={document} picked={{ label, program: win.solution }}>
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

export function TradeOffList({ document, level }: { document: LevelDocument; level: Puzzle }): ReactElement {
  const [search, searchLonger] = useTradeOff(level);
  const isSettled = search?.state === 'finished' && search.rows.every(({ proven }) => proven);
  return (
    <SearchList
      name="Trade-off"
      search={search}
      none="No win was found."
      onLonger={isSettled ? undefined : searchLonger}
    >
      {search?.rows.map((row, index) => (
        <Row key={row.blocks} document={document} level={level} row={row} isPar={index === 0} />
      ))}
    </SearchList>
  );
}
