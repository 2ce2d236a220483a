import { stacked, visibleCells } from '../../art/level';
import { pieceOf } from '../../art/pieces';
import { formatFile, formatMinified } from '../../json/format';
import { isList, isObject, type JsonObject, type JsonPath, valueAt } from '../../json/value';
import { layoutOf } from '../../kinds/kind-of';
import { BUILT_IN_CATALOGUE } from '../../level/catalogue';
import { CELLS } from '../../level/cell-kinds';
import type { Point } from '../../level/grid';
import { type Layout, pathOf, type PlacedObject } from '../../level/layout';
import type { Level, ProjectFile, TiledProperty } from '../../level/level';
import { objectTypesOf } from '../../level/level-kind';
import { error, type Finding } from '../../level/problem';
import { versionOf } from '../../level/versions';
import type { ExportFormat, Output, ValidCampaign } from '../format';
import { carriedProperty } from './carried';
import {
  CELLS_LAYER,
  type Declarations,
  levelShape,
  PAR_HASH,
  parHash,
  PATH_CLASS,
  REST,
  splitFields,
  thingShape,
} from './properties';
import { type Appearance, ObjectTiles, type Pictures, terrainTileset, TILE_PIXELS } from './tilesets';
import { NOT_IN_XML, tmxOf } from './write-xml';

const ONE_CELL = { width: 1, height: 1, facing: 'right', style: '' } as const;
/** Tiled hides a layer that lacks `visible` and `opacity`. */
const VISIBLE_LAYER = { x: 0, y: 0, visible: true, opacity: 1 };
/** Tiled's ids: the player has 1 and the target 2; then come the objects, and then their paths. */
const FIRST_OBJECT_ID = 3;

/** Ignores the designer's own keys, since an appearance names a file and sets the properties that objects inherit from its tile. */
function appearanceOf(layout: Layout, object: PlacedObject): Appearance {
  const { type, objectType } = object;
  const known = objectType.fields.map(({ key }) => [key, object.fields[key]] as const);
  const size = objectType.resizable ? {} : { width: 1, height: 1 };
  return { type, objectType, ...pieceOf(layout, { ...object, ...size, fields: Object.fromEntries(known) }) };
}

function declarationsOf({ kind, catalogue, value }: Layout): Declarations {
  return { kind, catalogue, version: versionOf(value) };
}

function restProperty(rest: JsonObject): TiledProperty {
  return { name: REST, type: 'string', value: formatMinified(rest) };
}

/** A thing gets the property `parlour.rest` only if Tiled could lose something of it: an unknown key, a number's text, an empty path, or a default that is spelt out. */
function thingProperties(layout: Layout, type: string, thing: JsonObject): TiledProperty[] {
  const shape = thingShape(declarationsOf(layout), type);
  const { properties, rest } = splitFields(thing, shape);
  const pathKey = layout.catalogue.get(type)?.path;
  if (pathKey && thing[pathKey]) {
    const path = thing[pathKey] as Point[];
    // A point's own keys include the symbol of its number texts.
    if (path.length === 0 || path.some((point) => Reflect.ownKeys(point).length > 2)) rest[pathKey] = path;
  }
  const isPlain = ([key, left]: [string, unknown]): boolean =>
    left === null &&
    (shape.held.includes(key) ||
      shape.fields.some((field) => field.key === key && field.schema.default !== thing[key])) &&
    !(/^(width|height)$/.test(key) && thing[key] === 1);
  return Object.entries(rest).every(isPlain) ? properties : [...properties, restProperty(rest)];
}

/** Tiled's ids carry the order of `objects`, which leaves the layer free to be in drawing order. */
function things(level: Level, layout: Layout, tiles: ObjectTiles): JsonObject[] {
  const entry = (id: number, name: string, thing: Point & JsonObject, look: Appearance): JsonObject => ({
    id,
    name,
    type: look.type,
    gid: tiles.gidOf(look),
    x: thing.x * TILE_PIXELS,
    // A tile object stands on its y. Phaser assumes so, whatever alignment the tileset names.
    y: (thing.y + look.height) * TILE_PIXELS,
    width: look.width * TILE_PIXELS,
    height: look.height * TILE_PIXELS,
    rotation: 0,
    visible: true,
    properties: thingProperties(layout, look.type, thing),
  });
  const objects = stacked(layout.objects).map((object) => {
    const { index, id, x, y, fields } = object;
    return entry(index + FIRST_OBJECT_ID, id, { ...fields, x, y }, appearanceOf(layout, object));
  });
  if (layout.target)
    objects.push(entry(2, '', { ...level.target, ...layout.target }, { ...ONE_CELL, type: 'target' }));
  const facing = level.player.direction ?? 'right';
  return [...objects, entry(1, '', { ...level.player }, { ...ONE_CELL, type: 'player', facing })];
}

