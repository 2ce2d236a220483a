// Moving, turning, resizing and deleting what is selected.
import { visibleCells } from '../art/level';
import { isObject, type JsonObject, without } from '../json/value';
import { contains, fitsOnMap, pointsIn, type Rect } from '../level/grid';
import type { Point } from '../level/level';
import { type Dab, dabsOf, paint, refurnish } from './cells';
import { misfitOf } from './fit';
import {
  type Motion,
  movedFields,
  movedPoint,
  movedRect,
  type Turn,
  turnedSize,
  withRoutePoints,
} from './motion';
import { keptOnMap, onMap } from './shapes';
import {
  type Edit,
  layoutFor,
  objectsIn,
  type Selection,
  selectedThings,
  selectionBounds,
  type Thing,
  thingsAt,
  withRect,
  withThings,
} from './things';

/** Completes an edit that has rewritten the selected things: mends the map under them, and says whether they fit. */
export function settled(
  level: JsonObject,
  selection: Selection,
  left: readonly Thing[],
  dabs?: readonly Dab[],
): Edit {
  const mended = refurnish(level, left, selectedThings(layoutFor(level), selection), dabs);
  const layout = layoutFor(mended);
  const misfit = misfitOf(layout, selectedThings(layout, selection));
  return { level: mended, selection, ...(misfit && { misfit }) };
}

function applyMotion(level: JsonObject, selection: Selection, motion: Motion): Edit {
  const layout = layoutFor(level);
  if (!fitsOnMap(movedRect(motion.from, motion), layout))
    return { level, selection, misfit: 'the selection would be off the map' };
  const things = selectedThings(layout, selection);
  const { cells } = selection;
  // A route belongs to the hall rather than to the boss: its points move with the cells that they are on.
  const moved = withThings(level, things, (fields, thing) =>
    withRoutePoints(movedFields(fields, thing, motion), (point) =>
      cells && contains(cells, point) ? movedPoint(point, motion) : point,
    ),
  );
  if (!cells) return settled(moved, selection, things);
  const [source, visible] = [pointsIn(onMap(cells, layout)), visibleCells(layout)];
  const carried = source.map((point) => ({
    ...movedPoint(point, motion),
    cell: visible[point.y]?.[point.x] ?? 'ground',
  }));
  return settled(moved, { ...selection, cells: movedRect(cells, motion) }, things, [
    ...dabsOf(source, 'ground'),
    ...carried,
  ]);
}

/** Moves as far as the map allows. Moved cells leave ground behind. */
export function move(level: JsonObject, selection: Selection, by: Point): Edit {
  const layout = layoutFor(level);
  const from = selectionBounds(layout, selection);
  if (!from) return { level, selection };
  const to = keptOnMap({ ...from, x: from.x + by.x, y: from.y + by.y }, layout);
  return to.x === from.x && to.y === from.y
    ? { level, selection }
    : applyMotion(level, selection, { from, to });
}

/** Turns about the middle. Rounding toward zero makes a turn and its opposite cancel exactly. */
export function turn(level: JsonObject, selection: Selection, how: Turn): Edit {
  const layout = layoutFor(level);
  const from = selectionBounds(layout, selection);
  if (!from) return { level, selection };
  const size = turnedSize(from, how);
  const [x, y] = [
    from.x + Math.trunc((from.width - size.width) / 2),
    from.y + Math.trunc((from.height - size.height) / 2),
  ];
  return applyMotion(level, selection, { from, to: keptOnMap({ x, y, ...size }, layout), turn: how });
}

export function resizeObject(level: JsonObject, id: string, rect: Rect): Edit {
  const layout = layoutFor(level);
  const selection = { objects: [id], player: false, target: false };
  if (!fitsOnMap(rect, layout)) return { level, selection, misfit: 'it would be off the map' };
  const things = selectedThings(layout, selection);
  return settled(
    withThings(level, things, (fields) => withRect(fields, rect)),
    selection,
    things,
  );
}

/** Deletes the objects among `things`: a level keeps its player and target. A deleted waiter's tables become the player's. */
export function removeThings(level: JsonObject, things: readonly Thing[]): JsonObject {
  const objects = things.filter(({ id }) => id !== undefined);
  if (objects.length === 0) return level;
  const indexes = new Set(objects.map(({ path }) => path[1]));
  const waiters = new Set<unknown>(objects.filter(({ type }) => type === 'waiter').map(({ id }) => id));
  const kept = objectsIn(level)
    .filter((_, index) => !indexes.has(index))
    .map((fields) => (isObject(fields) && waiters.has(fields.waiter) ? without(fields, ['waiter']) : fields));
  return refurnish({ ...level, objects: kept }, objects, []);
}

/** Selected cells become ground. */
export function remove(level: JsonObject, selection: Selection): JsonObject {
  const layout = layoutFor(level);
  const rest = removeThings(level, selectedThings(layout, selection));
  return selection.cells ? paint(rest, pointsIn(onMap(selection.cells, layout)), 'ground') : rest;
}

interface Erasable {
  thing: (thing: Thing) => boolean;
  terrain: boolean;
}

/** Takes the top object off each cell, and makes ground of the cells that had none. */
export function erase(level: JsonObject, points: readonly Point[], erasable: Erasable): JsonObject {
  const layout = layoutFor(level);
  const tops = points.map((point) =>
    thingsAt(layout, point).find((thing) => thing.id !== undefined && erasable.thing(thing)),
  );
  const rest = removeThings(
    level,
    [...new Set(tops)].flatMap((thing) => thing ?? []),
  );
  return erasable.terrain
    ? paint(
        rest,
        points.filter((_, index) => !tops[index]),
        'ground',
      )
    : rest;
}
