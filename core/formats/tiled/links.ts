// A Tiled map with the tilesets and templates that it keeps in other files.
import type { ValidateFunction } from 'ajv';
import type {
  TiledLayer,
  TiledMap,
  TiledObject,
  TiledTemplate,
  TiledTile,
  TiledTileset,
} from '../../../schemas/generated/types';
import { isTiledMap, isTiledTemplate, isTiledTileset } from '../../../schemas/generated/map-validators';
import { isList, valueAt } from '../../json/value';
import { clipped, messageOf } from '../../wording';
import { mapName, refuseIfTooMany } from '../maps/foreign-map';
import {
  fitting,
  linkedPath,
  type Note,
  notice,
  type OpenFile,
  type Place,
  refuse,
  type SourceFile,
  stemOf,
  within,
} from '../maps/source-file';
import { modernised } from './old-json';

/** The bits above these flip and turn a tile. */
export const GID_BITS = 0x0fffffff;

/** The tilesets that only templates use are numbered from here, far above the map's own. */
const TEMPLATE_GIDS = { first: 0x8000000, each: 0x10000 };

export interface Tileset extends TiledTileset {
  firstgid: number;
  at: Place;
  tilesById: ReadonlyMap<number, TiledTile>;
  /** Its file could not be read. */
  isMissing?: boolean;
}

export interface LinkedMap {
  at: Place;
  map: TiledMap;
  /** In the order of `firstgid`. */
  tilesets: Tileset[];
  /** By `template` as the map's objects write it. Their gids are the map's. */
  templates: Map<string, TiledObject>;
  notes: Note[];
}

function tilesetOf(tileset: TiledTileset, firstgid: number, at: Place): Tileset {
  return { ...tileset, firstgid, at, tilesById: new Map(tileset.tiles?.map((tile) => [tile.id, tile])) };
}

/** The number of objects on each layer. The layers are not yet validated, which would take long where there are too many. */
function objectCounts(owner: unknown): number[] {
  const layers = valueAt(owner, ['layers']);
  return (isList(layers) ? layers : []).flatMap((layer) => {
    const objects = valueAt(layer, ['objects']);
    return valueAt(layer, ['type']) === 'group' ? objectCounts(layer) : isList(objects) ? objects.length : 0;
  });
}

/** The map by itself, as if the files that it names were missing. */
export function unlinked(file: SourceFile): LinkedMap {
  const at = { file, path: [] };
  const orientation = valueAt(file.value, ['orientation']) ?? 'orthogonal';
  if (orientation !== 'orthogonal') {
    const shape = typeof orientation === 'string' ? clipped(orientation) : 'not orthogonal';
    const message = `${mapName(stemOf(file.path))} is ${shape}, but a level has square cells: only orthogonal maps can be imported`;
    refuse('unsupported', message, within(at, 'orientation'));
  }
  refuseIfTooMany(stemOf(file.path), objectCounts(file.value), within(at, 'layers'));
  const map = fitting(isTiledMap, modernised(file.value), at);
  const tilesets = (map.tilesets ?? []).map((tileset, index) => ({
    ...tilesetOf(tileset, tileset.firstgid ?? 1, within(at, 'tilesets', index)),
    isMissing: tileset.source !== undefined,
  }));
  return {
    at,
    map,
    tilesets: tilesets.sort((a, b) => a.firstgid - b.firstgid),
    templates: new Map(),
    notes: [],
  };
}

function templateLinks(layers: readonly TiledLayer[], at: Place): [string, Place][] {
  return layers.flatMap((layer, index) => [
    ...(layer.objects ?? []).flatMap(({ template }, number): [string, Place][] =>
      template ? [[template, within(at, 'layers', index, 'objects', number)]] : [],
    ),
    ...templateLinks(layer.layers ?? [], within(at, 'layers', index)),
  ]);
}

export async function linked(file: SourceFile, open: OpenFile): Promise<LinkedMap> {
  const result = unlinked(file);
  const { map, tilesets, templates, notes } = result;

  async function follow<Value>(
    link: string,
    from: Place,
    validate: ValidateFunction<Value>,
    what: string,
    loss: string,
  ): Promise<[Value, Place] | undefined> {
    try {
      const at = { file: await open(linkedPath(from.file.path, link)), path: [] };
      const { value, unparsed } = at.file;
      if (unparsed) throw new Error(`in line ${unparsed.line}, ${unparsed.message}`);
      return [fitting(validate, modernised(value), at), at];
    } catch (thrown) {
      notes.push(
        notice(
          'missing-file',
          `the ${what} ${clipped(link, 200)} cannot be read: ${messageOf(thrown)}; ${loss}`,
          from,
        ),
      );
      return undefined;
    }
  }

  async function external(source: string, firstgid: number, from: Place): Promise<Tileset> {
    const found = await follow<TiledTileset>(
      source,
      from,
      isTiledTileset,
      'tileset',
      'its tiles come without their art and classes',
    );
    if (found) return tilesetOf(found[0], firstgid, found[1]);
    return { ...tilesetOf({ name: stemOf(source) }, firstgid, from), isMissing: true };
  }

  for (const [index, { source, firstgid, at }] of tilesets.entries())
    if (source !== undefined) tilesets[index] = await external(source, firstgid, at);
  for (const [link, from] of templateLinks(map.layers, result.at)) {
    if (templates.has(link)) continue;
    const found = await follow<TiledTemplate>(
      link,
      from,
      isTiledTemplate,
      'template',
      'its objects come with only their own values',
    );
    const [{ object, tileset }, at] = found ?? [{ object: { type: stemOf(link) } }, from];
    templates.set(link, object);
    if (!object.gid || !tileset?.source) continue;
    const firstgid = TEMPLATE_GIDS.first + tilesets.length * TEMPLATE_GIDS.each;
    tilesets.push(await external(tileset.source, firstgid, within(at, 'tileset')));
    templates.set(link, { ...object, gid: object.gid - (tileset.firstgid ?? 1) + firstgid });
  }
  return result;
}

export interface FoundTile {
  tileset: Tileset;
  id: number;
  /** Present where the tileset has something to say of it. */
  tile?: TiledTile;
}

export function tileAt({ tilesets }: Pick<LinkedMap, 'tilesets'>, gid = 0): FoundTile | undefined {
  const tileset = tilesets.findLast(({ firstgid }) => firstgid <= (gid & GID_BITS));
  if (!tileset) return undefined;
  const id = (gid & GID_BITS) - tileset.firstgid;
  return { tileset, id, tile: tileset.tilesById.get(id) };
}
