// Imports in this process, into a temporary folder, and maps small enough to write out.
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { onTestFinished } from 'vitest';
import { diskTools } from '../../../../cli/import-tools';
import { projectAndPictures, projectsOf } from '../../../../cli/project';
import { checkLevel } from '../../../../core/check/check-level';
import { mergeInto } from '../../../../core/formats/merge';
import { openImport } from '../../../../core/formats/open-import';
import { planImport } from '../../../../core/formats/plan-import';
import { KINDS } from '../../../../core/kinds';
import { CELL_KINDS } from '../../../../core/level/cell-kinds';
import { scanFolder } from '../../../../workspace/scan';
import { makeFolder } from '../../../folders';

/** `files` lie beside the folder `out`, into which `run` imports. */
export function project(files = {}) {
  const disk = makeFolder({ files: { 'out/.keep': '', ...files } });
  onTestFinished(disk.dispose);
  const out = join(disk.folder, 'out');

  async function run(paths, { kind, open = openImport, ...options } = {}) {
    const named = [paths]
      .flat()
      .map((path) => (/^(\/|\w:)/.test(path) ? path : join(disk.folder, path)).replaceAll('\\', '/'));
    const opened = await open(named, diskTools());
    const [{ files: present }, destination] = [scanFolder(out, { shallow: true }), projectAndPictures(out)];
    const plan = planImport(opened, '', present, destination.project, {
      ...options,
      kind: KINDS.find(({ name }) => name === kind),
    });
    const merge = mergeInto('', present, plan.imported, destination);
    for (const { to } of merge.changes) disk.write(`out/${to.path}`, Buffer.from(to.text, to.encoding));
    const { levels } = plan.imported;
    const projects = projectsOf(out);
    const errorsOf = (level) =>
      checkLevel(JSON.stringify(level), projects.catalogueAt('')).findings.filter(
        ({ severity }) => severity === 'error',
      );
    return {
      ...plan,
      merge,
      levels,
      level: levels[0],
      /** Of the levels as they were written, and of the project. */
      errors: [...levels.flatMap(errorsOf), ...(projects.at('')?.problems ?? [])].map(({ code, message }) =>
        code === 'draft' ? code : message,
      ),
      said: plan.causes.map(
        ({ file, line, severity, message }) => `${file.split('/').at(-1)}:${line} ${severity}: ${message}`,
      ),
      definitions: projects.at('')?.value,
      picture: (path) => pixelsOf(join(out, path)),
    };
  }
  return { ...disk, run };
}

export const importOne = (name, text, more = {}, options = {}) =>
  project({ [name]: text, ...more }).run(name, options);

export const rowsOf = ({ map }) =>
  map.map((row) => (typeof row === 'string' ? row : row.map((cell) => CELL_KINDS[cell].symbol).join('')));

export async function pixelsOf(path) {
  const image = await loadImage(path);
  const { width, height } = image;
  const pen = createCanvas(width, height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const part = (x = 0, y = 0, across = width, down = height) => pen.getImageData(x, y, across, down).data;
  return { width, height, part, at: (x, y) => [...part(x, y, 1, 1)] };
}

/** A picture in which no two pixels are alike, so that any slip or flip shows. Its top left pixel is magenta. */
export function sheet(width, height) {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      pen.fillStyle =
        x + y === 0 ? '#ff00ff' : `rgb(${(x * 37) % 251}, ${(y * 41) % 251}, ${(x * 5 + y * 11) % 251})`;
      pen.fillRect(x, y, 1, 1);
    }
  return canvas.toBuffer('image/png');
}

export const packed = (gids, pack = deflateSync) =>
  pack(Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');

/** Its tile 1 is floor, 2 has a collision shape, 3 is of the class Ice, and 4 is a chest. */
export const TILES = `name="Set" tilewidth="8" tileheight="8" tilecount="4" columns="2">
  <image source="sheet.png" width="16" height="16"/>
  <tile id="1"><objectgroup><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></tile>
  <tile id="2" type="Ice"/>
  <tile id="3" class="Chest"><properties><property name="gold" type="int" value="5"/></properties></tile>
</tileset>`;

export const ART = { 'sheet.png': sheet(16, 16) };

export const layer = (name, gids, more = '', [width, height] = [4, 3]) =>
  `<layer name="${name}" width="${width}" height="${height}" ${more}><data encoding="csv">${gids}</data></layer>`;

export const objects = (body, name = 'Objects') => `<objectgroup name="${name}">\n${body}\n</objectgroup>`;

export function tmx(body, { size = [4, 3], tileset = `<tileset firstgid="1" ${TILES}`, more = '' } = {}) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="${size[0]}" height="${size[1]}" tilewidth="8" tileheight="8" ${more}>
${tileset}
${body}
</map>`;
}

export const ROOM = [2, 2, 2, 2, 1, 1, 3, 1, 1, 1, 1, 2];
export const ROOM_ROWS = ['####', '..~.', '...#'];
