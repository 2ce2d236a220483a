// All art is drawn in cell units: one unit is one cell, and y grows downward.

export interface Gradient {
  addColorStop: (offset: number, colour: string) => void;
}

/** The part of a 2D canvas context that the art uses. A browser's context fits it, and so does Skia's. */
export interface Pen {
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  globalAlpha: number;
  imageSmoothingEnabled: boolean;
  save: () => void;
  restore: () => void;
  translate: (x: number, y: number) => void;
  rotate: (angle: number) => void;
  scale: (x: number, y: number) => void;
  beginPath: () => void;
  closePath: () => void;
  moveTo: (x: number, y: number) => void;
  lineTo: (x: number, y: number) => void;
  quadraticCurveTo: (controlX: number, controlY: number, x: number, y: number) => void;
  ellipse: (x: number, y: number, rx: number, ry: number, tilt: number, from: number, to: number) => void;
  roundRect: (x: number, y: number, width: number, height: number, radius: number) => void;
  fill: () => void;
  stroke: () => void;
  clip: () => void;
  fillRect: (x: number, y: number, width: number, height: number) => void;
  /** Each canvas has its own type of image. */
  drawImage: (image: never, ...fromAndTo: [...Box, ...Box]) => void;
  setLineDash: (lengths: number[]) => void;
  createLinearGradient: (x0: number, y0: number, x1: number, y1: number) => Gradient;
  createRadialGradient: (x0: number, y0: number, r0: number, x1: number, y1: number, r1: number) => Gradient;
}

type Paint = string | Gradient;

export const TURN = Math.PI * 2;
const OUTLINE = 0.022;

/** Fills the current path, and outlines it if given a colour for that. */
export function finish(pen: Pen, fill: Paint, outline?: string, width = OUTLINE): void {
  pen.fillStyle = fill;
  pen.fill();
  if (outline) trace(pen, outline, width);
}

/** Strokes the current path. */
export function trace(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke();
}

export function oval(
  pen: Pen,
  x: number,
  y: number,
  rx: number,
  ry: number,
  fill: Paint,
  outline?: string,
): void {
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, TURN);
  finish(pen, fill, outline);
}

export function disc(pen: Pen, x: number, y: number, radius: number, fill: Paint, outline?: string): void {
  oval(pen, x, y, radius, radius, fill, outline);
}

export function ring(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  colour: string,
  width: number,
  from = 0,
  to = TURN,
): void {
  pen.beginPath();
  pen.ellipse(x, y, radius, radius, 0, from, to);
  trace(pen, colour, width);
}

export type Box = readonly [x: number, y: number, width: number, height: number];

export function slab(pen: Pen, box: Box, radius: number, fill: Paint, outline?: string): void {
  pen.beginPath();
  pen.roundRect(...box, radius);
  finish(pen, fill, outline);
}

export function block(pen: Pen, box: Box, fill: Paint): void {
  pen.fillStyle = fill;
  pen.fillRect(...box);
}

/** Starts a path through x, y pairs. */
export function through(pen: Pen, points: readonly number[]): void {
  pen.beginPath();
  for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i] ?? 0, points[i + 1] ?? 0);
}

export function line(pen: Pen, points: readonly number[], colour: string, width: number): void {
  through(pen, points);
  trace(pen, colour, width);
}

export function polygon(pen: Pen, points: readonly number[], fill: Paint, outline?: string): void {
  through(pen, points);
  pen.closePath();
  finish(pen, fill, outline);
}

/** The corners of a star whose first tip points up. */
export function star(x: number, y: number, outer: number, inner: number, tips: number): number[] {
  return Array.from({ length: tips * 2 }, (_, i) => {
    const [angle, radius] = [(i * Math.PI) / tips, i % 2 === 0 ? outer : inner];
    return [x + Math.sin(angle) * radius, y - Math.cos(angle) * radius];
  }).flat();
}

/** Runs `draw` with the origin at x, y and turned clockwise by `angle`, and leaves the pen as it was. */
export function at(pen: Pen, x: number, y: number, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}
