// A replay's controls, figures and log. The run itself is drawn over the editor's canvas.
import { Lightbulb, Pause, Play, SkipBack, StepBack, StepForward } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useCallback, useMemo, useState } from 'react';
import { rectOf } from '../../../../core/level/grid';
import { type Overlay, useOverlay } from '../../../canvas/overlay';
import type { Session } from '../../../studio/session';
import { IconButton } from '../../../ui/button';
import { Select } from '../../../ui/choices';
import { usePictures } from '../../../ui/pictures';
import { drawShift } from '../art/draw-shift';
import { hallInfoOf } from '../run/hall-info';
import { Hud, momentText } from '../run/hud';
import { StarRow } from '../../../ui/play-card';
import { useFrames } from '../../../ui/use-frames';
import { EventLog } from './event-log';
import type { Replay } from './replay';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

function useReplayOverlay(session: Session, replay: Replay): void {
  const { isPlaying, view, markedCell } = replay;
  // While the replay plays, the canvas draws every frame by itself. While it is paused, only a new overlay makes it draw.
  const pausedView = isPlaying ? undefined : view;
  const [{ catalogue }, pictures] = [session.document.checked, usePictures()];
  const overlay = useMemo((): Overlay => {
    const [hall, marked] = [hallInfoOf(replay.level, catalogue), markedCell && rectOf(markedCell)];
    return {
      hides: ['player', 'people', 'markers', 'guides'],
      animated: pausedView === undefined,
      draw: (pen, { cellSize }) => drawShift(pen, hall, replay.run.frame, cellSize, marked, pictures),
    };
  }, [replay, catalogue, pictures, pausedView, markedCell]);
  useOverlay(session, overlay);
}

interface ReplayViewProps {
  session: Session;
  replay: Replay;
}

export const ReplayView = observer(function ReplayView({ session, replay }: ReplayViewProps) {
  const { view, isPlaying, speed, events, last } = replay;
  const hasQuit = last.started && !last.ending && view.cycle === last.cycle;
  const [picked, setPicked] = useState(-1);
  useFrames(() => replay.catchUp(performance.now()), isPlaying);
  useReplayOverlay(session, replay);
  const pick = useCallback(
    (index: number) => {
      const { cycle, at } = replay.events[index]!;
      setPicked(index);
      replay.goTo(cycle, at);
      if (at) session.reveal({ cell: at });
    },
    [session, replay],
  );
  // Several lines can share a cycle, and the one that was picked stays the current one.
  const current =
    events[picked]?.cycle === view.cycle ? picked : events.findLastIndex(({ cycle }) => cycle <= view.cycle);
  return (
    <div className="grow replay">
      <div className="stack replay-deck">
        <div className="row">
          <IconButton icon={SkipBack} label="Back to the start" onClick={() => replay.goTo(0)} />
          <IconButton icon={StepBack} label="One cycle back" onClick={() => replay.goTo(view.cycle - 1)} />
          <IconButton
            icon={isPlaying ? Pause : Play}
            label={isPlaying ? 'Pause the replay' : 'Play the replay'}
            onClick={() => replay.toggle()}
          />
          <IconButton icon={StepForward} label="One cycle on" onClick={() => replay.goTo(view.cycle + 1)} />
          <Select
            aria-label="Speed"
            value={speed}
            options={SPEEDS.map((each) => [each, `${each}×`])}
            onChange={(each) => replay.setSpeed(each)}
          />
          <span className="grow ellipsis moment">
            {momentText(view.cycle)}{' '}
            <span className="muted">
              cycle {view.cycle} of {last.cycle} ({momentText(last.cycle)})
            </span>
          </span>
        </div>
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={momentText(view.cycle)}
          max={last.cycle}
          value={view.cycle}
          onChange={({ target }) => replay.goTo(target.valueAsNumber)}
        />
        <Hud view={view} />
        {view.ending && (
          <strong className={view.ending.outcome === 'won' ? 'good' : 'bad'}>
            {view.ending.name}{' '}
            {view.ending.stars !== undefined && <StarRow count={view.ending.stars} of={3} />}
          </strong>
        )}
        {hasQuit && <strong className="warn">The player quit here</strong>}
        {!view.ending && !hasQuit && view.hint && (
          <p className="row muted" title={view.hint}>
            <Lightbulb aria-hidden /> <span className="ellipsis">{view.hint}</span>
          </p>
        )}
        {!last.started && <p className="warn">This run has no move in it, so its clock never starts.</p>}
      </div>
      <EventLog events={events} current={current} onPick={pick} />
    </div>
  );
});
