// The levels of a campaign with their figures and any of their fields, in rows that can be dragged into another order.
import './sheet/sheet.css';
import { DndContext, PointerSensor } from '@dnd-kit/core';
import { observer } from 'mobx-react-lite';
import { useMemo, useState } from 'react';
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
import { type Anchor, TableBody } from './table-body';

const SENSORS = [{ sensor: PointerSensor, options: { activationConstraint: { distance: 5 } } }];
const ACCESSIBILITY = { announcements: SILENT_DRAGS };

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
  const { rows, columns } = sheet;
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [isAside, setIsAside] = useState(false);
  useSheetClipboard(sheet);
  const figures = useMemo(() => ({ ...peopleColumnsOf(rows), showsAttempts: hasAttempts(rows) }), [rows]);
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
      ref={setScroller}
      className="panel-body"
      onScroll={({ currentTarget }) => setIsAside(currentTarget.scrollLeft > 0)}
    >
      <DndContext sensors={SENSORS} accessibility={ACCESSIBILITY}>
        <table
          className={['figures level-table', ...looks].filter(Boolean).join(' ')}
          aria-label="Levels"
          aria-rowcount={rows.length + 1}
          {...(columns.length > 0 && { role: 'grid', 'aria-multiselectable': true })}
        >
          <thead>
            <Heads {...{ sheet, hasBots }} {...figures} />
          </thead>
          <TableBody
            {...{ sheet, scroller, flags, hasBots, anchor, onMove }}
            {...figures}
            hasBadSettings={settingsFault(campaign) !== undefined}
          />
        </table>
      </DndContext>
    </div>
  );
});
