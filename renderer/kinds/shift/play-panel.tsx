// The Playtest tab of a shift: play it, or watch a run of it.
import './play.css';
import './replay.css';
import { Gamepad2, Save, X } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { Shift } from '../../../core/level/level';
import { seedOf } from '../../../core/kinds/shift/defaults';
import { replayShift } from '../../../core/kinds/shift/replay';
import { shortcutText } from '../../commands/keys';
import { runCommand } from '../../commands/registry';
import { adopt } from '../../state/adopt';
import { type LevelDocument, useActiveDocument } from '../../state/documents';
import { notify } from '../../state/notices';
import { showBottomTab, usePanels, type Watched, watch } from '../../state/panels';
import { playKey, useBestWin } from '../../state/par';
import { Button, IconButton } from '../../ui/button';
import { playableShift } from './lineup';
import { useOwnRuns } from './own-runs';
import { Replay } from './replay';
import { ReplayView } from './replay-view';

interface Showing extends Watched {
  replay: Replay;
  /** Tells one showing from the next. */
  number: number;
}

const STORED = 'Stored solution';

function linesOf(solution: readonly unknown[] = []): string[] {
  return solution.filter((line) => typeof line === 'string');
}

function isSame(a: readonly unknown[] | undefined, b: readonly unknown[] | undefined): boolean {
  return linesOf(a).join(' ') === linesOf(b).join(' ');
}

/** Takes each request to watch a run, and drops the run once an edit has made it wrong. */
function useShowing(level: Shift): [Showing | undefined, () => void] {
  const [showing, setShowing] = useState<Showing>();
  useEffect(() => {
    const take = (): void => {
      const { watched } = usePanels.getState();
      if (!watched) return;
      usePanels.setState({ watched: undefined });
      const replay = new Replay(level, linesOf(watched.solution), watched.seed);
      setShowing((last) => ({ ...watched, replay, number: (last?.number ?? 0) + 1 }));
    };
    take();
    return usePanels.subscribe(take);
  }, [level]);
  const isStale =
    showing &&
    (playKey(showing.replay.level) !== playKey(level) ||
      (showing.label === STORED && !isSame(showing.solution, level.optimalSolution)));
  if (isStale) setShowing(undefined);
  return [isStale ? undefined : showing, () => setShowing(undefined)];
}

function storeAsSolution({ key }: LevelDocument, level: Shift, solution: string[]): void {
  const { actions, cycles } = replayShift({ ...level, optimalSolution: solution });
  adopt(key, { solution, actions, cycles });
  notify("Your run is now the level's authored solution. Undo brings back the one before.");
}

function Playtest({ document, level }: { document: LevelDocument; level: Shift }): ReactElement {
  const [showing, stopShowing] = useShowing(level);
  const par = useBestWin()?.solution;
  const stored =
    level.optimalSolution?.length && !isSame(level.optimalSolution, par) ? level.optimalSolution : undefined;
  const ownRuns = useOwnRuns(level);
  const shownRun = ownRuns.find(
    ({ solution }) => showing?.seed === undefined && isSame(solution, showing?.solution),
  );
  const watchButton = (label: string, solution: Watched['solution'] | undefined): ReactElement => (
    <Button
      disabled={!solution}
      aria-pressed={showing?.label === label}
      onClick={() => solution && watch({ label, solution })}
    >
      Watch {label.toLowerCase()}
    </Button>
  );
  return (
    <div className="play-panel">
      <div className="row play-sources">
        <Button
          look="primary"
          icon={Gamepad2}
          title={shortcutText('Mod+Enter')}
          onClick={() => runCommand('play.start')}
        >
          Play
        </Button>
        {watchButton('Par', par)}
        {stored && watchButton(STORED, stored)}
        {ownRuns.length > 0 && (
          <select
            aria-label="Your runs"
            value={shownRun?.number ?? ''}
            onChange={({ target }) =>
              watch({ label: 'Your run', solution: ownRuns[target.selectedIndex - 1]!.solution })
            }
          >
            <option value="" disabled>
              Watch a run of yours…
            </option>
            {ownRuns.map(({ number, ending }) => (
              <option key={number} value={number}>
                Run {number}: {ending.name}
              </option>
            ))}
          </select>
        )}
        {shownRun?.ending.outcome === 'won' && !isSame(shownRun.solution, level.optimalSolution) && (
          <Button icon={Save} onClick={() => storeAsSolution(document, level, shownRun.solution)}>
            Store as solution
          </Button>
        )}
        {showing && (
          <>
            <span className="grow ellipsis muted replay-name">
              {showing.label}
              {showing.seed !== undefined && showing.seed !== seedOf(level) && `, seed ${showing.seed}`}
            </span>
            <IconButton icon={X} label="Close the replay" onClick={stopShowing} />
          </>
        )}
      </div>
      {showing ? (
        <ReplayView key={showing.number} replay={showing.replay} />
      ) : (
        <p className="empty">
          Play the shift as it stands, saved or not, with {shortcutText('Mod+Enter')}. Or watch a run on the
          canvas, beside its log.
        </p>
      )}
    </div>
  );
}

export default function PlayPanel(): ReactElement {
  const document = useActiveDocument();
  const level = playableShift(document?.checked);
  if (document && level) return <Playtest document={document} level={level} />;
  return (
    <div className="empty">
      <p>The shift cannot be played until its errors are mended.</p>
      <Button onClick={() => showBottomTab('problems')}>Show problems</Button>
    </div>
  );
}
