// What can be said of a picture's bytes without decoding them.
import { imageSize } from 'image-size';
import type { Size } from '../level/grid';
import { largerThan, LIMITS } from '../limits';

/** Either its size in pixels, or why it is refused: a clause in lower case. */
export type Inspection = (Size & { unreadable?: undefined }) | { unreadable: string };

export const PICTURE_TOO_LARGE = `the file is ${largerThan('pictureBytes')}`;

const startsWith = (bytes: Uint8Array, text: string, offset = 0): boolean =>
  Array.from(text).every((sign, index) => bytes[offset + index] === sign.charCodeAt(0));

const lastIndexOf = (bytes: Uint8Array, text: string): number =>
  bytes.findLastIndex((byte, index) => byte === text.charCodeAt(0) && startsWith(bytes, text, index));

/** How each format starts, and whether a file of it goes on to its end. */
const FORMATS: readonly { start: string; isWhole: (bytes: Uint8Array) => boolean }[] = [
  { start: '\x89PNG', isWhole: (bytes) => lastIndexOf(bytes, 'IEND') > 0 },
  { start: '\xff\xd8', isWhole: (bytes) => lastIndexOf(bytes, '\xff\xd9') > 0 },
  {
    start: 'RIFF',
    isWhole: (bytes) => new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true) + 8 <= bytes.length,
  },
];

export const DAMAGED_PICTURE = 'the picture is damaged or cut short';

/** `png`, `jpg` or `webp`, for a picture that `inspectPicture` accepts. */
export function endingOf(bytes: Uint8Array): string {
  return imageSize(bytes).type ?? 'png';
}

/** A map's tileset may also be a GIF or a BMP, since what is drawn from it is stored as a PNG. */
export const TILESET_FORMATS = [
  ...FORMATS,
  ...['GIF8', 'BM'].map((start) => ({ start, isWhole: () => true })),
];

export function inspectPicture(bytes: Uint8Array, formats = FORMATS): Inspection {
  if (bytes.length > LIMITS.pictureBytes) return { unreadable: PICTURE_TOO_LARGE };
  const format = formats.find(({ start }) => startsWith(bytes, start));
  if (!format) return { unreadable: 'it is not a PNG, JPEG or WebP picture' };
  try {
    const header = imageSize(bytes);
    // A camera stores an upright photo on its side, and decoders turn it back.
    const isOnItsSide = (header.orientation ?? 1) > 4;
    const [width, height] = isOnItsSide ? [header.height, header.width] : [header.width, header.height];
    if (Math.max(width, height) > LIMITS.pictureSide)
      return {
        unreadable: `it is ${width} x ${height} pixels, but the limit is ${LIMITS.pictureSide} a side`,
      };
    return width * height > 0 && format.isWhole(bytes) ? { width, height } : { unreadable: DAMAGED_PICTURE };
  } catch {
    return { unreadable: DAMAGED_PICTURE };
  }
}
