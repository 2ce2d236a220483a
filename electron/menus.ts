// The page handles every shortcut itself, so a menu only shows them. Windows and Linux can be told so. macOS cannot: it
// gives a key to the page first, and to the menu only if the page has left it alone, as it does in a text field.
import type { MenuItemConstructorOptions as Item, KeyboardEvent } from 'electron';
import type { MenuCommand } from '../core/host/host';

type TextEdit = 'undo' | 'redo' | 'selectAll';

interface MenuActions {
  command: (id: string) => void;
  open: (folder: string) => void;
  editText: (edit: TextEdit) => void;
  /** Whether the page has just been given a key. Choosing an item with the arrow keys counts as an accelerator too. */
  pageHadKey: () => boolean;
}

/** These roles raise the DOM's own event once, at whatever has the focus: a field, the JSON pane or the canvas. */
const CLIPBOARD: Record<string, Item['role']> = {
  'CmdOrCtrl+X': 'cut',
  'CmdOrCtrl+C': 'copy',
  'CmdOrCtrl+V': 'paste',
};

/** On macOS a text field gets these edits only through the menu. */
const TEXT_EDITS: Record<string, TextEdit> = {
  'CmdOrCtrl+Z': 'undo',
  'CmdOrCtrl+Shift+Z': 'redo',
  'CmdOrCtrl+A': 'selectAll',
};

const SEPARATOR: Item = { type: 'separator' };

/** A single & would mark the next letter as an access key. */
const literal = (label: string): string => label.replaceAll('&', '&&');

function itemOf({ id, label, shortcut = '' }: MenuCommand, actions: MenuActions, isMac: boolean): Item {
  const role = CLIPBOARD[shortcut];
  if (role) return { id, label: literal(label), role, registerAccelerator: false };
  // macOS would take a plain letter from whoever is typing it in a system dialog.
  const inLabel = isMac && shortcut !== '' && !/Cmd|Command|Ctrl|^F\d/.test(shortcut);
  const click = (_item: unknown, _window: unknown, event?: KeyboardEvent): void => {
    const edit = TEXT_EDITS[shortcut];
    if (!(isMac && event?.triggeredByAccelerator && actions.pageHadKey())) actions.command(id);
    else if (edit) actions.editText(edit);
  };
  return {
    id,
    label: literal(inLabel ? `${label} (${shortcut})` : label),
    ...(shortcut && !inLabel && { accelerator: shortcut, registerAccelerator: false }),
    click,
  };
}

function separated(groups: Item[][]): Item[] {
  return groups
    .filter((items) => items.length > 0)
    .flatMap((items, i) => (i > 0 ? [SEPARATOR, ...items] : items));
}

export function menuTemplate(
  commands: readonly MenuCommand[],
  recent: readonly string[],
  actions: MenuActions,
): Item[] {
  const isMac = process.platform === 'darwin';
  const shortcuts = new Set(commands.map(({ shortcut }) => shortcut));
  const missing = Object.entries({ ...(isMac && TEXT_EDITS), ...CLIPBOARD }).filter(
    ([keys]) => !shortcuts.has(keys),
  );
  const recentItems = recent.map((folder) => ({ label: literal(folder), click: () => actions.open(folder) }));
  const additions: Record<string, Item[][]> = {
    File: [
      [{ label: 'Open Recent', enabled: recent.length > 0, submenu: recentItems }],
      isMac ? [] : [{ role: 'quit' }],
    ],
    Edit: [missing.map(([, role]) => ({ role }))],
    View: [[{ role: 'togglefullscreen' }]],
  };
  const names = new Set(['File', 'Edit', ...commands.map(({ menu }) => menu), 'View']);
  const menus = [...names].map((name): Item => {
    const own = commands.filter(({ menu }) => menu === name);
    const groups = [...new Set(own.map(({ group }) => group))].map((group) =>
      own.filter((command) => command.group === group).map((command) => itemOf(command, actions, isMac)),
    );
    return { label: `&${literal(name)}`, submenu: separated([...groups, ...(additions[name] ?? [])]) };
  });
  const help = menus.filter(({ label }) => label === '&Help');
  const others = menus.filter((menu) => !help.includes(menu));
  return isMac ? [{ role: 'appMenu' }, ...others, { role: 'windowMenu' }, ...help] : [...others, ...help];
}
