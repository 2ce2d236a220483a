// A Tiled map without its groups, chunks, encodings and templates: one list of layers, on one grid that starts at (0, 0).
import type { TiledLayer, TiledObject } from '../../../schemas/generated/types';
import { overlaps, type Rect } from '../../level/grid';
import { LIMITS } from '../../limits';
import { clipped } from '../../wording';
import {
  boundsOf,
  type Box,
  cornersOf,
  mapName,
  nearestCells,
  type Pixel,
  refuseIfTooLarge,
} from '../maps/foreign-map';
import { type Place, refuse, stemOf, within } from '../maps/source-file';
import { gidsOf } from './layer-data';
import { type LinkedMap, tileAt } from './links';

/** Chunks may reach past the tiles that they hold, but those of one layer cover no more cells than this. */
const MOST_CHUNK_CELLS = 16 * LIMITS.mapSide ** 2;
const ELLIPSE_CORNERS = 24;

export interface FlatObject {
  /** With what its template gives it. */
  object: TiledObject;
  at: Place;
  /** The corners of its shape on the map, as it is aligned and turned. */
  outline: Pixel[];
  box: Box;
}

/** A tile, with its cell. */
interface LaidTile extends Pixel {
  gid: number;
}

/** With all that its groups add to it. */
export interface FlatLayer {
  layer: TiledLayer;
  at: Place;
  groups: TiledLayer[];
  offset: Pixel;
  opacity: number;
  isVisible: boolean;
  tiles: LaidTile[];
  objects: FlatObject[];
}

export interface FlatMap extends LinkedMap {
  name: string;
  width: number;
  height: number;
  layers: FlatLayer[];
}

export function layerName({ name = '' }: TiledLayer): string {
  return `the layer "${clipped(name)}"`;
}

function ungrouped(layers: readonly TiledLayer[], owner: Place, groups: TiledLayer[]): FlatLayer[] {
  return layers.flatMap((layer, index) => {
    const [at, all] = [within(owner, 'layers', index), [...groups, layer]];
    if (layer.type === 'group') return ungrouped(layer.layers ?? [], at, all);
    const sum = (key: 'offsetx' | 'offsety'): number =>
      all.reduce((total, each) => total + (each[key] ?? 0), 0);
    const offset = { x: sum('offsetx'), y: sum('offsety') };
    const opacity = all.reduce((product, each) => product * (each.opacity ?? 1), 1);
    const isVisible = all.every(({ visible }) => visible ?? true);
    return { layer, at, groups, offset, opacity, isVisible, tiles: [], objects: [] };
  });
}

function tilesOf({ map }: LinkedMap, { layer, at }: FlatLayer, name: string): LaidTile[] {
  const { data, compression } = layer;
  const whole = { x: 0, y: 0, width: layer.width ?? map.width, height: layer.height ?? map.height };
  const isBlank =
    data === undefined || (map.infinite && (typeof data === 'string' ? data.trim() : data).length === 0);
  const chunks = layer.chunks ?? (isBlank ? [] : [{ ...whole, data }]);
  const cells = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  if (cells > MOST_CHUNK_CELLS) {
    const most = `a level is at most ${LIMITS.mapSide} x ${LIMITS.mapSide}`;
    refuse('limit', `${layerName(layer)} of ${mapName(name)} covers ${cells} cells, but ${most}`, at);
  }
  const tiles: LaidTile[] = [];
  for (const [index, chunk] of chunks.entries()) {
    const gids = layer.chunks
      ? gidsOf(chunk.data, compression, chunk, `a chunk of ${layerName(layer)}`, within(at, 'chunks', index))
      : gidsOf(chunk.data, compression, chunk, layerName(layer), within(at, 'data'));
    for (let cell = 0; cell < gids.length; cell++)
      if (gids[cell])
        tiles.push({
          gid: gids[cell]!,
          x: chunk.x + (cell % chunk.width),
          y: chunk.y + Math.floor(cell / chunk.width),
        });
  }
  return tiles;
}

