import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactElement, type ReactNode, useRef } from 'react';

interface VirtualListProps<Row> {
  label: string;
  className?: string;
  rows: readonly Row[];
  /** A guess, in pixels. Each row is measured once it is drawn. */
  rowHeight: number;
  /** Keeps the list's place while it is not drawn. */
  scroll?: { top: number };
  children: (row: Row) => ReactNode;
}

/** Fills the room that it is given, and draws only the rows in sight. The up and down arrows move from row to row. */
export function VirtualList<Row>({
  label,
  className = '',
  rows,
  rowHeight,
  scroll,
  children,
}: VirtualListProps<Row>): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- The React Compiler is not used.
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 4,
    initialOffset: scroll?.top,
    onChange: ({ scrollOffset }) => scroll && Object.assign(scroll, { top: scrollOffset ?? 0 }),
  });
  const moveFocus = (event: KeyboardEvent<HTMLElement>): void => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const from = (event.target as Element).closest<HTMLElement>('[data-index]')?.dataset.index;
    if (!by || from === undefined) return;
    event.preventDefault();
    event.currentTarget
      .querySelector<HTMLElement>(`[data-index="${Number(from) + by}"] :is(button, input)`)
      ?.focus();
  };
  return (
    <div ref={scroller} className={`panel-body ${className}`}>
      <ul
        className="plain-list virtual-list"
        aria-label={label}
        style={{ height: list.getTotalSize() }}
        onKeyDown={moveFocus}
      >
        {list.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            ref={list.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={rows.length}
            style={{ top: start }}
          >
            {children(rows[index]!)}
          </li>
        ))}
      </ul>
    </div>
  );
}
