import { describe, expect, it } from 'vitest';
import { electronAccelerator, matches } from '../../../renderer/commands/keys';

const press = (key, code, more = {}) => ({
  key,
  code,
  ctrlKey: false,
  metaKey: false,
  shiftKey: false,
  altKey: false,
  ...more,
});
const ctrl = { ctrlKey: true };

describe('shortcuts', () => {
  it.each([
    ['QWERTY', 'Mod+Z', press('z', 'KeyZ', ctrl)],
    ['AZERTY', 'Mod+Z', press('z', 'KeyW', ctrl)],
    ['QWERTZ', 'Mod+Z', press('z', 'KeyY', ctrl)],
    ['Cyrillic', 'Mod+Z', press('я', 'KeyZ', ctrl)],
    ['Cyrillic', 'B', press('и', 'KeyB')],
    ['Caps Lock', 'B', press('B', 'KeyB')],
    ["AZERTY's digits", '1', press('&', 'Digit1')],
    ["AZERTY's digits", '2', press('é', 'Digit2')],
    ["AZERTY's shifted digits", '1', press('1', 'Digit1', { shiftKey: true })],
    ['a sign that needs Shift', 'Mod++', press('+', 'Equal', { ...ctrl, shiftKey: true })],
    ["a Mac's Option", 'Alt+N', press('Dead', 'KeyN', { altKey: true })],
  ])('work on %s: %s', (_layout, shortcut, event) => {
    expect(matches(shortcut, event, false)).toBe(true);
  });

  it.each([
    ['Mod+Z', press('y', 'KeyZ', ctrl)],
    ['Mod+Z', press('Z', 'KeyZ', { ...ctrl, shiftKey: true })],
    ['B', press('b', 'KeyB', ctrl)],
    ['M', press(',', 'KeyM')],
    ['6', press('-', 'Digit6')],
  ])('%s is not taken for another key (%#)', (shortcut, event) => {
    expect(matches(shortcut, event, false)).toBe(false);
  });

  it('use Command on a Mac', () => {
    expect(matches('Mod+S', press('s', 'KeyS', { metaKey: true }), true)).toBe(true);
    expect(matches('Mod+S', press('s', 'KeyS', ctrl), true)).toBe(false);
  });

  it("are spelt in Electron's way for its menus", () => {
    expect(['Mod+Shift+S', 'Mod++', 'ArrowUp'].map(electronAccelerator)).toEqual([
      'CmdOrCtrl+Shift+S',
      'CmdOrCtrl+Plus',
      'Up',
    ]);
  });
});