function paths({ objects }: Layout): JsonObject[] {
  return objects.flatMap((object, index) => {
    const path = pathOf(object);
    if (path.length === 0) return [];
    return {
      id: FIRST_OBJECT_ID + objects.length + index,
      name: object.id,
      type: PATH_CLASS,
      x: TILE_PIXELS / 2,
      y: TILE_PIXELS / 2,
      width: 0,
      height: 0,
      rotation: 0,
      visible: true,
      polyline: path.map(({ x, y }) => ({ x: x * TILE_PIXELS, y: y * TILE_PIXELS })),
    };
  });
}

function mapOf(level: Level, layout: Layout, pictures: Pictures, project?: ProjectFile): JsonObject {
  const { kind, catalogue, width, height } = layout;
  const tiles = new ObjectTiles(declarationsOf(layout), pictures);
  // Every built-in type is on offer, whether the level has one or not. Of the project, an export has only what its levels use.
  const types = objectTypesOf(kind, catalogue).flatMap((type) =>
    !(type.isOwn || type.sprite) || valueAt(project, ['objectTypes', type.name])
      ? type
      : (BUILT_IN_CATALOGUE.get(type.name) ?? []),
  );
  for (const objectType of types) {
    const piece = pieceOf({ cells: [] }, { x: 0, y: 0, ...objectType.size, objectType, fields: {} });
    tiles.gidOf({ type: objectType.name, objectType, ...piece });
  }
  const { properties, rest } = splitFields(level, levelShape(declarationsOf(layout)));
  if (level.objects?.length === 0) rest.objects = [];
  if (versionOf(level) > 1) rest.formatVersion = level.formatVersion;
  const data = visibleCells(layout).flatMap((row) => row.map((cell) => CELLS.indexOf(cell ?? 'wall') + 1));
  const layers: JsonObject[] = [
    { name: CELLS_LAYER, type: 'tilelayer', width, height, data },
    { name: 'Objects', type: 'objectgroup', draworder: 'index', objects: things(level, layout, tiles) },
  ];
  if (types.some(({ path }) => path))
    layers.push({ name: 'Routes', type: 'objectgroup', color: '#2fc9ff', objects: paths(layout) });
  properties.push(
    { name: PAR_HASH, type: 'string', value: parHash(level) },
    restProperty(rest),
    ...carriedProperty(project, level),
  );
  return {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    nextlayerid: layers.length + 1,
    nextobjectid: FIRST_OBJECT_ID + layout.objects.length * 2,
    properties,
    tilesets: [terrainTileset(layout, pictures), tiles.tileset()],
    layers: layers.map((layer, index) => ({ id: index + 1, ...VISIBLE_LAYER, ...layer })),
  };
}

function outputsOf(
  { levels, project }: ValidCampaign,
  ending: string,
  textOf: (map: JsonObject) => string,
): Output[] {
  const pictures: Pictures = new Map();
  const maps = levels.map(({ level, layout: { catalogue } }) => ({
    path: `Level${level.slug}.${ending}`,
    // A checked level's own layout hides its namesakes.
    content: textOf(mapOf(level, layoutOf(level, catalogue)!, pictures, project)),
  }));
  return [...maps, ...[...pictures].map(([path, content]) => ({ path, content }))];
}

function unwritableIn(value: unknown, path: JsonPath): Finding[] {
  const parts = isList(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  if ([value, path.at(-1)].some((text) => typeof text === 'string' && NOT_IN_XML.test(text)))
    return [
      error(
        'unsupported',
        'this text has a control character, which XML cannot hold; remove it, or use the format tiled',
        path,
      ),
    ];
  return parts.flatMap(([key, part]) => unwritableIn(part, [...path, key]));
}

export const tiled: ExportFormat = {
  name: 'tiled',
  label: 'Tiled',
  writes: 'A .tmj map of each level, with its art. Edit it in Tiled, and import it again.',
  leavesOut: 'campaign.json',
  drawsPictures: true,
  outputs: (campaign) => outputsOf(campaign, 'tmj', formatFile),
};

export const tmx: ExportFormat = {
  ...tiled,
  name: 'tmx',
  label: 'TMX',
  writes: "A Tiled map of each level as .tmx, the XML that importers such as Unity's read.",
  objections: (level) => unwritableIn(level, []),
  outputs: (campaign) => outputsOf(campaign, 'tmx', tmxOf),
};
