import type { Picture } from '../../core/formats/format';

/** The picture as a PNG in base64. */
export async function paint({ width, height, draw }: Picture): Promise<string> {
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error(`Cannot draw a picture of ${width} x ${height} pixels.`);
  draw(pen);
  const png = await canvas.convertToBlob({ type: 'image/png' });
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.addEventListener('load', resolve);
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(png);
  });
  const url = reader.result as string;
  return url.slice(url.indexOf(',') + 1);
}
