// Mouse, pen, touch and wheel on the canvas.
import { type RefObject, useEffect } from 'react';
import { clamp } from '../../core/clamp';
import { thingsAt } from '../../core/edit/things';
import type { Point } from '../../core/level/level';
import { activeDocument } from '../state/documents';
import { useSelection } from '../state/selection';
import { pick } from './actions';
import { cancelDrag, moveCursor, press, release } from './dragging';
import { resizable } from './gestures';
import { HANDLES, handlePlace } from './marks';
import { editableLevel, isOpen, useCanvas } from './state';
import { pan, toCells, useView, type View, viewOf, zoomBy } from './view';

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** In CSS pixels. */
const HANDLE_REACH = 7;
const WHEEL_LINE = 16;
const KEEPS_SPACE = 'input, textarea, select, .monaco-editor, [data-own-keys], [role=dialog], [role=menu]';

function currentView(): View | undefined {
  const { key = 0, layout } = activeDocument() ?? {};
  const { panel, cameras } = useView.getState();
  return layout && viewOf(panel, cameras[key], layout);
}

function handleAt(view: View, at: Point): Point | undefined {
  const level = editableLevel();
  const sized =
    level && useCanvas.getState().tool === 'select' && resizable(level, useSelection.getState().selection);
  if (!sized) return undefined;
  // Even on a small cell, the middle is left for moving.
  const reach = Math.min(0.3, (HANDLE_REACH * view.ratio) / view.cell);
  return HANDLES.find((handle) => {
    const { x, y } = handlePlace(sized, handle);
    return Math.abs(x - at.x) <= reach && Math.abs(y - at.y) <= reach;
  });
}

function pointerShape(handle: Point | undefined, cell: Point): string {
  if (handle)
    return `${handle.x === 0 ? 'ns' : handle.y === 0 ? 'ew' : handle.x === handle.y ? 'nwse' : 'nesw'}-resize`;
  const level = editableLevel();
  if (!level) return 'not-allowed';
  if (useCanvas.getState().tool !== 'select') return 'crosshair';
  return thingsAt(level, cell).some(isOpen) ? 'move' : 'default';
}

function listen(surface: HTMLElement, signal: AbortSignal): void {
  /** The pointers that are down, where each was last. Two of them are a pinch. */
  const down = new Map<number, Point>();
  let [spaceHeld, panning] = [false, false];
  /** The pointer has moved over the canvas since the focus last did, so Space is meant for panning and not for a button. */
  let isPointing = false;
  /** A handle lies on the line between two cells, so its drag is measured from the middle of one. */
  let grip = { x: 0, y: 0 };

  const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const cellAt = ({ x, y }: Point): Point => ({ x: Math.floor(x + grip.x), y: Math.floor(y + grip.y) });
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => surface.addEventListener(type, listener, { signal, passive: false });

  on('pointerdown', (event) => {
    const view = currentView();
    if (!view) return;
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, placeOf(event));
    cancelDrag();
    panning = event.button === MIDDLE || spaceHeld || down.size > 1;
    if (panning) {
      surface.style.cursor = 'grabbing';
      return;
    }
    const at = toCells(view, placeOf(event));
    const handle = event.button === LEFT ? handleAt(view, at) : undefined;
    if (handle) grip = { x: Math.floor(at.x) + 0.5 - at.x, y: Math.floor(at.y) + 0.5 - at.y };
    moveCursor(cellAt(at), 'pointer');
    if (event.button === RIGHT) pick();
    if (event.button === LEFT) press({ cell: cellAt(at), shift: event.shiftKey, handle });
  });

  on('pointermove', (event) => {
    const [view, place, last] = [currentView(), placeOf(event), down.get(event.pointerId)];
    if (!view) return;
    isPointing = true;
    if (last) down.set(event.pointerId, place);
    if (panning && last) {
      const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
      const apart = (from: Point): number =>
        Math.max(1, other ? Math.hypot(from.x - other.x, from.y - other.y) : 1);
      pan((place.x - last.x) / down.size, (place.y - last.y) / down.size);
      if (other)
        zoomBy(apart(place) / apart(last), { x: (place.x + other.x) / 2, y: (place.y + other.y) / 2 });
      return;
    }
    // A drag made by keys is not the pointer's to move.
    if (!last && useCanvas.getState().drag) return;
    for (const each of [...(last ? event.getCoalescedEvents() : []), event])
      moveCursor(cellAt(toCells(view, placeOf(each))), 'pointer');
    const at = toCells(view, place);
    if (!last) surface.style.cursor = spaceHeld ? 'grab' : pointerShape(handleAt(view, at), cellAt(at));
  });

  const lift = (event: PointerEvent, finish: () => void): void => {
    if (!down.delete(event.pointerId)) return;
    finish();
    grip = { x: 0, y: 0 };
    if (down.size > 0 || !panning) return;
    panning = false;
    surface.style.cursor = spaceHeld ? 'grab' : '';
  };
  on('pointerup', (event) => lift(event, release));
  on('pointercancel', (event) => lift(event, cancelDrag));
  on('pointerleave', () => {
    isPointing = false;
    if (useCanvas.getState().cursorBy === 'pointer') useCanvas.setState({ cursorBy: undefined });
  });
  on('contextmenu', (event) => event.preventDefault());
  // The middle button would otherwise start the browser's own scrolling, or on Linux paste.
  for (const type of ['mousedown', 'mouseup'] as const)
    on(type, (event) => event.button === MIDDLE && event.preventDefault());

  on('wheel', (event) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE;
    const [across, downward] = [event.deltaX * unit, event.deltaY * unit];
    // A trackpad's pinch arrives as small steps with Ctrl held; a mouse wheel's notch is far larger, and is capped.
    if (event.ctrlKey || event.metaKey) zoomBy(Math.exp(-clamp(downward, -22, 22) / 100), placeOf(event));
    else if (event.shiftKey && across === 0) pan(-downward, 0);
    else pan(-across, -downward);
    const view = currentView();
    if (view && useCanvas.getState().cursorBy === 'pointer')
      moveCursor(cellAt(toCells(view, placeOf(event))), 'pointer');
  });

  const holdSpace = (held: boolean): void => {
    spaceHeld = held;
    if (!panning) surface.style.cursor = held ? 'grab' : '';
  };
  const onSpace = (event: KeyboardEvent): void => {
    if (event.code !== 'Space') return;
    const focus = document.activeElement;
    const ours = focus === surface || (isPointing && !focus?.closest(KEEPS_SPACE));
    if (ours) event.preventDefault();
    holdSpace(ours && event.type === 'keydown');
  };
  window.addEventListener('keydown', onSpace, { signal });
  window.addEventListener('keyup', onSpace, { signal });
  window.addEventListener('focusin', () => (isPointing = false), { signal });
  window.addEventListener('blur', () => holdSpace(false), { signal });
}

export function usePointer(surface: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const listening = new AbortController();
    if (surface.current) listen(surface.current, listening.signal);
    return () => listening.abort();
  }, [surface]);
}
