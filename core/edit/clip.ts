// Copying and placing.
import { visibleCells } from '../art/level';
import { formatFile } from '../json/format';
import { parseJson } from '../json/parse';
import { isList, isObject, type JsonObject, valueAt, without } from '../json/value';
import { kindOf, layoutOf } from '../kinds/kind-of';
import { type Catalogue, isOfType, type ObjectType, typeOf } from '../level/catalogue';
import { CELL_KINDS } from '../level/cell-kinds';
import { contains, fitsOnMap, type Point, pointsIn, type Rect, type Size, wholeMap } from '../level/grid';
import { type Layout, pathOf } from '../level/layout';
import type { Cell } from '../level/level';
import { objectTypesOf } from '../level/level-kind';
import { levelSchema } from '../level/level-schema';
import { hideNamesakes, showNamesakes, versionNeeded, withVersion } from '../level/versions';
import { LIMITS } from '../limits';
import { finishEdit } from './arrange';
import { freeSpot } from './free-spot';
import { lostCellFields, lostReferences } from './losses';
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
import { objectsIn, withEntries, withLevel, withPathPoints, withRect } from './rewrite';
import { boundsOf, keptOnMap, onMap } from './shapes';
import { type Edit, NOTHING, selectedThings, type Selection, type Thing, thingsOf } from './things';

/** What is copied, as the layout of a small level without a player. Pasting skips its blank cells. The clipboard holds its value. */
export type Clip = Layout;

/** Gives a few random letters and digits for a new id, so that two branches of a project do not choose the same. */
type Suffix = () => string;

const ORIGIN = { x: 0, y: 0 };

/** Every clip is written as a shift, whose map has symbols and no wall under furniture, so that any version can paste it. */
const CLIP_KEYS = { parlour: 'clip', kind: 'shift' };

type CellAt = (point: Point) => Cell | undefined;

function clipFrom(catalogue: Catalogue, { width, height }: Size, objects: JsonObject[], at?: CellAt): Clip {
  const symbolOf = (cell?: Cell): string => (cell ? CELL_KINDS[cell].symbol : ' ');
  const map = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolOf(at?.({ x, y }))).join(''),
  );
  const clip = layoutOf({ ...CLIP_KEYS, map, objects }, catalogue);
  if (!clip) throw new Error(`A clip cannot be ${width} x ${height} cells.`);
  return clip;
}

/** The fields of `things`, in the file's order, after the motion. An object takes its path along. */
function movedObjects({ value }: Layout, things: readonly Thing[], motion: Motion): JsonObject[] {
  const inFileOrder = things.toSorted((a, b) => Number(a.path[1]) - Number(b.path[1]));
  return inFileOrder.map((thing) => {
    const fields = movedFields(valueAt(value, thing.path) as JsonObject, thing, motion);
    return withPathPoints(fields, thing.objectType, (point) => movedPoint(point, motion));
  });
}

function clipAndOrigin(layout: Layout, selection: Selection): { clip: Clip; from: Rect } | undefined {
  const things = selectedThings(layout, { ...selection, player: false, target: false });
  const cells = selection.cells && onMap(selection.cells, layout);
  const from = boundsOf(cells?.width && cells.height ? [...things, cells] : things);
  if (!from || Math.max(from.width, from.height) > LIMITS.mapSide) return undefined;
  const visible = visibleCells(layout);
  const objects = movedObjects(layout, things, { from, to: ORIGIN });
  const clip = clipFrom(layout.catalogue, from, objects, ({ x, y }) => {
    const point = { x: from.x + x, y: from.y + y };
    return cells && contains(cells, point) ? visible[point.y]?.[point.x] : undefined;
  });
  return { clip, from };
}

/** Leaves out the player and the target, of which a level has one. Undefined if nothing else is selected. */
export function copy(layout: Layout, selection: Selection): Clip | undefined {
  return clipAndOrigin(layout, selection)?.clip;
}

/** One new object. */
export function clipOfType(type: string, catalogue: Catalogue, size = catalogue.get(type)?.size): Clip {
  if (!size) throw new Error(`There is no type of object named ${type}.`);
  return clipFrom(catalogue, size, [withRect({ id: type, type }, { ...ORIGIN, ...size })]);
}

