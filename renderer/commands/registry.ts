// Each command is declared once. The menus, the palette, the shortcut sheet and the keyboard all read this list.
import { attempt } from '../state/notices';
import { matches } from './keys';

export const MENUS = ['File', 'Edit', 'View', 'Tools', 'Level', 'Help'] as const;

export interface Command {
  /** Such as `file.save`. */
  id: string;
  label: string;
  menu: (typeof MENUS)[number];
  /** Commands of one group stand together in their menu. */
  group: string;
  /** See keys.ts. The first is the one shown. */
  keys?: readonly string[];
  /** The keys also work in text fields and the JSON pane. Only for keys that mean nothing else there. */
  whileTyping?: boolean;
  /** A selector: the keys work only while the focus is inside a match, as arrows, Enter and Delete must. */
  within?: string;
  /** The keys are shown but left to the browser, which turns them into an event of its own (cut, copy, paste). */
  nativeKeys?: boolean;
  enabled?: () => boolean;
  checked?: () => boolean;
  run: () => unknown;
}

let commands: readonly Command[] = [];

export function registerCommands(all: readonly Command[]): void {
  commands = all;
}

export function allCommands(): readonly Command[] {
  return commands;
}

export function commandById(id: string): Command | undefined {
  return commands.find((command) => command.id === id);
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true;
}

export function runCommand(id: string): void {
  const command = commandById(id);
  if (command && isEnabled(command)) attempt(command.run);
}

/** A panel that reads keys itself, as a game does, is marked `data-own-keys`. */
const TYPING =
  'input:not([type=checkbox], [type=radio], [type=range]), textarea, select, [contenteditable], .monaco-editor, [data-own-keys]';
/** These have the keyboard to themselves. */
const APART = '[role=dialog], [role=alertdialog], [role=menu], .find-widget';

/** Listens on the way down, so that the JSON pane never sees a key that is a command's, such as undo. */
export function listenForShortcuts(): void {
  const onKey = (event: KeyboardEvent): void => {
    const focus = event.target instanceof Element ? event.target : document.body;
    if (event.isComposing || event.getModifierState('AltGraph')) return;
    if (focus.closest(APART)) {
      // The browser's own Save would save the page.
      if (matches('Mod+S', event)) event.preventDefault();
      return;
    }
    const typing = focus.closest(TYPING) !== null;
    const candidates = commands.filter(
      ({ keys = [], whileTyping, within, nativeKeys }) =>
        !nativeKeys &&
        (whileTyping || !typing) &&
        (!within || focus.closest(within)) &&
        keys.some((key) => matches(key, event)),
    );
    // A panel's own command comes before a general one with the same key.
    const local = candidates.filter(({ within }) => within);
    const command = [...local, ...candidates].find(isEnabled);
    // A disabled Undo must not fall through to a field's own.
    if (!command && !candidates.some(({ whileTyping }) => whileTyping)) return;
    event.preventDefault();
    event.stopPropagation();
    if (command) attempt(command.run);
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
  window.addEventListener('keydown', onKey, { capture: true });
  window.addEventListener('beforeinput', onInput, { capture: true });
}
