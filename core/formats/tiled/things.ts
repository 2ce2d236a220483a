// Tiled's objects as a level's player, target, objects and paths.
import { isList, isObject, type JsonObject } from '../../json/value';
import type { Point } from '../../level/grid';
import type { TiledObject } from '../../level/level';
import { objectTypesOf } from '../../level/level-kind';
import { error, type Finding, warning } from '../../level/problem';
import { nearestCells } from '../maps/foreign-map';
import type { FlatMap, FlatObject } from './flatten';
import { tileAt } from './links';
import {
  type Declarations,
  joinFields,
  PATH_CLASS,
  plainProperties,
  propertyOf,
  thingShape,
} from './properties';

export interface MapReader extends Declarations {
  flat: FlatMap;
  findings: Finding[];
  /** Whether Tiled's option "resolve object types and properties" has copied each tile's defaults into its objects. */
  isResolved: boolean;
}

export interface ReadThing extends FlatObject {
  type: string;
  value: JsonObject;
}

export function classOf({ type, class: className }: Pick<TiledObject, 'type' | 'class'> = {}): string {
  return (type || className || '').trim();
}

/** The one of `names` that a class means. Its case does not matter, unless it tells two of them apart. */
export function meantBy<Name extends string>(className: string, names: readonly Name[]): Name | undefined {
  return (
    names.find((name) => name === className) ??
    names.find((name) => name.toLowerCase() === className.toLowerCase())
  );
}

function nameOf({ id, name }: TiledObject): string {
  return name ? `the object "${name}"` : `object ${id ?? 'without a name'}`;
}

function thingOf(reader: MapReader, source: FlatObject, type: string): ReadThing {
  const { findings, flat } = reader;
  const { object, box } = source;
  const at = source.at.path;
  const shape = { ...thingShape(reader, type), listsDefaults: reader.isResolved };
  const own = plainProperties(flat, object.properties);
  const tile = tileAt(flat, object.gid)?.tile;
  const inherited = plainProperties(flat, (meantBy(classOf(tile), [type]) && tile?.properties) || []).filter(
    ({ name, value }) =>
      !own.some((property) => property.name === name) &&
      !shape.fields.some(
        (field) =>
          field.key === name &&
          field.schema.default !== undefined &&
          value === propertyOf(name, field, field.schema.default).value,
      ),
  );
  const joined = joinFields([...own, ...inherited], shape, [...at, 'properties'], findings);
  const { x, y, width, height } = nearestCells(box, {
    width: flat.map.tilewidth,
    height: flat.map.tileheight,
  });
  const value: JsonObject = shape.held.includes('id') ? { id: object.name ?? '', type, x, y } : { x, y };
  for (const [key, cells] of Object.entries({ width, height }))
    if (shape.held.includes(key) && (cells > 1 || key in joined)) value[key] = cells;
  const tooLarge = `${nameOf(object)} covers ${width} x ${height} cells, but a ${type} covers one`;
  if (!shape.held.includes('width') && width * height > 1) findings.push(error('size', tooLarge, at));
  // `value` is spread first for the order of its keys, and last so that its values win.
  return { ...source, type, value: { ...value, ...joined, ...value } };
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

function pointsOf({ map }: FlatMap, { object, outline }: FlatObject): Point[] {
  const points = (object.polyline ?? object.polygon) ? outline : outline.slice(0, 1);
  return points.map(({ x, y }) => ({ x: Math.floor(x / map.tilewidth), y: Math.floor(y / map.tileheight) }));
}

/** A line is the path of the object whose name it has, or of the only one that can have a path. Its points' unknown keys come from `parlour.rest`. */
function attachPaths(reader: MapReader, objects: ReadThing[], lines: FlatObject[]): void {
  const { flat, catalogue, findings } = reader;
  const owners = objects.flatMap(({ type, value }) => {
    const key = catalogue.get(type)?.path;
    return key ? { value, key } : [];
  });
  const ownerTypes = [...catalogue.values()].flatMap(({ name, path }) => (path ? name : [])).join(' or ');
  const noOwner = `no ${ownerTypes || 'object'} has its name`;
  const paths = new Map<JsonObject, Point[]>();
  for (const line of lines) {
    const { object, at } = line;
    const owner = owners.find(({ value }) => owners.length === 1 || value.id === object.name)?.value;
    const cause = owner ? `"${String(owner.id)}" has one already` : noOwner;
    if (owner && !paths.has(owner)) paths.set(owner, pointsOf(flat, line));
    else findings.push(error('route', `${nameOf(object)} is a ${PATH_CLASS}, but ${cause}`, at.path));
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
  const { flat, kind, catalogue, findings } = reader;
  const figureTypes = kind.hasTarget ? ['player', 'target'] : ['player'];
  const types = [...figureTypes, ...objectTypesOf(kind, catalogue).map(({ name }) => name)];
  const sources = flat.layers
    .flatMap(({ objects }) => objects)
    .sort((a, b) => (a.object.id ?? Number.MAX_VALUE) - (b.object.id ?? Number.MAX_VALUE));
  const things: ReadThing[] = [];
  const lines: FlatObject[] = [];
  for (const source of sources) {
    const { object } = source;
    const at = source.at.path;
    const className = classOf(object) || classOf(tileAt(flat, object.gid)?.tile);
    const type = meantBy(className, types);
    const isLine = Boolean(object.polyline ?? object.polygon);
    const leftOut = `${nameOf(object)} is a text, which a level cannot hold; it is left out`;
    if (object.text) findings.push(warning('left-out', leftOut, at));
    else if ((className.toLowerCase() === PATH_CLASS && (isLine || !type)) || (isLine && !className))
      lines.push(source);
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
    if (!first || second) findings.push(error('schema', message, second?.at.path ?? ['layers']));
  }
  const objects = things.filter(({ type }) => catalogue.has(type));
  nameAll(objects);
  attachPaths(reader, objects, lines);
  return { objects, figures: things.filter(({ type }) => !catalogue.has(type)) };
}
