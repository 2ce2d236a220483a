// A "thing" is whatever can be selected on the map: an object, the player or the target.
import { stacked } from '../art/level';
import type { JsonObject, JsonPath } from '../json/value';
import type { ObjectLayer, ObjectType } from '../level/catalogue';
import { contains, overlaps, type Point, type Rect, rectOf } from '../level/grid';
import type { Layout } from '../level/layout';
import { memoizeWeak } from '../memoize';
import { boundsOf, type Orientation, type Painted } from './shapes';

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

/** A floating selection before its first move or turn, and the sum of all that it has made since. */
export interface Travel {
  fields: JsonObject;
  cells?: Rect;
  under: Painted[];
  shift: Point;
  orientation: Orientation;
}

export interface Floating {
  /** The selection floats only while the map, and what is selected on it, are still these. */
  state: unknown;
  /** The cells that it covers, other than ground. */
  under: Painted[];
  travel?: Travel;
  /** The quarter turns to the right that were refused since it last moved or turned. */
  refusedTurns?: number;
}

/** An id may name an object that is gone, after an undo for instance; it is then ignored. */
export interface Selection {
  objects: readonly string[];
  player: boolean;
  target: boolean;
  cells?: Rect;
  floating?: Floating;
  /** In place of anything on the map: an entry of a list in the rules, such as an event of a timeline. */
  entry?: JsonPath;
}

export const NOTHING: Selection = { objects: [], player: false, target: false };

/** The result of an edit that might not fit. It can be shown either way, but is kept only without a `misfit`. */
export interface Edit {
  layout: Layout;
  selection: Selection;
  /** Why it does not fit, in lower case and without a full stop. */
  misfit?: string;
  /** What it covers or leaves out, a phrase each. */
  losses?: string[];
}

const objectThings = memoizeWeak((objects: Layout['objects']): Thing[] =>
  stacked(objects).map(({ index, fields, ...object }) => ({
    ...object,
    layer: object.objectType.layer,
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
