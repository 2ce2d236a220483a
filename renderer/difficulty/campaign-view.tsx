import { ChevronLeft, ChevronRight, CircleX, Settings, SlidersHorizontal, TrendingUp } from 'lucide-react';
import { type MouseEvent, type ReactElement, useCallback, useMemo, useState } from 'react';
import { type Campaign, campaignName } from '../../core/campaign/campaign';
import { type ChartSize, linesOf, overviewChart } from '../../core/difficulty/charts';
import { BOTS_ARE_MODELS, evenRise } from '../../core/difficulty/curve';
import { flagsOf } from '../../core/difficulty/flags';
import { BOT_NAMES } from '../../core/level/difficulty';
import { counted } from '../../core/wording';
import { attempt, notify } from '../state/notices';
import { useCampaigns, useProject } from '../state/project';
import { Button, IconButton } from '../ui/button';
import { changeSettings, settingsFault } from './campaign-file';
import { Chart, Legend } from './chart';
import { CurveChart } from './curve-chart';
import { type Entry, useEntries } from './entries';
import { FlagList } from './flag-list';
import { LevelTable, type Move } from './level-table';
import { moveLevel } from './move-level';
import { Progress, RunsChoice } from './progress';
import { showSettings } from './settings-dialog';
import { showTuning } from './tune-dialog';

/** A longer campaign is shown a page at a time, under a strip of the whole. */
const PAGE = 30;

interface PagerProps {
  entries: readonly Entry[];
  first: number;
  /** Turns to the page that has this place. */
  onTurn: (place: number) => void;
}

function Pager({ entries, first, onTurn }: PagerProps): ReactElement {
  const last = Math.min(entries.length, first + PAGE - 1);
  const options = useCallback(
    (size: ChartSize) => overviewChart(entries, [first, last], size),
    [entries, first, last],
  );
  const point = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onTurn(Math.max(1, Math.ceil(((clientX - left) / width) * entries.length)));
  };
  return (
    <div className="row curve-pager">
      <IconButton
        icon={ChevronLeft}
        label="Earlier levels"
        disabled={first === 1}
        onClick={() => onTurn(first - 1)}
      />
      <select
        aria-label="Levels on show"
        value={first}
        onChange={({ target }) => onTurn(Number(target.value))}
      >
        {entries
          .filter(({ position: place }) => place % PAGE === 1)
          .map(({ position: place }) => (
            <option key={place} value={place}>
              {place}–{Math.min(entries.length, place + PAGE - 1)}
            </option>
          ))}
      </select>
      <IconButton
        icon={ChevronRight}
        label="Later levels"
        disabled={last === entries.length}
        onClick={() => onTurn(last + 1)}
      />
      <div className="grow" onClick={point}>
        <Chart className="curve-overview" label="The whole campaign's curve" options={options} />
      </div>
    </div>
  );
}

async function replaceTargets(
  { folder, settings }: Campaign,
  targetCurve: number[] | undefined,
): Promise<void> {
  await changeSettings(folder, (now) => ({ ...now, targetCurve }));
  if (!settings.targetCurve) return;
  notify(`The target curve is ${targetCurve ? 'an even rise now' : 'removed'}.`, {
    label: 'Undo',
    run: () =>
      attempt(() => changeSettings(folder, (now) => ({ ...now, targetCurve: settings.targetCurve }))),
  });
}

