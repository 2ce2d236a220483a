// The keys and gamepad buttons of a puzzle's screen, beside the block editor's own keys.
import { useEffect } from 'react';
import { matches } from '../../../commands/keys';
import type { PadButton, Visit } from '../../player-view';
import type { PuzzlePlay } from './puzzle-play';

/** These press the block editor's keys, wherever the focus is. */
const PAD_KEYS: Partial<Record<PadButton, KeyboardEventInit>> = {
  lb: { key: 'ArrowLeft' },
  rb: { key: 'ArrowRight' },
  lt: { key: 'ArrowLeft', shiftKey: true },
  rt: { key: 'ArrowRight', shiftKey: true },
  y: { key: 'Delete' },
};

export const PAD_HINT = 'A press · LB RB select · LT RT move · Y delete · A X count or condition · Start run';

export function usePuzzleControls(play: PuzzlePlay, visit: Visit): void {
  useEffect(() => {
    const { playback } = play;
    const shortcuts = Object.entries({
      'Mod+Enter': () => playback.toggle(),
      'Mod+Z': () => play.stepHistory(-1),
      'Mod+Shift+Z': () => play.stepHistory(1),
      R: () => playback.reset(),
      N: visit.goOn,
      Q: visit.leave,
    });
    const onKeyDown = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      const isEnter = matches('Enter', event) && target.matches('body, [data-cursor], .program');
      const isTyping = target.matches('input, select') && !matches('Mod+Enter', event);
      const run = isEnter ? () => playback.toggle() : shortcuts.find(([key]) => matches(key, event))?.[1];
      if (!run || isTyping || event.repeat) return;
      event.preventDefault();
      run();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [play, visit]);

  useEffect(
    () =>
      visit.listenToPad((button, isDown) => {
        const key = PAD_KEYS[button];
        if (isDown && button === 'start') play.playback.toggle();
        if (isDown && key)
          document
            .querySelector('.block-editor')
            ?.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }));
        return button === 'start' || key !== undefined;
      }),
    [play, visit],
  );
}
