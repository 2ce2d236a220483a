// A "thing" is whatever can be selected on the map: an object, the player or the target.
import { dequal } from 'dequal';
import { stacked } from '../art/level';
import { isList, isObject, type JsonObject, type JsonPath, withValue } from '../json/value';
import { contains, overlaps, type Point, type Rect, rectOf } from '../level/grid';
import { type Layout, readLayout } from '../level/layout';
import type { ObjectLayer, ObjectType } from '../level/catalogue';
import { memoizeWeak } from '../memoize';
import { boundsOf } from './shapes';

export interface Thing extends Rect {
  /** The name of an object's type, or `player` or `target`. */
  type: string;
  /** Only objects have these two. */
  id?: string;
  objectType?: ObjectType;
  /** The player and the target need a cell to themselves, as people do. */
  layer: ObjectLayer;
  path: JsonPath;
}

/** An id may name an object that is gone, after an undo for instance; it is then ignored. */
export interface Selection {
  objects: readonly string[];
  player: boolean;
  target: boolean;
  cells?: Rect;
}

export const NOTHING: Selection = { objects: [], player: false, target: false };

/** The result of an edit that might not fit. It can be shown either way, but is kept only without a `misfit`. */
export interface Edit {
  layout: Layout;
  selection: Selection;
  /** Why it does not fit, in lower case and without a full stop. */
  misfit?: string;
}

/** The layout of `layout`'s level after an edit has made it `value`; `layout` itself if nothing differs. */
export function withLevel(layout: Layout, value: JsonObject): Layout {
  if (dequal(value, layout.value)) return layout;
  const edited = readLayout(value, layout.kind, layout.catalogue);
  if (!edited) throw new Error('The edit leaves the level without a map that can be edited.');
  return edited;
}

const objectThings = memoizeWeak((objects: Layout['objects']): Thing[] =>
  stacked(objects).map(({ x, y, width, height, type, objectType, id, index }) => ({
    x,
    y,
    width,
    height,
    type,
    id,
    objectType,
    layer: objectType.layer,
    path: ['objects', index],
  })),
);

/** In drawing order, lowest first. */
export const thingsOf = memoizeWeak((layout: Layout): Thing[] => [
  ...objectThings(layout.objects),
  ...(['target', 'player'] as const).flatMap((type): Thing | [] => {
    const point = layout[type];
    return point ? { ...rectOf(point), type, layer: 'person', path: [type] } : [];
  }),
]);

/** Topmost first. */
export function thingsAt(layout: Layout, point: Point): Thing[] {
  return thingsOf(layout)
    .filter((thing) => contains(thing, point))
    .reverse();
}

export function thingsTouching(layout: Layout, rect: Rect): Thing[] {
  return thingsOf(layout).filter((thing) => overlaps(thing, rect));
}

export function thingName({ type, id }: Thing): string {
  return id === undefined ? `the ${type}` : `${type} "${id}"`;
}

export function selectionOf(things: readonly Thing[], cells?: Rect): Selection {
  return {
    objects: things.flatMap(({ id }) => id ?? []),
    player: things.some(({ type }) => type === 'player'),
    target: things.some(({ type }) => type === 'target'),
    ...(cells && { cells }),
  };
}

export function selectedThings(layout: Layout, { objects, player, target }: Selection): Thing[] {
  const ids = new Set(objects);
  return thingsOf(layout).filter(({ id, type }) =>
    id === undefined ? (type === 'player' ? player : target) : ids.has(id),
  );
}

/** Undefined when nothing that exists is selected. */
export function selectionBounds(layout: Layout, selection: Selection): Rect | undefined {
  return boundsOf([...selectedThings(layout, selection), ...(selection.cells ? [selection.cells] : [])]);
}

export function withField(level: JsonObject, path: JsonPath, value: unknown): JsonObject {
  return withValue(level, path, value) as JsonObject;
}

export function objectsIn({ value }: Layout): readonly unknown[] {
  return isList(value.objects) ? value.objects : [];
}

/** Rewrites each of `things` where it stands in the file. */
export function withThings(
  layout: Layout,
  things: readonly Thing[],
  change: (fields: JsonObject, thing: Thing) => JsonObject,
): Layout {
  const value = { ...layout.value };
  const objects = [...objectsIn(layout)];
  for (const thing of things) {
    const index = thing.path[1];
    const fields = typeof index === 'number' ? objects[index] : value[thing.type];
    if (!isObject(fields)) continue;
    if (typeof index === 'number') {
      objects[index] = change(fields, thing);
      value.objects = objects;
    } else value[thing.type] = change(fields, thing);
  }
  return withLevel(layout, value);
}

/** A size of 1 is written only where the file already gives that size. */
export function withRect(fields: JsonObject, { x, y, width, height }: Rect): JsonObject {
  return {
    ...fields,
    x,
    y,
    ...((width > 1 || 'width' in fields) && { width }),
    ...((height > 1 || 'height' in fields) && { height }),
  };
}
