import { isTiledMap } from '../../../schemas/generated/validators';
import { parseJson } from '../../json/parse';
import { isList, type JsonObject, type JsonPath } from '../../json/value';
import { DEFAULT_KIND, kindOf, OTHER_KIND_NAMES } from '../../kinds/kind-of';
import type { Catalogue } from '../../level/catalogue';
import { CELL_KINDS, CELLS } from '../../level/cell-kinds';
import { coordinatesOf, type Point, type Rect, rectOf } from '../../level/grid';
import type { Cell, TiledMap, TiledObject } from '../../level/level';
import { error, type Finding, isError, warning } from '../../level/problem';
import { schemaFindings, versionFinding } from '../../level/schema-findings';
import { versionOf } from '../../level/versions';
import { counted } from '../../wording';
import type { Reading } from '../format';
import { joinFields, levelShape, PAR_HASH, parHash, REST } from './properties';
import { classOf, type MapReader, readThings, type TileFacts } from './things';
import { unreadForms } from './unread-forms';

/** The bits above these flip and turn a tile, which changes nothing in a level. */
const GID_BITS = 0x0fffffff;

/** A tile is known by its class and never by its number, which Tiled may change. */
function tileFinder({ tilesets }: TiledMap): MapReader['tileOf'] {
  const facts = new Map<number, TileFacts>();
  for (const { firstgid, tiles = [], objectalignment = 'unspecified' } of tilesets) {
    const alignment = objectalignment === 'unspecified' ? 'bottomleft' : objectalignment;
    for (const { id, properties = [], ...tile } of tiles)
      facts.set(firstgid + id, { className: classOf(tile), properties, alignment });
  }
  return (gid) => facts.get(gid & GID_BITS);
}

function readCells({ map, tileOf, findings }: MapReader, layer: number): Cell[][] {
  const { width, height } = map;
  const at = ['layers', layer, 'data'];
  const data = map.layers[layer]?.data;
  if (data?.length !== width * height) {
    const message = data
      ? `the tile layer has ${counted(data.length, 'tile')}, but the map is ${width} x ${height}`
      : 'the map has no layer of tiles';
    findings.push(error('size', message, data ? at : ['layers']));
    return [];
  }
  const cells = data.map((gid) =>
    gid === 0 ? 'wall' : CELLS.find((cell) => cell === tileOf(gid)?.className),
  );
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

function readMap(file: JsonObject, catalogue: Catalogue, isResolved: boolean): Reading {
  const unread = unreadForms(file);
  const findings: Finding[] = unread.length > 0 ? unread : schemaFindings(isTiledMap, file);
  if (findings.length > 0) return { levels: [], findings };
  const map = file as unknown as TiledMap;
  const { width, height, properties = [] } = map;
  const property = (name: string): unknown => properties.find((entry) => entry.name === name)?.value;
  // The property may have been given any type in Tiled.
  const declared = { formatVersion: Number(property('formatVersion') ?? 1) || 1 };
  const tooNew = versionFinding(declared);
  if (tooNew) return { levels: [], findings: [{ ...tooNew, path: ['properties'] }] };
  if (property('id') === undefined) {
    const message = 'the map has no "id" property; import reads maps that began as an export of Parlour';
    return { levels: [], findings: [error('unsupported', message, ['properties'])] };
  }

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
  const reader: MapReader = { ...declarations, map, tileOf: tileFinder(map), findings, isResolved };
  const value = joinFields(properties, levelShape(declarations), ['properties'], findings);
  const layer = map.layers.findIndex(({ type }) => type === 'tilelayer');
  const cells = readCells(reader, layer);
  const { objects, figures } = readThings(reader);
  map.layers.forEach(({ type, name }, index) => {
    if (type === 'imagelayer')
      findings.push(warning('left-out', `the image layer "${name}" is left out`, ['layers', index]));
  });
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
    if (thing) return inProperties(thing.object, thing.at, path.slice(key === 'objects' ? 2 : 1));
    return key === 'map' ? ['layers', layer] : inProperties(map, [], path);
  };
  return { levels: [{ value, changed, pathInFile }], findings };
}

function repeatsTileProperties(map: TiledMap): boolean {
  const tileOf = tileFinder(map);
  const repeats = ({ gid = 0, properties = [] }: TiledObject): boolean =>
    (tileOf(gid)?.properties ?? []).every(({ name }) => properties.some((own) => own.name === name));
  return map.layers.every(({ objects = [] }) => objects.every(repeats));
}

/** A map that matches its hash as it stands is taken so: in an older export, a level's own defaults look like resolved ones. */
export function readTiled(file: JsonObject, catalogue: Catalogue): Reading {
  const reading = readMap(file, catalogue, false);
  const isResolved = reading.levels[0]?.changed && repeatsTileProperties(file as unknown as TiledMap);
  return isResolved ? readMap(file, catalogue, true) : reading;
}
