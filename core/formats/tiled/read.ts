// A Tiled map that began as an export, and may have been edited since, as the level that it holds.
import { parseJson } from '../../json/parse';
import { isList, type JsonObject, type JsonPath } from '../../json/value';
import { DEFAULT_KIND, kindOf, OTHER_KIND_NAMES } from '../../kinds/kind-of';
import type { Catalogue } from '../../level/catalogue';
import { CELL_KINDS, CELLS } from '../../level/cell-kinds';
import { coordinatesOf, type Point, type Rect, rectOf } from '../../level/grid';
import type { Cell, TiledMap } from '../../level/level';
import { error, type Finding, isError, warning } from '../../level/problem';
import { versionFinding } from '../../level/schema-findings';
import { versionOf } from '../../level/versions';
import type { Reading } from '../format';
import { type FlatLayer, type FlatMap, type FlatObject, gridOf, layerName } from './flatten';
import { tileAt } from './links';
import {
  CELLS_LAYER,
  joinFields,
  levelShape,
  PAR_HASH,
  parHash,
  type PlainProperty,
  plainProperties,
  REST,
} from './properties';
import { classOf, type MapReader, meantBy, readThings } from './things';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Whether the map holds a level's own keys, and so needs no mapping. */
export function beganAsExport({ properties = [] }: TiledMap): boolean {
  const has = (key: string): boolean => properties.some(({ name }) => name === key);
  const id = properties.find(({ name }) => name === 'id')?.value;
  return has(REST) || has(PAR_HASH) || (has('slug') && typeof id === 'string' && UUID.test(id));
}

/** The layer that the export wrote, or else the lowest. */
function cellsLayerOf({ layers }: FlatMap): FlatLayer | undefined {
  const tiled = layers.filter(({ layer }) => layer.type === 'tilelayer');
  return tiled.find(({ layer }) => layer.name === CELLS_LAYER) ?? tiled[0];
}

/** A tile is known by its class and never by its number, which Tiled may change. The cells of other layers are painted over. */
function readCells({ flat, findings }: MapReader, main: FlatLayer | undefined): Cell[][] {
  const { width, height, layers } = flat;
  if (!main) {
    findings.push(error('size', 'the map has no layer of tiles', ['layers']));
    return [];
  }
  const at = [...main.at.path, 'data'];
  const cellOf = (gid: number): Cell | undefined => meantBy(classOf(tileAt(flat, gid)?.tile), CELLS);
  const data = gridOf(flat, main);
  for (const other of layers.filter((layer) => layer !== main && layer.tiles.length > 0)) {
    const isAbove = layers.indexOf(other) > layers.indexOf(main);
    for (const [index, gid] of gridOf(flat, other).entries())
      if (cellOf(gid) && (isAbove || !data[index])) data[index] = gid;
    const leftOut = `the tiles of ${layerName(other.layer)} that are no cells are left out`;
    if (other.tiles.some(({ gid }) => !cellOf(gid)))
      findings.push(warning('left-out', leftOut, other.at.path));
  }
  const cells = data.map((gid) => (gid === 0 ? 'wall' : cellOf(gid)));
  const where = (index: number): string => coordinatesOf({ x: index % width, y: Math.floor(index / width) });
  const [odd, empty] = [cells.indexOf(undefined), data.indexOf(0)];
  const notCell = `the tile at ${where(odd)} is no cell: its class must be one of ${CELLS.join(', ')}`;
  if (odd >= 0) findings.push(error('unsupported', notCell, [...at, odd]));
  const becomesWall = `cells without a tile become wall; the first is at ${where(empty)}`;
  if (empty >= 0) findings.push(warning('empty-cell', becomesWall, [...at, empty]));
  return Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).map((cell) => cell ?? 'wall'),
  );
}

/** Puts back the wall under a piece of furniture. The export leaves it out, so that it follows furniture that is moved in Tiled. */
function wallIn(cells: Cell[][], { x, y, width, height }: Rect): void {
  for (const row of cells.slice(Math.max(0, y), Math.max(0, y + height)))
    row.fill('wall', Math.max(0, x), Math.max(0, x + width));
}