function Curve({ campaign }: { campaign: Campaign }): ReactElement {
  const { folder } = campaign;
  const { entries, measurements } = useEntries(campaign);
  const topName = useProject(({ name }) => name);
  const [showsWinRates, setShowsWinRates] = useState(false);
  /** The page on show is the one that has this level, so that a level that is moved stays in sight. */
  const [anchor, setAnchor] = useState<string>();
  /** A long move rewrites many files. */
  const [moves, setMoves] = useState(0);
  const [announcement, setAnnouncement] = useState('');
  const skipped =
    PAGE *
    Math.floor(
      Math.max(
        0,
        entries.findIndex(({ identity }) => identity === anchor),
      ) / PAGE,
    );
  const shown = useMemo(() => entries.slice(skipped, skipped + PAGE), [entries, skipped]);
  const flags = useMemo(() => flagsOf(entries), [entries]);
  const shifts = entries.filter(({ checked }) => checked.playable?.kind === 'shift');
  const tunable = shifts.filter(({ target }) => target !== undefined);
  const hasBots = shifts.length > 0;
  const hasTargets = entries.some(({ target }) => target !== undefined);
  const fault = settingsFault(campaign);
  const hasFlags = flags.some(({ position: place }) => place > skipped && place <= skipped + PAGE);

  const move: Move = ({ identity, name }, placeAfter) => {
    setAnchor(identity);
    setMoves((count) => count + 1);
    attempt(async () => {
      const place = await moveLevel(folder, identity, placeAfter).finally(() =>
        setMoves((count) => count - 1),
      );
      setAnnouncement(`${name} is at place ${place}.`);
    });
  };

  return (
    <section className="panel campaign-view" aria-label="Campaign">
      <div className="row curve-header">
        <h2 className="ellipsis">{campaignName(campaign, topName)}</h2>
        <span className="muted grow ellipsis">
          {counted(entries.length, 'level')}
          {measurements.ratings.size > 1 &&
            `, ${flags.length === 0 ? 'no spikes or dips' : counted(flags.length, 'flag')}`}
          {moves > 0 && ', reordering…'}
        </span>
        <Progress measurements={measurements} />
        <Button
          icon={TrendingUp}
          disabled={fault !== undefined}
          title="A straight line from the easiest score to the hardest. Then drag its points."
          onClick={() => attempt(() => replaceTargets(campaign, evenRise(entries)))}
        >
          {hasTargets ? 'Even out targets' : 'Add a target curve'}
        </Button>
        {hasTargets && (
          <Button onClick={() => attempt(() => replaceTargets(campaign, undefined))}>Remove targets</Button>
        )}
        {hasBots && (
          <Button
            icon={SlidersHorizontal}
            disabled={tunable.length === 0}
            onClick={() => attempt(() => showTuning(tunable))}
          >
            Tune to targets…
          </Button>
        )}
        <Button
          icon={Settings}
          disabled={fault !== undefined}
          onClick={() => attempt(() => showSettings(folder))}
        >
          Settings…
        </Button>
      </div>
      {fault && (
        <p className="row bad curve-fault">
          <CircleX aria-hidden /> {fault}. Targets and settings cannot be changed until that file is mended.
        </p>
      )}
      {entries.length > PAGE && (
        <Pager
          entries={entries}
          first={skipped + 1}
          onTurn={(place) => setAnchor(entries[place - 1]?.identity)}
        />
      )}
      <CurveChart folder={folder} entries={shown} flags={flags} showsWinRates={showsWinRates && hasBots} />
      <div className="row curve-key">
        <Legend lines={showsWinRates && hasBots ? BOT_NAMES : linesOf(shown)} />
        <span className="grow" />
        {hasBots && (
          <>
            <label className="row">
              <input
                type="checkbox"
                checked={showsWinRates}
                onChange={({ target }) => setShowsWinRates(target.checked)}
              />
              Plot win rates
            </label>
            <RunsChoice />
          </>
        )}
      </div>
      <div className="curve-lists">
        <div className="panel-body">
          <LevelTable
            folder={folder}
            entries={shown}
            flags={flags}
            count={entries.length}
            hasBots={hasBots}
            targetsLocked={fault !== undefined}
            onMove={move}
          />
        </div>
        {hasFlags && (
          <section className="flag-list" aria-label="Spikes and dips">
            <FlagList entries={shown} flags={flags} onMove={(entry, place) => move(entry, () => place)} />
          </section>
        )}
      </div>
      {hasBots && <p className="muted models-note">Ranges and bands are 95% intervals. {BOTS_ARE_MODELS}</p>}
      <p className="visually-hidden" role="status">
        {announcement}
      </p>
    </section>
  );
}

export default function CampaignView({ folder }: { folder: string }): ReactElement {
  const campaign = useCampaigns().find((known) => known.folder === folder);
  return campaign?.levels.length ? (
    <Curve campaign={campaign} />
  ) : (
    <p className="empty">This campaign has no levels.</p>
  );
}
