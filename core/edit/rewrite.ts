// The steps from which every edit makes its new level.
import { dequal } from 'dequal';
import { isList, type JsonObject, type JsonPath, valueAt, withValue } from '../json/value';
import type { ObjectType } from '../level/catalogue';
import type { Point, Rect } from '../level/grid';
import { isPoint, type Layout, readLayout } from '../level/layout';
import { fieldsOfFormat } from '../level/own-fields';
import type { Thing } from './things';

/** The layout of `layout`'s level after an edit has made it `value`; `layout` itself if nothing differs. */
export function withLevel(layout: Layout, value: JsonObject): Layout {
  if (dequal(value, layout.value)) return layout;
  const edited = readLayout(value, layout.kind, layout.catalogue);
  if (!edited) throw new Error('The edit leaves the level without a map that can be edited.');
  return edited;
}

export function withField(level: JsonObject, path: JsonPath, value: unknown): JsonObject {
  return withValue(level, path, value) as JsonObject;
}

export function objectsIn({ value }: Layout): readonly unknown[] {
  return isList(value.objects) ? value.objects : [];
}

type Change = (fields: JsonObject, thing: Thing) => JsonObject;

/** Rewrites each of `things` where it stands in the file. */
export function withThings(layout: Layout, things: readonly Thing[], change: Change): Layout {
  const value = { ...layout.value };
  const objects = [...objectsIn(layout)];
  for (const thing of things) {
    const [fields, index] = [valueAt(layout.value, thing.path) as JsonObject, thing.path[1]];
    if (index === undefined) value[thing.type] = change(fields, thing);
    else {
      objects[Number(index)] = change(fields, thing);
      value.objects = objects;
    }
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

/** Rewrites the value of each of `keys` or, where that is a list, each of its entries. Those for which `change` gives nothing are dropped. */
export function withEntries(
  fields: JsonObject,
  keys: readonly string[],
  change: (entry: unknown) => unknown,
): JsonObject {
  return keys.reduce((result, key) => {
    const value = valueAt(fields, [key]);
    if (value === undefined) return result;
    const changed = isList(value) ? value.map(change).filter((entry) => entry !== undefined) : change(value);
    return changed === value ? result : withField(result, [key], changed);
  }, fields);
}

/** `withEntries`, for the entries that are cells. */
export function withCells(
  fields: JsonObject,
  keys: readonly string[],
  change: (point: Point) => Point | undefined,
): JsonObject {
  return withEntries(fields, keys, (point) => {
    if (!isPoint(point)) return point;
    const moved = change(point);
    return moved && { ...point, ...moved };
  });
}

/** The keys of a type's fields that hold cells: its path, and any others. */
export function cellKeysOf(type: ObjectType | undefined): string[] {
  return [...(type?.path ? [type.path] : []), ...(type?.cellKeys ?? [])];
}

/** Rewrites each cell that an object's fields hold, such as the points of its path, and drops those for which `change` gives nothing. */
export function withPathPoints(
  fields: JsonObject,
  type: ObjectType | undefined,
  change: (point: Point) => Point | undefined,
): JsonObject {
  return withCells(fields, cellKeysOf(type), change);
}

/** The keys of the project's level fields that hold cells, or references. */
export function levelKeysOf({ catalogue }: Layout, format: 'cell' | 'reference'): string[] {
  return fieldsOfFormat(catalogue.project?.levelFields, format).map(({ key }) => key);
}
