// Moving, turning, resizing and deleting what is selected.
import { dequal } from 'dequal';
import { visibleCells } from '../art/level';
import { contains, fitsOnMap, type Point, pointsIn, type Rect, samePoint } from '../level/grid';
import type { Layout } from '../level/layout';
import { clearedWalls, paint, paintCells, paintedWith, wallsUnder } from './cells';
import { misfitOf } from './fit';
import { floated, floatingOf, mapFields } from './floating';
import { lostCells, unknownCellsLost } from './losses';
import {
  type Motion,
  movedFields,
  movedPoint,
  movedRect,
  type Turn,
  turned,
  turnedSize,
  UPRIGHT,
} from './motion';
import { withNotesMoved } from './notes';
import { redirectLevelFields, redirectReferences } from './references';
import {
  cellKeysOf,
  levelKeysOf,
  withCells,
  withLevel,
  withPathPoints,
  withRect,
  withThings,
} from './rewrite';
import { keptOnMap, onMap, type Painted } from './shapes';
import {
  type Edit,
  NOTHING,
  selectedThings,
  type Selection,
  selectionBounds,
  type Thing,
  thingName,
  thingsAt,
  thingsOf,
  type Travel,
} from './things';

/**
 * Completes an edit that has rewritten the selected things: paints the cells that they leave (`vacated`), those that
 * they bring (`carried`) and their walls. The selection then floats. Says whether it fits, and what it covers.
 */
export function finishEdit(
  edited: Layout,
  selection: Selection,
  vacated: Painted[] = [],
  carried: Painted[] = [],
  travel?: Travel,
): Edit {
  const arriving = [
    ...carried,
    ...paintedWith(wallsUnder(edited, selectedThings(edited, selection)), 'wall'),
  ];
  const layout = paintCells(edited, [...vacated, ...arriving]);
  const beneath = edited.cells.map((row) => [...row]);
  for (const { x, y, cell } of vacated) beneath[y]?.fill(cell, x, x + 1);
  const under = arriving.flatMap(({ x, y }) => {
    const cell = beneath[y]?.[x];
    // A cell that is both carried and walled counts once.
    beneath[y]?.fill('ground', x, x + 1);
    return cell && cell !== 'ground' ? { x, y, cell } : [];
  });
  const things = selectedThings(layout, selection);
  const visible = carried.length > 0 ? visibleCells(layout) : [];
  const dropped = carried.filter(({ x, y, cell }) => visible[y]?.[x] !== cell);
  const covered = under.filter(({ x, y, cell }) => layout.cells[y]?.[x] !== cell);
  const cellsOf = (points: Painted[]): Painted['cell'][] => points.map(({ cell }) => cell);
  const losses = [
    ...lostCells(cellsOf(covered), 'covered'),
    ...lostCells(cellsOf(dropped), 'left out'),
    ...unknownCellsLost(edited, layout),
  ];
  const edit = { layout, selection: floated(layout, selection, { under, travel }), losses };
  for (const thing of things) {
    const misfit = misfitOf(layout, thing);
    if (misfit) return { ...edit, misfit };
  }
  const obstacle = thingsOf(layout).findLast(
    (thing) => dropped.some((point) => contains(thing, point)) && !things.includes(thing),
  );
  return obstacle ? { ...edit, misfit: `${thingName(obstacle)} is in the way` } : edit;
}

/** Where a block lies after its travel. It turns about its middle, and stays on the map as far as it can. */
function motionOf(layout: Layout, from: Rect, { shift, orientation }: Travel): Motion {
  const size = turnedSize(from, orientation);
  const x = from.x + shift.x + Math.trunc((from.width - size.width) / 2);
  const y = from.y + shift.y + Math.trunc((from.height - size.height) / 2);
  return { from, to: keptOnMap({ x, y, ...size }, layout), orientation };
}

