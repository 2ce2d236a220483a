// Working any screen with directions and two buttons, as a gamepad or the arrow keys do.
import { flushSync } from 'react-dom';
import { STEPS } from '../../core/level/grid';
import type { Direction } from '../../core/level/level';
import type { PadButton } from '../kinds/player-view';

/** Straying to the side counts this many times as much as distance ahead. */
const SIDE_WEIGHT = 3;

function stops(selector = 'button, input, select, [tabindex="0"]'): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)].filter(
    (element) => element.tabIndex >= 0 && !element.matches(':disabled') && element.offsetParent !== null,
  );
}

function mainButton(): HTMLElement | undefined {
  return stops('.button.primary')[0] ?? stops()[0];
}

function focused(): HTMLElement | undefined {
  return stops().find((element) => element === document.activeElement);
}

/** Undefined where `to` does not lie that way. */
function distance(from: DOMRect, to: DOMRect, direction: Direction): number | undefined {
  const { x, y } = STEPS[direction];
  const gapAcross = Math.max(to.left - from.right, from.left - to.right, 0);
  const gapDown = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
  const [across, down] = [
    (to.left + to.right - from.left - from.right) / 2,
    (to.top + to.bottom - from.top - from.bottom) / 2,
  ];
  if (across * x + down * y < (x ? from.width : from.height) / 2) return undefined;
  // Among those in line, the one whose middle is nearest wins.
  return x
    ? gapAcross + SIDE_WEIGHT * gapDown + Math.abs(down) / 100
    : gapDown + gapAcross / SIDE_WEIGHT + Math.abs(across) / 100;
}

export function moveFocus(direction: Direction): void {
  const current = focused();
  if (!current) return mainButton()?.focus();
  const { scrollTop } = current;
  if (current.matches('pre')) current.scrollTop += (STEPS[direction].y * current.clientHeight) / 2;
  if (current.scrollTop !== scrollTop) return;
  const from = current.getBoundingClientRect();
  const [nearest] = stops()
    .flatMap((element) => {
      const away = distance(from, element.getBoundingClientRect(), direction);
      return away === undefined ? [] : { element, away };
    })
    .sort((a, b) => a.away - b.away);
  nearest?.element.focus();
}

/** Steps a menu or a number, since a script can open neither. Returns whether the element is one. */
function stepValue(element: HTMLElement | undefined, by: 1 | -1): boolean {
  if (element instanceof HTMLSelectElement) {
    element.selectedIndex = (element.selectedIndex + by + element.length) % element.length;
    element.dispatchEvent(new Event('change', { bubbles: true }));
    return true;
  }
  if (element?.role !== 'spinbutton') return false;
  const press = (key: string): boolean =>
    flushSync(() => element.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true })));
  press(by > 0 ? 'ArrowUp' : 'ArrowDown');
  press('Enter');
  return true;
}

export function pressOnScreen(button: PadButton): void {
  const current = focused();
  if (button in STEPS) moveFocus(button as Direction);
  else if (button === 'a' && !stepValue(current, 1)) (current ?? mainButton())?.click();
  else if (button === 'x') stepValue(current, -1);
  else if (button === 'start') mainButton()?.click();
  else if (button === 'b' || button === 'select') stops('[data-back]')[0]?.click();
}
