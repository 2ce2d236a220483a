// Moving, turning, resizing and deleting what is selected.
import { visibleCells } from '../art/level';
import { contains, fitsOnMap, type Point, pointsIn, type Rect, samePoint } from '../level/grid';
import type { Layout } from '../level/layout';
import { paint, type Painted, paintedWith, syncWalls } from './cells';
import { misfitOf } from './fit';
import { type Motion, movedFields, movedPoint, movedRect, type Turn, turnedSize } from './motion';
import { redirectReferences } from './references';
import { withLevel, withPathPoints, withRect, withThings } from './rewrite';
import { keptOnMap, onMap } from './shapes';
import { type Edit, selectedThings, type Selection, selectionBounds, type Thing, thingsAt } from './things';

/** Completes an edit that has rewritten the selected things: mends the map under them and where they `left`, and says whether they fit. */
export function finishEdit(edited: Layout, selection: Selection, left: Thing[], painted?: Painted[]): Edit {
  const layout = syncWalls(edited, left, selectedThings(edited, selection), painted);
  for (const thing of selectedThings(layout, selection)) {
    const misfit = misfitOf(layout, thing);
    if (misfit) return { layout, selection, misfit };
  }
  return { layout, selection };
}

function applyMotion(layout: Layout, selection: Selection, motion: Motion): Edit {
  if (!fitsOnMap(movedRect(motion.from, motion), layout))
    return { layout, selection, misfit: 'the selection would be off the map' };
  const things = selectedThings(layout, selection);
  const { cells } = selection;
  // A path belongs to the map rather than to its object: its points move with the cells that they are on.
  const moved = withThings(layout, things, (fields, thing) =>
    withPathPoints(movedFields(fields, thing, motion), thing.objectType, (point) =>
      cells && contains(cells, point) ? movedPoint(point, motion) : point,
    ),
  );
  if (!cells) return finishEdit(moved, selection, things);
  const [source, visible] = [pointsIn(onMap(cells, layout)), visibleCells(layout)];
  const carried = source.map((point) => ({
    ...movedPoint(point, motion),
    cell: visible[point.y]?.[point.x] ?? 'ground',
  }));
  const painted = [...paintedWith(source, 'ground'), ...carried];
  return finishEdit(moved, { ...selection, cells: movedRect(cells, motion) }, things, painted);
}

/** Moves the selection as far as the map allows. Moved cells leave ground behind. */
export function move(layout: Layout, selection: Selection, by: Point): Edit {
  const from = selectionBounds(layout, selection);
  if (!from) return { layout, selection };
  const to = keptOnMap({ ...from, x: from.x + by.x, y: from.y + by.y }, layout);
  return samePoint(to, from) ? { layout, selection } : applyMotion(layout, selection, { from, to });
}

/** Turns about the middle. Rounding toward zero makes a turn and its opposite cancel exactly. */
export function turn(layout: Layout, selection: Selection, how: Turn): Edit {
  const from = selectionBounds(layout, selection);
  if (!from) return { layout, selection };
  const size = turnedSize(from, how);
  const x = from.x + Math.trunc((from.width - size.width) / 2);
  const y = from.y + Math.trunc((from.height - size.height) / 2);
  return applyMotion(layout, selection, { from, to: keptOnMap({ x, y, ...size }, layout), turn: how });
}

export function resizeObject(layout: Layout, id: string, rect: Rect): Edit {
  const selection = { objects: [id], player: false, target: false };
  if (!fitsOnMap(rect, layout)) return { layout, selection, misfit: 'it would be off the map' };
  const things = selectedThings(layout, selection);
  const resized = withThings(layout, things, (fields) => withRect(fields, rect));
  return finishEdit(resized, selection, things);
}

/** Deletes the objects among `things`, and the references to them. A level keeps its player and target. */
export function removeThings(layout: Layout, things: readonly Thing[]): Layout {
  const removed = things.filter(({ id }) => id !== undefined);
  if (removed.length === 0) return layout;
  const indexes = new Set(removed.map(({ path }) => path[1]));
  const objects = redirectReferences(layout, removed).filter((_, index) => !indexes.has(index));
  return syncWalls(withLevel(layout, { ...layout.value, objects }), removed, []);
}

/** Selected cells become ground. */
export function remove(layout: Layout, selection: Selection): Layout {
  const rest = removeThings(layout, selectedThings(layout, selection));
  return selection.cells ? paint(rest, pointsIn(onMap(selection.cells, layout)), 'ground') : rest;
}

interface Erasable {
  thing: (thing: Thing) => boolean;
  terrain: boolean;
}

/** Takes the top object off each cell, and makes ground of the cells that had none. */
export function erase(layout: Layout, points: readonly Point[], erasable: Erasable): Layout {
  const tops = points.map((point) =>
    thingsAt(layout, point).find((thing) => thing.id !== undefined && erasable.thing(thing)),
  );
  const rest = removeThings(layout, [...new Set(tops.filter((thing) => thing !== undefined))]);
  const bare = points.filter((_, index) => !tops[index]);
  return erasable.terrain ? paint(rest, bare, 'ground') : rest;
}
