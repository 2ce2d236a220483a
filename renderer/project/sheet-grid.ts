// The grid of tiles on a sprite sheet. All lengths are in the sheet's pixels.
import type { Point, Rect, Size } from '../../core/level/grid';

/** The size of a tile, the gap between two tiles, and the margin before the first. */
export interface SheetGrid extends Size {
  gap: number;
  margin: number;
}

/** A sheet up to this size is more likely to have small tiles. */
const SMALL_SHEET = 128;
/** The usual ways to space tiles, the commonest first. */
const SPACINGS = [
  { gap: 0, margin: 0 },
  { gap: 1, margin: 0 },
  { gap: 1, margin: 1 },
  { gap: 2, margin: 1 },
  { gap: 2, margin: 0 },
  { gap: 2, margin: 2 },
];

/** The first usual grid that fills the sheet exactly, and on which the rectangle that is chosen in it lies. */
export function guessGrid(picture: Size, rect?: Rect): SheetGrid {
  const isSmall = Math.max(picture.width, picture.height) <= SMALL_SHEET && !rect;
  const tiles = isSmall ? [16, 24, 8] : [32, 16, 24, 8];
  const fits = ({ width: tile, gap, margin }: SheetGrid): boolean => {
    const starts = rect ? [rect.x - margin, rect.y - margin] : [];
    const lengths = [picture.width - 2 * margin, picture.height - 2 * margin];
    if (rect) lengths.push(rect.width, rect.height);
    return [...starts, ...lengths.map((length) => length + gap)].every((each) => each % (tile + gap) === 0);
  };
  const grids = SPACINGS.flatMap((spacing) =>
    tiles.map((tile) => ({ width: tile, height: tile, ...spacing })),
  );
  const fallback = rect ? 1 : 16;
  return grids.find(fits) ?? { width: fallback, height: fallback, gap: 0, margin: 0 };
}

/** The tiles from the one that holds the pixel `from` to the one that holds `to`, as far as the picture has them. */
export function tilesBetween(from: Point, to: Point, grid: SheetGrid, picture: Size): Rect {
  const along = (a: number, b: number, tile: number, side: number): [start: number, length: number] => {
    const step = tile + grid.gap;
    const first = Math.min(grid.margin, side - 1);
    const last = side - 1 - first;
    const startOf = (pixel: number): number =>
      first + Math.floor(Math.max(0, Math.min(pixel, last) - first) / step) * step;
    const start = startOf(Math.min(a, b));
    return [start, Math.min(startOf(Math.max(a, b)) + tile, side) - start];
  };
  const [x, width] = along(from.x, to.x, grid.width, picture.width);
  const [y, height] = along(from.y, to.y, grid.height, picture.height);
  return { x, y, width, height };
}

/** The 16 parts of a block of 4 by 4, row by row, without the gaps between them. */
export function sixteenOf(block: Rect, gap: number): Rect[] {
  const quarter = (side: number): number => Math.max(1, Math.floor((side - 3 * gap) / 4));
  const [width, height] = [quarter(block.width), quarter(block.height)];
  return Array.from({ length: 16 }, (_, index) => ({
    x: block.x + (index % 4) * (width + gap),
    y: block.y + Math.floor(index / 4) * (height + gap),
    width,
    height,
  }));
}
