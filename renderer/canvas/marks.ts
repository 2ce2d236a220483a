// The editor's own marks over the level, in cell units. `pixel` is the length of one CSS pixel.
// Each is light on dark or the reverse, to show on any terrain, and means the same without its colour.
import { at, disc, INK, line, polygon, through, trace } from '../../core/art/pen';
import { type Rect, samePoint } from '../../core/level/grid';
import type { Point } from '../../core/level/level';

type Pen = CanvasRenderingContext2D;

export const COLOURS = {
  selection: '#8b45e6',
  bad: '#d92d20',
  warning: '#f5b014',
  route: '#ffffff',
  boss: '#b3202e',
} as const;

export const HANDLES: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
].map(([x = 0, y = 0]) => ({ x, y }));

export function handlePlace({ x, y, width, height }: Rect, handle: Point): Point {
  return { x: x + (width * (handle.x + 1)) / 2, y: y + (height * (handle.y + 1)) / 2 };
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

export function drawFrames(
  pen: Pen,
  rects: readonly Rect[],
  pixel: number,
  colour: string,
  dashed = false,
): void {
  pen.beginPath();
  for (const { x, y, width, height } of rects) pen.rect(x, y, width, height);
  pen.lineJoin = 'miter';
  pen.lineCap = 'butt';
  pen.strokeStyle = '#ffffff';
  pen.lineWidth = 4 * pixel;
  pen.stroke();
  pen.setLineDash(dashed ? [6 * pixel, 4 * pixel] : []);
  pen.strokeStyle = colour;
  pen.lineWidth = 2 * pixel;
  pen.stroke();
  pen.setLineDash([]);
}

export function drawHandles(pen: Pen, rect: Rect, pixel: number): void {
  // A short side has no room to show its middle handle, though it can still be dragged there.
  const shown = HANDLES.filter(
    ({ x, y }) => x * y !== 0 || (x === 0 ? rect.width : rect.height) >= 40 * pixel,
  );
  for (const { x, y } of shown.map((handle) => handlePlace(rect, handle)))
    for (const [half, colour] of [
      [4 * pixel, COLOURS.selection],
      [2 * pixel, '#ffffff'],
    ] as const) {
      pen.fillStyle = colour;
      pen.fillRect(x - half, y - half, half * 2, half * 2);
    }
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
export function drawBadge(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  text: string,
  colour: string,
): void {
  disc(pen, x, y, radius * 1.2, '#ffffff');
  disc(pen, x, y, radius, colour);
  at(pen, x, y, 0, () => {
    // Browsers round very small fonts, so the text is set large and scaled down.
    pen.scale(radius / 12, radius / 12);
    Object.assign(pen, {
      font: '700 16px system-ui, sans-serif',
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: '#ffffff',
    });
    pen.fillText(text, 0, 1, 20);
  });
}

/** A cross in a disc for an error or a misfit, an exclamation mark in a triangle for a warning. */
export function drawAlert(
  pen: Pen,
  x: number,
  y: number,
  pixel: number,
  severity: 'error' | 'warning',
): void {
  at(pen, x, y, 0, () => {
    pen.scale(16 * pixel, 16 * pixel);
    if (severity === 'error') {
      disc(pen, 0, 0, 0.56, '#ffffff');
      disc(pen, 0, 0, 0.47, COLOURS.bad);
      for (const side of [-0.18, 0.18]) line(pen, [-side, -0.18, side, 0.18], '#ffffff', 0.12);
      return;
    }
    polygon(pen, [0, -0.52, 0.54, 0.42, -0.54, 0.42], COLOURS.warning);
    trace(pen, INK, 0.07);
    line(pen, [0, -0.16, 0, 0.08], INK, 0.12);
    disc(pen, 0, 0.26, 0.065, INK);
  });
}

/** A line through the middles of cells, with an arrowhead on each leg that has room for one. */
export function drawPath(
  pen: Pen,
  points: readonly Point[],
  width: number,
  colours: { line: string; edge: string },
  dashed = false,
): void {
  through(
    pen,
    points.flatMap(({ x, y }) => [x + 0.5, y + 0.5]),
  );
  pen.setLineDash(dashed ? [width * 2.5, width * 3] : []);
  trace(pen, colours.edge, width * 1.8);
  trace(pen, colours.line, width);
  pen.setLineDash([]);
  points.forEach((to, index) => {
    const from = points[index - 1];
    if (!from || samePoint(from, to)) return;
    at(
      pen,
      (from.x + to.x + 1) / 2,
      (from.y + to.y + 1) / 2,
      Math.atan2(to.y - from.y, to.x - from.x),
      () => {
        polygon(pen, [-width * 1.8, -width * 2.4, width * 2.6, 0, -width * 1.8, width * 2.4], colours.line);
        trace(pen, colours.edge, width * 0.4);
      },
    );
  });
}