/** Makes the whole of a selection's travel afresh from where it began, so that nothing on the way leaves a trace. */
function travelOn(
  now: Layout,
  selected: Selection,
  change: (travel: Travel, from: Rect) => Partial<Travel>,
): Edit {
  const floating = floatingOf(now, selected);
  const soFar = floating?.travel ?? {
    fields: mapFields(now),
    cells: selected.cells,
    under: floating?.under ?? [],
    shift: { x: 0, y: 0 },
    orientation: UPRIGHT,
  };
  const { fields, cells, under } = soFar;
  const [layout, selection] = [withLevel(now, { ...now.value, ...fields }), { ...selected, cells }];
  const from = selectionBounds(layout, selection);
  if (!from) return { layout: now, selection: selected };
  const travel = { ...soFar, ...change(soFar, from) };
  const motion = motionOf(layout, from, travel);
  if (samePoint(motion.to, from) && dequal(travel.orientation, UPRIGHT))
    return { layout, selection: floated(layout, selection, { under, travel }) };
  if (!fitsOnMap(movedRect(from, motion), layout))
    return { layout: now, selection: selected, misfit: 'the selection would be off the map' };
  const things = selectedThings(layout, selection);
  // A path belongs to the map rather than to its object: its points move with the cells that they are on.
  const owners = cells ? thingsOf(layout).filter(({ objectType }) => cellKeysOf(objectType).length > 0) : [];
  const followed = (point: Point): Point =>
    cells && contains(cells, point) ? movedPoint(point, motion) : point;
  const withLevelCells = withLevel(
    layout,
    withNotesMoved(withCells(layout.value, levelKeysOf(layout, 'cell'), followed), followed),
  );
  const moved = withThings(withLevelCells, [...things, ...owners], (fields, thing) =>
    withPathPoints(
      things.includes(thing) ? movedFields(fields, thing, motion) : fields,
      thing.objectType,
      followed,
    ),
  );
  const [source, visible] = cells ? [pointsIn(onMap(cells, layout)), visibleCells(layout)] : [[], []];
  const carried = source.map((point) => ({
    ...movedPoint(point, motion),
    cell: visible[point.y]?.[point.x] ?? 'ground',
  }));
  const vacated = [...clearedWalls(layout, things), ...paintedWith(source, 'ground'), ...under];
  const arrived = { ...selection, cells: cells && movedRect(cells, motion) };
  return finishEdit(moved, arrived, vacated, carried, travel);
}

/** Moves the selection as far as the map allows. Moved cells leave ground where they began. */
export function move(layout: Layout, selection: Selection, by: Point): Edit {
  const at = selectionBounds(layout, selection);
  const to = at && keptOnMap({ ...at, x: at.x + by.x, y: at.y + by.y }, layout);
  if (!to || samePoint(to, at)) return { layout, selection };
  return travelOn(layout, selection, (_, from) => ({
    shift: {
      x: to.x - from.x - Math.trunc((from.width - at.width) / 2),
      y: to.y - from.y - Math.trunc((from.height - at.height) / 2),
    },
  }));
}

const QUARTERS: Partial<Record<Turn, number>> = { 'rotate-right': 1, 'rotate-left': 3 };

/**
 * A quarter turn that does not fit still counts: the selection of the refused edit remembers it, and the next rotation
 * goes on from there. So four turns always come full circle, and a half turn needs no room for a quarter.
 */
export function turn(layout: Layout, selection: Selection, how: Turn): Edit {
  const quarters = QUARTERS[how];
  const floating = floatingOf(layout, selection);
  const count = ((floating?.refusedTurns ?? 0) + (quarters ?? 0)) % 4;
  const turns = quarters ? Array<Turn>(count).fill('rotate-right') : [how];
  const edit = travelOn(layout, selection, ({ orientation }) => ({
    orientation: turns.reduce(turned, orientation),
  }));
  if (!edit.misfit) return edit;
  if (!quarters) return { layout, selection, misfit: edit.misfit };
  return {
    layout,
    selection: floated(layout, selection, { under: [], ...floating, refusedTurns: count }),
    misfit: `${edit.misfit}; rotate again to skip this quarter turn`,
  };
}

/** Given the object's floating selection as `selected`, it gives back the cells that it no longer covers. */
export function resizeObject(layout: Layout, id: string, rect: Rect, selected = NOTHING): Edit {
  const selection = { ...NOTHING, objects: [id] };
  if (!fitsOnMap(rect, layout)) return { layout, selection, misfit: 'it would be off the map' };
  const things = selectedThings(layout, selection);
  const under = floatingOf(layout, selected)?.under ?? [];
  const resized = withThings(layout, things, (fields) => withRect(fields, rect));
  return finishEdit(resized, selection, [...clearedWalls(layout, things), ...under]);
}

/** Deletes the objects among `things`, and the references to them. A level keeps its player and target. */
export function removeThings(layout: Layout, things: readonly Thing[]): Layout {
  const removed = things.filter(({ id }) => id !== undefined);
  if (removed.length === 0) return layout;
  const indexes = new Set(removed.map(({ path }) => path[1]));
  const objects = redirectReferences(layout, removed).filter((_, index) => !indexes.has(index));
  return paintCells(
    withLevel(layout, { ...redirectLevelFields(layout, removed), objects }),
    clearedWalls(layout, removed),
  );
}

/** Selected cells become ground, or what they covered if they float. */
export function remove(layout: Layout, selection: Selection): Layout {
  const rest = removeThings(layout, selectedThings(layout, selection));
  const cells = selection.cells ? pointsIn(onMap(selection.cells, layout)) : [];
  return paintCells(rest, [...paintedWith(cells, 'ground'), ...(floatingOf(layout, selection)?.under ?? [])]);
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
