import { focusCanvas, PANEL } from '../ui/canvas-focus';
import { matches } from './keys';
import type { Commands } from './registry';

/** A panel that reads keys itself, as a game does, is marked `data-own-keys`. */
const TYPING =
  'input:not([type=checkbox], [type=radio], [type=range]), textarea, select:not(.canvas-panel *), [contenteditable], .monaco-editor, [data-own-keys]';
/** These have the keyboard to themselves. */
const MODAL = '[role=dialog], [role=alertdialog], [role=menu], .find-widget';

/** Lists whose rows act on the map, and have no keys of their own. */
const ACTS_ON_MAP = '.problems, .history';

export function takesText(focus: Element): boolean {
  return focus.closest(`${TYPING}, ${MODAL}`) !== null;
}

/** The element that keys are meant for. A click on the top bar, a level's tab, a problem or an undo step leaves them with the map. */
export function keyTarget(focus: Element): Element {
  if (focus === document.body) return focus;
  const isPassive = !takesText(focus) && (!focus.closest('[data-region]') || focus.closest(ACTS_ON_MAP));
  return (isPassive && document.querySelector(PANEL)) || focus;
}

/** Listens in the capture phase, so that the JSON pane never sees a key that is a command's, such as undo. */
export function listenForShortcuts(commands: Commands, signal: AbortSignal): void {
  let wasOnMap = false;
  const onFocus = ({ target }: Event): void => {
    wasOnMap = target instanceof Element && keyTarget(target).closest(PANEL) !== null;
  };
  const onKey = (event: KeyboardEvent): void => {
    // A button loses the focus when it is disabled or removed, as Undo and a mended problem are.
    if (event.target === document.body && wasOnMap && event.key !== 'Tab') focusCanvas();
    const target = event.target === document.body ? document.activeElement : event.target;
    const focus = target instanceof Element ? target : document.body;
    if (event.isComposing || event.getModifierState('AltGraph')) return;
    if (focus.closest(MODAL)) {
      // The browser's own Save would save the page.
      if (matches('Mod+S', event)) event.preventDefault();
      return;
    }
    const typing = focus.closest(TYPING) !== null;
    // On a Mac, Option+N begins a letter such as ñ.
    if (typing && event.key === 'Dead') return;
    const candidates = commands.all.filter(
      ({ keys = [], whileTyping, within, nativeKeys }) =>
        !nativeKeys &&
        (whileTyping || !typing) &&
        (!within || keyTarget(focus).closest(within)) &&
        keys.some((key) => matches(key, event)),
    );
    if (candidates.length > 0) commands.finishTyping();
    // A panel's own command comes before a general one with the same key.
    const local = candidates.filter(({ within }) => within);
    const command = [...local, ...candidates].find((candidate) => commands.isEnabled(candidate));
    // A disabled Undo must not fall through to a field's own.
    if (!command && !candidates.some(({ whileTyping }) => whileTyping)) return;
    event.preventDefault();
    event.stopPropagation();
    if (command) commands.run(command.id);
  };
  // The browser's own undo goes back to the last field typed in, which may be the inspector's, behind a dialog.
  const onInput = (event: InputEvent): void => {
    if (
      event.inputType.startsWith('history') &&
      event.target instanceof Element &&
      event.target.closest('[data-region]')
    )
      event.preventDefault();
  };
  const options = { capture: true, signal };
  window.addEventListener('keydown', onKey, options);
  for (const type of ['focusin', 'pointerdown']) window.addEventListener(type, onFocus, options);
  window.addEventListener('beforeinput', onInput, options);
}
