// The editor's own marks over the level, in cell units. `pixel` is the length of one CSS pixel.
// Each has a light and a dark part, to show on any terrain, and can be told from the others without its colour.
import type Konva from 'konva';
import { INK } from '../../core/art/paint';
import { at, disc, line, polygon, slab, through, trace } from '../../core/art/pen';
import { clamp } from '../../core/clamp';
import { overlaps, type Point, type Rect, samePoint } from '../../core/level/grid';
import { spriteFor } from './sprites';
import { cellsInView, pixelInCells, type View } from './view';

type Pen = Konva.Context;
type FrameStyle = 'dashed' | 'thin';

export const COLOURS = {
  selection: '#8b45e6',
  bad: '#d92d20',
  warning: '#f5b014',
  route: '#b3202e',
  note: '#ffdf4f',
} as const;

/** Badges are left out on cells of fewer than 12 CSS pixels. */
export function hasRoomForBadges(pixel: number): boolean {
  return 1 / pixel >= 12;
}

/** A node's `hitFunc` for a square whose top left lies at `corner` on both of the node's axes. */
export function hitBox(corner: number, side: number): (pen: Pen, shape: Konva.Shape) => void {
  return (pen, shape) => {
    pen.beginPath();
    pen.rect(corner, corner, side, side);
    pen.fillShape(shape);
  };
}

/** The cells as one shape, with those that follow one another in a row joined. */
export function shapeOf(points: readonly Point[]): Path2D {
  const shape = new Path2D();
  const sorted = points.toSorted((a, b) => a.y - b.y || a.x - b.x);
  let length = 0;
  sorted.forEach(({ x, y }, index) => {
    length++;
    if (sorted[index + 1]?.x === x + 1 && sorted[index + 1]?.y === y) return;
    shape.rect(x + 1 - length, y, length, 1);
    length = 0;
  });
  return shape;
}

/** Frames those of `rects` that are in view. */
export function drawFrames(pen: Pen, view: View, rects: Rect[], colour: string, style?: FrameStyle): void {
  const [inView, pixel] = [cellsInView(view), pixelInCells(view) / (style === 'thin' ? 2 : 1)];
  pen.beginPath();
  for (const rect of rects) if (overlaps(rect, inView)) pen.rect(rect.x, rect.y, rect.width, rect.height);
  pen.lineJoin = 'miter';
  pen.lineCap = 'butt';
  pen.strokeStyle = '#ffffff';
  pen.lineWidth = 4 * pixel;
  pen.stroke();
  pen.setLineDash(style === 'dashed' ? [6 * pixel, 4 * pixel] : []);
  pen.strokeStyle = colour;
  pen.lineWidth = 2 * pixel;
  pen.stroke();
  pen.setLineDash([]);
}

/** The keyboard's cursor: four corner brackets. */
export function drawCursor(pen: Pen, { x, y }: Point, pixel: number): void {
  const [half, arm] = [0.5 + 2 * pixel, Math.max(0.28, 4 * pixel)];
  for (let corner = 0; corner < 4; corner++)
    at(pen, x + 0.5, y + 0.5, (corner * Math.PI) / 2, () => {
      line(pen, [-half, arm - half, -half, -half, arm - half, -half], '#ffffff', 6 * pixel);
      trace(pen, INK, 3 * pixel);
    });
}

/** A disc with a short text, centred on x, y. */
export function drawBadge(pen: Pen, { x, y }: Point, radius: number, text: string, colour: string): void {
  disc(pen, x, y, radius * 1.2, '#ffffff');
  disc(pen, x, y, radius, colour);
  at(pen, x, y, 0, () => {
    // Browsers round very small fonts, so the text is set large and scaled down.
    pen.scale(radius / 12, radius / 12);
    pen.font = '700 16px system-ui, sans-serif';
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.fillStyle = '#ffffff';
    pen.fillText(text, 0, 1, 20);
  });
}

/** A cross in a disc for an error or a misfit, an exclamation mark in a triangle for a warning. `side` is in CSS pixels. */
export function drawAlert(
  pen: Pen,
  view: View,
  { x, y }: Point,
  side: number,
  severity: 'error' | 'warning',
): void {
  const { cellSize, ratio } = view;
  const size = Math.round(side * ratio);
  // A level can have hundreds of these in view, and a bitmap is much quicker to draw than the shapes.
  const sprite = spriteFor(`${size} ${severity} alert`, { width: 1, height: 1 }, size, (own) => {
    own.translate(0.5, 0.5);
    own.scale(0.8, 0.8);
    if (severity === 'error') {
      disc(own, 0, 0, 0.56, '#ffffff');
      disc(own, 0, 0, 0.47, COLOURS.bad);
      for (const end of [-0.18, 0.18]) line(own, [-end, -0.18, end, 0.18], '#ffffff', 0.12);
      return;
    }
    polygon(own, [0, -0.52, 0.54, 0.42, -0.54, 0.42], COLOURS.warning);
    trace(own, INK, 0.07);
    line(own, [0, -0.16, 0, 0.08], INK, 0.12);
    disc(own, 0, 0.26, 0.065, INK);
  });
  const edge = (middle: number): number => Math.round(middle * cellSize - size / 2) / cellSize;
  pen.drawImage(sprite, edge(x), edge(y), size / cellSize, size / cellSize);
}

/** A line through the middles of cells, with an arrowhead on each leg. */
export function drawPath(
  pen: Pen,
  points: readonly Point[],
  width: number,
  colours: { line: string; edge: string },
  dashed = false,
): void {
  const middles = points.flatMap(({ x, y }) => [x + 0.5, y + 0.5]);
  through(pen, middles);
  pen.setLineDash(dashed ? [width * 2.5, width * 3] : []);
  trace(pen, colours.edge, width * 1.8);
  trace(pen, colours.line, width);
  pen.setLineDash([]);
  points.forEach((to, index) => {
    const from = points[index - 1];
    if (!from || samePoint(from, to)) return;
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    at(pen, (from.x + to.x + 1) / 2, (from.y + to.y + 1) / 2, heading, () => {
      polygon(pen, [-width * 1.8, -width * 2.4, width * 2.6, 0, -width * 1.8, width * 2.4], colours.line);
      trace(pen, colours.edge, width * 0.4);
    });
  });
}

/** A line of text on a plate, which stands on `foot` unless that would put it out of view. */
export function drawLabel(pen: Pen, view: View, foot: Point, text: string, colour: string): void {
  const [pixel, { ratio }] = [pixelInCells(view), view];
  pen.save();
  pen.scale(pixel, pixel);
  pen.font = '600 12px system-ui, sans-serif';
  const [width, height] = [pen.measureText(text).width + 12, 20];
  const x = clamp(foot.x / pixel - width / 2, -view.x / ratio, (view.width - view.x) / ratio - width);
  const y = Math.max(foot.y / pixel - height, -view.y / ratio);
  slab(pen, [x, y, width, height], 5, colour);
  trace(pen, '#ffffff', 1);
  pen.textBaseline = 'middle';
  pen.fillStyle = '#ffffff';
  pen.fillText(text, x + 6, y + height / 2 + 1);
  pen.restore();
}
