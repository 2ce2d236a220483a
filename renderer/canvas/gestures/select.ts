// Selecting things or cells, and moving or resizing what is selected.
import { move, resizeObject } from '../../../core/edit/arrange';
import { onMap, spanning } from '../../../core/edit/shapes';
import {
  NOTHING,
  selectedThings,
  type Selection,
  selectionOf,
  type Thing,
  thingsAt,
  thingsOf,
  thingsTouching,
} from '../../../core/edit/things';
import { fitsOnMap, type Point, type Rect } from '../../../core/level/grid';
import type { Layout } from '../../../core/level/layout';
import { selectionName } from '../describe';
import type { Dragged, Gesture, Handle, Press } from '../drag';
import { type Layers, toggled } from '../layers';
import type { CanvasState } from '../state';
import { movingRoutePoint } from './route';

/** The one selected object, if it can be resized. */
export function resizableIn(
  layout: Layout,
  selection: Selection,
  layers: Layers,
): (Thing & { id: string }) | undefined {
  const [thing, other] = selectedThings(layout, selection);
  if (!thing?.id || other || selection.cells || !layers.canEdit(thing)) return undefined;
  return thing.objectType?.resizable ? { ...thing, id: thing.id } : undefined;
}

/** Moves the handle's sides, but never past the opposite ones. */
export function stretched({ x, y, width, height }: Rect, handle: Handle, by: Point): Rect {
  const [across, down] = [Math.max(1, width + by.x * handle.x), Math.max(1, height + by.y * handle.y)];
  return {
    x: handle.x < 0 ? x + width - across : x,
    y: handle.y < 0 ? y + height - down : y,
    width: across,
    height: down,
  };
}

/** The frame's cells, with all that stands wholly in it. */
export function selectionWithin(layout: Layout, frame: Rect, layers: Layers): Selection {
  const inside = thingsOf(layout)
    .filter(layers.canEdit)
    .filter((thing) => fitsOnMap({ ...thing, x: thing.x - frame.x, y: thing.y - frame.y }, frame));
  return selectionOf(inside, layers.whyReadOnly('terrain') ? undefined : frame);
}

const offsetOf = ({ from, to }: Dragged): Point => ({ x: to.x - from.x, y: to.y - from.y });

/** `afterClick` becomes the selection if the drag never leaves its first cell. */
function moving(layout: Layout, selection: Selection, afterClick = selection): Gesture {
  return {
    label: `Move ${selectionName(layout, selection)}`,
    edit: (now, dragged) =>
      dragged.cells.length === 1
        ? { layout: now, selection: afterClick }
        : move(now, selection, offsetOf(dragged)),
  };
}

function marquee(selectIn: (layout: Layout, frame: Rect, dragged: Dragged) => Selection): Gesture {
  return {
    label: 'Select',
    edit: (layout, dragged) => {
      const frame = onMap(spanning(dragged.from, dragged.to), layout);
      if (frame.width * frame.height === 0) return { layout, selection: NOTHING };
      return { layout, frame, selection: selectIn(layout, frame, dragged) };
    },
  };
}

export function selectGesture(canvas: CanvasState, layout: Layout, press: Press): Gesture {
  const { editableSelection: selection, layers } = canvas;
  const { cell, shift, mark } = press;
  const resizable = resizableIn(layout, selection, layers);
  if (mark?.type === 'handle' && resizable)
    return {
      label: `Resize ${resizable.type}`,
      edit: (now, dragged) =>
        resizeObject(
          now,
          resizable.id,
          onMap(stretched(resizable, mark.handle, offsetOf(dragged)), layout),
          selection,
        ),
    };
  if (mark?.type === 'selected-cells' && !shift) return moving(layout, selection);
  const thing = thingsAt(layout, cell).find(layers.canEdit);
  const routePoint = !shift && thing?.layer !== 'person' && movingRoutePoint(canvas, layout, press);
  if (routePoint) return routePoint;
  if (thing && !shift) {
    const alone = selectionOf([thing]);
    return moving(layout, selectedThings(layout, selection).includes(thing) ? selection : alone, alone);
  }
  return marquee((now, frame, { cells }) => {
    const kept = shift ? selectedThings(now, selection) : [];
    const touched = thingsTouching(now, frame).filter(layers.canEdit);
    const top = touched.at(-1);
    return selectionOf(cells.length === 1 && top ? toggled(kept, top) : [...new Set([...kept, ...touched])]);
  });
}

export function selectCellsGesture(canvas: CanvasState, layout: Layout, { mark }: Press): Gesture {
  return mark?.type === 'selected-cells'
    ? moving(layout, canvas.editableSelection, NOTHING)
    : marquee((now, frame) => selectionWithin(now, frame, canvas.layers));
}
