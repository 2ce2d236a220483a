// A replay's controls, figures and log. The run itself is drawn over the editor's canvas.
import { Lightbulb, Pause, Play, SkipBack, StepBack, StepForward } from 'lucide-react';
import { type ReactElement, useCallback, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { rectOf } from '../../../core/level/grid';
import { type Overlay, useOverlay } from '../../canvas/overlay';
import { reveal } from '../../state/selection';
import { IconButton } from '../../ui/button';
import { drawShift } from './art/draw-shift';
import { EventLog } from './event-log';
import { Hud, momentText } from './hud';
import type { Replay } from './replay';
import { stageOf } from './stage';
import { useFrames } from './use-frames';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

function useReplayOverlay(replay: Replay): void {
  const { isPlaying, view, spot } = useStore(replay.state);
  // While it plays the canvas draws every frame by itself; at rest, only a new overlay makes it draw.
  const still = isPlaying ? undefined : view;
  useOverlay(
    useMemo(
      (): Overlay => ({
        hides: ['player', 'people', 'markers', 'guides'],
        animated: still === undefined,
        draw: (pen, { cellSize }) =>
          drawShift(pen, stageOf(replay.level), replay.run.frame, cellSize, spot && rectOf(spot)),
      }),
      [replay, still, spot],
    ),
  );
}

export function ReplayView({ replay }: { replay: Replay }): ReactElement {
  const { view, isPlaying, speed } = useStore(replay.state);
  const { events, last } = replay;
  const [picked, setPicked] = useState(-1);
  useFrames(() => replay.catchUp(performance.now()), isPlaying);
  useReplayOverlay(replay);
  const pick = useCallback(
    (index: number) => {
      const { cycle, at } = replay.events[index]!;
      setPicked(index);
      replay.goTo(cycle, at);
      if (at) reveal({ cell: at });
    },
    [replay],
  );
  // Several lines can share a cycle, and the one that was picked stays the current one.
  const current =
    events[picked]?.cycle === view.cycle ? picked : events.findLastIndex(({ cycle }) => cycle <= view.cycle);
  return (
    <div className="replay">
      <div className="replay-deck">
        <div className="row">
          <IconButton icon={SkipBack} label="Back to the start" onClick={() => replay.goTo(0)} />
          <IconButton icon={StepBack} label="One cycle back" onClick={() => replay.goTo(view.cycle - 1)} />
          <IconButton
            icon={isPlaying ? Pause : Play}
            label={isPlaying ? 'Pause the replay' : 'Play the replay'}
            onClick={() => replay.toggle()}
          />
          <IconButton icon={StepForward} label="One cycle on" onClick={() => replay.goTo(view.cycle + 1)} />
          <select
            aria-label="Speed"
            value={speed}
            onChange={({ target }) => replay.state.setState({ speed: Number(target.value) })}
          >
            {SPEEDS.map((each) => (
              <option key={each} value={each}>
                {each}×
              </option>
            ))}
          </select>
          <span className="grow ellipsis moment">
            {momentText(view.cycle)}{' '}
            <span className="muted">
              cycle {view.cycle} of {last.cycle}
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
          <strong className={view.ending.outcome === 'won' ? 'good' : 'bad'}>{view.ending.name}</strong>
        )}
        {!view.ending && view.hint && (
          <p className="row muted" title={view.hint}>
            <Lightbulb aria-hidden /> <span className="ellipsis">{view.hint}</span>
          </p>
        )}
        {!last.started && <p className="warn">This run has no move in it, so its clock never starts.</p>}
      </div>
      <EventLog events={events} current={current} onPick={pick} />
    </div>
  );
}
