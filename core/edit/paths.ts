// Edits of an object's path: the field of its type that lists cells. Messages call the path by that field's key.
import type { JsonObject } from '../json/value';
import { canStandOn } from '../level/cell-kinds';
import { contains, coordinatesOf, type Point, wholeMap } from '../level/grid';
import { type Layout, type PlacedObject, writtenPath } from '../level/layout';
import { withField, withLevel } from './rewrite';
import { type Edit, NOTHING, thingName, thingsAt } from './things';

function pathKey({ type, objectType }: PlacedObject): string {
  if (!objectType.path) throw new Error(`A ${type} has no path.`);
  return objectType.path;
}

function pointMisfit(layout: Layout, object: PlacedObject, point: Point): string | undefined {
  if (!contains(wholeMap(layout), point)) return `the ${pathKey(object)} point would be off the map`;
  const furniture = thingsAt(layout, point).find(({ layer }) => layer === 'furniture');
  if (furniture) return `${thingName(furniture)} is in the way`;
  const cell = layout.cells[point.y]?.[point.x];
  return cell && !canStandOn(cell)
    ? `the ${object.type} cannot walk to the ${cell} at ${coordinatesOf(point)}`
    : undefined;
}

function withPath(layout: Layout, object: PlacedObject, entries: readonly unknown[], misfit?: string): Edit {
  return {
    layout: withLevel(layout, withField(layout.value, ['objects', object.index, pathKey(object)], entries)),
    selection: { ...NOTHING, objects: [object.id] },
    ...(misfit && { misfit }),
  };
}

/** Adds the point before the one at `index`, or else at the end. */
export function addPathPoint(layout: Layout, object: PlacedObject, { x, y }: Point, index?: number): Edit {
  const [key, entries] = [pathKey(object), writtenPath(object)];
  const most = object.objectType.fields.find((field) => field.key === key)?.schema.maxItems ?? Infinity;
  const misfit =
    entries.length >= most ? `a ${key} has at most ${most} points` : pointMisfit(layout, object, { x, y });
  return withPath(layout, object, entries.toSpliced(index ?? entries.length, 0, { x, y }), misfit);
}

export function movePathPoint(layout: Layout, object: PlacedObject, index: number, { x, y }: Point): Edit {
  const entries = writtenPath(object);
  const moved = entries.with(index, { ...(entries[index] as JsonObject), x, y });
  return withPath(layout, object, moved, pointMisfit(layout, object, { x, y }));
}

export function removePathPoint(layout: Layout, object: PlacedObject, index: number): Edit {
  return withPath(layout, object, writtenPath(object).toSpliced(index, 1));
}
