// Copying and placing. A clip is itself a small shift level, whose blank cells leave the map as it is.
import { visibleCells } from '../art/level';
import { parseJson } from '../json/parse';
import { isList, isObject, type JsonObject, valueAt, without } from '../json/value';
import { CELL_SYMBOLS, contains, fitsOnMap, pointsIn, type Rect, rectOf, type Size } from '../level/grid';
import { layoutOf } from '../level/layout';
import type { Cell, Kind, Point } from '../level/level';
import { OBJECT_TYPES, type ObjectTypeName, objectType } from '../level/object-types';
import { LIMITS } from '../limits';
import { settled } from './arrange';
import {
  type Motion,
  movedFields,
  movedPoint,
  movedRect,
  type Turn,
  turnedSize,
  withRoutePoints,
} from './motion';
import { boundsOf, keptOnMap, onMap } from './shapes';
import {
  type Edit,
  layoutFor,
  NOTHING,
  objectsIn,
  type Selection,
  selectedThings,
  type Thing,
  thingsOf,
  withRect,
} from './things';

export type Clip = JsonObject;

/** Gives a few random letters and digits for a new id, so that two branches of a project do not choose the same. */
type Suffix = () => string;

const ORIGIN = { x: 0, y: 0 };

function clipFrom(
  { width, height }: Size,
  objects: readonly JsonObject[],
  cellAt?: (point: Point) => Cell | undefined,
): Clip {
  const symbolAt = (point: Point): string => {
    const cell = cellAt?.(point);
    return cell ? CELL_SYMBOLS[cell] : ' ';
  };
  const map = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt({ x, y })).join(''),
  );
  return { parlour: 'clip', kind: 'shift', map, objects };
}

/** The fields of `things`, in the file's order, after the motion. A boss takes his route along. */
function carried(level: JsonObject, things: readonly Thing[], motion: Motion): JsonObject[] {
  return things
    .toSorted((a, b) => Number(a.path[1]) - Number(b.path[1]))
    .map((thing) =>
      withRoutePoints(movedFields(valueAt(level, thing.path) as JsonObject, thing, motion), (point) =>
        movedPoint(point, motion),
      ),
    );
}

function copied(level: JsonObject, selection: Selection): { clip: Clip; from: Rect } | undefined {
  const layout = layoutFor(level);
  const things = selectedThings(layout, { ...selection, player: false, target: false });
  const cells = selection.cells && onMap(selection.cells, layout);
  const from = boundsOf(cells?.width && cells.height ? [...things, cells] : things);
  if (!from || Math.max(from.width, from.height) > LIMITS.mapSide) return undefined;
  const visible = visibleCells(layout);
  const clip = clipFrom(from, carried(level, things, { from, to: ORIGIN }), ({ x, y }) => {
    const point = { x: from.x + x, y: from.y + y };
    return cells && contains(cells, point) ? visible[point.y]?.[point.x] : undefined;
  });
  return { clip, from };
}

/** Leaves out the player and the target, of which a level has one. Undefined if nothing else is selected. */
export function copy(level: JsonObject, selection: Selection): Clip | undefined {
  return copied(level, selection)?.clip;
}

/** One new object. */
export function clipOfType(type: ObjectTypeName, size: Size = objectType(type).size): Clip {
  return clipFrom(size, [withRect({ id: type, type }, { ...ORIGIN, ...size })]);
}

export function turnClip(clip: Clip, turn: Turn): Clip {
  const layout = layoutFor(clip);
  const from = { ...ORIGIN, width: layout.width, height: layout.height };
  const motion = { from, to: ORIGIN, turn };
  const size = turnedSize(from, turn);
  const cells: (Cell | undefined)[] = [];
  for (const point of pointsIn(from)) {
    const { x, y } = movedPoint(point, motion);
    cells[y * size.width + x] = layout.cells[point.y]?.[point.x];
  }
  return clipFrom(size, carried(clip, thingsOf(layout), motion), ({ x, y }) => cells[y * size.width + x]);
}

export function clipText(clip: Clip): string {
  return JSON.stringify(clip, null, 2);
}

/** Reads a copied clip, a whole level, or objects copied from the JSON pane. Undefined for any other text. */
export function readClip(text: string): Clip | undefined {
  if (text.length > LIMITS.levelBytes) return undefined;
  const { value } = parseJson(`[${text.trim().replace(/,$/, '')}]`);
  const values = isList(value) ? value.flat() : [];
  const [first] = values;
  const hasMap = isObject(first) && 'map' in first;
  const source = hasMap ? first : { map: [' '], objects: values };
  const layout = layoutOf(source);
  if (!layout) return undefined;
  const cells = hasMap ? { ...ORIGIN, width: layout.width, height: layout.height } : undefined;
  return copy(source, { ...NOTHING, objects: layout.objects.map(({ id }) => id), cells });
}

