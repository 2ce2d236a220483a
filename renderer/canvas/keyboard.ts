// The keys that stand in for the pointer. All others are commands.
import { keptOnMap } from '../../core/edit/shapes';
import { type Point, rectOf, STEPS } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import { keyTarget, takesText } from '../commands/shortcuts';
import { nudge, resizeSelection } from './actions';
import { describeCell } from './describe';
import { focusCanvas, PANEL } from '../ui/canvas-focus';
import { beginDrag, pressOnCell } from './gestures/press';
import { hoverOf } from './hover';
import type { CanvasState } from './state';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: STEPS.up,
  ArrowRight: STEPS.right,
  ArrowDown: STEPS.down,
  ArrowLeft: STEPS.left,
};
const PAGE_ROWS = 8;

/** Puts the keyboard's cursor on the nearest cell of the map, and announces what is there. */
export function goTo(canvas: CanvasState, layout: Layout, wanted: Point, preface = ''): void {
  const cell = keptOnMap(rectOf(wanted), layout);
  canvas.moveCursor(cell, 'keys');
  canvas.camera.bringIntoView(cell);
  const misfit = (canvas.preview ?? hoverOf(canvas))?.misfit;
  canvas.announce(`${preface}${describeCell(layout, cell)}${misfit ? `. Does not fit: ${misfit}` : ''}`);
}

/** The cursor follows what is nudged, so that Enter and Shift with an arrow still act on it. */
function nudgeWithCursor(canvas: CanvasState, step: Point): void {
  nudge(canvas, step);
  const bounds = canvas.selectionBounds;
  if (!bounds) return;
  canvas.update({ cursor: { x: bounds.x, y: bounds.y }, cursorBy: 'keys' });
  canvas.camera.bringIntoView(bounds);
}

export function onCanvasKey(canvas: CanvasState, layout: Layout, event: KeyboardEvent): void {
  const { drag, toolbox } = canvas;
  const cell = keptOnMap(rectOf(canvas.cursor), layout);
  const { key, shiftKey: shift, altKey: alt } = event;
  const mod = event.ctrlKey || event.metaKey;
  const step = ARROWS[key];
  const jumps: Record<string, Partial<Point>> = {
    Home: { x: 0 },
    End: { x: layout.width },
    PageUp: { y: cell.y - PAGE_ROWS },
    PageDown: { y: cell.y + PAGE_ROWS },
  };
  const to = step ? { x: cell.x + step.x, y: cell.y + step.y } : jumps[key] && { ...cell, ...jumps[key] };
  if (!to && (key !== 'Enter' || mod || alt)) return;
  event.preventDefault();
  if (!to) {
    canvas.moveCursor(cell, 'keys');
    if (!drag) beginDrag(canvas, pressOnCell(canvas, cell, shift));
    canvas.finishDrag();
  } else if (step && alt && !drag) resizeSelection(canvas, step);
  else if (
    step &&
    !drag &&
    !shift &&
    !mod &&
    toolbox.isSelecting &&
    canvas.hasSelection &&
    !canvas.wantedCell
  )
    nudgeWithCursor(canvas, step);
  else {
    if (shift && !drag) beginDrag(canvas, pressOnCell(canvas, cell, mod));
    goTo(canvas, layout, to);
  }
}

/** Gives the map an arrow that is pressed on a button with no use for it, such as Undo. Returns the function that stops listening. */
export function listenForStrayArrows(canvas: CanvasState): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const focus = document.activeElement ?? document.body;
    const isStray = !event.defaultPrevented && focus.matches('button, .canvas-surface') && !takesText(focus);
    if (!isStray || !ARROWS[event.key] || !canvas.layout || !keyTarget(focus).closest(PANEL)) return;
    focusCanvas();
    onCanvasKey(canvas, canvas.layout, event);
  };
  window.addEventListener('keydown', onKey);
  return () => window.removeEventListener('keydown', onKey);
}
