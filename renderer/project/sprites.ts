// Sprites as parlour.json writes them: a picture's path, or a rectangle of one.
import { namesIn } from '../../core/project/edits/definitions';
import { isList, isObject, valueAt } from '../../core/json/value';
import type { Point, Rect, Size } from '../../core/level/grid';
import { picturePathFault } from '../../core/level/sprite';

export type WrittenSprite = string | (Rect & { image: string });

/** Undefined where the value is no sprite. Without `rect` it is the whole picture. */
export function readSprite(value: unknown): { image: string; rect?: Rect } | undefined {
  if (typeof value === 'string') return { image: value };
  if (!isObject(value) || typeof value.image !== 'string') return undefined;
  const { image, x = 0, y = 0, width, height } = value;
  const rect = { x, y, width, height };
  return { image, rect: Object.values(rect).every(Number.isInteger) ? (rect as Rect) : undefined };
}

export function writeSprite(image: string, rect: Rect, picture: Size): WrittenSprite {
  return rect.width === picture.width && rect.height === picture.height ? image : { image, ...rect };
}

/** The pictures that the project's sprites are taken from. */
export function picturesIn(project: unknown): string[] {
  const sprites = [
    ...namesIn(project, { what: 'type' }).map((name) => valueAt(project, ['objectTypes', name, 'sprite'])),
    ...namesIn(project, { what: 'theme' }).flatMap((name) =>
      ['ground', 'wall'].map((cell) => valueAt(project, ['themes', name, cell])),
    ),
  ];
  const images = sprites
    .flatMap((each) => (isList(each) ? each : [each]))
    .flatMap((each) => readSprite(each)?.image ?? []);
  return [...new Set(images)].filter((image) => !picturePathFault(image)).sort();
}

/** The 16 sprites of a block of 4 by 4, row by row. */
export function sixteenOf(image: string, block: Rect): WrittenSprite[] {
  const [width, height] = [
    Math.max(1, Math.floor(block.width / 4)),
    Math.max(1, Math.floor(block.height / 4)),
  ];
  return Array.from({ length: 16 }, (_, index) => ({
    image,
    x: block.x + (index % 4) * width,
    y: block.y + Math.floor(index / 4) * height,
    width,
    height,
  }));
}

/** The size of a sheet's tiles, and the gap between them, in its pixels. */
export interface SheetGrid extends Size {
  gap: number;
}

/** The largest usual tile that the sheet, and the rectangle that is chosen in it, are made of. */
export function guessGrid(picture: Size, rect?: Rect): SheetGrid {
  const sides = [picture.width, picture.height, ...(rect ? [rect.x, rect.y, rect.width, rect.height] : [])];
  const fits = (tile: number): boolean => sides.every((side) => side % tile === 0);
  const usual = Math.max(picture.width, picture.height) > 128 || rect ? [32, 16, 24, 8] : [16, 24, 8];
  const tile = usual.find(fits) ?? (rect ? 1 : 16);
  return { width: tile, height: tile, gap: 0 };
}

/** The tiles from the one that holds the pixel `from` to the one that holds `to`, as far as the picture has them. */
export function tilesBetween(from: Point, to: Point, grid: SheetGrid, picture: Size): Rect {
  const along = (a: number, b: number, tile: number, side: number): [start: number, length: number] => {
    const step = tile + grid.gap;
    const startOf = (pixel: number): number =>
      Math.floor(Math.max(0, Math.min(pixel, side - 1)) / step) * step;
    const start = startOf(Math.min(a, b));
    return [start, Math.min(startOf(Math.max(a, b)) + tile, side) - start];
  };
  const [[x, width], [y, height]] = [
    along(from.x, to.x, grid.width, picture.width),
    along(from.y, to.y, grid.height, picture.height),
  ];
  return { x, y, width, height };
}

const MOST_GUESSED_CELLS = 4;

/** The cells that suit a sprite: one for each of its tiles or else, by its proportions, such as 1 by 2 for 16 by 32 pixels. */
export function cellsFor({ width, height }: Size, tile?: Size): [width: number, height: number] {
  const side = Math.min(width, height);
  const [across, down] = [
    Math.round(width / (tile?.width ?? side)),
    Math.round(height / (tile?.height ?? side)),
  ];
  if (Math.min(across, down) >= 1 && Math.max(across, down) <= MOST_GUESSED_CELLS) return [across, down];
  return tile ? cellsFor({ width, height }) : [1, 1];
}
