// The app's icon for the three systems, from its one drawing. An .ico and an .icns are each a short index of PNGs.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';

const WINDOWS_SIZES = [16, 32, 48, 256];
const MACOS_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512 };

type Render = (size: number) => Buffer;

function ico(render: Render): Buffer {
  const index = Buffer.alloc(6 + 16 * WINDOWS_SIZES.length);
  index.writeUInt16LE(1, 2);
  index.writeUInt16LE(WINDOWS_SIZES.length, 4);
  let offset = index.length;
  const images = WINDOWS_SIZES.map((size, i) => {
    const png = render(size);
    const entry = index.subarray(6 + 16 * i);
    // Width and height (0 is 256), no palette, one plane, 32 bits a pixel.
    entry.set([size % 256, size % 256, 0, 0, 1, 0, 32, 0]);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
    return png;
  });
  return Buffer.concat([index, ...images]);
}

function icns(render: Render): Buffer {
  const chunk = (type: string, content: Buffer): Buffer => {
    const head = Buffer.alloc(8, type);
    head.writeUInt32BE(8 + content.length, 4);
    return Buffer.concat([head, content]);
  };
  return chunk(
    'icns',
    Buffer.concat(Object.entries(MACOS_SIZES).map(([type, size]) => chunk(type, render(size)))),
  );
}

export async function writeIcons(drawing: string, folder: string): Promise<void> {
  const image = await loadImage(readFileSync(drawing));
  const render: Render = (size) => {
    const canvas = createCanvas(size, size);
    const context = canvas.getContext('2d');
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, size, size);
    return canvas.toBuffer('image/png');
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'icon.png'), render(512));
  writeFileSync(join(folder, 'icon.ico'), ico(render));
  writeFileSync(join(folder, 'icon.icns'), icns(render));
}
