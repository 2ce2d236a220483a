// The editor's art as two tilesets: a strip of the cells to paint with, and a picture of each object to place.
import { drawFigures, themesOf } from '../../art/level';
import { at, type Pen } from '../../art/pen';
import { cutOf, NO_PICTURES, type Pictures as ProjectPictures } from '../../art/pictures';
import { drawPiece, type Piece } from '../../art/pieces';
import { drawTile } from '../../art/tiles';
import { hashOf } from '../../json/hash';
import { isObject, type JsonObject } from '../../json/value';
import type { ObjectType } from '../../level/catalogue';
import { CELLS } from '../../level/cell-kinds';
import type { Size } from '../../level/grid';
import type { Layout } from '../../level/layout';
import type { Picture } from '../format';
import { pictureOf } from '../png';
import { type Declarations, propertyOf, thingShape } from './properties';

export const TILE_PIXELS = 48;
/** Tiled stretches a picture to its object, so a huge dancefloor needs no huge one. */
const LONGEST_SIDE = 1024;
const FIRST_OBJECT_GID = CELLS.length + 1;

/** How an object, the player or the target is drawn. Only an object has `art` and `objectType`. */
export interface Appearance extends Omit<Piece, 'art'>, Partial<Pick<Piece, 'art'>> {
  type: string;
  objectType?: ObjectType;
}

/** The pictures of one export, by file path. Its maps share them. */
export type Pictures = Map<string, Picture>;

/** A project's names are free text, so any but the plainest stands in a file's name as its hash. */
function plainName(name: string): string {
  return /^[a-z\d-]{0,30}$/.test(name) ? name : hashOf(name).slice(0, 8);
}

function imageIn(pictures: Pictures, name: string, size: Size, draw: Picture['draw']): JsonObject {
  const [image, picture] = [`art/${name}.png`, pictureOf(size, TILE_PIXELS, LONGEST_SIDE, draw)];
  pictures.set(image, picture);
  return { image, imagewidth: picture.width, imageheight: picture.height };
}

function tilesetOf(firstgid: number, name: string, tilecount: number, columns: number): JsonObject {
  const tileSize = { tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS };
  return { firstgid, name, ...tileSize, tilecount, columns, margin: 0, spacing: 0 };
}

/** A cell's gid is its position in `CELLS`, from 1. */
export function terrainTileset({ looks, catalogue }: Layout, pictures: Pictures): JsonObject {
  const name = ['cells', ...CELLS.map((cell) => plainName(looks[cell] ?? 'default'))].join('_');
  const draw = (pen: Pen, own?: ProjectPictures): void =>
    CELLS.forEach((cell, x) =>
      at(pen, x, 0, 0, () =>
        drawTile(pen, { cell, joins: 0, shade: 0, variant: 0 }, themesOf(looks, catalogue, own)),
      ),
    );
  return {
    ...tilesetOf(1, 'Cells', CELLS.length, CELLS.length),
    ...imageIn(pictures, name, { width: CELLS.length, height: 1 }, draw),
    tiles: CELLS.map((type, id) => ({ id, type })),
  };
}

function drawAppearance(pen: Pen, appearance: Appearance, own = NO_PICTURES): void {
  const { type, objectType, art, facing: direction } = appearance;
  if (art) drawPiece(pen, { ...appearance, art, cut: cutOf(objectType?.sprite, own) });
  else drawFigures(pen, { [type]: { x: 0, y: 0, direction } });
}

/** Gathers a tile for each appearance that is asked for. */
export class ObjectTiles {
  private readonly tiles = new Map<string, JsonObject & { id: number }>();

  constructor(
    private readonly declarations: Declarations,
    private readonly pictures: Pictures,
  ) {}

  /** The tile's properties are the type's defaults, except for the style and facing that its picture shows. Its objects inherit them in Tiled. */
  gidOf(given: Appearance): number {
    const { fields } = thingShape(this.declarations, given.type);
    const { objectType } = given;
    const styleField = fields.find(
      ({ key }) => key === objectType?.styleKey && !objectType.sprite && given.style !== '',
    );
    const turns = !objectType || objectType.facing === 'direction';
    const appearance = { ...given, style: given.style === styleField?.schema.default ? '' : given.style };
    const { type, style, width, height, facing } = appearance;
    const name = [plainName(type), plainName(style), `${width}x${height}`, facing].filter(Boolean).join('_');
    const tile = this.tiles.get(name) ?? {
      id: this.tiles.size,
      type,
      ...imageIn(this.pictures, name, appearance, (pen, own) => drawAppearance(pen, appearance, own)),
      properties: fields.flatMap((field) => {
        const usual = field.key === 'direction' && turns ? facing : field.schema.default;
        const value = field === styleField ? given.style : usual;
        return value === undefined || isObject(value) ? [] : propertyOf(field.key, field, value);
      }),
    };
    this.tiles.set(name, tile);
    return FIRST_OBJECT_GID + tile.id;
  }

  tileset(): JsonObject {
    const tiles = [...this.tiles.values()];
    return {
      ...tilesetOf(FIRST_OBJECT_GID, 'Objects', tiles.length, 0),
      objectalignment: 'bottomleft',
      tiles,
    };
  }
}
