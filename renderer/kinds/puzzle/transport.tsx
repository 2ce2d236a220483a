import { Pause, Play, RotateCcw, SkipForward, StepForward } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommandButton } from '../../commands/command-button';
import { SPEEDS, setSpeed, usePlayback } from './playback';

export function Transport({ disabled }: { disabled: boolean }): ReactElement {
  const playing = usePlayback(({ playback }) => playback?.playing);
  const speed = usePlayback((state) => state.speed);
  return (
    <div className="row transport" role="group" aria-label="Run">
      <CommandButton
        command="playtest.play"
        icon={playing ? Pause : Play}
        aria-label={playing ? 'Pause' : 'Play'}
        className="play-button"
        disabled={disabled}
      >
        {playing ? 'Pause' : 'Play'}
      </CommandButton>
      <CommandButton command="playtest.step" icon={StepForward} disabled={disabled} />
      <CommandButton command="playtest.end" icon={SkipForward} disabled={disabled} />
      <CommandButton command="playtest.reset" icon={RotateCcw} disabled={disabled} />
      <select
        aria-label="Speed"
        title="Speed"
        value={speed}
        onChange={({ target }) => setSpeed(Number(target.value))}
      >
        {SPEEDS.map((one) => (
          <option key={one} value={one}>
            {one}×
          </option>
        ))}
      </select>
    </div>
  );
}
