// The gids of a tile layer or a chunk, in any of Tiled's encodings.
import { base64 } from '@scure/base';
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import type { Size } from '../../level/grid';
import { clipped, counted } from '../../wording';
import { type Place, Refusal, refuse } from '../maps/source-file';

type Inflater = new (
  take: (bytes: Uint8Array) => void,
) => { push: (bytes: Uint8Array, isLast: boolean) => void };

const INFLATERS = new Map<string, Inflater>([
  ['zlib', Unzlib],
  ['gzip', Gunzip],
  ['zstd', Decompress],
]);

/** Deflate packs 1,032 bytes into one at best, so no step gives much over a megabyte. zstd reports each block by itself. */
const STEP_BYTES = 1024;

/** zstd's decoder first takes as much memory as a frame asks for. Its own encoder asks for 128 MB at most. */
function asksTooMuch(frame: Uint8Array, most: number): boolean {
  const [flags = 0, window = 0] = frame.subarray(4, 6);
  if (!(flags & 0x20)) return window >> 3 > 17;
  const size = frame.subarray(5, 5 + 2 ** (flags >> 6));
  return size.reduceRight((sum, byte) => sum * 256 + byte, 0) > most;
}

/** `holder` names the layer or the chunk in a message. Inflating stops as soon as it has given more than `size` holds. */
export function gidsOf(
  data: string | readonly number[],
  compression: string | undefined,
  { width, height }: Size,
  holder: string,
  at: Place,
): ArrayLike<number> {
  const count = width * height;
  const overflow = (): never =>
    refuse('limit', `${holder} holds more tiles than fit its ${width} x ${height} cells`, at);
  const wrongCount = (found: number): never =>
    refuse('size', `${holder} has ${counted(found, 'tile')}, but is ${width} x ${height}`, at);
  if (typeof data !== 'string') return data.length === count ? data : wrongCount(data.length);

  const bytes = new Uint8Array(count * 4);
  let filled = 0;
  const take = (more: Uint8Array): void => {
    if (filled + more.length > bytes.length) overflow();
    bytes.set(more, filled);
    filled += more.length;
  };
  const Inflater = INFLATERS.get(compression ?? '');
  if (compression && !Inflater)
    refuse(
      'unsupported',
      `${holder} is compressed as "${clipped(compression)}", but import reads zlib, gzip and zstd`,
      at,
    );
  // No compression makes its input twice as long, even in base64 with line breaks.
  if (data.length > bytes.length * 2 + 1000) overflow();
  try {
    const packed = base64.decode(data.replaceAll(/\s/g, ''));
    if (compression === 'zstd' && asksTooMuch(packed, bytes.length)) overflow();
    const inflater = Inflater ? new Inflater(take) : { push: take };
    for (let start = 0; start < packed.length; start += STEP_BYTES)
      inflater.push(packed.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= packed.length);
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown;
    refuse(
      'unreadable',
      `the tiles of ${holder} are damaged: they are not ${compression || 'base64'} data`,
      at,
    );
  }
  if (filled < bytes.length) wrongCount(Math.floor(filled / 4));
  const view = new DataView(bytes.buffer);
  return Uint32Array.from({ length: count }, (_, index) => view.getUint32(index * 4, true));
}
