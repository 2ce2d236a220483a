// A map's tile art as one picture, and an object's as its sprite.
import { clipped, messageOf } from '../../wording';
import type { Box, Cutout, ForeignMap, Sheet, Stamp } from './foreign-map';
import { type Note, notice } from './source-file';

/** A decoded picture, or a canvas. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
}

interface Pixels extends Bitmap {
  data: Uint8ClampedArray;
}

/** The part of a 2D canvas context that is used here. A browser's context fits it, and so does Skia's. */
export interface BitmapPen {
  fillStyle: unknown;
  globalAlpha: number;
  imageSmoothingEnabled: boolean;
  save(): void;
  restore(): void;
  transform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  drawImage(image: unknown, ...fromAndTo: number[]): void;
  getImageData(x: number, y: number, width: number, height: number): Pixels;
  putImageData(pixels: unknown, x: number, y: number): void;
}

export interface BitmapTools {
  /** Rejects with a cause in lower case. */
  load: (path: string) => Promise<Bitmap>;
  canvas: (
    width: number,
    height: number,
  ) => { bitmap: Bitmap; pen: BitmapPen /** In base64. */; png: () => Promise<string> };
}

export type Canvas = ReturnType<BitmapTools['canvas']>;

/** A backdrop has no more pixels than a square of this side, which keeps its memory and its file within bounds. */
const SQUARE_SIDE = 4096;
const LONGEST_SIDE = 8192;
/** A picture that repeats is drawn at most this often each way. */
const MOST_REPEATS = 512;

function channelsOf(color: string): number[] {
  return [1, 3, 5, 7].map((start) => Number.parseInt(color.slice(start, start + 2) || 'ff', 16));
}

export function isCutout(art: Cutout | string | undefined): art is Cutout {
  return typeof art === 'object';
}

/** The pictures that some maps name, and all that is drawn from them. */
export class MapArt {
  readonly notes: Note[] = [];
  private readonly files = new Map<string, Bitmap | undefined>();
  private readonly recoloured = new Map<string, Bitmap>();

  private constructor(private readonly tools: BitmapTools) {}

  static async load(maps: readonly ForeignMap[], tools: BitmapTools): Promise<MapArt> {
    const result = new MapArt(tools);
    for (const { stamps, objects, layers } of maps) {
      const marks = new Set(layers.flatMap((layer) => layer.marks));
      for (const owner of [...stamps, ...objects, ...marks])
        if (isCutout(owner?.art) && !result.files.has(owner.art.sheet.path))
          await result.add(owner.art.sheet);
    }
    return result;
  }

  private async add({ path, at }: Sheet): Promise<void> {
    try {
      this.files.set(path, await this.tools.load(path));
    } catch (thrown) {
      this.files.set(path, undefined);
      const message = `the picture ${clipped(path, 200)} cannot be read: ${messageOf(thrown)}; its art is left out`;
      this.notes.push(notice('missing-file', message, at));
    }
  }