export function turnClip(clip: Clip, turn: Turn): Clip {
  const from = wholeMap(clip);
  const motion = { from, to: ORIGIN, orientation: turned(UPRIGHT, turn) };
  const size = turnedSize(from, motion.orientation);
  const cells: (Cell | undefined)[] = [];
  for (const point of pointsIn(from)) {
    const { x, y } = movedPoint(point, motion);
    cells[y * size.width + x] = clip.cells[point.y]?.[point.x];
  }
  const objects = movedObjects(clip, thingsOf(clip), motion);
  return clipFrom(clip.catalogue, size, objects, ({ x, y }) => cells[y * size.width + x]);
}

/** Its `formatVersion` tells the level that it is pasted into whether a key is Parlour's or a namesake. */
function withOwnVersion({ value, kind, catalogue }: Clip): JsonObject {
  const schema = levelSchema(kind, catalogue);
  return showNamesakes(schema, withVersion(value, versionNeeded(schema, value)));
}

export function clipText(clip: Clip): string {
  return formatFile(withOwnVersion(clip));
}

/** The clip as a stamp keeps it: without the keys that every clip has. */
export function writtenClip(clip: Clip): JsonObject {
  return without(withOwnVersion(clip), Object.keys(CLIP_KEYS));
}

/** The reverse of `writtenClip`. */
export function clipIn(
  { formatVersion, map, objects = [] }: JsonObject,
  catalogue: Catalogue,
): Clip | undefined {
  const value = { ...CLIP_KEYS, formatVersion, map, objects };
  return layoutOf(hideNamesakes(levelSchema(kindOf(value), catalogue), value), catalogue);
}

interface ReadClip extends Clip {
  unreadObjects: number;
  /** False for objects copied from the JSON pane, which do not say what version they are of. */
  hasVersion: boolean;
}

/** Reads a copied clip, a whole level, or else objects, which are taken to be of `formatVersion`. Undefined for any other text. */
export function readClip(text: string, catalogue: Catalogue, formatVersion = 1): ReadClip | undefined {
  if (text.length > LIMITS.levelBytes) return undefined;
  const { value } = parseJson(`[${text.trim().replace(/,$/, '')}]`);
  const values = isList(value) ? value.flat() : [];
  const [first] = values;
  const hasMap = isObject(first) && 'map' in first;
  const source = hasMap ? first : { kind: 'shift', formatVersion, map: [' '], objects: values };
  const layout = layoutOf(hideNamesakes(levelSchema(kindOf(source), catalogue), source), catalogue);
  if (!layout) return undefined;
  const cells = hasMap ? wholeMap(layout) : undefined;
  // Any JSON may have a "type", so only a clip or a level is trusted with one that nothing defines.
  const read = layout.objects.filter(({ objectType }) => hasMap || !objectType.isUnknown);
  const clip = copy(layout, { ...NOTHING, objects: read.map(({ id }) => id), cells });
  return (
    clip && { ...clip, unreadObjects: objectsIn(layout).length - clip.objects.length, hasVersion: hasMap }
  );
}

/** The types in a clip that `layout`'s level cannot hold, and that `place` therefore leaves out. */
export function foreignTypes(clip: Clip, { kind, catalogue }: Layout): string[] {
  const held = objectTypesOf(kind, catalogue).map(({ name }) => name);
  return [...new Set(clip.objects.map(({ type }) => type))].filter(
    (type) => catalogue.has(type) && !held.includes(type),
  );
}

