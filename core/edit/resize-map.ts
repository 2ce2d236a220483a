import { visibleCells } from '../art/level';
import { type JsonObject, valueAt } from '../json/value';
import { takesRoom } from '../level/catalogue';
import { canStandOn } from '../level/cell-kinds';
import {
  coordinatesOf,
  fitsOnMap,
  type Point,
  pointsIn,
  rectOf,
  samePoint,
  type Size,
  wholeMap,
} from '../level/grid';
import { type Layout, pathOf } from '../level/layout';
import type { Cell } from '../level/level';
import { objectName } from '../level/map-checks';
import { removeThings } from './arrange';
import { openRow, paint, rowsIn } from './cells';
import { lostCellFields, lostCells, referencesLostBetween } from './losses';
import { notesCutOff, withNotesMoved } from './notes';
import { levelKeysOf, withCells, withLevel, withPathPoints, withThings } from './rewrite';
import { keptOnMap } from './shapes';
import { thingName, thingsAt, thingsOf } from './things';

export interface Resize extends Size {
  /** Where the old map sits in the new: 0 is left or top, 0.5 the middle, 1 right or bottom. */
  anchor: Point;
  /** What new cells hold. */
  fill: Cell;
}

interface Resized {
  layout: Layout;
  /** How far the old map has moved. */
  offset: Point;
  /** What is lost or displaced, a phrase each. */
  cuts: string[];
}

function resizedRows(layout: Layout, { width, height, fill }: Resize, offset: Point): unknown[] {
  const rows = rowsIn(layout);
  return Array.from({ length: height }, (_, y) => {
    const row = rows[y - offset.y];
    const { entries, spell, close } = openRow(row, layout.kind);
    if (entries.length === width && offset.x === 0) return row;
    return close(Array.from({ length: width }, (_, x) => entries[x - offset.x] ?? spell(fill)));
  });
}

/** Brings the player or the target, cut off at `from`, to the nearest free cell to stand on. Without any, it makes ground. */
function rescueFigure(layout: Layout, type: string, from: Point): { layout: Layout; to: Point } {
  const distance = ({ x, y }: Point): number => Math.abs(x - from.x) + Math.abs(y - from.y);
  const nearestFirst = pointsIn(wholeMap(layout)).sort((a, b) => distance(a) - distance(b));
  const isFree = (point: Point): boolean => thingsAt(layout, point).every(({ layer }) => !takesRoom(layer));
  const isFirm = ({ x, y }: Point): boolean => canStandOn(layout.cells[y]?.[x]);
  const to =
    nearestFirst.find((point) => isFirm(point) && isFree(point)) ??
    nearestFirst.find(isFree) ??
    keptOnMap(rectOf(from), layout);
  const figure = { ...(layout.value[type] as JsonObject), ...to };
  const moved = withLevel(layout, { ...layout.value, [type]: figure });
  return { layout: isFirm(to) ? moved : paint(moved, [to], 'ground'), to };
}

/** A backdrop stays on the cells that it covers, and is not stretched over the new map. */
export function withBackdropMoved(value: JsonObject, { backdrop }: Layout, offset: Point): JsonObject {
  if (!backdrop) return value;
  const { x, y, width, height } = backdrop;
  return {
    ...value,
    backdrop: { ...(value.backdrop as JsonObject), x: x + offset.x, y: y + offset.y, width, height },
  };
}

export function resizeMap(layout: Layout, resize: Resize): Resized {
  const { width, height, anchor } = resize;
  // Rounding toward zero makes growing and then shrinking about the middle cancel exactly.
  const offset = {
    x: Math.trunc((width - layout.width) * anchor.x) || 0,
    y: Math.trunc((height - layout.height) * anchor.y) || 0,
  };
  const shifted = ({ x, y }: Point): Point => ({ x: x + offset.x, y: y + offset.y });
  const stays = (thing: Point): boolean => fitsOnMap({ ...rectOf(thing), ...shifted(thing) }, resize);
  const keptPoint = (point: Point): Point | undefined => (stays(point) ? shifted(point) : undefined);
  const cut = thingsOf(layout).filter((thing) => !stays(thing));
  const kept = removeThings(layout, cut);
  const deleted = (name: string, at: Point): string => `${name} at ${coordinatesOf(at)} is deleted`;
  const cuts = cut.filter(({ id }) => id !== undefined).map((thing) => deleted(thingName(thing), thing));
  for (const object of kept.objects)
    for (const point of pathOf(object).filter((each) => !stays(each)))
      cuts.push(
        deleted(`${object.objectType.path} point ${point.index + 1} of ${objectName(object)}`, point),
      );
  const visible = visibleCells(layout);
  const cutCells = pointsIn(wholeMap(layout)).flatMap(({ x, y }) =>
    stays({ x, y }) ? [] : [visible[y]?.[x]],
  );
  cuts.push(...referencesLostBetween(layout, kept), ...lostCells(cutCells, 'cut off'));
  const moved = withThings(kept, thingsOf(kept), (fields, thing) => {
    // A player or target that is cut off goes outside the map, where the layout leaves it out, until it is rescued below.
    const to = keptPoint(thing) ?? { x: -1, y: -1 };
    const withPath = withPathPoints(fields, thing.objectType, keptPoint);
    return samePoint(to, thing) ? withPath : { ...withPath, ...to };
  });
  const levelKeys = levelKeysOf(layout, 'cell');
  const followed = withNotesMoved(withCells(moved.value, levelKeys, keptPoint), keptPoint);
  const value = withBackdropMoved(followed, layout, offset);
  cuts.push(
    ...notesCutOff(layout.value, stays),
    ...lostCellFields(moved.value, value, levelKeys, 'the level'),
  );
  for (const object of kept.objects) {
    const after = valueAt(value, ['objects', object.index]);
    cuts.push(...lostCellFields(object.fields, after, object.objectType.cellKeys, objectName(object)));
  }
  let result = withLevel(moved, { ...value, width, height, map: resizedRows(kept, resize, offset) });
  for (const figure of cut.filter(({ id }) => id === undefined)) {
    const rescue = rescueFigure(result, figure.type, shifted(figure));
    result = rescue.layout;
    const name = figure.type === 'player' ? "the player's start" : 'the target';
    cuts.unshift(`${name} at ${coordinatesOf(figure)} moves to ${coordinatesOf(rescue.to)} on the new map`);
  }
  return { layout: result, offset, cuts };
}
