import type { Control } from '../../../../core/kinds/shift/play';
import type { PadButton, PadListener } from '../../player-view';
import type { Game } from '../game/game';

/** A and B do nothing during a run, so that a busy thumb cannot dismiss the card at its end. */
const PAD_CONTROLS: Partial<Record<PadButton, Control>> = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  lb: 'run',
  rb: 'run',
  lt: 'run',
  rt: 'run',
  x: 'fakeWork',
  y: 'risk',
};

export function padListenerOf(game: Game): PadListener {
  return (button, isDown) => {
    const [control, key, isPlaying] = [PAD_CONTROLS[button], `pad ${button}`, game.phase === 'playing'];
    if (!isDown) game.release(key, performance.now());
    else if (control) game.press(key, control, performance.now());
    else if (button === 'start' || button === 'select') game.pause();
    return isPlaying;
  };
}
