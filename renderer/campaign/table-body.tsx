// The rows of the campaign's table that are in view. Of the table, only this is drawn again while it scrolls.
import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useCallback, useEffect, useMemo } from 'react';
import type { Flag } from '../../core/difficulty/flags';
import { useRowDrag } from './row-drag';
import { type SharedRowProps, TableRow } from './table-row';

/** In pixels, until a row has been measured. A row of another height costs a second drawing as it comes into view. */
const ROW_HEIGHT = 43;
const ROWS_BEYOND_VIEW = 3;

/** Stands in for the rows that are not drawn. */
function Gap({ height }: { height: number }): ReactElement | null {
  return height > 0 ? <tr aria-hidden style={{ height }} /> : null;
}

/** The table scrolls to a level that the pager has turned to. One that is moved keeps the focus, and so stays in sight. */
export interface Anchor {
  identity: string;
  isTurnedTo?: boolean;
}

interface BodyProps extends SharedRowProps {
  scroller: HTMLElement | null;
  flags: readonly Flag[];
  anchor?: Anchor;
}

export const TableBody = observer(function TableBody({ scroller, flags, anchor, ...shared }: BodyProps) {
  const { sheet, onMove } = shared;
  const { rows, selection } = sheet;
  const drag = useRowDrag(sheet, onMove);
  const indexOf = useMemo(
    () => new Map<string | undefined, number>(rows.map(({ identity }, index) => [identity, index])),
    [rows],
  );
  const flagAt = useMemo(() => new Map(flags.map(({ position, kind }) => [position, kind])), [flags]);

  // A row that has the focus or the pointer is drawn wherever the table is scrolled to.
  const keptRows = [
    selection?.active.identity,
    selection?.end.identity,
    anchor?.identity,
    drag.dragged,
  ].flatMap((identity) => indexOf.get(identity) ?? []);
  const kept = keptRows.join();
  // oxlint-disable-next-line react/incompatible-library -- The React Compiler is not used.
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller,
    estimateSize: () => ROW_HEIGHT,
    overscan: ROWS_BEYOND_VIEW,
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), ...(kept ? kept.split(',').map(Number) : [])])].sort(
          (a, b) => a - b,
        ),
      [kept],
    ),
  });
  useEffect(() => {
    const row = sheet.rows.findIndex(({ identity }) => identity === anchor?.identity);
    if (anchor?.isTurnedTo && row >= 0) virtualizer.scrollToIndex(row, { align: 'start' });
  }, [anchor, sheet, virtualizer]);

  const items = virtualizer.getVirtualItems();
  return (
    <tbody {...drag.bodyListeners}>
      <Gap height={items[0]?.start ?? 0} />
      {items.flatMap(({ index, end, size }, at) => {
        const entry = rows[index]!;
        const gap = (items[at + 1]?.start ?? end) - end;
        const row = (
          <TableRow
            key={entry.identity}
            {...shared}
            {...drag.lookOf(entry)}
            entry={entry}
            row={index}
            isSorted={sheet.sort !== undefined}
            isPassing={virtualizer.isScrolling && !keptRows.includes(index)}
            height={size}
            flag={flagAt.get(entry.position)}
            levelCount={rows.length}
            onGrab={drag.grab}
            measure={virtualizer.measureElement}
          />
        );
        return gap > 0 ? [row, <Gap key={`gap after ${entry.identity}`} height={gap} />] : row;
      })}
      <Gap height={virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0)} />
    </tbody>
  );
});
