// How an import on the command line reads files and draws.
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { type BundleChecks, readBundleFile } from '../core/formats/bundle-file';
import type { ImportTools, ReadBundle } from '../core/formats/open-import';
import { causeOf } from '../workspace/failure';

function withCause<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Error(causeOf(error), { cause: error });
  }
}

export function bundleReader(checks: BundleChecks): ReadBundle {
  return async (path) => {
    const handle = withCause(() => openSync(path, 'r'));
    const read = (start: number, end: number): Uint8Array => {
      const bytes = new Uint8Array(end - start);
      const length = withCause(() => readSync(handle, bytes, 0, bytes.length, start));
      return bytes.subarray(0, length);
    };
    try {
      return readBundleFile({ size: statSync(path).size, read }, checks);
    } finally {
      closeSync(handle);
    }
  };
}

export function diskTools(): ImportTools {
  // A native library, which only an import that has pictures should wait for or depend on.
  let skia: typeof import('@napi-rs/canvas');
  return {
    find(path) {
      const stats = withCause(() => statSync(path));
      if (!stats.isFile()) throw new Error('it is not a regular file');
      return { size: stats.size, bytes: async () => withCause(() => readFileSync(path)) };
    },
    async decode(bytes) {
      skia = await import('@napi-rs/canvas');
      return skia.loadImage(bytes);
    },
    canvas(width, height) {
      const bitmap = skia.createCanvas(width, height);
      return {
        bitmap,
        pen: bitmap.getContext('2d'),
        png: async () => (await bitmap.encode('png')).toString('base64'),
      };
    },
  };
}
