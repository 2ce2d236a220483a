import { stacked, visibleCells } from '../../art/level';
import { pieceOf } from '../../art/pieces';
import { formatFile } from '../../json/format';
import type { JsonObject } from '../../json/value';
import { objectFields } from '../../level/fields';
import { CELLS } from '../../level/grid';
import type { Layout, PlacedObject } from '../../level/layout';
import type { Level, Point, TiledProperty } from '../../level/level';
import { OBJECT_TYPES, objectType } from '../../level/object-types';
import { inexactNumbers } from '../exact';
import type { ExportFormat } from '../format';
import { soundLayout } from '../png';
import { levelShape, PAR_HASH, parHash, REST, splitFields, thingShape } from './properties';
import { type Look, ObjectTiles, type Pictures, TILE_PIXELS, terrainTileset } from './tilesets';

const ONE_CELL = { width: 1, height: 1, facing: 'right', style: '' } as const;
/** The player is 1 and the target 2. The routes follow the objects. */
const FIRST_OBJECT_ID = 3;

/** Unknown keys have no say in it: a look names a file, and its tile hands properties down. */
function lookOf(layout: Layout, object: PlacedObject): Look {
  const known = objectFields(object.type).map(({ key }) => [key, object.fields[key]] as const);
  const size = objectType(object.type).resizable ? {} : { width: 1, height: 1 };
  return pieceOf(layout, { ...object, ...size, fields: Object.fromEntries(known) });
}

function restProperty(rest: JsonObject): TiledProperty {
  return { name: REST, type: 'string', value: JSON.stringify(rest) };
}

/** Most things need no rest: only one with unknown keys, a size of 1 that is spelt out, or an empty route. */
function thingProperties(type: Look['type'], thing: JsonObject): TiledProperty[] {
  const shape = thingShape(type);
  const { properties, rest } = splitFields(thing, shape);
  if (type === 'boss' && thing.route) {
    const route = thing.route as Point[];
    if (route.length === 0 || route.some((point) => Object.keys(point).length > 2)) rest.route = route;
  }
  const isPlain = ([key, left]: [string, unknown]): boolean =>
    left === null &&
    (shape.held.includes(key) || shape.fields.some((field) => field.key === key)) &&
    !(/^(width|height)$/.test(key) && thing[key] === 1);
  return Object.entries(rest).every(isPlain) ? properties : [...properties, restProperty(rest)];
}

/** Tiled's ids carry the order of `objects`, which leaves the layer free to be in drawing order. */
function things(level: Level, layout: Layout, tiles: ObjectTiles): JsonObject[] {
  const placed = (id: number, name: string, thing: Point & JsonObject, look: Look): JsonObject => ({
    id,
    name,
    type: look.type,
    gid: tiles.gidOf(look),
    x: thing.x * TILE_PIXELS,
    y: thing.y * TILE_PIXELS,
    width: look.width * TILE_PIXELS,
    height: look.height * TILE_PIXELS,
    rotation: 0,
    visible: true,
    properties: thingProperties(look.type, thing),
  });
  const objects = stacked(layout.objects).map((object) => {
    const { index, id, x, y, fields } = object;
    return placed(index + FIRST_OBJECT_ID, id, { ...fields, x, y }, lookOf(layout, object));
  });
  const facing = level.player.direction ?? 'right';
  return [
    ...objects,
    ...(level.kind === 'shift' ? [] : [placed(2, '', { ...level.target }, { ...ONE_CELL, type: 'target' })]),
    placed(1, '', { ...level.player }, { ...ONE_CELL, type: 'player', facing }),
  ];
}

function routes({ objects = [] }: Level): JsonObject[] {
  return objects.flatMap((object, index) => {
    if (object.type !== 'boss' || !object.route?.length) return [];
    return {
      id: FIRST_OBJECT_ID + objects.length + index,
      name: object.id,
      type: 'route',
      x: TILE_PIXELS / 2,
      y: TILE_PIXELS / 2,
      width: 0,
      height: 0,
      rotation: 0,
      visible: true,
      polyline: object.route.map(({ x, y }) => ({ x: x * TILE_PIXELS, y: y * TILE_PIXELS })),
    };
  });
}

function mapOf(level: Level, pictures: Pictures): JsonObject {
  const layout = soundLayout(level);
  const { kind, width, height } = layout;
  const tiles = new ObjectTiles(pictures);
  // Every type is on offer, whether the level has one or not.
  for (const { name: type, size } of OBJECT_TYPES[kind])
    tiles.gidOf(pieceOf({ cells: [] }, { x: 0, y: 0, ...size, index: 0, id: type, type, fields: {} }));
  const { properties, rest } = splitFields(level, levelShape(kind));
  if (level.objects?.length === 0) rest.objects = [];
  const data = visibleCells(layout).flatMap((row) => row.map((cell) => CELLS.indexOf(cell ?? 'wall') + 1));
  const layers = [
    { name: 'Cells', type: 'tilelayer', width, height, data },
    { name: 'Objects', type: 'objectgroup', draworder: 'index', objects: things(level, layout, tiles) },
    ...(kind === 'shift'
      ? [{ name: 'Routes', type: 'objectgroup', color: '#2fc9ff', objects: routes(level) }]
      : []),
  ];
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
    properties: [
      ...properties,
      { name: PAR_HASH, type: 'string', value: parHash(level) },
      restProperty(rest),
    ],
    tilesets: [terrainTileset(layout.looks, pictures), tiles.tileset()],
    // Tiled hides a layer that lacks `visible` and `opacity`.
    layers: layers.map((layer, index) => ({
      id: index + 1,
      x: 0,
      y: 0,
      visible: true,
      opacity: 1,
      ...layer,
    })),
  };
}

export const tiled: ExportFormat = {
  name: 'tiled',
  label: 'Tiled',
  writes: 'A .tmj map of each level, with its art. Edit it in Tiled, and import it again.',
  leavesOut: 'campaign.json',
  kinds: ['puzzle', 'shift'],
  objections: (_, text) => inexactNumbers(text),
  outputs({ levels }) {
    const pictures: Pictures = new Map();
    const maps = levels.map(({ level }) => ({
      path: `Level${level.slug}.tmj`,
      content: formatFile(mapOf(level, pictures)),
    }));
    return [...maps, ...[...pictures].map(([path, content]) => ({ path, content }))];
  },
};
