import { Pause, Play, RotateCcw, SkipForward, StepForward } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { CommandButton } from '../../../commands/command-button';
import { Select } from '../../../ui/choices';
import { useStudio } from '../../../ui/studio-context';
import { type Playback, PlaybackSpeed, SPEEDS } from './playback';

interface TransportProps {
  playback: Playback;
  disabled: boolean;
}

export const Transport = observer(function Transport({ playback, disabled }: TransportProps) {
  const playing = playback.run?.playing;
  const speed = useStudio().part(PlaybackSpeed);
  return (
    <div className="row transport" role="group" aria-label="Run">
      <CommandButton
        command="playtest.play"
        icon={playing ? Pause : Play}
        aria-label={playing ? 'Pause' : 'Play'}
        look="primary"
        className="play-button"
        disabled={disabled}
      >
        {playing ? 'Pause' : 'Play'}
      </CommandButton>
      <CommandButton command="playtest.step" icon={StepForward} disabled={disabled} />
      <CommandButton command="playtest.end" icon={SkipForward} disabled={disabled} />
      <CommandButton command="playtest.reset" icon={RotateCcw} disabled={disabled} />
      <Select
        aria-label="Speed"
        title="Speed"
        value={speed.value}
        options={SPEEDS.map((one) => [one, `${one}×`])}
        onChange={(one) => speed.set(one)}
      />
    </div>
  );
});
