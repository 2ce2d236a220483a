// The levels of a campaign with their figures, in rows that can be dragged into another order.
import { DndContext, PointerSensor, pointerWithin, useDraggable, useDroppable } from '@dnd-kit/core';
import { CircleX, GripVertical, PencilLine } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type KeyboardEvent, type PointerEvent, type ReactElement, useEffect, useRef } from 'react';
import type { Campaign } from '../../core/campaign/campaign';
import { nameOf } from '../../core/campaign/paths';
import { isBlocking, wins } from '../../core/check/check-level';
import { ATTEMPTS_MEAN } from '../../core/difficulty/attempts';
import { hasAttempts } from '../../core/difficulty/curve';
import { percent, points, scoreRange, winRange } from '../../core/difficulty/wording';
import { BOT_NAMES } from '../../core/level/difficulty';
import { countsText } from '../../core/par/search';
import { capitalised } from '../../core/wording';
import { RoughScore } from '../difficulty/rough-figure';
import { NumberField } from '../ui/checked-input';
import { settingsFault } from '../studio/files/campaign-settings';
import { IconButton } from '../ui/button';
import { SILENT_DRAGS } from '../ui/silent-drags';
import { useStudio } from '../ui/studio-context';
import { BeatenMark } from './beaten-mark';
import type { Entry } from './entries';
import { FlagBadge, type FlagListProps } from './flag-list';
import { LevelPicture } from './level-row';
import { PeopleCells, type PeopleColumns, peopleColumnsOf, PeopleHeads } from './people-cells';
import { changeTarget } from './targets';

const KEY_MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };
const SENSORS = [{ sensor: PointerSensor, options: { activationConstraint: { distance: 5 } } }];

interface TableProps extends FlagListProps {
  campaign: Campaign;
  hasBots: boolean;
}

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

type RowProps = TableProps & { entry: Entry; columns: PeopleColumns; showsAttempts: boolean };

const Row = observer(function Row(props: RowProps) {
  const { entry, campaign, flags, hasBots, columns, showsAttempts, onMove } = props;
  const { identity: id, position, name, path, checked, state, unsaved, rating, target } = entry;
  const drag = useDraggable({ id, data: { position } });
  const drop = useDroppable({ id });
  const studio = useStudio();
  const { layout, playable, stored } = checked;
  const par = playable && wins(stored) ? countsText(playable, stored) : undefined;
  const flag = flags.find((found) => found.position === position);
  const head = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (position && head.current?.contains(document.activeElement))
      head.current.scrollIntoView({ block: 'nearest' });
  }, [position]);
  const press = (event: KeyboardEvent): void => {
    const by = KEY_MOVES[event.key];
    if (!by) return;
    event.preventDefault();
    onMove(entry, (now) => now + by);
  };
  const side = Number(drop.active?.data.current?.position) < position ? 'drop-below' : 'drop-above';
  return (
    <tr
      ref={(row) => {
        drag.setNodeRef(row);
        drop.setNodeRef(row);
      }}
      data-place={position}
      className={drag.isDragging ? 'dragged' : drop.isOver ? side : undefined}
      style={{ translate: `0 ${drag.transform?.y ?? 0}px` }}
    >
      <td>
        <div ref={head} className="row">
          <IconButton
            icon={GripVertical}
            label={`Move ${name}`}
            title="Drag to reorder, or press the up and down arrows, Home or End"
            aria-keyshortcuts="ArrowUp ArrowDown Home End"
            onKeyDown={press}
            {...drag.listeners}
          />
          <NumberField
            className="number-cell"
            label={`Place of ${name}`}
            value={position}
            schema={{ type: 'integer', minimum: 1, maximum: campaign.levels.length }}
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
            {...drag.listeners}
          >
            <LevelPicture layout={layout} width={52} />
            <span className="grow">
              <span className="row">
                <span className="muted">{entry.slug}</span>
                <span className="ellipsis curve-name">{name}</span>
              </span>
              <span className="row curve-facts">
                {flag && <FlagBadge kind={flag.kind} />}
                {state === 'draft' && (
                  <span className="badge warn">
                    <PencilLine aria-hidden /> draft
                  </span>
                )}
                {entry.fault && state !== 'broken' && <ErrorBadge title={entry.fault} />}
                {unsaved && <span className="badge">unsaved</span>}
                <small className="ellipsis" title={par && `Par: ${par}`}>
                  {nameOf(path)}
                  {par && ` · ${par}`}
                </small>
              </span>
            </span>
          </button>
          <BeatenMark path={path} checked={checked} />
        </div>
      </th>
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
          disabled={settingsFault(campaign) !== undefined}
          onCommit={(score) => changeTarget(studio, campaign.folder, position, score)}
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
      <PeopleCells entry={entry} columns={columns} />
    </tr>
  );
});

export function LevelTable(props: TableProps): ReactElement {
  const { entries, hasBots, onMove } = props;
  const columns = peopleColumnsOf(entries);
  const showsAttempts = hasAttempts(entries);

  // The row that dnd-kit reports as under the pointer is a render behind, so a quick drop would land a row short.
  const underPointer = useRef<number[]>([]);
  const release = ({ clientX, clientY }: PointerEvent): void => {
    const rows = document.elementsFromPoint(clientX, clientY).map((element) => element.closest('tr'));
    underPointer.current = rows.flatMap((row) => Number(row?.dataset.place) || []);
  };
  return (
    <DndContext
      sensors={SENSORS}
      collisionDetection={pointerWithin}
      accessibility={{ announcements: SILENT_DRAGS }}
      onDragStart={() => (underPointer.current = [])}
      onDragEnd={({ active }) => {
        const moved = entries.find(({ identity }) => identity === active.id);
        const position = underPointer.current.find((other) => other !== moved?.position);
        if (moved && position) onMove(moved, () => position);
      }}
    >
      <table
        className={
          (columns.people || showsAttempts) && hasBots ? 'figures level-table wide' : 'figures level-table'
        }
        aria-label="Levels"
      >
        <thead>
          <tr>
            <th className="place">Place</th>
            <th className="level">Level</th>
            <th>Difficulty</th>
            <th className="narrow">Target</th>
            {showsAttempts && (
              <th className="attempts" title={ATTEMPTS_MEAN}>
                Expected attempts
              </th>
            )}
            {hasBots && BOT_NAMES.map((bot) => <th key={bot}>{capitalised(bot)} wins</th>)}
            <PeopleHeads columns={columns} />
          </tr>
        </thead>
        <tbody onPointerUp={release}>
          {entries.map((entry) => (
            <Row
              key={entry.identity}
              entry={entry}
              columns={columns}
              showsAttempts={showsAttempts}
              {...props}
            />
          ))}
        </tbody>
      </table>
    </DndContext>
  );
}