/** Gives each object a new id. A reference is kept if the object that it names comes along, or is in the level already. */
function withNewIds(layout: Layout, objects: readonly JsonObject[], suffix: Suffix): JsonObject[] {
  const taken = new Set(objectsIn(layout).map((fields) => valueAt(fields, ['id'])));
  // By the id that a reference has now. Those that come along are first, and so are preferred.
  const targets = new Map<unknown, { id: string; objectType?: ObjectType }[]>(
    layout.objects.map((object) => [object.id, [object]]),
  );
  const renamed = objects.map((fields): JsonObject => {
    let id = `${String(fields.type)}-${suffix()}`;
    while (taken.has(id)) id += suffix();
    taken.add(id);
    targets.set(fields.id, [
      { id, objectType: typeOf(fields, layout.catalogue) },
      ...(targets.get(fields.id) ?? []),
    ]);
    return { id, ...without(fields, ['id']) };
  });
  return renamed.map((object) =>
    (typeOf(object, layout.catalogue)?.references ?? []).reduce(
      (fields, { key, type }) =>
        withEntries(
          fields,
          [key],
          (old) =>
            targets.get(old)?.find(({ objectType }) => (objectType ? isOfType(objectType, type) : !type))?.id,
        ),
      object,
    ),
  );
}

/** Puts a clip down with its top left at `to`, and selects it. Cells and path points off the map are among its losses. */
export function place(layout: Layout, clip: Clip, to: Point, suffix: Suffix): Edit {
  const motion = { from: wholeMap(clip), to };
  const foreign = foreignTypes(clip, layout);
  const things = thingsOf(clip).filter(({ type }) => !foreign.includes(type));
  const refused = (misfit: string): Edit => ({ layout, selection: NOTHING, misfit });
  const outside = things.find((thing) => !fitsOnMap(movedRect(thing, motion), layout));
  if (outside) return refused(`the ${outside.type} would be off the map`);
  if (objectsIn(layout).length + things.length > LIMITS.objects)
    return refused(`a level holds at most ${LIMITS.objects} objects`);
  const painted = pointsIn(motion.from).flatMap((point) => {
    const cell = clip.cells[point.y]?.[point.x];
    return cell ? { ...movedPoint(point, motion), cell } : [];
  });
  if (things.length + painted.length === 0)
    return refused(`a ${layout.kind.name} cannot hold a ${foreign.join(' or ') || 'blank'}`);
  const ifOnMap = (point: Point): Point | undefined =>
    contains(wholeMap(layout), point) ? point : undefined;
  const objects = withNewIds(layout, movedObjects(clip, things, motion), suffix).map((fields) =>
    withPathPoints(fields, typeOf(fields, layout.catalogue), ifOnMap),
  );
  const cells = painted.length > 0 ? onMap(movedRect(motion.from, motion), layout) : undefined;
  const selection = { ...NOTHING, objects: objects.map(({ id }) => String(id)), ...(cells && { cells }) };
  const value =
    objects.length > 0 ? { ...layout.value, objects: [...objectsIn(layout), ...objects] } : layout.value;
  const edit = finishEdit(withLevel(layout, value), selection, [], painted);
  const originals = clip.objects.filter(({ type }) => !foreign.includes(type));
  const losses = originals.flatMap((object, index) => [
    ...pathOf(object)
      .filter((point) => !ifOnMap(movedPoint(point, motion)))
      .map(
        (point) =>
          `${object.objectType.path} point ${point.index + 1} of the ${object.type} is off the map, and left out`,
      ),
    ...lostCellFields(object.fields, objects[index], object.objectType.cellKeys, `the ${object.type}`),
    ...lostReferences(object, objects[index]),
  ]);
  return {
    ...edit,
    losses: [...foreign.map((type) => `every ${type} is left out`), ...(edit.losses ?? []), ...losses],
  };
}

/** Places a copy in the nearest free spot. */
export function duplicate(layout: Layout, selection: Selection, suffix: Suffix): Edit {
  const original = clipAndOrigin(layout, selection);
  if (!original) return { layout, selection, misfit: 'only objects and cells can be duplicated' };
  const spot = freeSpot(layout, selection, original.from);
  if (!spot) return { layout, selection, misfit: 'there is no free spot for a duplicate' };
  return place(layout, original.clip, spot, suffix);
}

/** The top left that puts a clip's middle on `cell`, and as much of it as possible on the map. */
export function centredOn(layout: Layout, { width, height }: Clip, cell: Point): Point {
  const [x, y] = [cell.x - Math.floor((width - 1) / 2), cell.y - Math.floor((height - 1) / 2)];
  return keptOnMap({ x, y, width, height }, layout);
}
