// What can be drawn of a level, however wrong the rest of it is: the designer mends mistakes on the canvas too.
import common from '../../schemas/common.schema.json';
import { isList, isObject, type JsonObject, valueAt } from '../json/value';
import { LIMITS } from '../limits';
import { memoizeWeak } from '../memoize';
import { type Catalogue, isTypeName, type ObjectType, typeOf, unknownType } from './catalogue';
import { cellFrom, CELLS } from './cell-kinds';
import type { Field } from './fields';
import { DIRECTIONS, type Point, type Rect } from './grid';
import type { Cell, Direction, Terrain } from './level';
import type { LevelKind, MapTraits } from './level-kind';
import { versionFinding } from './schema-findings';
import { type Backdrop, backdropFrom } from './sprite';

export const TERRAINS = common.definitions.terrain.enum as readonly Terrain[];

/** The built-in themes, and then the project's. */
export function themeNames({ project }: Catalogue): readonly string[] {
  return project ? [...new Set([...TERRAINS, ...project.themes.keys()])] : TERRAINS;
}

export interface PlacedObject extends Rect {
  /** Its index in `objects`. */
  index: number;
  id: string;
  type: string;
  objectType: ObjectType;
  /** The built-in or plain type whose rules it has. A kind's code asks this, and not `type`. */
  playsAs: string;
  /** The object as written. */
  fields: JsonObject;
}

export interface Layout<Kind extends MapTraits = LevelKind> {
  /** The level as written, though its namesakes may be hidden (see versions.ts). */
  value: JsonObject;
  kind: Kind;
  catalogue: Catalogue;
  /** The size of the map as written: its longest row and its number of rows. */
  width: number;
  height: number;
  /** `cells[y][x]`; undefined where a row is short or a cell misspelt. */
  cells: (Cell | undefined)[][];
  /** Each is one of `themeNames`. */
  looks: Partial<Record<Cell, string>>;
  backdrop?: Backdrop;
  player?: Point & { direction: Direction; color?: string };
  target?: Point & { color?: string };
  /** Those that have a cell, and the name of a type. That of an unknown one `isUnknown`. */
  objects: PlacedObject[];
}

/** A layout that is only drawn, and never edited. */
export type DrawnLayout = Layout<MapTraits>;

function whole(value: unknown, least: number): number | undefined {
  const isWhole = typeof value === 'number' && Number.isInteger(value);
  return isWhole && value >= least && value <= LIMITS.mapSide ? value : undefined;
}

function pointFrom(value: unknown): Point | undefined {
  const [x, y] = [whole(valueAt(value, ['x']), 0), whole(valueAt(value, ['y']), 0)];
  return x === undefined || y === undefined ? undefined : { x, y };
}

function figureFrom(value: unknown): Layout['target'] {
  const point = pointFrom(value);
  const color = valueAt(value, ['color']);
  return point && typeof color === 'string' ? { ...point, color } : point;
}

function objectFrom(fields: unknown, index: number, catalogue: Catalogue): PlacedObject | [] {
  const point = pointFrom(fields);
  const name = valueAt(fields, ['type']);
  const objectType = typeOf(fields, catalogue) ?? (isTypeName(name) && unknownType(name));
  if (!isObject(fields) || !point || !objectType) return [];
  const id = typeof fields.id === 'string' ? fields.id : `#${index}`;
  // Spreading `point` here would make reading a large layout three times as slow.
  return {
    x: point.x,
    y: point.y,
    width: whole(fields.width, 1) ?? 1,
    height: whole(fields.height, 1) ?? 1,
    index,
    id,
    type: objectType.name,
    objectType,
    playsAs: objectType.playsAs ?? objectType.name,
    fields,
  };
}

/** The second holder of an id goes by its index, so that the two can be selected apart. */
function withDistinctIds(objects: PlacedObject[]): PlacedObject[] {
  const taken = new Set<string>();
  return objects.map((object) => {
    const id = taken.has(object.id) ? `#${object.index}` : object.id;
    taken.add(id);
    return id === object.id ? object : { ...object, id };
  });
}

/** An edit that leaves the list of objects alone gives the very same list here, and so skips all that is memoized by it. */
const placedObjects = memoizeWeak((catalogue: Catalogue) =>
  memoizeWeak((objects: readonly unknown[]) =>
    withDistinctIds(objects.flatMap((fields, index) => objectFrom(fields, index, catalogue))),
  ),
);

function cellsOf(row: ArrayLike<unknown>, width: number): (Cell | undefined)[] {
  const cells: (Cell | undefined)[] = [];
  for (let x = 0; x < width; x++) cells.push(cellFrom(row[x]));
  return cells;
}

/** Undefined where there is no map to draw, or it is past the limits or of a newer format. */
export function readLayout<Kind extends MapTraits>(
  value: unknown,
  kind: Kind,
  catalogue: Catalogue,
): Layout<Kind> | undefined {
  if (!isObject(value) || !isList(value.map) || versionFinding(value)) return undefined;
  const rows = value.map.map((row) => (isList(row) || typeof row === 'string' ? row : []));
  const width = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
  const objects = isList(value.objects) ? value.objects : [];
  if (width === 0 || Math.max(width, rows.length) > LIMITS.mapSide || objects.length > LIMITS.objects)
    return undefined;
  const looks: Layout['looks'] = {};
  for (const cell of CELLS) {
    const terrain = themeNames(catalogue).find((name) => name === valueAt(value, ['looks', cell, 'terrain']));
    if (terrain) looks[cell] = terrain;
  }
  const player = figureFrom(value.player);
  const direction = DIRECTIONS.find((name) => name === valueAt(value, ['player', 'direction'])) ?? 'right';
  return {
    value,
    kind,
    catalogue,
    width,
    height: rows.length,
    cells: rows.map((row) => cellsOf(row, width)),
    looks,
    backdrop: backdropFrom(value.backdrop, catalogue.folder ?? '', { width, height: rows.length }),
    player: player && { ...player, direction },
    target: kind.hasTarget ? figureFrom(value.target) : undefined,
    objects: placedObjects(catalogue)(objects),
  };
}

/** The fields of a type of object, or of the player or the target. */
export function fieldsOfType(
  { kind, catalogue }: Pick<Layout, 'kind' | 'catalogue'>,
  type: string,
): readonly Field[] {
  return (catalogue.get(type) ?? kind.fields.find(({ key }) => key === type))?.fields ?? [];
}

export function isPoint(value: unknown): value is JsonObject & Point {
  return isObject(value) && Number.isInteger(value.x) && Number.isInteger(value.y);
}

/** The entries of an object's path, as written. Empty where its type has no path. */
export function writtenPath({ objectType: { path }, fields }: PlacedObject): readonly unknown[] {
  const entries = path && fields[path];
  return isList(entries) ? entries : [];
}

/** The entries of an object's path that are cells, each with its index in the path as written. */
export function pathOf(object: PlacedObject): (Point & { index: number })[] {
  return writtenPath(object).flatMap((point, index) =>
    isPoint(point) ? { x: point.x, y: point.y, index } : [],
  );
}