  private bitmapOf({ path, transparent }: Sheet, tints: readonly string[] = []): Bitmap | undefined {
    const original = this.files.get(path);
    if (!original || (!transparent && tints.length === 0)) return original;
    const key = JSON.stringify([path, transparent, tints]);
    const known = this.recoloured.get(key);
    if (known) return known;
    const { width, height } = original;
    const { bitmap, pen } = this.tools.canvas(width, height);
    pen.drawImage(original, 0, 0);
    const pixels = pen.getImageData(0, 0, width, height);
    const { data } = pixels;
    const [red, green, blue] = transparent ? channelsOf(transparent) : [];
    const factors = [0, 1, 2, 3].map((channel) =>
      tints.reduce((all, tint) => (all * channelsOf(tint)[channel]!) / 255, 1),
    );
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
      for (let channel = 0; channel < 4; channel++) data[at + channel]! *= factors[channel]!;
    }
    pen.putImageData(pixels, 0, 0);
    this.recoloured.set(key, bitmap);
    return bitmap;
  }

  /** Undefined where its picture is missing, or does not reach so far. */
  partOf({ sheet, part }: Cutout): Box | undefined {
    const bitmap = this.files.get(sheet.path);
    if (!bitmap) return undefined;
    const { width, height } = bitmap;
    const box = typeof part === 'function' ? part(width) : (part ?? { x: 0, y: 0, width, height });
    return box.width >= 1 && box.height >= 1 && box.x < width && box.y < height ? box : undefined;
  }

  /** `area` is the size of the whole map, which a repeating picture fills. */
  private drawStamp(pen: BitmapPen, stamp: Stamp, area: Bitmap): void {
    const { art, flip = {}, repeat = {} } = stamp;
    pen.globalAlpha = stamp.opacity ?? 1;
    if (!isCutout(art)) {
      pen.fillStyle = art;
      return pen.fillRect(stamp.x, stamp.y, stamp.size?.width ?? 0, stamp.size?.height ?? 0);
    }
    const [part, bitmap] = [this.partOf(art), this.bitmapOf(art.sheet, stamp.tints)];
    if (!part || !bitmap) return;
    const size = stamp.size ?? part;
    const fit = Math.min(size.width / part.width, size.height / part.height);
    const { width, height } = stamp.fits ? { width: part.width * fit, height: part.height * fit } : size;
    const [across, down] = flip.diagonal ? [size.height, size.width] : [size.width, size.height];
    const [signX, signY] = [flip.x ? -1 : 1, flip.y ? -1 : 1];
    const starts = (start: number, step: number, end: number, repeats = false): number[] => {
      if (!repeats) return [start];
      const first = start - Math.ceil(start / step) * step;
      return Array.from(
        { length: Math.min(MOST_REPEATS, Math.ceil((end - first) / step)) },
        (_, index) => first + index * step,
      );
    };
    for (const y of starts(stamp.y - (stamp.standing ? down : 0), down, area.height, repeat.y))
      for (const x of starts(stamp.x, across, area.width, repeat.x)) {
        pen.save();
        if (flip.diagonal) pen.transform(0, signY, signX, 0, x + across / 2, y + down / 2);
        else pen.transform(signX, 0, 0, signY, x + across / 2, y + down / 2);
        pen.drawImage(
          bitmap,
          part.x,
          part.y,
          part.width,
          part.height,
          -width / 2,
          -height / 2,
          width,
          height,
        );
        pen.restore();
      }
  }

  /** In the map's own pixels, or `shrink` times fewer each way than the limits allow. Undefined for a map with no picture to show. */
  backdrop({ width, height, cell, stamps }: ForeignMap, shrink = 1): Canvas | undefined {
    if (!stamps.some(({ art }) => isCutout(art) && this.partOf(art))) return undefined;
    const area = { width: width * cell.width, height: height * cell.height };
    const most = Math.min(
      1,
      SQUARE_SIDE / Math.sqrt(area.width * area.height),
      LONGEST_SIDE / Math.max(area.width, area.height),
    );
    // A cell is a whole number of pixels, so that tiles meet without a seam.
    const [across = 1, down = 1] = [cell.width, cell.height].map((side) =>
      Math.max(1, Math.floor((side * most) / shrink)),
    );
    const canvas = this.tools.canvas(width * across, height * down);
    canvas.pen.imageSmoothingEnabled = across < cell.width;
    canvas.pen.transform(across / cell.width, 0, 0, down / cell.height, 0, 0);
    for (const stamp of stamps) this.drawStamp(canvas.pen, stamp, area);
    return canvas;
  }

  /** Fits a tile or a colour into a square at the origin. */
  drawSwatch(pen: BitmapPen, art: Cutout | string, side: number): void {
    const size = { width: side, height: side };
    pen.imageSmoothingEnabled = false;
    this.drawStamp(pen, { art, x: 0, y: 0, size, fits: true }, size);
  }

  sprite(art: Cutout): Canvas | undefined {
    const part = this.partOf(art);
    if (!part || Math.max(part.width, part.height) > LONGEST_SIDE) return undefined;
    const canvas = this.tools.canvas(Math.ceil(part.width), Math.ceil(part.height));
    this.drawStamp(canvas.pen, { art, x: 0, y: 0 }, part);
    return canvas;
  }
}
