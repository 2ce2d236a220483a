// Dragging a row of the campaign's table. All rows share one of dnd-kit's draggables, since it draws every one of them
// again whenever another comes or goes, as rows do in each frame of a scroll.
import { useDndMonitor, useDraggable } from '@dnd-kit/core';
import { type ComponentProps, type PointerEvent, useCallback, useRef, useState } from 'react';
import type { Entry, Move } from './entries';
import type { Sheet } from './sheet/sheet';

export type Grab = (entry: Entry, press: PointerEvent<HTMLElement>) => void;

export interface DragLook {
  className?: 'dragged' | 'drop-above' | 'drop-below';
  /** In pixels: how far down it has been dragged. */
  shift?: number;
}

interface RowDrag {
  /** The identity of the level that is being dragged, or was last. */
  dragged?: string;
  grab: Grab;
  lookOf: (entry: Entry) => DragLook;
  bodyListeners: ComponentProps<'tbody'>;
}

export function useRowDrag(sheet: Sheet, onMove: Move): RowDrag {
  const { setNodeRef, listeners, isDragging, transform } = useDraggable({ id: 'row' });
  const [dragged, setDragged] = useState<Entry>();
  /** The place of the row that it would be dropped on. */
  const [over, setOver] = useState<number>();
  const grabbed = useRef<Entry>(undefined);
  /** Undefined while it is off the rows. */
  const pointer = useRef<[x: number, y: number]>(undefined);

  const placeUnderPointer = (moved: Entry | undefined): number | undefined =>
    (pointer.current ? document.elementsFromPoint(...pointer.current) : [])
      .map((element) => Number(element.closest('tr')?.dataset.place))
      .find((place) => place && place !== moved?.position);
  useDndMonitor({
    onDragStart() {
      setDragged(grabbed.current);
      setOver(undefined);
    },
    onDragMove: () => setOver(placeUnderPointer(grabbed.current)),
    // `over` is a render behind, so a quick drop would land a row short.
    onDragEnd() {
      const moved = sheet.rows.find(({ identity }) => identity === grabbed.current?.identity);
      const place = placeUnderPointer(moved);
      if (moved && place) onMove(moved, () => place);
    },
  });
  const grab = useCallback<Grab>(
    (entry, press) => {
      if (sheet.sort || !press.isPrimary || press.button !== 0) return;
      grabbed.current = entry;
      setNodeRef(press.currentTarget.closest('tr'));
      listeners?.onPointerDown?.(press);
    },
    [sheet, setNodeRef, listeners],
  );
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    pointer.current = [clientX, clientY];
  };
  const lookOf = ({ identity, position }: Entry): DragLook => {
    if (!isDragging || !dragged) return {};
    if (identity === dragged.identity) return { className: 'dragged', shift: transform?.y };
    return position === over ? { className: dragged.position < position ? 'drop-below' : 'drop-above' } : {};
  };
  return {
    dragged: dragged?.identity,
    grab,
    lookOf,
    bodyListeners: {
      onPointerMove: follow,
      onPointerUp: follow,
      onPointerLeave: () => (pointer.current = undefined),
    },
  };
}
