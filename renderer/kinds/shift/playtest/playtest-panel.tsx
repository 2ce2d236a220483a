// The Playtest tab of a shift: play it, or watch a run of it.
import '../game/play.css';
import '../replay/replay.css';
import { Gamepad2, Save, X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { seedOf } from '../../../../core/kinds/shift/defaults';
import { asShift, shiftKind } from '../../../../core/kinds/shift/kind';
import type { InputScript, Shift } from '../../../../core/level/level';
import type { People } from '../../../../core/runs/people';
import { outcomeText } from '../../../../core/runs/wording';
import { shortcutText } from '../../../commands/keys';
import { useCommands } from '../../../commands/registry';
import { ownRunsIn } from '../../../studio/runs/own-runs';
import type { Session } from '../../../studio/session';
import { Button, IconButton } from '../../../ui/button';
import { usePeople } from '../../../ui/use-people';
import { ReplayView } from '../replay/replay-view';
import { BEST_SCORE, isSame, PAR, Replays, STORED } from './replays';

const RECENT_RUNS_OFFERED = 20;

/** The designer's runs, newest first. However many losses follow, a win is not pushed out. */
function offeredRuns(
  people: People | undefined,
): { number: number; outcome: string; solution: InputScript; quit?: number }[] {
  return ownRunsIn(people)
    .map(({ outcome, run: { solution, quit } }, index) => ({
      number: index + 1,
      outcome,
      solution: solution as InputScript,
      quit,
    }))
    .toReversed()
    .filter(({ outcome }, index) => index < RECENT_RUNS_OFFERED || outcome === 'won');
}

function storeAsSolution({ studio, document }: Session, level: Shift, solution: InputScript): void {
  const { actions, cycles } = shiftKind.replay(level, solution);
  document.adopt({ solution, actions, cycles });
  studio.notices.notify("Your run is now the level's authored solution. Undo brings back the one before.");
}

interface PlaytestProps {
  session: Session;
  level: Shift;
}

const BestScoreButton = observer(function BestScoreButton({ session, level }: PlaytestProps) {
  const replays = session.part(Replays);
  const job = replays.bestScore.running?.job;
  return (
    <Button
      title="The winning run with the most tips that the planner can find. It is not stored."
      aria-pressed={replays.shown?.label.startsWith(BEST_SCORE) ?? false}
      onClick={() => (job ? replays.bestScore.cancel() : replays.watchBestScore(level))}
    >
      {job ? `Cancel the search (${Math.floor(100 * (job.progress ?? 0))}%)` : 'Watch best score'}
    </Button>
  );
});

const Playtest = observer(function Playtest({ session, level }: PlaytestProps) {
  const { studio, document } = session;
  const commands = useCommands();
  const replays = session.part(Replays);
  const { shown } = replays;
  const par = studio.par.bestWin(level, document.checked.stored)?.solution;
  const stored =
    level.optimalSolution?.length && !isSame(level.optimalSolution, par) ? level.optimalSolution : undefined;
  const ownRuns = offeredRuns(usePeople(session));
  const shownRun = ownRuns.find(
    ({ solution, quit }) =>
      shown?.seed === undefined && quit === shown?.quit && isSame(solution, shown?.replay.solution),
  );
  const watchButton = (label: string, solution: InputScript | undefined): ReactElement => (
    <Button
      disabled={!solution}
      aria-pressed={shown?.label === label}
      onClick={() => solution && session.watch({ label, solution })}
    >
      Watch {label.toLowerCase()}
    </Button>
  );
  return (
    <div className="panel play-panel">
      <div className="row play-sources">
        <Button
          look="primary"
          icon={Gamepad2}
          title={shortcutText('Mod+Enter')}
          onClick={() => commands.run('play.start')}
        >
          Play
        </Button>
        {watchButton(PAR, par)}
        {stored && watchButton(STORED, stored)}
        <BestScoreButton session={session} level={level} />
        {ownRuns.length > 0 && (
          <select
            aria-label="Your runs"
            value={shownRun?.number ?? ''}
            onChange={({ target }) => {
              const { solution, quit } = ownRuns[target.selectedIndex - 1]!;
              session.watch({ label: 'Your run', solution, quit });
            }}
          >
            <option value="" disabled>
              Watch a run of yours…
            </option>
            {ownRuns.map(({ number, outcome }) => (
              <option key={number} value={number}>
                Run {number}: {outcomeText(outcome)}
              </option>
            ))}
          </select>
        )}
        {shownRun?.outcome === 'won' && !isSame(shownRun.solution, level.optimalSolution) && (
          <Button icon={Save} onClick={() => storeAsSolution(session, level, shownRun.solution)}>
            Store as solution
          </Button>
        )}
        {shown && (
          <>
            <span className="grow ellipsis muted replay-name">
              {shown.label}
              {shown.seed !== undefined && shown.seed !== seedOf(level) && `, seed ${shown.seed}`}
            </span>
            <IconButton icon={X} label="Close the replay" onClick={() => replays.close()} />
          </>
        )}
      </div>
      {shown ? (
        <ReplayView key={shown.number} session={session} replay={shown.replay} />
      ) : (
        <p className="empty">
          Play the shift as it stands, saved or not, with {shortcutText('Mod+Enter')}. Or watch a run on the
          canvas, beside its log.
        </p>
      )}
    </div>
  );
});

export default observer(function PlaytestPanel({ session }: { session: Session }) {
  const level = asShift(session.document.checked.playable);
  if (level) return <Playtest session={session} level={level} />;
  return (
    <div className="empty">
      <p>The shift cannot be played until its errors are mended.</p>
      <Button onClick={() => session.studio.panels.showBottomTab('problems')}>Show problems</Button>
    </div>
  );
});
