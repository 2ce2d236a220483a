// What commands, keys and buttons do on the canvas.
import { dequal } from 'dequal';
import { move, remove, resizeObject, turn } from '../../core/edit/arrange';
import { type Clip, clipOfType, duplicate, foreignTypes, turnClip } from '../../core/edit/clip';
import type { Turn } from '../../core/edit/motion';
import { removePathPoint } from '../../core/edit/paths';
import { type Edit, NOTHING, type Selection, thingsAt } from '../../core/edit/things';
import { type Point, samePoint, type Size, wholeMap } from '../../core/level/grid';
import { type Layout, pathOf } from '../../core/level/layout';
import type { Cell } from '../../core/level/level';
import type { Stamp } from '../../core/project/stamps';
import { selectionName } from './describe';
import { randomIdSuffix } from './gestures/place';
import { routeOwner } from './gestures/route';
import { resizableIn, selectionWithin, stretched } from './gestures/select';
import { layerOf } from './layers';
import { sceneOf } from './sprites';
import type { CanvasState } from './state';
import type { Placeable } from './toolbox';

export function chooseCell(canvas: CanvasState, toPaint: Cell): void {
  const { tool, isPainting } = canvas.toolbox;
  canvas.choose({ tool: isPainting ? tool : 'brush', toPaint });
  canvas.announce(`painting ${toPaint}`);
}

export function chooseType(canvas: CanvasState, type: string, size?: Size): void {
  const { catalogue } = canvas.session.document.checked;
  const toPlace: Placeable =
    type === 'player' || type === 'target' ? { type } : { type, clip: clipOfType(type, catalogue, size) };
  canvas.choose({ tool: 'place', toPlace });
  canvas.announce(`placing the ${type}`);
}

/** Names the types in a clip that this kind of level cannot hold. */
export function notifyForeignTypes({ layout, session }: CanvasState, clip: Clip): void {
  const foreign = layout && foreignTypes(clip, layout).join(', ');
  if (foreign)
    session.studio.notices.notify(
      `A ${layout.kind.name} cannot hold these, so they are left out: ${foreign}.`,
    );
}

export function chooseStamp(canvas: CanvasState, { name, clip, fault }: Stamp): void {
  if (!clip)
    return canvas.session.studio.notices.reportError(
      `This stamp cannot be placed: in parlour.json, ${fault}.`,
    );
  notifyForeignTypes(canvas, clip);
  canvas.choose({ tool: 'place', toPlace: { clip, stamp: name } });
  canvas.announce(`placing the stamp ${name}`);
}

/** Chooses whatever is on top at the cursor, to place or paint more of it. */
export function pick(canvas: CanvasState): void {
  const { layout, cursor, layers } = canvas;
  if (!layout) return;
  const thing = thingsAt(layout, cursor).find((each) => !layers.hidden.includes(layerOf(each)));
  const cell = sceneOf(layout).cells[cursor.y]?.[cursor.x];
  if (thing?.objectType?.isUnknown) canvas.refuse(`the type ${thing.type} is not defined`);
  else if (thing) chooseType(canvas, thing.type, { width: thing.width, height: thing.height });
  else if (cell) chooseCell(canvas, cell);
  canvas.update({ isHoverHidden: true });
}

type SelectionEdit = (layout: Layout, selection: Selection) => Edit;

function editSelection(canvas: CanvasState, verb: string, edit: SelectionEdit, merge?: string): void {
  const { layout, editableSelection: selection } = canvas;
  if (!layout) return;
  canvas.cancelDrag();
  canvas.commit(`${verb} ${selectionName(layout, selection)}`, edit(layout, selection), merge);
}

export function nudge(canvas: CanvasState, by: Point): void {
  editSelection(canvas, 'Move', (layout, selection) => move(layout, selection, by), 'nudge');
}

/** Moves the right or the bottom side of the one selected object. */
export function resizeSelection(canvas: CanvasState, by: Point): void {
  editSelection(canvas, 'Resize', (layout, selection) => {
    const object = resizableIn(layout, selection, canvas.layers);
    if (!object) return { layout, selection, misfit: 'select one object that has a size' };
    return resizeObject(layout, object.id, stretched(object, { x: 1, y: 1 }, by), selection);
  });
}

/** Turns what is about to be placed, or else the selection. */
export function turnClipOrSelection(canvas: CanvasState, how: Turn): void {
  const { clipBeingPlaced: clip, toPlace } = canvas.toolbox;
  const verb = how.startsWith('flip') ? 'Flip' : 'Rotate';
  if (clip) return canvas.choose({ toPlace: { ...toPlace, clip: turnClip(clip, how) } });
  editSelection(canvas, verb, (layout, selection) => {
    const edit = turn(layout, selection, how);
    // The selection counts the turns that are refused.
    if (edit.misfit) canvas.session.select(edit.selection);
    return edit;
  });
}

export function duplicateSelection(canvas: CanvasState): void {
  editSelection(canvas, 'Duplicate', (layout, selection) => duplicate(layout, selection, randomIdSuffix));
}

export function deleteSelection(canvas: CanvasState, verb: 'Delete' | 'Cut'): void {
  editSelection(canvas, verb, (layout, selection) =>
    selection.objects.length > 0 || selection.cells
      ? { layout: remove(layout, selection), selection: NOTHING }
      : { layout, selection, misfit: 'the player and the target can be moved, but not deleted' },
  );
}

/**
 * Deletes the route point at the cursor, if its owner alone is selected or the route tool is chosen; the route tool
 * otherwise deletes the last point. Returns false where Delete is meant for the selection, as it always is for cells.
 */
export function deleteRoutePoint(canvas: CanvasState): boolean {
  const { layout, cursor, cursorBy } = canvas;
  const owner = layout && routeOwner(layout, canvas.session.selection);
  const isRouteTool = canvas.toolbox.tool === 'route';
  const { objects, cells } = canvas.editableSelection;
  if (!owner || cells || !(isRouteTool || dequal(objects, [owner.id]))) return false;
  const points = pathOf(owner);
  const atCursor =
    cursorBy && points.findLast((point) => samePoint(point, cursor) && !samePoint(owner, cursor));
  const point = atCursor ?? (isRouteTool ? points.at(-1) : undefined);
  if (!point) return isRouteTool;
  const misfit = canvas.layers.whyReadOnly('overlays');
  canvas.commit('Delete route point', { ...removePathPoint(layout, owner, point.index), misfit });
  return true;
}

export function selectAll(canvas: CanvasState): void {
  const { layout, layers } = canvas;
  if (!layout) return;
  canvas.choose({ tool: 'cells' });
  canvas.commit('Select', { layout, selection: selectionWithin(layout, wholeMap(layout), layers) });
}

/** Cancels the drag, or else returns to the select tool, or else clears the selection. */
export function cancelOrDeselect(canvas: CanvasState): void {
  const { tool } = canvas.toolbox;
  if (canvas.drag ?? canvas.wantedCell) {
    canvas.cancelDrag();
    canvas.update({ wantedCell: undefined });
    canvas.announce('cancelled');
  } else if (tool === 'select' || (tool === 'cells' && canvas.hasSelection)) {
    canvas.session.select({});
    canvas.announce('nothing selected');
  } else {
    canvas.choose({ tool: 'select' });
    canvas.announce('select tool');
  }
}
