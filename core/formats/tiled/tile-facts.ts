// What a tileset says of one of its tiles: its picture, its names, and whether it blocks.
import type { TiledProperty } from '../../../schemas/generated/types';
import { memoizeWeak } from '../../memoize';
import type { Box, Cutout, Mark, Sheet } from '../maps/foreign-map';
import { linkedPath, type Place, stemOf } from '../maps/source-file';
import type { FoundTile, Tileset } from './links';

const BLOCKS =
  /^(is|has|ge)?_?(collid(e|es|able|er)|collisions?|solid|block(s|ed|ing)?|wall|obstacle|impassable|unwalkable)$/i;
const PASSES = /^(is|can)?_?(walk(able)?|passable)$/i;

/** Tiled writes a colour's opacity first, and CSS last. */
export function cssColor(color: string): string | undefined {
  const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(color) ?? [];
  return rgb && `#${rgb}${alpha.toLowerCase() === 'ff' ? '' : alpha}`;
}

/** Old maps have only strings, and some mark a tile by a property that has no value. */
function isOn({ value }: TiledProperty): boolean {
  return value === true || value === 1 || (typeof value === 'string' && /^(true|1|yes|)$/i.test(value));
}

export function solidBy(properties: readonly TiledProperty[] = []): boolean | undefined {
  const [blocks, passes] = [BLOCKS, PASSES].map((pattern) =>
    properties.find(({ name }) => pattern.test(name)),
  );
  return blocks ? isOn(blocks) : passes && !isOn(passes);
}

/** What properties call a tile or a layer: those that are switched on, and the values of ones such as "type". */
export function namesIn(properties: readonly TiledProperty[] = []): string[] {
  return properties.flatMap(({ name, value }) => {
    if (value === true || value === 'true') return name;
    return typeof value === 'string' && /type|kind|name|terrain|material|surface/i.test(name) ? value : [];
  });
}

export function sheetOf(image: string, transparent: string | undefined, at: Place): Sheet {
  return { path: linkedPath(at.file.path, image), transparent: cssColor(transparent ?? ''), at };
}

/** An animated tile shows its first frame. */
export function cutoutOf({ tileset, id: ownId, tile: own }: FoundTile): Cutout | undefined {
  const id = own?.animation?.[0]?.tileid ?? ownId;
  const {
    image,
    transparentcolor,
    at,
    tilewidth: width,
    tileheight: height,
    margin = 0,
    spacing = 0,
  } = tileset;
  const tile = tileset.tilesById.get(id);
  if (tile?.image) {
    const part =
      tile.width && tile.height
        ? { x: tile.x ?? 0, y: tile.y ?? 0, width: tile.width, height: tile.height }
        : undefined;
    return { sheet: sheetOf(tile.image, undefined, at), part };
  }
  if (!image || !width || !height) return undefined;
  // As in Tiled, the picture as it is now decides how many columns there are.
  const part = (sheetWidth: number): Box => {
    const columns = Math.max(1, Math.floor((sheetWidth - margin + spacing) / (width + spacing)));
    const [column, row] = [id % columns, Math.floor(id / columns)];
    return { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
  };
  return { sheet: sheetOf(image, transparentcolor, at), part };
}

/** The terrains that each tile has a corner or an edge of. */
const terrainsOf = memoizeWeak(({ wangsets = [], terrains = [], tiles = [] }: Tileset) => {
  const names = new Map<number, string[]>();
  const add = (id: number, more: ({ name?: string } | undefined)[]): unknown =>
    names.set(id, [...(names.get(id) ?? []), ...more.flatMap((terrain) => terrain?.name ?? [])]);
  for (const { id, terrain = [] } of tiles)
    add(
      id,
      terrain.map((index) => terrains[index]),
    );
  for (const { colors = [], wangtiles = [] } of wangsets)
    for (const { tileid, wangid } of wangtiles)
      add(
        tileid,
        wangid.map((index) => colors[index - 1]),
      );
  return names;
});

export function tileKey({ tileset, id }: FoundTile): string {
  return `${tileset.name || stemOf(tileset.source ?? tileset.image ?? 'tiles')}:${id}`;
}

/** The name of its file, for a tile that is a whole picture. */
export function pictureName({ tile }: FoundTile): string | undefined {
  const isPart =
    (tile?.width ?? tile?.imagewidth) !== tile?.imagewidth ||
    (tile?.height ?? tile?.imageheight) !== tile?.imageheight;
  return tile?.image && !isPart ? stemOf(tile.image) : undefined;
}

export function markOf(found: FoundTile): Mark {
  const { tileset, id, tile } = found;
  const names = [
    tile?.type,
    tile?.class,
    ...namesIn(tile?.properties),
    ...(terrainsOf(tileset).get(id) ?? []),
    pictureName(found),
  ];
  return {
    group: 'tiles',
    key: tileKey(found),
    names: [...new Set(names.flatMap((name) => name || []))],
    solid: solidBy(tile?.properties) ?? (tile?.objectgroup?.objects?.length ? true : undefined),
    art: cutoutOf(found),
  };
}
