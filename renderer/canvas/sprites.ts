// The art as cached bitmaps. `size` is always a cell's side in whole device pixels, so they are never resampled.
import { LRUCache } from 'lru-cache';
import { drawBackdrop, type LoadedBackdrop, loadedBackdrop } from '../../core/art/backdrop';
import { stacked, themesOf, tileAt, visibleCells } from '../../core/art/level';
import type { Pen } from '../../core/art/pen';
import { NO_PICTURES, type Pictures } from '../../core/art/pictures';
import { drawPiece, type Piece, pieceOf } from '../../core/art/pieces';
import type { Theme } from '../../core/art/themes';
import { drawTile, type Tile } from '../../core/art/tiles';
import type { ObjectType } from '../../core/level/catalogue';
import { overlaps, type Rect, type Size } from '../../core/level/grid';
import type { DrawnLayout, Layout, PlacedObject } from '../../core/level/layout';
import type { Cell } from '../../core/level/level';
import { memoizeWeak } from '../../core/memoize';

const CACHE_PIXELS = 16_000_000;
/** A larger piece is drawn as vectors each time. */
const SPRITE_PIXELS = 4_000_000;
/** Below this size a tile's variant and shadow cannot be seen, and are not worth a sprite each. */
const DETAIL_SIZE = 8;
const ONE_CELL = { width: 1, height: 1 };

export function newPen(width: number, height: number): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('The browser has no memory left for drawing.');
  return pen;
}

/** A pen that can also copy a bitmap: a 2D context, or Konva's. */
export type BitmapPen = Pen & { drawImage: (image: HTMLCanvasElement, x: number, y: number) => void };

/** A sprite depends only on its key, so the whole page shares one cache. */
const sprites = new LRUCache<string, HTMLCanvasElement>({
  maxSize: CACHE_PIXELS,
  // Each canvas costs some memory, however small it is.
  sizeCalculation: ({ width, height }) => width * height + 4096,
});

/** The bitmap that is kept under `key`. `draw` makes it if there is none, with a pen in cell units. */
export function spriteFor(
  key: string,
  cells: Size,
  size: number,
  draw: (pen: Pen) => void,
): HTMLCanvasElement {
  const known = sprites.get(key);
  if (known) return known;
  const pen = newPen(cells.width * size, cells.height * size);
  pen.scale(size, size);
  draw(pen);
  sprites.set(key, pen.canvas);
  return pen.canvas;
}

export interface PlacedPiece extends Piece, Rect {
  objectType: ObjectType;
  /** The same for pieces that can share a sprite. */
  spriteKey: string;
}

/** A layout made ready for drawing. */
export interface Scene {
  themeOf: (cell: Cell) => Theme;
  backdrop?: LoadedBackdrop;
  /** The same for scenes whose themes look the same. */
  palette: string;
  /** Empty while the terrain is hidden. */
  cells: Layout['cells'];
  /** Lowest first. */
  pieces: PlacedPiece[];
  /** Set for a clip, whose blank cells are not drawn. A level's are drawn as unknown cells. */
  sparse?: boolean;
}

function placedPiece(layout: Pick<Layout, 'cells'>, object: PlacedObject, pictures: Pictures): PlacedPiece {
  const { art, width, height, facing, style, cut } = pieceOf(layout, object, pictures);
  const { x, y, objectType } = object;
  const spriteKey = `${art} ${width} ${height} ${facing} ${style} ${cut?.key}`;
  return { x, y, objectType, art, width, height, facing, style, cut, spriteKey };
}

/** Lowest first. A piece that turns to the open floor depends on the map, so it is left to be made for each. */
const piecesOffMap = memoizeWeak((pictures: Pictures) =>
  memoizeWeak((objects: Layout['objects']) =>
    stacked(objects).map((object) => ({
      object,
      piece:
        object.objectType.facing === 'open-floor' ? undefined : placedPiece({ cells: [] }, object, pictures),
    })),
  ),
);

export function piecesOf(layout: Pick<Layout, 'cells' | 'objects'>, pictures = NO_PICTURES): PlacedPiece[] {
  return piecesOffMap(pictures)(layout.objects).map(
    ({ object, piece }) => piece ?? placedPiece(layout, object, pictures),
  );
}

const scenes = memoizeWeak((pictures: Pictures) =>
  memoizeWeak((layout: DrawnLayout): Scene => {
    const { looks, catalogue } = layout;
    const themeOf = themesOf(looks, catalogue, pictures);
    const cuts = [themeOf('ground').groundCut, ...(themeOf('wall').wallCuts ?? [])];
    return {
      themeOf,
      backdrop: loadedBackdrop(layout.backdrop, pictures),
      palette: JSON.stringify([looks.ground, looks.wall, looks.ice, ...cuts.map((cut) => cut?.key)]),
      cells: visibleCells(layout),
      pieces: piecesOf(layout, pictures),
    };
  }),
);

export function sceneOf(layout: DrawnLayout, pictures = NO_PICTURES): Scene {
  return scenes(pictures)(layout);
}

/** Draws the cells of `area` and what stands on them. The pen is in device pixels, with the map's top left at the origin. */
export function paintScene(pen: BitmapPen, scene: Scene, area: Rect, size: number): void {
  const { themeOf, palette, backdrop, cells, pieces, sparse } = scene;
  // A project's palette is a long text, which is looked up once for each kind of tile and not for each cell.
  const tiles = new Map<string, HTMLCanvasElement>();
  const spriteOf = (tile: Tile): HTMLCanvasElement => {
    const kind = `${tile.cell} ${tile.joins} ${tile.shade} ${tile.variant}`;
    const key = `${size} ${palette} ${kind}`;
    const sprite = tiles.get(kind) ?? spriteFor(key, ONE_CELL, size, (own) => drawTile(own, tile, themeOf));
    tiles.set(kind, sprite);
    return sprite;
  };
  const paintCells = (isShown: (cell: Cell | undefined) => boolean): void => {
    for (let y = area.y; y < Math.min(area.y + area.height, cells.length); y++)
      for (let x = area.x; x < area.x + area.width; x++) {
        if (!isShown(cells[y]?.[x])) continue;
        const tile = tileAt(cells, x, y);
        pen.drawImage(
          spriteOf(size < DETAIL_SIZE ? { ...tile, shade: 0, variant: 0 } : tile),
          x * size,
          y * size,
        );
      }
  };
  paintCells((cell) => !sparse || cell !== undefined);
  if (backdrop && !sparse) {
    pen.save();
    pen.scale(size, size);
    drawBackdrop(pen, backdrop, area);
    pen.restore();
    pen.save();
    pen.globalAlpha *= backdrop.cellOpacity;
    paintCells((cell) => cell !== 'ground');
    pen.restore();
  }
  for (const piece of pieces) if (overlaps(piece, area)) paintPiece(pen, piece, size);
}

function paintPiece(pen: BitmapPen, piece: PlacedPiece, size: number): void {
  const { x, y, width, height, spriteKey } = piece;
  if (width * height * size * size <= SPRITE_PIXELS) {
    const key = `${size} ${spriteKey}`;
    const sprite = spriteFor(key, piece, size, (own) => drawPiece(own, piece));
    return pen.drawImage(sprite, x * size, y * size);
  }
  pen.save();
  pen.scale(size, size);
  pen.translate(x, y);
  drawPiece(pen, piece);
  pen.restore();
}
