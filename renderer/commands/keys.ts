// A shortcut is written as `Mod+Shift+S`: Mod is Ctrl, or Command on a Mac, and the last part is a KeyboardEvent.key.

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

export const IS_MAC = /Mac/.test(globalThis.navigator?.userAgent ?? '');

function partsOf(shortcut: string): { modifiers: string[]; key: string } {
  const parts = shortcut.split(/\+(?!$)/);
  return { modifiers: parts.slice(0, -1), key: parts.at(-1) ?? '' };
}

/**
 * The letter on the key, so that AZERTY and QWERTZ go by their own caps. Where the key has no Latin letter,
 * as on a Cyrillic layout or AZERTY's row of digits, its position counts instead.
 */
export function keyName({ key, code }: Pick<KeyPress, 'key' | 'code'>): string {
  if (key === ' ') return 'space';
  const byPosition = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return (byPosition && /^([^ -~]|Dead)$/.test(key) ? byPosition : key).toLowerCase();
}

export function matches(shortcut: string, press: KeyPress, isMac = IS_MAC): boolean {
  const { modifiers, key } = partsOf(shortcut);
  const isDigit = /^\d$/.test(key);
  // Layouts differ in which digits and signs need Shift.
  const shiftCounts = key.length > 1 || /[a-z]/i.test(key);
  return (
    (keyName(press) === key.toLowerCase() ||
      (isDigit && press.code === `Digit${key}` && !/^[-+]$/.test(press.key) && !press.shiftKey)) &&
    (isMac ? press.metaKey : press.ctrlKey) === modifiers.includes('Mod') &&
    !(isMac ? press.ctrlKey : press.metaKey) &&
    press.altKey === modifiers.includes('Alt') &&
    (!shiftCounts || press.shiftKey === modifiers.includes('Shift'))
  );
}

const CAPS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  ...(IS_MAC ? { Mod: '⌘', Shift: '⇧', Alt: '⌥' } : { Mod: 'Ctrl' }),
};

export function shortcutText(shortcut: string): string {
  const { modifiers, key } = partsOf(shortcut);
  return [...modifiers, key].map((part) => CAPS[part] ?? part).join(IS_MAC ? '' : '+');
}

export function electronAccelerator(shortcut: string): string {
  return shortcut.replace('Mod', 'CmdOrCtrl').replace('Arrow', '').replace(/\+$/, 'Plus');
}
