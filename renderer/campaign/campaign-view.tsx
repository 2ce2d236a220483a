import '../difficulty/curve.css';
import './campaign-view.css';
import {
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  CircleX,
  Settings,
  SlidersHorizontal,
  TrendingUp,
} from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type MouseEvent, type ReactElement, useCallback, useEffect, useMemo, useState } from 'react';
import { type Campaign, campaignName } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';
import { ATTEMPTS_MEAN } from '../../core/difficulty/attempts';
import type { ChartSize } from '../../core/difficulty/chart-parts';
import { FUNNEL_MEANS, linesOf, overviewChart, winLinesOf } from '../../core/difficulty/curve-charts';
import { BOTS_ARE_MODELS, evenRise, hasAttempts, hasPeople } from '../../core/difficulty/curve';
import { flagsOf } from '../../core/difficulty/flags';
import { counted } from '../../core/wording';
import { CalibrationNote } from '../difficulty/calibration-note';
import { canTune } from '../difficulty/can-tune';
import { Chart, Legend } from '../difficulty/chart';
import { Progress, RunsChoice } from '../difficulty/progress';
import { showSettings } from '../difficulty/settings-dialog';
import { showTuning } from '../difficulty/tune-dialog';
import { RunsProblems } from '../people/runs-problems';
import { settingsFault } from '../studio/files/campaign-settings';
import { AllProblemsButton } from '../problems/problem-scopes';
import { OwedPars } from '../studio/files/find-par';
import { moveLevel } from '../studio/files/move-level';
import { hasTesters } from '../studio/runs/own-runs';
import { Button, IconButton } from '../ui/button';
import { Checkbox, Select } from '../ui/choices';
import { useStudio } from '../ui/studio-context';
import { CurveChart, type PlotName } from './curve-chart';
import { CampaignEntries, type Entry, type Move } from './entries';
import { FlagList } from './flag-list';
import { LevelTable } from './level-table';
import { SelectionBar } from './sheet/selection-bar';
import { Sheet } from './sheet/sheet';
import type { Anchor } from './table-body';
import { levelsToTune, replaceTargets } from './targets';

/** The curve of a longer campaign is shown a page at a time, under a small chart of the whole. */
const PAGE = 30;
const FOLDED_PREFERENCE = 'curve-folded';

interface PagerProps {
  entries: readonly Entry[];
  first: number;
  /** Shows the page that holds the level at this position. */
  onTurn: (position: number) => void;
}

