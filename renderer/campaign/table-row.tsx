// One level's row in the campaign's table.
import { CircleX, createLucideIcon, PencilLine } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import {
  type KeyboardEvent,
  memo,
  type PointerEvent,
  type ReactElement,
  useCallback,
  useEffect,
  useRef,
  useState,
} from 'react';
import { nameOf } from '../../core/campaign/paths';
import { isBlocking, wins } from '../../core/check/check-level';
import type { Flag } from '../../core/difficulty/flags';
import { percent, points, scoreRange, winRange } from '../../core/difficulty/wording';
import { BOT_NAMES } from '../../core/level/difficulty';
import { countsText } from '../../core/par/search';
import { RoughScore } from '../difficulty/rough-figure';
import { OwedPars } from '../studio/files/find-par';
import { IconButton } from '../ui/button';
import { NumberField } from '../ui/checked-input';
import { BeatenMark } from './beaten-mark';
import type { Entry, Move } from './entries';
import { FlagBadge } from './flag-list';
import { LevelPicture } from './level-row';
import { PassingRow } from './passing-row';
import { PeopleCells, type PeopleColumns } from './people-cells';
import type { DragLook, Grab } from './row-drag';
import { FieldCell } from './sheet/field-cell';
import type { Sheet } from './sheet/sheet';
import { changeTarget } from './targets';

const KEY_MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/** Six dots as one shape, which is quicker to draw in every row than Lucide's six circles. */
const Grip = createLucideIcon('grip', [
  ['path', { key: 'dots', d: 'M9 5h0m6 0h0M9 12h0m6 0h0M9 19h0m6 0h0', strokeWidth: '4' }],
]);

function ErrorBadge({ text = 'has errors', title }: { text?: string; title?: string }): ReactElement {
  return (
    <span className="badge bad" title={title}>
      <CircleX aria-hidden /> {text}
    </span>
  );
}

function Score({ entry: { rating, rough, state, failure, checked } }: { entry: Entry }): ReactElement {
  if (rating) {
    return (
      <>
        <b>{points(rating.score)}</b>
        <small>{scoreRange(rating)}</small>
      </>
    );
  }
  if (failure) return <ErrorBadge text="failed" title={failure} />;
  if (rough) return <RoughScore rough={rough} />;
  if (state !== 'broken') return <span className="muted">not yet</span>;
  return <ErrorBadge title={(checked.unparsed ?? checked.findings.find(isBlocking))?.message} />;
}

function Attempts({ entry: { attempts } }: { entry: Entry }): ReactElement {
  if (!attempts) return <span className="muted">–</span>;
  const parts = attempts.parts.map((part) => `${part.name} ${points(part.attempts)}: ${part.detail}`);
  const main = attempts.parts.reduce((a, b) => (b.attempts > a.attempts ? b : a));
  return (
    <div title={parts.join('\n')}>
      {points(attempts.expected)}
      <small>
        {attempts.isRepeat ? 'same program' : main.attempts >= 1 && `most: ${main.name.toLowerCase()}`}
      </small>
    </div>
  );
}

export interface SharedRowProps extends PeopleColumns {
  sheet: Sheet;
  hasBadSettings: boolean;
  hasBots: boolean;
  showsAttempts: boolean;
  onMove: Move;
}

/** Plain values, so that a row is not drawn again while the table scrolls. */
interface CellsProps extends SharedRowProps {
  entry: Entry;
  /** Its index among the rows as they are sorted. */
  row: number;
  flag?: Flag['kind'];
  levelCount: number;
  isSorted: boolean;
  onGrab: Grab;
}

