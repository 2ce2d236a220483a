import { drawFigures, drawObjects, drawTerrain } from '../art/level';
import { disc, INK, line, type Pen } from '../art/pen';
import type { Size } from '../level/grid';
import { type Layout, layoutOf } from '../level/layout';
import type { Level } from '../level/level';
import type { ExportFormat, Picture } from './format';

const CELL_PIXELS = 64;
const LONGEST_SIDE = 4096;

/** `draw` works in cells. A cell is a whole number of pixels, so that tiles meet without a seam. */
export function pictureOf(
  { width, height }: Size,
  cellPixels: number,
  longestSide: number,
  draw: (pen: Pen) => void,
): Picture {
  const scale = Math.min(cellPixels, Math.floor(longestSide / Math.max(width, height)));
  return {
    width: width * scale,
    height: height * scale,
    draw: (pen) => {
      pen.scale(scale, scale);
      draw(pen);
    },
  };
}

export function soundLayout(level: Level): Layout {
  const layout = layoutOf(level);
  if (!layout) throw new Error(`Level ${level.slug} has no map to draw.`);
  return layout;
}

/** A boss walks to each point in turn, and back to where he began. */
function drawRoutes(pen: Pen, { objects = [] }: Level): void {
  for (const boss of objects) {
    if (boss.type !== 'boss' || !boss.route?.length) continue;
    const points = [boss, ...boss.route, boss].flatMap(({ x, y }) => [x + 0.5, y + 0.5]);
    pen.setLineDash([0.16, 0.2]);
    line(pen, points, INK, 0.09);
    line(pen, points, '#ffffff', 0.05);
    pen.setLineDash([]);
    for (const { x, y } of boss.route) disc(pen, x + 0.5, y + 0.5, 0.11, '#ffffff', INK);
  }
}

function drawWithRoutes(pen: Pen, level: Level): void {
  const layout = soundLayout(level);
  drawTerrain(pen, layout);
  drawObjects(pen, layout, ['floor']);
  drawRoutes(pen, level);
  drawObjects(pen, layout, ['furniture', 'person']);
  drawFigures(pen, layout);
}

export const png: ExportFormat = {
  name: 'png',
  label: 'Pictures',
  writes: "A PNG picture of each level in the editor's art, for a design document.",
  leavesOut: 'all that cannot be seen on the map: titles, rules, blocks and par',
  kinds: ['puzzle', 'shift'],
  outputs: ({ levels }) =>
    levels.map(({ level }) => ({
      path: `Level${level.slug}.png`,
      content: pictureOf(level, CELL_PIXELS, LONGEST_SIDE, (pen) => drawWithRoutes(pen, level)),
    })),
};
