// The art as cached bitmaps. `size` is always a cell's side in whole device pixels, so they are never resampled.
import { stacked, themesOf, tileAt, visibleCells } from '../../core/art/level';
import { drawPiece, type Piece, pieceOf } from '../../core/art/pieces';
import { drawTile, type Tile } from '../../core/art/tiles';
import { overlaps, type Rect } from '../../core/level/grid';
import type { Layout, PlacedObject } from '../../core/level/layout';
import { memoizeWeak } from '../../core/memoize';

const CACHE_PIXELS = 16_000_000;
/** A larger piece is drawn as vectors each time. */
const SPRITE_PIXELS = 4_000_000;
/** Below this size a tile's variant and shadow cannot be seen, and are not worth a sprite each. */
const DETAIL_SIZE = 8;

export function newPen(width: number, height: number): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new Error('The browser has no memory left for drawing.');
  return pen;
}

const sprites = new Map<string, HTMLCanvasElement>();
let cachedPixels = 0;

function newSprite(
  key: string,
  width: number,
  height: number,
  size: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  if (cachedPixels > CACHE_PIXELS) {
    sprites.clear();
    cachedPixels = 0;
  }
  const pen = newPen(width * size, height * size);
  pen.scale(size, size);
  draw(pen);
  // Each canvas costs something however small it is.
  cachedPixels += pen.canvas.width * pen.canvas.height + 4096;
  sprites.set(key, pen.canvas);
  return pen.canvas;
}

export interface PlacedPiece extends Piece, Rect {
  /** The same for pieces that look the same. */
  look: string;
}

/** A layout made ready for drawing. */
export interface Scene {
  looks: Layout['looks'];
  /** Empty while the terrain is hidden. */
  cells: Layout['cells'];
  /** Lowest first. */
  pieces: PlacedPiece[];
  /** A clip's blank cells are left blank, where a level's would be shown as unknown. */
  sparse?: boolean;
}

const stackOf = memoizeWeak((objects: Layout['objects']) => stacked(objects));
/** While the map is painted the objects stay the same, and at most turn their fronts. */
const lastPieces = new WeakMap<PlacedObject, PlacedPiece>();

function placedPiece(layout: Layout, object: PlacedObject): PlacedPiece {
  const { art, width, height, facing, style } = pieceOf(layout, object);
  const last = lastPieces.get(object);
  if (last?.facing === facing) return last;
  const piece = {
    x: object.x,
    y: object.y,
    art,
    width,
    height,
    facing,
    style,
    look: `${art} ${width} ${height} ${facing} ${style}`,
  };
  lastPieces.set(object, piece);
  return piece;
}

export const sceneOf = memoizeWeak(
  (layout: Layout): Scene => ({
    looks: layout.looks,
    cells: visibleCells(layout),
    pieces: stackOf(layout.objects).map((object) => placedPiece(layout, object)),
  }),
);

/** Draws the cells of `area` and what stands on them. The pen is in device pixels, with the map's top left at the origin. */
export function paintScene(
  pen: CanvasRenderingContext2D,
  { looks, cells, pieces, sparse }: Scene,
  area: Rect,
  size: number,
): void {
  const [themeOf, palette] = [themesOf(looks), `${size} ${looks.ground} ${looks.wall} ${looks.ice}`];
  const spriteOf = (tile: Tile): HTMLCanvasElement => {
    const key = `${palette} ${tile.cell} ${tile.joins} ${tile.shade} ${tile.variant}`;
    return sprites.get(key) ?? newSprite(key, 1, 1, size, (sprite) => drawTile(sprite, tile, themeOf));
  };
  for (let y = area.y; y < Math.min(area.y + area.height, cells.length); y++)
    for (let x = area.x; x < area.x + area.width; x++) {
      const tile = tileAt(cells, x, y);
      if (sparse && !tile.cell) continue;
      pen.drawImage(
        spriteOf(size < DETAIL_SIZE ? { ...tile, shade: 0, variant: 0 } : tile),
        x * size,
        y * size,
      );
    }
  for (const piece of pieces) if (overlaps(piece, area)) paintPiece(pen, piece, size);
}

function paintPiece(pen: CanvasRenderingContext2D, piece: PlacedPiece, size: number): void {
  const { x, y, width, height, look } = piece;
  if (width * height * size * size <= SPRITE_PIXELS) {
    const key = `${size} ${look}`;
    pen.drawImage(
      sprites.get(key) ?? newSprite(key, width, height, size, (sprite) => drawPiece(sprite, piece)),
      x * size,
      y * size,
    );
    return;
  }
  pen.save();
  pen.transform(size, 0, 0, size, x * size, y * size);
  drawPiece(pen, piece);
  pen.restore();
}
