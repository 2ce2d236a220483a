import type { Picture } from '../../core/formats/format';

/** The picture as a PNG in base64. */
export async function paint({ width, height, draw }: Picture): Promise<string> {
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error(`Cannot draw a picture of ${width} x ${height} pixels.`);
  draw(pen);
  const png = await canvas.convertToBlob({ type: 'image/png' });
  return btoa(
    Array.from(new Uint8Array(await png.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''),
  );
}
