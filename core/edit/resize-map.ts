import type { JsonObject } from '../json/value';
import { fitsOnMap, placeName, pointsIn, rectOf, samePoint, type Size } from '../level/grid';
import type { Cell, Point } from '../level/level';
import { removeThings } from './arrange';
import { openRow, paint, rowsIn } from './cells';
import { withRoutePoints } from './motion';
import { keptOnMap } from './shapes';
import { routeOf } from './staff';
import { layoutFor, type Thing, thingName, thingsAt, thingsOf, withThings } from './things';

export interface Resize extends Size {
  /** Where the old map sits in the new: 0 is left or top, 0.5 the middle, 1 right or bottom. */
  anchor: Point;
  /** What new cells hold. */
  fill: Cell;
}

interface Resized {
  level: JsonObject;
  /** How far the old map has moved. */
  offset: Point;
  /** What is lost or displaced, a phrase each. */
  cuts: string[];
}

function resizedRows(level: JsonObject, { width, height, fill }: Resize, offset: Point): unknown[] {
  const [rows, { kind }] = [rowsIn(level), layoutFor(level)];
  return Array.from({ length: height }, (_, y) => {
    const row = rows[y - offset.y];
    const { entries, spell, close } = openRow(row, kind);
    if (entries.length === width && offset.x === 0) return row;
    return close(Array.from({ length: width }, (_, x) => entries[x - offset.x] ?? spell(fill)));
  });
}

/** Brings the player or the target, cut off at `from`, to the nearest free ground or ice. Without any, it makes ground. */
function rescued(
  level: JsonObject,
  type: Thing['type'],
  fields: JsonObject,
  from: Point,
): { level: JsonObject; to: Point } {
  const layout = layoutFor(level);
  const distance = ({ x, y }: Point): number => Math.abs(x - from.x) + Math.abs(y - from.y);
  const nearestFirst = pointsIn({ x: 0, y: 0, width: layout.width, height: layout.height }).sort(
    (a, b) => distance(a) - distance(b),
  );
  const isFree = (point: Point): boolean => thingsAt(layout, point).every(({ layer }) => layer === 'floor');
  const isFirm = ({ x, y }: Point): boolean =>
    layout.cells[y]?.[x] === 'ground' || layout.cells[y]?.[x] === 'ice';
  const to =
    nearestFirst.find((point) => isFirm(point) && isFree(point)) ??
    nearestFirst.find(isFree) ??
    keptOnMap(rectOf(from), layout);
  const moved = { ...level, [type]: { ...fields, ...to } };
  return { level: isFirm(to) ? moved : paint(moved, [to], 'ground'), to };
}

export function resizeMap(level: JsonObject, resize: Resize): Resized {
  const layout = layoutFor(level);
  const { width, height, anchor } = resize;
  // Rounding toward zero makes growing and then shrinking about the middle cancel exactly.
  const offset = {
    x: Math.trunc((width - layout.width) * anchor.x) || 0,
    y: Math.trunc((height - layout.height) * anchor.y) || 0,
  };
  const shifted = ({ x, y }: Point): Point => ({ x: x + offset.x, y: y + offset.y });
  const stays = (thing: Point & Partial<Size>): boolean =>
    fitsOnMap({ ...rectOf(thing), ...shifted(thing) }, resize);
  const cut = thingsOf(layout).filter((thing) => !stays(thing));
  const kept = removeThings(level, cut);
  const cuts = [
    ...cut
      .filter(({ id }) => id !== undefined)
      .map((thing) => `${thingName(thing)} at ${placeName(thing)} is deleted`),
    ...layoutFor(kept)
      .objects.filter(({ type }) => type === 'boss')
      .flatMap((boss) =>
        routeOf(boss)
          .filter((point) => !stays(point))
          .map(
            (point) =>
              `route point ${point.index + 1} of boss "${boss.id}" at ${placeName(point)} is deleted`,
          ),
      ),
  ];
  const moved = withThings(kept, thingsOf(layoutFor(kept)), (fields, thing) => {
    // A figure that is cut off waits outside the map, where the layout leaves it out.
    const to = stays(thing) ? shifted(thing) : { x: -1, y: -1 };
    const routed = withRoutePoints(fields, (point) => (stays(point) ? shifted(point) : undefined));
    return samePoint(to, thing) ? routed : { ...routed, ...to };
  });
  let result: JsonObject = { ...moved, width, height, map: resizedRows(kept, resize, offset) };
  for (const figure of cut.filter(({ id }) => id === undefined)) {
    const rescue = rescued(result, figure.type, level[figure.type] as JsonObject, shifted(figure));
    result = rescue.level;
    cuts.unshift(
      `${figure.type === 'player' ? "the player's start" : 'the target'} at ${placeName(figure)} moves to ${placeName(rescue.to)} on the new map`,
    );
  }
  return { level: result, offset, cuts };
}
