import { ChevronDown, ChevronRight } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import {
  failuresText,
  goalTime,
  percent,
  signed,
  SPREAD_MEANS,
  spreadRange,
  winRange,
} from '../../../../core/difficulty/wording';
import { botInputs } from '../../../../core/kinds/shift/bots/bot-run';
import { encodeInputs } from '../../../../core/kinds/shift/inputs';
import { asShift } from '../../../../core/kinds/shift/kind';
import { BOT_NAMES, type BotName, type BotRating, type Spread } from '../../../../core/level/difficulty';
import type { Shift } from '../../../../core/level/level';
import type { People } from '../../../../core/runs/people';
import { earlierText, runsByText } from '../../../../core/runs/wording';
import { capitalised } from '../../../../core/wording';
import type { BotTableProps } from '../../../difficulty/kind-in-difficulty';
import type { Session } from '../../../studio/session';
import { Replay } from '../replay/replay';
import { momentText } from '../run/hud';

interface FailedRunsProps {
  session: Session;
  /** Absent while the figures are out of date: their runs would play differently on the edited level. */
  level?: Shift;
  bot: BotName;
  report: BotRating;
}

/** Each run on offer is played to say how it ends, so only the first few of a cause are. */
const RUNS_OFFERED = 5;

function Runs({
  session,
  level,
  bot,
  cause,
  seeds,
}: Required<FailedRunsProps> & BotRating['failures'][number]): ReactElement[] {
  return seeds.slice(0, RUNS_OFFERED).map((seed) => {
    const solution = encodeInputs(botInputs(level, bot, seed));
    const { hud, cycle } = new Replay(level, solution, seed).last;
    return (
      <DropdownMenu.Item
        key={seed}
        className="menu-item"
        onSelect={() => session.watch({ label: `${capitalised(bot)}, ${cause}`, solution, seed })}
      >
        Watch seed {seed}
        <span className="muted">
          served {hud.served} of {hud.goal}, lost {hud.lost}, ends at {momentText(cycle)}
        </span>
      </DropdownMenu.Item>
    );
  });
}

function RunChoices(props: Required<FailedRunsProps>): ReactElement[] {
  return props.report.failures.map(({ cause, seeds }) => (
    <DropdownMenu.Sub key={cause}>
      <DropdownMenu.SubTrigger className="menu-item">
        {capitalised(cause)} <span className="muted">{seeds.length} ›</span>
      </DropdownMenu.SubTrigger>
      <DropdownMenu.Portal>
        <DropdownMenu.SubContent className="menu">
          <Runs {...props} cause={cause} seeds={seeds} />
        </DropdownMenu.SubContent>
      </DropdownMenu.Portal>
    </DropdownMenu.Sub>
  ));
}

function FailedRuns({ session, level, bot, report }: FailedRunsProps): ReactElement {
  const causes = failuresText(report);
  if (!causes) return <span className="muted">none</span>;
  return (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger
        className="button quiet failed-runs"
        disabled={!level}
        title={`Watch a failed run (${causes})`}
      >
        <span className="visually-hidden">Watch a failed run of the {bot}: </span>
        <span className="ellipsis">{causes}</span>
        <ChevronDown aria-hidden />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start">
          {level && <RunChoices session={session} level={level} bot={bot} report={report} />}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

function SpreadCell({ spread }: { spread: Spread }): ReactElement {
  return (
    <td title={`From ${spread.min} to ${spread.max} in all`}>
      {spread.median} <small>{spreadRange(spread)}</small>
    </td>
  );
}

function PeopleRow({ session, people }: { session: Session; people: People }): ReactElement {
  const counts = [
    people.runs > 0 && runsByText(people),
    earlierText(people).replace(/.+/, 'earlier versions: $&'),
  ];
  return (
    <tr>
      <th scope="row">People</th>
      <td>
        {people.runs > 0 ? (
          <>
            <b>{percent(people.winRate)}</b> <small>{winRange(people)}</small>
          </>
        ) : (
          <span className="muted">–</span>
        )}
      </td>
      <td colSpan={5}>
        <button
          type="button"
          className="button quiet failed-runs"
          title="Show people's runs"
          onClick={() => session.studio.panels.showBottomTab('people')}
        >
          <span className="ellipsis">{counts.filter(Boolean).join('; ')}</span>
          <ChevronRight aria-hidden />
        </button>
      </td>
    </tr>
  );
}

export default function BotTable({ session, level, bots, saved, people }: BotTableProps): ReactElement {
  return (
    <table className="figures bot-table" aria-label="Bots">
      <thead>
        <tr>
          <th>Bot</th>
          <th>Wins</th>
          <th title="The mean time to the goal, over the runs that met it">To goal</th>
          <th title={`Guests served in a run: ${SPREAD_MEANS}`}>Served</th>
          <th title="Guests lost in a run, on average">Lost</th>
          <th title={`Coins in a run: ${SPREAD_MEANS}`}>Tips</th>
          <th>Failed runs</th>
        </tr>
      </thead>
      <tbody>
        {BOT_NAMES.map((bot) => {
          const report = bots[bot];
          return (
            <tr key={bot}>
              <th scope="row">{capitalised(bot)}</th>
              <td>
                <b>{percent(report.winRate)}</b> <small>{winRange(report)}</small>{' '}
                {saved && (
                  <span className="badge" title="Points of win rate against the saved level">
                    {signed(100 * (report.winRate - saved[bot].winRate), 0)}
                  </span>
                )}
              </td>
              <td>{goalTime(report)}</td>
              <SpreadCell spread={report.spread.served} />
              <td>{report.guestsLost.toFixed(1)}</td>
              <SpreadCell spread={report.spread.tips} />
              <td>
                <FailedRuns session={session} level={asShift(level)} bot={bot} report={report} />
              </td>
            </tr>
          );
        })}
        {people && <PeopleRow session={session} people={people} />}
      </tbody>
    </table>
  );
}