/** A tile object's x and y give the point of its picture that its tileset names; any other shape's, its top left. */
function shapeOf(linkedMap: LinkedMap, object: TiledObject): Pixel[] {
  const line = object.polygon ?? object.polyline;
  if (line?.length) return line;
  const { tileset, tile } = tileAt(linkedMap, object.gid) ?? {};
  const width = object.width || (tile?.imagewidth ?? tileset?.tilewidth ?? 0);
  const height = object.height || (tile?.imageheight ?? tileset?.tileheight ?? 0);
  if (object.ellipse)
    return Array.from({ length: ELLIPSE_CORNERS }, (_, index) => {
      const angle = (2 * Math.PI * index) / ELLIPSE_CORNERS;
      return { x: (width / 2) * (1 + Math.cos(angle)), y: (height / 2) * (1 + Math.sin(angle)) };
    });
  const stated = tileset?.objectalignment ?? 'unspecified';
  const alignment = !object.gid ? 'topleft' : stated === 'unspecified' ? 'bottomleft' : stated;
  const anchor = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  const { x = 0, y = 0 } = tileset?.tileoffset ?? {};
  return cornersOf({
    x: x - width * anchor('left', 'right'),
    y: y - height * anchor('top', 'bottom'),
    width,
    height,
  });
}

function flatObject(linkedMap: LinkedMap, own: TiledObject, at: Place, offset: Pixel): FlatObject {
  const template = linkedMap.templates.get(own.template ?? '');
  const inherited = template?.properties?.filter(
    ({ name }) => !own.properties?.some((other) => other.name === name),
  );
  const object = template
    ? { ...template, ...own, properties: [...(own.properties ?? []), ...(inherited ?? [])] }
    : own;
  const angle = ((object.rotation ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  // Rounded, or a quarter turn would leave an edge a hair on the wrong side of a cell's.
  const rounded = (length: number): number => Math.round(length * 1000) / 1000;
  const outline = shapeOf(linkedMap, object).map(({ x, y }) => ({
    x: rounded(offset.x + (object.x ?? 0) + x * cos - y * sin),
    y: rounded(offset.y + (object.y ?? 0) + x * sin + y * cos),
  }));
  return { object, at, outline, box: boundsOf(outline) };
}

function union(a: Rect | undefined, b: Rect): Rect {
  if (!a) return b;
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** An infinite map is as large as its tiles reach, and grows to take in the objects beyond them while it fits the limit. */
function extentOf({ map }: LinkedMap, layers: readonly FlatLayer[]): Rect {
  const cell = { width: map.tilewidth, height: map.tileheight };
  let extent: Rect | undefined;
  for (const { tiles } of layers)
    for (const { x, y } of tiles) extent = union(extent, { x, y, width: 1, height: 1 });
  for (const { box } of layers.flatMap(({ objects }) => objects)) {
    const rect = nearestCells(box, cell);
    const grown = union(extent, rect);
    if (!(extent && overlaps(extent, rect)) && Math.max(grown.width, grown.height) <= LIMITS.mapSide)
      extent = grown;
  }
  return (
    extent ?? {
      x: 0,
      y: 0,
      width: Math.min(map.width, LIMITS.mapSide),
      height: Math.min(map.height, LIMITS.mapSide),
    }
  );
}

export function flattened(linkedMap: LinkedMap): FlatMap {
  const { map, at } = linkedMap;
  const name = stemOf(at.file.path);
  if (!map.infinite) refuseIfTooLarge(name, map, within(at, 'width'));
  const layers = ungrouped(map.layers, at, []);
  const placeObjects = (flat: FlatLayer): FlatObject[] =>
    (flat.layer.objects ?? []).map((object, index) =>
      flatObject(linkedMap, object, within(flat.at, 'objects', index), flat.offset),
    );
  for (const flat of layers) {
    flat.tiles = tilesOf(linkedMap, flat, name);
    flat.objects = placeObjects(flat);
    if (map.infinite) refuseIfTooLarge(name, extentOf(linkedMap, [flat]), flat.at);
  }
  const { x, y, width, height } = map.infinite ? extentOf(linkedMap, layers) : { ...map, x: 0, y: 0 };
  refuseIfTooLarge(name, { width, height }, at);
  if (width * height === 0) refuse('size', `${mapName(name)} has no cells`, at);
  for (const flat of x || y ? layers : []) {
    flat.offset = { x: flat.offset.x - x * map.tilewidth, y: flat.offset.y - y * map.tileheight };
    flat.objects = placeObjects(flat);
  }
  return { ...linkedMap, name, width, height, layers };
}

/** A layer's gid for each cell of the map, row by row. Its offset counts to the nearest cell. */
export function gridOf({ map, width, height }: FlatMap, { tiles, offset }: FlatLayer): number[] {
  const [left, top] = [Math.round(offset.x / map.tilewidth), Math.round(offset.y / map.tileheight)];
  const gids = Array<number>(width * height).fill(0);
  for (const tile of tiles) {
    const [x, y] = [tile.x + left, tile.y + top];
    if (x >= 0 && y >= 0 && x < width && y < height) gids[y * width + x] = tile.gid;
  }
  return gids;
}
