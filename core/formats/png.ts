import { drawFigures, drawObjects, drawTerrain } from '../art/level';
import { INK } from '../art/paint';
import { disc, line, type Pen } from '../art/pen';
import type { Pictures } from '../art/pictures';
import type { Size } from '../level/grid';
import { type Layout, pathOf } from '../level/layout';
import type { ExportFormat, Picture } from './format';

const CELL_PIXELS = 64;
const LONGEST_SIDE = 4096;

/** `draw` works in cells. A cell is a whole number of pixels, so that tiles meet without a seam. */
export function pictureOf(size: Size, cellPixels: number, maxSide: number, draw: Picture['draw']): Picture {
  const { width, height } = size;
  const scale = Math.min(cellPixels, Math.floor(maxSide / Math.max(width, height)));
  const drawScaled = (pen: Pen, pictures?: Pictures): void => {
    pen.scale(scale, scale);
    draw(pen, pictures);
  };
  return { width: width * scale, height: height * scale, draw: drawScaled };
}

/** Each path is a loop: from its object, through each point, and back. */
function drawPaths(pen: Pen, { objects }: Layout): void {
  for (const object of objects) {
    const path = pathOf(object);
    if (path.length === 0) continue;
    const points = [object, ...path, object].flatMap(({ x, y }) => [x + 0.5, y + 0.5]);
    pen.setLineDash([0.16, 0.2]);
    line(pen, points, INK, 0.09);
    line(pen, points, '#ffffff', 0.05);
    pen.setLineDash([]);
    for (const { x, y } of path) disc(pen, x + 0.5, y + 0.5, 0.11, '#ffffff', INK);
  }
}

function drawWithPaths(pen: Pen, layout: Layout, pictures?: Pictures): void {
  drawTerrain(pen, layout, pictures);
  drawObjects(pen, layout, ['floor'], pictures);
  drawPaths(pen, layout);
  drawObjects(pen, layout, ['furniture', 'decor', 'person'], pictures);
  drawFigures(pen, layout);
}

export const png: ExportFormat = {
  name: 'png',
  label: 'Pictures',
  writes: "A PNG picture of each level in the editor's art, for a design document.",
  leavesOut: 'all that cannot be seen on the map: titles, rules, blocks, stars and par',
  drawsPictures: true,
  outputs: ({ levels }) =>
    levels.map(({ level, layout }) => ({
      path: `Level${level.slug}.png`,
      content: {
        ...pictureOf(level, CELL_PIXELS, LONGEST_SIDE, (pen, pictures) =>
          drawWithPaths(pen, layout, pictures),
        ),
        backdrop: layout.backdrop?.path,
      },
    })),
};
