// The levels of a campaign with their figures and any of their fields, in rows that can be dragged into another order.
import './sheet/sheet.css';
import { DndContext, PointerSensor, pointerWithin } from '@dnd-kit/core';
import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual';
import { observer } from 'mobx-react-lite';
import {
  Fragment,
  type PointerEvent,
  type ReactElement,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Campaign } from '../../core/campaign/campaign';
import { ATTEMPTS_MEAN } from '../../core/difficulty/attempts';
import { hasAttempts } from '../../core/difficulty/curve';
import type { Flag } from '../../core/difficulty/flags';
import { BOT_NAMES } from '../../core/level/difficulty';
import { capitalised } from '../../core/wording';
import { settingsFault } from '../studio/files/campaign-settings';
import { SILENT_DRAGS } from '../ui/silent-drags';
import type { Move } from './entries';
import { type PeopleColumns, peopleColumnsOf, PeopleHeads } from './people-cells';
import { AddColumn, FieldHead, Head } from './sheet/column-heads';
import type { Sheet } from './sheet/sheet';
import { useSheetClipboard } from './sheet/sheet-input';
import { TableRow } from './table-row';

const SENSORS = [{ sensor: PointerSensor, options: { activationConstraint: { distance: 5 } } }];
const ACCESSIBILITY = { announcements: SILENT_DRAGS };

/** In pixels, until a row has been measured. */
const ROW_HEIGHT = 42;
const ROWS_BEYOND_VIEW = 3;

interface HeadsProps extends PeopleColumns {
  sheet: Sheet;
  hasBots: boolean;
  showsAttempts: boolean;
}

const Heads = observer(function Heads({ sheet, hasBots, showsAttempts, people, own }: HeadsProps) {
  return (
    <tr aria-rowindex={1}>
      <Head sheet={sheet} label="Place" className="place" />
      <Head sheet={sheet} label="Level" className="level" sortValue={({ name }) => name}>
        <AddColumn sheet={sheet} />
      </Head>
      {sheet.columns.map((field, index) => (
        <FieldHead key={field.name} {...{ sheet, field, index }} />
      ))}
      <Head sheet={sheet} label="Difficulty" sortValue={({ rating }) => rating?.score} />
      <Head sheet={sheet} label="Target" className="narrow" sortValue={({ target }) => target} />
      {showsAttempts && (
        <Head
          sheet={sheet}
          label="Expected attempts"
          className="attempts"
          title={ATTEMPTS_MEAN}
          sortValue={({ attempts }) => attempts?.expected}
        />
      )}
      {hasBots &&
        BOT_NAMES.map((bot) => (
          <Head
            key={bot}
            sheet={sheet}
            label={`${capitalised(bot)} wins`}
            sortValue={({ rating }) => rating?.bots?.[bot].winRate}
          />
        ))}
      <PeopleHeads sheet={sheet} columns={{ people, own }} />
    </tr>
  );
});

/** Stands in for the rows that are not drawn. */
function Gap({ height }: { height: number }): ReactElement | null {
  return height > 0 ? <tr aria-hidden style={{ height }} /> : null;
}

/** The table scrolls to a level that the pager has turned to. One that is moved keeps the focus, and so stays in sight. */
export interface Anchor {
  identity: string;
  isTurnedTo?: boolean;
}

interface TableProps {
  sheet: Sheet;
  campaign: Campaign;
  flags: readonly Flag[];
  hasBots: boolean;
  onMove: Move;
  /** The level that was last moved or turned to. */
  anchor?: Anchor;
}

export const LevelTable = observer(function LevelTable(props: TableProps) {
  const { sheet, campaign, flags, hasBots, onMove, anchor } = props;
  const { rows, columns, selection } = sheet;
  const scroller = useRef<HTMLDivElement>(null);
  const [dragged, setDragged] = useState<string>();
  const [isAside, setIsAside] = useState(false);
  useSheetClipboard(sheet);
  const { indexOf, ...figures } = useMemo(
    () => ({
      ...peopleColumnsOf(rows),
      showsAttempts: hasAttempts(rows),
      indexOf: new Map<string | undefined, number>(rows.map(({ identity }, index) => [identity, index])),
    }),
    [rows],
  );
  const flagAt = useMemo(() => new Map(flags.map(({ position, kind }) => [position, kind])), [flags]);

  // A row that has the focus or the pointer is drawn wherever the table is scrolled to.
  const kept = [selection?.active.identity, selection?.end.identity, anchor?.identity, dragged]
    .flatMap((identity) => indexOf.get(identity) ?? [])
    .join();
  // oxlint-disable-next-line react/incompatible-library -- The React Compiler is not used.
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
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
  const isSorted = sheet.sort !== undefined;
  useEffect(() => {
    const row = sheet.rows.findIndex(({ identity }) => identity === anchor?.identity);
    if (anchor?.isTurnedTo && row >= 0) virtualizer.scrollToIndex(row, { align: 'start' });
  }, [anchor, sheet, virtualizer]);

  // The row that dnd-kit reports as under the pointer is a render behind, so a quick drop would land a row short.
  const underPointer = useRef<number[]>([]);
  const release = ({ clientX, clientY }: PointerEvent): void => {
    const under = document.elementsFromPoint(clientX, clientY).map((element) => element.closest('tr'));
    underPointer.current = under.flatMap((row) => Number(row?.dataset.place) || []);
  };
  const items = virtualizer.getVirtualItems();
  const looks = [
    hasBots && 'has-bots',
    figures.showsAttempts && 'has-attempts',
    figures.people && 'has-people',
    figures.own && 'has-own',
    columns.length > 0 && 'has-fields',
    isAside && 'scrolled-aside',
  ];
  return (
    <div
      ref={scroller}
      className="panel-body"
      onScroll={({ currentTarget }) => setIsAside(currentTarget.scrollLeft > 0)}
    >
      <DndContext
        sensors={SENSORS}
        collisionDetection={pointerWithin}
        accessibility={ACCESSIBILITY}
        onDragStart={({ active }) => {
          underPointer.current = [];
          setDragged(String(active.id));
        }}
        onDragEnd={({ active }) => {
          const moved = rows.find(({ identity }) => identity === active.id);
          const position = underPointer.current.find((other) => other !== moved?.position);
          if (moved && position) onMove(moved, () => position);
        }}
      >
        <table
          className={['figures level-table', ...looks].filter(Boolean).join(' ')}
          aria-label="Levels"
          aria-rowcount={rows.length + 1}
          {...(columns.length > 0 && { role: 'grid', 'aria-multiselectable': true })}
        >
          <thead>
            <Heads {...{ sheet, hasBots }} {...figures} />
          </thead>
          <tbody onPointerUp={release}>
            {items.map(({ index, start }, at) => {
              const entry = rows[index]!;
              return (
                <Fragment key={entry.identity}>
                  <Gap height={start - (items[at - 1]?.end ?? 0)} />
                  <TableRow
                    {...{ sheet, entry, hasBots, isSorted, onMove }}
                    {...figures}
                    row={index}
                    isPassing={virtualizer.isScrolling}
                    flag={flagAt.get(entry.position)}
                    levelCount={rows.length}
                    hasBadSettings={settingsFault(campaign) !== undefined}
                    measure={virtualizer.measureElement}
                  />
                </Fragment>
              );
            })}
            <Gap height={virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0)} />
          </tbody>
        </table>
      </DndContext>
    </div>
  );
});
