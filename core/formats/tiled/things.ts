// Tiled's objects as a level's player, target, objects and paths.
import { isList, isObject, type JsonObject, type JsonPath } from '../../json/value';
import type { Point, Rect } from '../../level/grid';
import type { TiledMap, TiledObject, TiledProperty } from '../../level/level';
import { objectTypesOf } from '../../level/level-kind';
import { error, type Finding, warning } from '../../level/problem';
import { type Declarations, joinFields, PATH_CLASS, thingShape } from './properties';

export interface TileFacts {
  className: string;
  properties: TiledProperty[];
  /** Which point of its picture an object's x and y give. */
  alignment: string;
}

export interface MapReader extends Declarations {
  map: TiledMap;
  tileOf: (gid: number) => TileFacts | undefined;
  findings: Finding[];
  /** Whether Tiled's option "resolve object types and properties" has copied each tile's defaults into its objects. */
  isResolved: boolean;
}

interface LocatedObject {
  object: TiledObject;
  /** Its path in the map's JSON. */
  at: JsonPath;
}

export interface ReadThing extends LocatedObject {
  type: string;
  value: JsonObject;
}

export function classOf({ type, class: className }: Pick<TiledObject, 'type' | 'class'>): string {
  return (type || className || '').trim().toLowerCase();
}

function nameOf({ id, name }: TiledObject): string {
  return name ? `the object "${name}"` : `object ${id ?? 'without a name'}`;
}

/** The first cell and the number of cells that an object covers along one axis. `anchor` is 0 if `offset` is its start, and 1 if its end. */
function spanOf(offset: number, length: number, tile: number, anchor: number): [number, number] {
  const cells = Math.max(1, Math.round(length / tile));
  return [Math.floor((offset + length * (0.5 - anchor)) / tile - (cells - 1) / 2), cells];
}

/** The cells nearest to an object, since Tiled does not snap to its grid unless asked. An object smaller than a cell gets the cell of its middle. */
function rectOf({ map, tileOf }: MapReader, object: TiledObject): Rect {
  const alignment = object.gid ? (tileOf(object.gid)?.alignment ?? 'bottomleft') : 'topleft';
  const anchor = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  const [x, width] = spanOf(object.x, object.width ?? 0, map.tilewidth, anchor('left', 'right'));
  const [y, height] = spanOf(object.y, object.height ?? 0, map.tileheight, anchor('top', 'bottom'));
  return { x, y, width, height };
}

function thingOf(reader: MapReader, { object, at }: LocatedObject, type: string): ReadThing {
  const { findings, tileOf } = reader;
  const shape = { ...thingShape(reader, type), listsDefaults: reader.isResolved };
  const own = object.properties ?? [];
  const tile = tileOf(object.gid ?? 0);
  const inherited = (tile?.className === type ? tile.properties : []).filter(
    ({ name, value }) =>
      !own.some((property) => property.name === name) &&
      value !== shape.fields.find(({ key }) => key === name)?.schema.default,
  );
  const joined = joinFields([...own, ...inherited], shape, [...at, 'properties'], findings);
  const { x, y, width, height } = rectOf(reader, object);
  const value: JsonObject = shape.held.includes('id') ? { id: object.name ?? '', type, x, y } : { x, y };
  for (const [key, cells] of Object.entries({ width, height }))
    if (shape.held.includes(key) && (cells > 1 || key in joined)) value[key] = cells;
  const tooLarge = `${nameOf(object)} covers ${width} x ${height} cells, but a ${type} covers one`;
  if (!shape.held.includes('width') && width * height > 1) findings.push(error('size', tooLarge, at));
  // `value` is spread first for the order of its keys, and last so that its values win.
  return { object, at, type, value: { ...value, ...joined, ...value } };
}

/** A new object has no name in Tiled, and a copy has its original's. The older of the two keeps the name. */
function nameAll(objects: readonly ReadThing[]): void {
  const taken = new Set(objects.map(({ value }) => value.id));
  const seen = new Set<unknown>();
  for (const { type, value } of objects) {
    if (String(value.id).trim() === '' || seen.has(value.id)) {
      let number = 1;
      while (taken.has(`${type}-${number}`)) number++;
      value.id = `${type}-${number}`;
      taken.add(value.id);
    }
    seen.add(value.id);
  }
}

