// Dragging a block from the palette or the program, to a gap or back to the palette.
import {
  type CollisionDetection,
  DndContext,
  DragOverlay,
  PointerSensor,
  pointerWithin,
  useDraggable,
  useDroppable,
} from '@dnd-kit/core';
import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import type { BlockEdit } from '../../../../core/kinds/puzzle/blocks/edits';
import type { BlockPath } from '../../../../core/kinds/puzzle/blocks/paths';
import type { Action } from '../../../../core/level/level';
import { SILENT_DRAGS } from '../../../ui/silent-drags';
import { ACTION_NAMES, ACTIONS } from '../words';
import { BlockFace } from './block-face';
import { type Editing, EditingContext } from './editing';

/** `from` is absent for a block from the palette. */
interface Dragged {
  action: Action;
  from?: BlockPath;
}

type Zone = 'palette' | 'program';

/** A shorter drag is a click. */
const SENSORS = [{ sensor: PointerSensor, options: { activationConstraint: { distance: 4 } } }];

/** The editor has keys of its own, so dnd-kit's instructions for screen readers would mislead. */
const ACCESSIBILITY = { screenReaderInstructions: { draggable: '' }, announcements: SILENT_DRAGS };

/** A drop anywhere in the program goes to the nearest gap that takes the block, so that no drop needs a fine aim. */
const nearestGap: CollisionDetection = (drag) => {
  const { pointerCoordinates: pointer, droppableContainers, droppableRects } = drag;
  const isOver = (zone: Zone): boolean => pointerWithin(drag).some(({ id }) => id === zone);
  if (isOver('palette')) return [{ id: 'palette' }];
  if (!pointer || !isOver('program')) return [];
  return droppableContainers
    .flatMap(({ id, data }) => {
      const rect = droppableRects.get(id);
      if (!rect || !data.current?.edit) return [];
      const across = Math.max(rect.left - pointer.x, 0, pointer.x - rect.right);
      const down = Math.max(rect.top - pointer.y, 0, pointer.y - rect.bottom);
      return [{ id, distance: Math.hypot(across, down) }];
    })
    .sort((a, b) => a.distance - b.distance);
};

export function PaletteBlock({ action, onAdd }: { action: Action; onAdd: () => void }): ReactElement {
  const { setNodeRef, listeners } = useDraggable({ id: action, data: { action } });
  const key = ACTIONS.indexOf(action) + 1;
  return (
    <button
      ref={setNodeRef}
      type="button"
      className="block block-face"
      data-action={action}
      aria-label={`Add ${ACTION_NAMES[action]}`}
      title={`Click or drag to add ${action}, or press ${key} in the program`}
      aria-keyshortcuts={String(key)}
      onClick={onAdd}
      {...listeners}
    >
      <BlockFace action={action} />
    </button>
  );
}

export function DropZone({ zone, ...rest }: { zone: Zone } & ComponentProps<'div'>): ReactElement {
  const { setNodeRef, isOver, active } = useDroppable({ id: zone });
  const deletes = isOver && active?.data.current?.from !== undefined;
  return <div ref={setNodeRef} data-deletes={deletes || undefined} {...rest} />;
}

/** Gives `editing` to its children, and makes their drops into edits. */
export function Dragging({ editing, children }: { editing: Editing; children: ReactNode }): ReactElement {
  const [dragged, setDragged] = useState<Dragged>();

  const dropAt =
    dragged &&
    ((path: BlockPath): BlockEdit =>
      dragged.from
        ? { type: 'move', at: dragged.from, to: path }
        : { type: 'add', at: path, action: dragged.action });
  return (
    <DndContext
      sensors={SENSORS}
      collisionDetection={nearestGap}
      accessibility={ACCESSIBILITY}
      onDragStart={({ active }) => setDragged(active.data.current as Dragged)}
      onDragCancel={() => setDragged(undefined)}
      onDragEnd={({ over }) => {
        const edit = over?.data.current?.edit as BlockEdit | undefined;
        if (edit) editing.apply(edit);
        else if (over && dragged?.from) editing.apply({ type: 'remove', at: dragged.from });
        setDragged(undefined);
      }}
    >
      <EditingContext value={{ ...editing, dropAt }}>{children}</EditingContext>
      <DragOverlay dropAnimation={null}>
        {dragged && (
          <span className="block block-face block-ghost" data-action={dragged.action}>
            <BlockFace action={dragged.action} />
          </span>
        )}
      </DragOverlay>
    </DndContext>
  );
}
