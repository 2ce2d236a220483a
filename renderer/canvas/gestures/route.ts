// Editing the route of an object whose type has a `path`.
import { addPathPoint, movePathPoint } from '../../../core/edit/paths';
import { type Edit, NOTHING, type Selection } from '../../../core/edit/things';
import { type Point, rectOf } from '../../../core/level/grid';
import { type Layout, pathOf, type PlacedObject } from '../../../core/level/layout';
import type { Gesture, Press } from '../drag';
import type { CanvasState } from '../state';
import { routedType } from '../tools';

/** The object whose route is edited: a selected one that can have a route, or else the first. */
export function routeOwner({ objects }: Layout, selection: Selection): PlacedObject | undefined {
  const owners = objects.filter(({ objectType }) => objectType.path);
  return owners.find(({ id }) => selection.objects.includes(id)) ?? owners[0];
}

function editingRoute(
  label: string,
  { id }: PlacedObject,
  edit: (layout: Layout, owner: PlacedObject, to: Point) => Edit,
): Gesture {
  return {
    label,
    edit: (layout, { to }) => {
      const owner = layout.objects.find((object) => object.id === id);
      return owner ? { ...edit(layout, owner, to), frame: rectOf(to) } : { layout, selection: NOTHING };
    },
  };
}

/** Undefined unless the press is on a route point that may be moved. */
export function movingRoutePoint(canvas: CanvasState, layout: Layout, { mark }: Press): Gesture | undefined {
  const owner = routeOwner(layout, canvas.session.selection);
  if (!owner || mark?.type !== 'route-point' || canvas.layers.whyReadOnly('overlays')) return undefined;
  return editingRoute('Move route point', owner, (now, object, to) =>
    movePathPoint(now, object, mark.index, to),
  );
}

/** The index at which a point on `cell` makes the shortest detour. Undefined for the end of the route. */
function bestIndexFor(owner: PlacedObject, cell: Point): number | undefined {
  const points = pathOf(owner);
  const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
  const detours = [...points, owner].map((to, leg) => {
    const from = points[leg - 1] ?? owner;
    return distance(from, cell) + distance(cell, to) - distance(from, to);
  });
  return points[detours.indexOf(Math.min(...detours))]?.index;
}

export function routeGesture(canvas: CanvasState, layout: Layout, press: Press): Gesture | string {
  const owner = routeOwner(layout, canvas.session.selection);
  if (!owner) return `place a ${routedType(layout)?.name} first`;
  const index = press.shift ? bestIndexFor(owner, press.cell) : undefined;
  return (
    canvas.layers.whyReadOnly('overlays') ??
    movingRoutePoint(canvas, layout, press) ??
    editingRoute('Add route point', owner, (now, object, to) => addPathPoint(now, object, to, index))
  );
}