function Pager({ entries, first, onTurn }: PagerProps): ReactElement {
  const pageStarts = entries.flatMap(({ position }) => (position % PAGE === 1 ? position : []));
  const lastOfPage = (start: number): number => Math.min(entries.length, start + PAGE - 1);
  const last = lastOfPage(first);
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
      <Select
        aria-label="Levels on show"
        value={first}
        options={pageStarts.map((start) => [start, `${start}–${lastOfPage(start)}`])}
        onChange={onTurn}
      />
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

const Curve = observer(function Curve({ campaign }: { campaign: Campaign }) {
  const { folder } = campaign;
  const studio = useStudio();
  const { notices, preferences } = studio;
  const isFolded = preferences.get(FOLDED_PREFERENCE) === true;
  const campaignEntries = useMemo(() => new CampaignEntries(studio, folder), [studio, folder]);
  useEffect(() => campaignEntries.measureInBackground(), [campaignEntries]);
  const sheet = useMemo(() => new Sheet(studio, folder, campaignEntries), [studio, folder, campaignEntries]);
  const { all: entries, complete } = campaignEntries;
  const [chosenPlot, setPlot] = useState<PlotName>('difficulty');
  /** The page on show is the one that has this level, so that a level that is moved stays in sight. */
  const [anchor, setAnchor] = useState<Anchor>();
  /** How many moves are under way. A long move rewrites many files, which takes a while. */
  const [moves, setMoves] = useState(0);
  const anchorIndex = entries.findIndex(({ identity }) => identity === anchor?.identity);
  const skipped = PAGE * Math.floor(Math.max(0, anchorIndex) / PAGE);
  const shown = useMemo(() => entries.slice(skipped, skipped + PAGE), [entries, skipped]);
  const flags = useMemo(() => flagsOf(complete ?? []), [complete]);
  const hasBots = entries.some(({ checked }) => canTune(checked));
  const hasWinRates = hasBots || hasPeople(entries);
  const hasFunnel = hasPeople(entries) && entries.some(({ people }) => hasTesters(people));
  const plot = { difficulty: true, wins: hasWinRates, funnel: hasFunnel }[chosenPlot]
    ? chosenPlot
    : 'difficulty';
  const hasTargets = entries.some(({ target }) => target !== undefined);
  const fault = settingsFault(campaign);

  const owed = studio.part(OwedPars).levels.filter(({ path }) => folderOf(path) === folder).length;

  const move = useCallback<Move>(
    ({ identity }, positionAfter) => {
      setAnchor({ identity });
      setMoves((count) => count + 1);
      studio.notices.attempt(() =>
        moveLevel(studio, folder, identity, positionAfter).finally(() => setMoves((count) => count - 1)),
      );
    },
    [studio, folder],
  );
  const tune = async (): Promise<void> => {
    const levels = await levelsToTune(studio, campaignEntries);
    if (levels.length > 0) await showTuning(studio, levels);
    else notices.notify('No shift has a target yet. Type one under Target, or add a target curve.');
  };
  const turnTo = (position: number): void =>
    setAnchor({ identity: entries[position - 1]?.identity ?? '', isTurnedTo: true });

  return (
    <section className="panel campaign-view" aria-label="Campaign" data-folded={isFolded}>
      <div className="row wrap curve-header">
        <div className="row curve-title">
          <IconButton
            icon={isFolded ? ChevronRight : ChevronDown}
            label={isFolded ? 'Show the chart' : 'Hide the chart, for a taller table'}
            onClick={() => preferences.set(FOLDED_PREFERENCE, !isFolded)}
          />
          <h2 className="ellipsis">{campaignName(campaign, studio.project.name)}</h2>
          <span className="muted grow ellipsis">
            {counted(entries.length, 'level')}
            {complete &&
              complete.filter(({ rating }) => rating).length > 1 &&
              `, ${flags.length === 0 ? 'no spikes or dips' : counted(flags.length, 'flag')}`}
            {entries.some(({ rough }) => rough) && ', rough figures so far'}
            {moves > 0 && ', reordering…'}
            {owed > 0 && `, finding the par of ${owed}…`}
          </span>
          <Progress measuring={campaignEntries} />
        </div>
        <div className="row wrap">
          <Button
            icon={TrendingUp}
            disabled={fault !== undefined || !complete}
            title="A straight line from the easiest score to the hardest, once all are measured. Then drag its points."
            onClick={() => notices.attempt(() => replaceTargets(studio, folder, evenRise(entries)))}
          >
            {hasTargets ? 'Even out targets' : 'Add a target curve'}
          </Button>
          {hasTargets && (
            <Button onClick={() => notices.attempt(() => replaceTargets(studio, folder, undefined))}>
              Remove targets
            </Button>
          )}
          {hasBots && (
            <Button icon={SlidersHorizontal} onClick={() => notices.attempt(tune)}>
              Tune to targets…
            </Button>
          )}
          <AllProblemsButton />
          <Button
            icon={Settings}
            disabled={fault !== undefined}
            onClick={() => notices.attempt(() => showSettings(studio, folder))}
          >
            Settings…
          </Button>
        </div>
      </div>
      {fault && (
        <p className="row bad curve-fault">
          <CircleX aria-hidden /> {fault}. Targets and settings cannot be changed until that file is mended.
        </p>
      )}
      <RunsProblems folder={folder} levels={campaignEntries.playable} />
      {!isFolded && entries.length > PAGE && <Pager entries={entries} first={skipped + 1} onTurn={turnTo} />}
      {!isFolded && <CurveChart folder={folder} entries={shown} flags={flags} plot={plot} />}
      <div className="row wrap curve-key">
        {plot === 'funnel' ? (
          <small className="muted">{FUNNEL_MEANS}</small>
        ) : (
          <Legend lines={plot === 'wins' ? winLinesOf(shown) : linesOf(shown)} />
        )}
        <div className="row curve-choices">
          {hasWinRates && (
            <Checkbox checked={plot === 'wins'} onChange={(isOn) => setPlot(isOn ? 'wins' : 'difficulty')}>
              Plot win rates
            </Checkbox>
          )}
          {hasFunnel && (
            <Checkbox
              checked={plot === 'funnel'}
              onChange={(isOn) => setPlot(isOn ? 'funnel' : 'difficulty')}
            >
              Plot who gave up
            </Checkbox>
          )}
          {hasBots && <RunsChoice />}
        </div>
      </div>
      <div className="curve-lists">
        <div className="stack curve-table">
          <SelectionBar sheet={sheet} />
          <LevelTable {...{ sheet, campaign, flags, hasBots, anchor }} onMove={move} />
        </div>
        <FlagList entries={shown} all={entries} flags={flags} onMove={move} />
      </div>
      <CalibrationNote folder={folder} />
      {hasBots && <p className="muted models-note">Ranges and bands are 95% intervals. {BOTS_ARE_MODELS}</p>}
      {hasAttempts(entries) && <p className="muted models-note">{ATTEMPTS_MEAN}</p>}
    </section>
  );
});

export default observer(function CampaignView({ folder }: { folder: string }) {
  const campaign = useStudio().project.campaignAt(folder);
  return campaign?.levels.length ? (
    <Curve campaign={campaign} />
  ) : (
    <p className="empty">This campaign has no levels.</p>
  );
});
