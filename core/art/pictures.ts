// Drawing with a project's own pictures.
import type { Rect, Size } from '../level/grid';
import type { Sprite } from '../level/sprite';
import { INK, light, scatter } from './paint';
import { type Box, disc, line, type Pen, ring, slab, trace } from './pen';

export interface LoadedPicture extends Size {
  /** Whatever the pen's `drawImage` takes. */
  image: unknown;
  /** Changes whenever the pixels do. */
  version: string;
}

/** By path. Undefined for a picture that is missing, broken or not loaded yet. */
export type Pictures = (path: string) => LoadedPicture | undefined;

export const NO_PICTURES: Pictures = () => undefined;

/** A rectangle of a loaded picture, in its pixels. */
export interface Cut extends Rect {
  image: unknown;
  /** The same for cuts that look the same. */
  key: string;
}

/** Undefined where the picture is missing, or the rectangle is not within it. */
export function cutOf(sprite: Sprite | undefined, pictures: Pictures): Cut | undefined {
  const picture = sprite && pictures(sprite.path);
  if (!sprite || !picture) return undefined;
  const { x = 0, y = 0, width = picture.width - x, height = picture.height - y } = sprite;
  if (Math.min(width, height) < 1 || x + width > picture.width || y + height > picture.height)
    return undefined;
  return {
    image: picture.image,
    x,
    y,
    width,
    height,
    key: `${picture.version} ${x} ${y} ${width} ${height}`,
  };
}

/** Up to this many pixels to a cell, a picture is taken for pixel art, and is never blurred. */
const PIXEL_ART = 64;

/** Stretches the cut over `box`, which is in cells. */
export function drawSprite(pen: Pen, cut: Cut | undefined, box: Box): void {
  if (!cut) return drawPlaceholder(pen, box);
  const wasSmooth = pen.imageSmoothingEnabled;
  pen.imageSmoothingEnabled = Math.min(cut.width / box[2], cut.height / box[3]) > PIXEL_ART;
  pen.drawImage(cut.image as never, cut.x, cut.y, cut.width, cut.height, ...box);
  pen.imageSmoothingEnabled = wasSmooth;
}

/** For an unknown type, or a missing picture: a question mark in a dashed frame. */
export function drawPlaceholder(pen: Pen, [x, y, width, height]: Box): void {
  slab(pen, [x + 0.07, y + 0.07, width - 0.14, height - 0.14], 0.1, 'rgba(124, 45, 120, 0.82)');
  pen.setLineDash([0.12, 0.12]);
  trace(pen, '#ffffff', 0.045);
  pen.setLineDash([]);
  const [across, down] = [x + width / 2, y + height / 2];
  ring(pen, across, down - 0.12, 0.13, '#ffffff', 0.075, Math.PI, Math.PI * 2.5);
  line(pen, [across, down + 0.01, across, down + 0.08], '#ffffff', 0.075);
  disc(pen, across, down + 0.23, 0.05, '#ffffff');
}

/** A colour that a name always has. */
export function colourOfName(name: string): string {
  const sum = Array.from(name).reduce((total, sign) => (total * 31 + sign.charCodeAt(0)) | 0, 0);
  return `hsl(${Math.floor(scatter(sum, 1) * 360)}, 52%, 58%)`;
}

/** For a type without a picture. Furniture is a raised block, floor a flat mat, and decor a small badge. */
export function drawBlock(pen: Pen, { width, height }: Size, layer: string, colour: string): void {
  if (layer === 'furniture') {
    slab(pen, [0.06, 0.06, width - 0.12, height - 0.12], 0.1, colour, INK);
    return slab(pen, [0.15, 0.14, width - 0.3, height - 0.36], 0.06, light(0.28));
  }
  const opacity = pen.globalAlpha;
  pen.globalAlpha *= layer === 'floor' ? 0.55 : 0.16;
  slab(pen, [0.05, 0.05, width - 0.1, height - 0.1], 0.06, colour);
  pen.globalAlpha = opacity;
  trace(pen, colour, 0.05);
  if (layer !== 'floor') disc(pen, width / 2, height / 2, 0.2, colour, INK);
}