function pointsOf({ tilewidth, tileheight }: TiledMap, { x, y, polyline, polygon }: TiledObject): Point[] {
  return (polyline ?? polygon ?? [{ x: 0, y: 0 }]).map((point) => ({
    x: Math.floor((x + point.x) / tilewidth),
    y: Math.floor((y + point.y) / tileheight),
  }));
}

/** A line is the path of the object whose name it has, or of the only one that can have a path. Its points' unknown keys come from `parlour.rest`. */
function attachPaths(reader: MapReader, objects: ReadThing[], lines: LocatedObject[]): void {
  const { map, catalogue, findings } = reader;
  const owners = objects.flatMap(({ type, value }) => {
    const key = catalogue.get(type)?.path;
    return key ? { value, key } : [];
  });
  const ownerTypes = [...catalogue.values()].flatMap(({ name, path }) => (path ? name : [])).join(' or ');
  const noOwner = `no ${ownerTypes || 'object'} has its name`;
  const paths = new Map<JsonObject, Point[]>();
  for (const { object, at } of lines) {
    const owner = owners.find(({ value }) => owners.length === 1 || value.id === object.name)?.value;
    const cause = owner ? `"${String(owner.id)}" has one already` : noOwner;
    if (owner && !paths.has(owner)) paths.set(owner, pointsOf(map, object));
    else findings.push(error('route', `${nameOf(object)} is a ${PATH_CLASS}, but ${cause}`, at));
  }
  for (const { value, key } of owners) {
    const [points, old] = [paths.get(value), value[key]];
    const before = (isList(old) ? old : []).filter(isObject);
    const kept = ({ x, y }: Point, index: number): JsonObject | undefined =>
      before.length === points?.length ? before[index] : before.find((was) => was.x === x && was.y === y);
    if (points || isList(old))
      value[key] = (points ?? []).map((point, index) => ({ ...kept(point, index), ...point }));
    else delete value[key];
  }
}

/** In the order of Tiled's ids, which is that of the level's `objects`, followed by those added in Tiled. */
export function readThings(reader: MapReader): { objects: ReadThing[]; figures: ReadThing[] } {
  const { map, kind, catalogue, tileOf, findings } = reader;
  const figureTypes = kind.hasTarget ? ['player', 'target'] : ['player'];
  const types = [...figureTypes, ...objectTypesOf(kind, catalogue).map(({ name }) => name)];
  const sources = map.layers
    .flatMap(({ objects = [] }, layer) =>
      objects.map((object, index) => ({ object, at: ['layers', layer, 'objects', index] })),
    )
    .sort((a, b) => (a.object.id ?? Number.MAX_VALUE) - (b.object.id ?? Number.MAX_VALUE));
  const things: ReadThing[] = [];
  const lines: LocatedObject[] = [];
  for (const source of sources) {
    const { object, at } = source;
    const className = classOf(object) || tileOf(object.gid ?? 0)?.className;
    const type = types.find((name) => name === className);
    const isLine = Boolean(object.polyline ?? object.polygon);
    const leftOut = `${nameOf(object)} is a text, which a level cannot hold; it is left out`;
    if (object.text) findings.push(warning('left-out', leftOut, at));
    else if (className === PATH_CLASS || (isLine && !className)) lines.push(source);
    else if (type && !isLine) things.push(thingOf(reader, source, type));
    else {
      const has = type
        ? `is a line, so its class must be ${PATH_CLASS}`
        : `has ${className ? `the class "${className}"` : 'no class'}; a ${kind.name} can hold ${types.join(', ')}`;
      findings.push(error('unsupported', `${nameOf(object)} ${has}`, at));
    }
  }
  for (const type of figureTypes) {
    const [first, second] = things.filter((thing) => thing.type === type);
    const message = `the map needs exactly one object of class ${type}, but has ${first ? 'more' : 'none'}`;
    if (!first || second) findings.push(error('schema', message, second?.at ?? ['layers']));
  }
  const objects = things.filter(({ type }) => catalogue.has(type));
  nameAll(objects);
  attachPaths(reader, objects, lines);
  return { objects, figures: things.filter(({ type }) => !catalogue.has(type)) };
}
