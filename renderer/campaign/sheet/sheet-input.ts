// The keys, the pointer and the clipboard on the cells of the added columns.
import { type KeyboardEvent, type PointerEvent, useEffect } from 'react';
import { clamp } from '../../../core/clamp';
import { IS_MAC, matches } from '../../commands/keys';
import type { Sheet } from './sheet';
import { copySelected, fillDown, paste, setterOfSelected } from './sheet-edits';

const CELL = '.sheet-cell';
const ROWS_A_PAGE = 10;

/** Rows and columns. With Ctrl, an arrow goes to the edge. */
const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-ROWS_A_PAGE, 0],
  PageDown: [ROWS_A_PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

function actionOf(sheet: Sheet, event: KeyboardEvent): (() => unknown) | undefined {
  const { key, shiftKey, altKey } = event;
  const { range } = sheet;
  const hasMod = IS_MAC ? event.metaKey : event.ctrlKey;
  const [down = 0, across = 0] = MOVES[key] ?? [];
  if ((down || across) && !altKey) {
    const far = (by: number): number => by && by * Infinity;
    const toCorner = Number.isFinite(across) ? far(down) : across;
    return () => (hasMod ? sheet.move(toCorner, far(across), shiftKey) : sheet.move(down, across, shiftKey));
  }
  // At the edge, Tab leaves the table as it does any other control.
  const column = (sheet.indexOf(sheet.selection?.active)?.column ?? 0) + (shiftKey ? -1 : 1);
  if (key === 'Tab') return sheet.columns[column] && (() => sheet.move(0, shiftKey ? -1 : 1));
  if (key === 'Escape') return () => sheet.deselect();
  if (key === 'Delete' || key === 'Backspace') return () => setterOfSelected(sheet)('');
  if (matches('Mod+D', event)) return () => fillDown(sheet);
  if (matches('Mod+A', event)) return () => sheet.selectColumns(0, Infinity);
  if (key === ' ' && event.ctrlKey) return () => range && sheet.selectColumns(range.left, range.right);
  return undefined;
}

/** `edit` opens the cell's editor, with the text that is typed or else with its own. */
export function pressOnCell(sheet: Sheet, event: KeyboardEvent, edit: (typed?: string) => void): void {
  const { key, ctrlKey, metaKey } = event;
  const isLetter =
    Array.from(key).length === 1 && (event.getModifierState('AltGraph') || !(ctrlKey || metaKey));
  const opens = key === 'Enter' || key === 'F2' || key === ' ' || isLetter;
  const action = actionOf(sheet, event) ?? (opens && (() => edit(isLetter && key !== ' ' ? key : undefined)));
  if (!action) return;
  event.preventDefault();
  sheet.studio.notices.attempt(action);
}

/** Selects from the pressed cell to the one under the pointer, and scrolls while the pointer is above or below the rows. */
export function dragOverCells(sheet: Sheet, press: PointerEvent<HTMLElement>): void {
  const scroller = press.currentTarget.closest('.panel-body');
  const head = scroller?.querySelector('thead th');
  if (!scroller || !head) return;
  let [x, y] = [press.clientX, press.clientY];
  const listening = new AbortController();
  const { signal } = listening;
  const follow = (): void => {
    const top = head.getBoundingClientRect().bottom + 2;
    const bottom = Math.min(innerHeight, scroller.getBoundingClientRect().top + scroller.clientHeight) - 2;
    const inside = clamp(y, top, bottom);
    scroller.scrollTop += Math.round((y - inside) / 2);
    const cell = document.elementsFromPoint(x, inside).find((each) => each.matches(CELL));
    if (!(cell instanceof HTMLElement)) return;
    const [row, column] = [Number(cell.dataset.row), Number(cell.dataset.column)];
    const end = sheet.indexOf(sheet.selection?.end);
    if (end?.row !== row || end.column !== column)
      sheet.select(row, column, { extend: true, isRevealed: false });
  };
  let timer: ReturnType<typeof setInterval> | undefined;
  const move = ({ clientX, clientY }: MouseEvent): void => {
    [x, y] = [clientX, clientY];
    follow();
    timer ??= setInterval(follow, 30);
  };
  signal.addEventListener('abort', () => clearInterval(timer));
  addEventListener('pointermove', move, { signal });
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(type, () => listening.abort(), { signal });
}

/** The browser sends the clipboard's events to the page where no text is selected, so they are heard there. */
export function useSheetClipboard(sheet: Sheet): void {
  useEffect(() => {
    const listening = new AbortController();
    const onClipboard = (event: ClipboardEvent): void => {
      const { type, clipboardData } = event;
      if (!clipboardData || !sheet.range || !document.activeElement?.matches(CELL)) return;
      event.preventDefault();
      sheet.studio.notices.attempt(() => {
        if (type !== 'paste') {
          clipboardData.setData('text/plain', copySelected(sheet));
          return type === 'cut' && setterOfSelected(sheet)('');
        }
        const text = clipboardData.getData('text/plain');
        return text ? paste(sheet, text) : sheet.studio.notices.notify('The clipboard holds no text.');
      });
    };
    for (const type of ['copy', 'cut', 'paste'] as const)
      document.addEventListener(type, onClipboard, { signal: listening.signal });
    return () => listening.abort();
  }, [sheet]);
}
