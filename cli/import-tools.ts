// How an import on the command line reads files and draws.
import { readFileSync, statSync } from 'node:fs';
import type { ImportTools } from '../core/formats/open-import';
import { causeOf } from '../workspace/failure';

function withCause<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Error(causeOf(error), { cause: error });
  }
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
    utf8: (bytes) => new TextDecoder('utf-8', { fatal: true }).decode(bytes),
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