function holds(kind: Kind, type: Thing['type']): boolean {
  return OBJECT_TYPES[kind].some(({ name }) => name === type);
}

/** The types in a clip that this kind of level cannot hold, and that `place` therefore leaves out. */
export function foreignTypes(clip: Clip, kind: Kind): string[] {
  return [...new Set(layoutFor(clip).objects.map(({ type }) => type))].filter((type) => !holds(kind, type));
}

/** Gives each a new id. A table keeps its waiter if he comes along or is in the level already. */
function renamed(
  level: JsonObject,
  objects: readonly JsonObject[],
  suffix: Suffix,
): (JsonObject & { id: string })[] {
  const present = layoutFor(level).objects;
  const taken = new Set(objectsIn(level).map((fields) => valueAt(fields, ['id'])));
  const waiters = new Map<unknown, string>(
    present.filter(({ type }) => type === 'waiter').map(({ id }) => [id, id]),
  );
  const named = objects.map((fields) => {
    let id = `${String(fields.type)}-${suffix()}`;
    while (taken.has(id)) id += suffix();
    taken.add(id);
    if (fields.type === 'waiter') waiters.set(fields.id, id);
    return { id, ...without(fields, ['id']) } as JsonObject & { id: string };
  });
  return named.map(({ waiter, ...fields }) =>
    waiter !== undefined && waiters.has(waiter) ? { ...fields, waiter: waiters.get(waiter) } : fields,
  );
}

/** Puts a clip down with its top left at `to`, and selects it. Cells and route points off the map are dropped. */
export function place(level: JsonObject, clip: Clip, to: Point, suffix: Suffix): Edit {
  const [layout, content] = [layoutFor(level), layoutFor(clip)];
  const motion = { from: { ...ORIGIN, width: content.width, height: content.height }, to };
  const things = thingsOf(content).filter(({ type }) => holds(layout.kind, type));
  const refused = (misfit: string): Edit => ({ level, selection: NOTHING, misfit });
  const outside = things.find((thing) => !fitsOnMap(movedRect(thing, motion), layout));
  if (outside) return refused(`the ${outside.type} would be off the map`);
  if (objectsIn(level).length + things.length > LIMITS.objects)
    return refused(`a level holds at most ${LIMITS.objects} objects`);
  const dabs = pointsIn(motion.from).flatMap((point) => {
    const cell = content.cells[point.y]?.[point.x];
    return cell ? { ...movedPoint(point, motion), cell } : [];
  });
  if (things.length + dabs.length === 0)
    return refused(
      `a ${layout.kind} cannot hold a ${foreignTypes(clip, layout.kind).join(' or ') || 'blank'}`,
    );
  const objects = renamed(level, carried(clip, things, motion), suffix).map((fields) =>
    withRoutePoints(fields, (point) => (fitsOnMap(rectOf(point), layout) ? point : undefined)),
  );
  const cells = dabs.length > 0 ? onMap(movedRect(motion.from, motion), layout) : undefined;
  const selection = { ...NOTHING, objects: objects.map(({ id }) => String(id)), ...(cells && { cells }) };
  return settled(
    objects.length > 0 ? { ...level, objects: [...objectsIn(level), ...objects] } : level,
    selection,
    [],
    dabs,
  );
}

/** How far from its original a duplicate may land, in cells. */
const DUPLICATE_REACH = 4;

/** Places a copy in the nearest free spot to the right, below, to the left or above. */
export function duplicate(level: JsonObject, selection: Selection, suffix: Suffix): Edit {
  const original = copied(level, selection);
  if (!original) return { level, selection, misfit: 'only objects and cells can be duplicated' };
  const { clip, from } = original;
  for (let gap = 0; gap < DUPLICATE_REACH; gap++)
    for (const [across, down] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ] as const) {
      const spot = {
        ...from,
        x: from.x + across * (from.width + gap),
        y: from.y + down * (from.height + gap),
      };
      const edit = fitsOnMap(spot, layoutFor(level)) && place(level, clip, spot, suffix);
      if (edit && !edit.misfit) return edit;
    }
  return { level, selection, misfit: 'there is no room for a duplicate nearby' };
}

/** The top left that puts a clip's middle on `cell`, and as much of it as possible on the map. */
export function centredOn(level: JsonObject, clip: Clip, cell: Point): Point {
  const { width, height } = layoutFor(clip);
  return keptOnMap(
    { x: cell.x - Math.floor((width - 1) / 2), y: cell.y - Math.floor((height - 1) / 2), width, height },
    layoutFor(level),
  );
}
