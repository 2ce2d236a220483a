// Mouse, pen, touch and wheel on the canvas.
import type Konva from 'konva';
import type { RefObject } from 'react';
import { thingsAt } from '../../core/edit/things';
import type { Point } from '../../core/level/grid';
import { notesAt } from '../../core/level/notes';
import { CanvasFirst } from '../studio/canvas-first';
import { pick } from './actions';
import type { Mark } from './drag';
import { edgePanning } from './edge-pan';
import { beginDrag } from './gestures/press';
import { showNoteDialog } from './note-dialog';
import type { PixelPoint } from './pixels';
import type { CanvasState } from './state';
import { cellUnder, middleOf } from './view';
import { followWheel } from './wheel';

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** Where Space has a meaning of its own. */
const USES_SPACE = 'input, textarea, select, .monaco-editor, [data-own-keys], [role=dialog], [role=menu]';

type MarkLayer = RefObject<Konva.Layer | null>;

function cssCursor({ layout, toolbox, layers, cursor }: CanvasState, mark: Mark | undefined): string {
  if (mark?.type === 'handle') {
    const { x, y } = mark.handle;
    return `${x === 0 ? 'ns' : y === 0 ? 'ew' : x === y ? 'nwse' : 'nesw'}-resize`;
  }
  if (!layout) return 'not-allowed';
  if (toolbox.tool !== 'select') return 'crosshair';
  return thingsAt(layout, cursor).some(layers.canEdit) ? 'move' : 'default';
}

/** Returns the function that stops listening. */
export function listenToPointer(canvas: CanvasState, surface: HTMLElement, markLayer: MarkLayer): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const { camera, session } = canvas;
  /** The pointers that are down, and where each was last. Two of them are a pinch. */
  const pressed = new Map<number, PixelPoint>();
  let [isSpaceDown, isPanning] = [false, false];
  /** The pointer has moved over the canvas since the focus last moved, so Space is meant for panning and not for a button. */
  let isPointing = false;
  /** Added to the pointer while it drags a handle. A handle lies between two cells, so its drag starts from the middle of one. */
  let offset: PixelPoint = { x: 0, y: 0 };
  /** While a pointer is down, drawing gets all the cores. */
  let resumeSearch: (() => void) | undefined;
  signal.addEventListener('abort', () => resumeSearch?.());

  const pointOf = ({ clientX, clientY }: MouseEvent): PixelPoint => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const cellAt = ({ x, y }: PixelPoint): Point =>
    cellUnder(camera.view, { x: x + offset.x, y: y + offset.y });
  const markAt = (point: PixelPoint): Mark | undefined =>
    markLayer.current?.getIntersection(point)?.getAttr('mark') as Mark | undefined;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => surface.addEventListener(type, listener, { signal, passive: false });
  const edges = edgePanning(canvas, (point) => canvas.moveCursor(cellAt(point), 'pointer'));
  signal.addEventListener('abort', edges.stop);

  on('pointerdown', (event) => {
    const point = pointOf(event);
    surface.setPointerCapture(event.pointerId);
    if (pressed.size === 0) resumeSearch = session.studio.par.holdBack();
    pressed.set(event.pointerId, point);
    canvas.cancelDrag();
    isPanning = event.button === MIDDLE || isSpaceDown || pressed.size > 1;
    if (isPanning) {
      surface.style.cursor = 'grabbing';
      return;
    }
    const cell = cellAt(point);
    canvas.moveCursor(cell, 'pointer');
    if (event.button === RIGHT) pick(canvas);
    if (event.button !== LEFT) return;
    // Konva draws its hit areas with the next frame, and a press can come sooner than that after a change.
    markLayer.current?.drawHit();
    const [mark, middle] = [markAt(point), middleOf(camera.view, cell)];
    if (mark?.type === 'handle') offset = { x: middle.x - point.x, y: middle.y - point.y };
    beginDrag(canvas, { cell, shift: event.shiftKey, mark });
    edges.press(point);
  });

  on('pointermove', (event) => {
    const [point, last] = [pointOf(event), pressed.get(event.pointerId)];
    isPointing = true;
    if (last) pressed.set(event.pointerId, point);
    if (isPanning && last) {
      camera.pan({ x: (point.x - last.x) / pressed.size, y: (point.y - last.y) / pressed.size });
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      if (!other) return;
      const spread = ({ x, y }: PixelPoint): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
      camera.zoomBy(spread(point) / spread(last), { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 });
    } else if (last) {
      for (const each of [...event.getCoalescedEvents(), event])
        canvas.moveCursor(cellAt(pointOf(each)), 'pointer');
      edges.move(point);
    } else if (!canvas.drag) {
      // A drag with no button down was begun by keys, and the pointer leaves it alone.
      canvas.moveCursor(cellAt(point), 'pointer');
      surface.style.cursor = isSpaceDown ? 'grab' : cssCursor(canvas, markAt(point));
    }
  });

  const release = (event: PointerEvent): void => {
    if (!pressed.delete(event.pointerId)) return;
    if (pressed.size === 0) resumeSearch?.();
    edges.stop();
    if (event.type === 'pointerup')
      session.studio.part(CanvasFirst).edit(session.document, () => canvas.finishDrag());
    else canvas.cancelDrag();
    offset = { x: 0, y: 0 };
    if (pressed.size > 0 || !isPanning) return;
    isPanning = false;
    setSpaceDown(isSpaceDown);
  };
  on('pointerup', release);
  on('pointercancel', release);
  on('pointerleave', () => {
    isPointing = false;
    if (canvas.cursorBy === 'pointer') canvas.update({ cursorBy: undefined });
  });
  on('dblclick', () => {
    const { layout, cursor, toolbox, layers, session } = canvas;
    const isOnNote = layout && toolbox.isSelecting && notesAt(layout.value, cursor).length > 0;
    if (isOnNote && !layers.whyReadOnly('notes')) void showNoteDialog(session, cursor);
  });
  on('contextmenu', (event) => event.preventDefault());
  // The middle button would otherwise start the browser's own scrolling, or on Linux paste.
  for (const type of ['mousedown', 'mouseup'] as const)
    on(type, (event) => event.button === MIDDLE && event.preventDefault());

  on('wheel', (event) => {
    followWheel(camera, event, pointOf(event));
    if (canvas.cursorBy === 'pointer') canvas.moveCursor(cellAt(pointOf(event)), 'pointer');
  });

  function setSpaceDown(isDown: boolean): void {
    isSpaceDown = isDown;
    if (!isPanning) surface.style.cursor = isDown ? 'grab' : '';
  }
  const onSpace = (event: KeyboardEvent): void => {
    if (event.code !== 'Space') return;
    const focus = document.activeElement;
    const isForPanning = focus === surface || (isPointing && !focus?.closest(USES_SPACE));
    if (isForPanning) event.preventDefault();
    setSpaceDown(isForPanning && event.type === 'keydown');
  };
  window.addEventListener('keydown', onSpace, { signal });
  window.addEventListener('keyup', onSpace, { signal });
  window.addEventListener('focusin', () => (isPointing = false), { signal });
  window.addEventListener('blur', () => setSpaceDown(false), { signal });
  return () => listening.abort();
}