/** Where the property that holds the value at `path` stands in the map, or else where its owner does. */
function inProperties(owner: Pick<TiledMap, 'properties'>, at: JsonPath, path: JsonPath): JsonPath {
  const index = (owner.properties ?? []).findIndex(({ name }) => `${path.join('.')}.`.startsWith(`${name}.`));
  return index < 0 ? at : [...at, 'properties', index, 'value'];
}

function readMap(flat: FlatMap, catalogue: Catalogue, isResolved: boolean): Reading {
  const { width, height, map } = flat;
  const findings: Finding[] = [];
  const properties = plainProperties(flat, map.properties);
  const property = (name: string): PlainProperty['value'] | undefined =>
    properties.find((entry) => entry.name === name)?.value;
  // The property may have been given any type in Tiled.
  const declared = { formatVersion: Number(property('formatVersion') ?? 1) || 1 };
  const tooNew = versionFinding(declared);
  if (tooNew) return { levels: [], findings: [{ ...tooNew, path: ['properties'] }] };

  const kind = kindOf({ kind: property('kind') });
  const exportedVersion = versionOf(parseJson(String(property(REST))).value);
  const declarations = { kind, catalogue, version: versionOf(declared), exportedVersion };
  // A map that names no kind is taken for the default one only if it has that kind's own required field.
  const own = levelShape(declarations).fields.find(
    ({ key, required }) => required && !['id', 'slug', 'title'].includes(key),
  );
  if (kind === DEFAULT_KIND && own && property(own.key) === undefined) {
    const message = `the map needs the property "kind" set to ${OTHER_KIND_NAMES}, or else a ${kind.name}'s "${own.key}"`;
    return { levels: [], findings: [error('schema', message, ['properties'])] };
  }
  const reader: MapReader = { ...declarations, flat, findings, isResolved };
  const value = joinFields(properties, levelShape(declarations), ['properties'], findings);
  const layer = cellsLayerOf(flat);
  const cells = readCells(reader, layer);
  const { objects, figures } = readThings(reader);
  for (const {
    layer: { type, name },
    at,
  } of flat.layers)
    if (type === 'imagelayer')
      findings.push(warning('left-out', `the image layer "${name}" is left out`, at.path));
  if (findings.some(isError)) return { levels: [], findings };

  for (const { type, value: object } of kind.map.furnitureOnWall ? objects : [])
    if (catalogue.get(type)?.layer === 'furniture') wallIn(cells, rectOf(object as JsonObject & Point));
  const symbolsOf = (row: Cell[]): string => row.map((cell) => CELL_KINDS[cell].symbol).join('');
  Object.assign(value, { width, height, map: kind.map.coding === 'names' ? cells : cells.map(symbolsOf) });
  for (const figure of figures) value[figure.type] = figure.value;
  if (objects.length > 0 || isList(value.objects)) value.objects = objects.map((object) => object.value);
  else delete value.objects;
  const changed = property(PAR_HASH) !== parHash(value);
  const pathInFile = (path: JsonPath): JsonPath => {
    const [key, index] = path;
    const thing = key === 'objects' ? objects[Number(index)] : figures.find(({ type }) => type === key);
    if (thing) return inProperties(thing.object, thing.at.path, path.slice(key === 'objects' ? 2 : 1));
    return key === 'map' && layer ? layer.at.path : inProperties(map, [], path);
  };
  return { levels: [{ value, changed, pathInFile }], findings };
}

function repeatsTileProperties(flat: FlatMap): boolean {
  const repeats = ({ object: { gid, properties = [] } }: FlatObject): boolean =>
    (tileAt(flat, gid)?.tile?.properties ?? []).every(({ name }) =>
      properties.some((own) => own.name === name),
    );
  return flat.layers.every(({ objects }) => objects.every(repeats));
}

/** A map that matches its hash as it stands is taken so: in an older export, a level's own defaults look like resolved ones. */
export function readTiled(flat: FlatMap, catalogue: Catalogue): Reading {
  const reading = readMap(flat, catalogue, false);
  return reading.levels[0]?.changed && repeatsTileProperties(flat) ? readMap(flat, catalogue, true) : reading;
}
