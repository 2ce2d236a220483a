// The boss's route, and whose tables are whose.
import objectsSchema from '../../schemas/objects.schema.json';
import { isList, type JsonObject, valueAt, without } from '../json/value';
import { fitsOnMap, isTrap, placeName, rectOf } from '../level/grid';
import type { PlacedObject } from '../level/layout';
import type { Point } from '../level/level';
import { isPoint } from './motion';
import {
  type Edit,
  layoutFor,
  NOTHING,
  type Selection,
  selectedThings,
  thingName,
  thingsAt,
  withField,
  withThings,
} from './things';

const MOST_POINTS = objectsSchema.definitions.boss.properties.route.maxItems;

interface RoutePoint extends Point {
  /** Its place in `route`. */
  index: number;
}

function writtenRoute(boss: PlacedObject): readonly unknown[] {
  return isList(boss.fields.route) ? boss.fields.route : [];
}

export function routeOf(boss: PlacedObject): RoutePoint[] {
  return writtenRoute(boss).flatMap((point, index) =>
    isPoint(point) ? { x: point.x, y: point.y, index } : [],
  );
}

function pointMisfit(level: JsonObject, point: Point): string | undefined {
  const layout = layoutFor(level);
  if (!fitsOnMap(rectOf(point), layout)) return 'the route point would be off the map';
  const furniture = thingsAt(layout, point).find(({ layer }) => layer === 'furniture');
  if (furniture) return `${thingName(furniture)} is in the way`;
  const cell = layout.cells[point.y]?.[point.x];
  return cell === 'wall' || isTrap(cell)
    ? `the boss cannot walk to the ${cell} at ${placeName(point)}`
    : undefined;
}

function withRoute(level: JsonObject, boss: PlacedObject, route: readonly unknown[], misfit?: string): Edit {
  return {
    level: withField(level, ['objects', boss.index, 'route'], route),
    selection: { ...NOTHING, objects: [boss.id] },
    ...(misfit && { misfit }),
  };
}

/** Adds the point before the one at `index`, or else at the end. */
export function addRoutePoint(level: JsonObject, boss: PlacedObject, { x, y }: Point, index?: number): Edit {
  const route = writtenRoute(boss);
  const misfit =
    route.length >= MOST_POINTS ? `a route has at most ${MOST_POINTS} points` : pointMisfit(level, { x, y });
  return withRoute(level, boss, route.toSpliced(index ?? route.length, 0, { x, y }), misfit);
}

export function moveRoutePoint(level: JsonObject, boss: PlacedObject, index: number, { x, y }: Point): Edit {
  const route = writtenRoute(boss);
  return withRoute(
    level,
    boss,
    route.with(index, { ...(route[index] as JsonObject), x, y }),
    pointMisfit(level, { x, y }),
  );
}

export function removeRoutePoint(level: JsonObject, boss: PlacedObject, index: number): Edit {
  return withRoute(level, boss, writtenRoute(boss).toSpliced(index, 1));
}

/** Gives the selected tables to a waiter or, without one, back to the player. */
export function assignTables(level: JsonObject, selection: Selection, waiter?: string): JsonObject {
  const tables = selectedThings(layoutFor(level), selection).filter(
    ({ type, path }) => type === 'table' && valueAt(level, [...path, 'waiter']) !== waiter,
  );
  return withThings(level, tables, (fields) =>
    waiter === undefined ? without(fields, ['waiter']) : { ...fields, waiter },
  );
}