const Cells = observer(function Cells(props: CellsProps) {
  const { sheet, entry, row, flag, levelCount, isSorted, hasBadSettings, onGrab, onMove } = props;
  const { hasBots, showsAttempts, people, own } = props;
  const { identity, position, name, path, checked, state, unsaved, rating, target } = entry;
  const { studio } = sheet;
  const { layout, playable, stored } = checked;
  const par = playable && wins(stored) ? countsText(playable, stored) : undefined;
  const isOwed = studio.part(OwedPars).has(entry);
  const grab = (event: PointerEvent<HTMLElement>): void => onGrab(entry, event);
  const press = (event: KeyboardEvent): void => {
    const by = KEY_MOVES[event.key];
    if (!by) return;
    event.preventDefault();
    onMove(entry, (now) => now + by);
  };
  return (
    <>
      <td>
        <div className="row">
          <IconButton
            icon={Grip}
            label={`Move ${name}`}
            title={
              isSorted
                ? 'Click Place, above, to reorder'
                : 'Drag to reorder, or press the up and down arrows, Home or End'
            }
            disabled={isSorted}
            aria-keyshortcuts="ArrowUp ArrowDown Home End"
            onKeyDown={press}
            onPointerDown={grab}
          />
          <NumberField
            className="number-cell"
            label={`Place of ${name}`}
            value={position}
            schema={{ type: 'integer', minimum: 1, maximum: levelCount }}
            required
            onCommit={(to) => to && onMove(entry, () => to)}
          />
        </div>
      </td>
      <th scope="row">
        <div className="row">
          <button
            type="button"
            className="list-row"
            title={`Open ${path}`}
            onClick={() => studio.tabs.open(path)}
            onPointerDown={grab}
          >
            <LevelPicture layout={layout} width={52} />
            <span className="grow">
              <span className="row">
                <span className="muted">{entry.slug}</span>
                <span className="ellipsis curve-name">{name}</span>
              </span>
              <span className="row curve-facts">
                {flag && <FlagBadge kind={flag} />}
                {isOwed && <span className="badge">finding par…</span>}
                {state === 'draft' && !isOwed && (
                  <span className="badge warn">
                    <PencilLine aria-hidden /> draft
                  </span>
                )}
                {entry.fault && state !== 'broken' && <ErrorBadge title={entry.fault} />}
                {unsaved && <span className="badge">unsaved</span>}
                <small className="ellipsis" title={par && `Par: ${par}`}>
                  {[sheet.columns.length === 0 && nameOf(path), par].filter(Boolean).join(' · ')}
                </small>
              </span>
            </span>
          </button>
          <BeatenMark path={path} checked={checked} />
        </div>
      </th>
      {sheet.columns.map((field, column) => (
        <FieldCell key={field.name} {...{ sheet, identity, checked, field, row, column }} />
      ))}
      <td>
        <Score entry={entry} />
      </td>
      <td>
        <NumberField
          className="number-cell"
          label={`Target score of ${name}`}
          value={target}
          schema={{ minimum: 0, maximum: 100 }}
          placeholder="–"
          disabled={hasBadSettings}
          onCommit={(score) => changeTarget(studio, sheet.folder, position, score)}
        />
      </td>
      {showsAttempts && (
        <td>
          <Attempts entry={entry} />
        </td>
      )}
      {hasBots &&
        BOT_NAMES.map((bot) => (
          <td key={bot}>
            {rating?.bots && percent(rating.bots[bot].winRate)}
            <small>{rating?.bots && winRange(rating.bots[bot])}</small>
          </td>
        ))}
      <PeopleCells entry={entry} columns={{ people, own }} />
    </>
  );
});

interface TableRowProps extends CellsProps, DragLook {
  /** Whether the table is scrolling past it. A row that is already whole stays so. */
  isPassing: boolean;
  /** In pixels, as it was last measured or else a guess. `measure` is told of the whole row's element. */
  height: number;
  measure: (row: Element | null) => void;
}

/** The cells stand apart, so that a drag does not draw them again. */
export const TableRow = memo(function TableRow(props: TableRowProps) {
  const { isPassing, height, measure, className, shift, ...cells } = props;
  const { sheet, entry, row } = cells;
  const { position } = entry;
  const [isWhole, setIsWhole] = useState(!isPassing);
  if (!isPassing && !isWhole) setIsWhole(true);
  const element = useRef<HTMLTableRowElement>(null);
  const setElement = useCallback(
    (node: HTMLTableRowElement | null) => {
      element.current = node;
      measure(node);
    },
    [measure],
  );
  useEffect(() => {
    const head = element.current?.firstElementChild;
    if (position && head?.contains(document.activeElement)) head.scrollIntoView({ block: 'nearest' });
  }, [position]);
  if (!isWhole) return <PassingRow {...{ sheet, entry, row, height, className }} />;
  return (
    <tr
      ref={setElement}
      aria-rowindex={row + 2}
      data-index={row}
      data-place={position}
      className={className}
      // dnd-kit measures the row again as the table scrolls under it, and allows for `transform` but not for `translate`.
      style={shift ? { transform: `translateY(${shift}px)` } : undefined}
    >
      <Cells {...cells} />
    </tr>
  );
});
