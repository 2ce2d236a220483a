// From a press to the gesture of the chosen tool.
import { contains, type Point, samePoint, wholeMap } from '../../../core/level/grid';
import { type Layout, pathOf } from '../../../core/level/layout';
import type { Gesture, Press } from '../drag';
import type { CanvasState } from '../state';
import { noteGesture } from './note';
import { eraseGesture, paintGesture, SHAPES } from './paint';
import { pickCellGesture } from './pick-cell';
import { placeGesture } from './place';
import { routeGesture, routeOwner } from './route';
import { selectCellsGesture, selectGesture } from './select';

/** A gesture, or why there can be none. */
function gestureFor(canvas: CanvasState, layout: Layout, press: Press): Gesture | string {
  const { tool } = canvas.toolbox;
  if (canvas.wantedCell) return pickCellGesture(canvas.wantedCell, canvas.session.selection);
  if (tool === 'select') return selectGesture(canvas, layout, press);
  if (tool === 'cells') return selectCellsGesture(canvas, layout, press);
  if (tool === 'route') return routeGesture(canvas, layout, press);
  if (tool === 'note') return noteGesture(canvas, layout, press);
  if (tool === 'place') return placeGesture(canvas);
  return tool === 'eraser' ? eraseGesture(canvas) : paintGesture(canvas, SHAPES[tool], press);
}

export function beginDrag(canvas: CanvasState, press: Press): void {
  const { layout, toolbox } = canvas;
  // A shape or a marquee may start outside the map, but nothing is placed from there.
  const needsMap = ['place', 'route', 'note'].includes(toolbox.tool);
  if (!layout || (needsMap && !contains(wholeMap(layout), press.cell))) return;
  const gesture = gestureFor(canvas, layout, press);
  if (typeof gesture === 'string') canvas.refuse(gesture);
  else canvas.startDrag(gesture, press.cell);
}

/** A press by the keyboard, which has no pixel to ask Konva about, and whose cell may be out of view. */
export function pressOnCell(canvas: CanvasState, cell: Point, shift: boolean): Press {
  const { layout, toolbox, editableSelection, session } = canvas;
  const { cells } = editableSelection;
  if (toolbox.isSelecting && cells && contains(cells, cell))
    return { cell, shift, mark: { type: 'selected-cells' } };
  const owner = layout && routeOwner(layout, session.selection);
  const point = owner && pathOf(owner).findLast((each) => samePoint(each, cell));
  return { cell, shift, mark: point && { type: 'route-point', index: point.index } };
}
