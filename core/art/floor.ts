// Objects that are walked over. Each is drawn from the origin, within its width and height.
import { cycled, glow, INK, light, scatter, SHADOW } from './paint';
import { at, block, disc, finish, line, oval, type Pen, polygon, ring, slab, star, trace, TURN } from './pen';

const LIGHTS = ['#ff4f9f', '#8a5cff', '#2fc9ff', '#ffd23f', '#35e0a8'] as const;

export function drawDancefloor(pen: Pen, width: number, height: number): void {
  slab(pen, [0.02, 0.02, width - 0.04, height - 0.04], 0.08, '#1d1733', '#b9b6cf');
  // A very large floor has one light to a cell, and flat ones, to stay quick to draw.
  const fine = width * height <= 400;
  const [columns, rows] = fine ? [width * 2, height * 2] : [width, height];
  const [across, down] = [(width - 0.14) / columns, (height - 0.14) / rows];
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) {
      const [x, y] = [0.07 + column * across, 0.07 + row * down];
      const box = [x + 0.02, y + 0.02, across - 0.04, down - 0.04] as const;
      const lit = (row + column) % 2 === 0;
      const colour = cycled(LIGHTS, column + row * 2);
      pen.globalAlpha *= lit ? 1 : 0.25;
      block(pen, box, colour);
      pen.globalAlpha /= lit ? 1 : 0.25;
      if (!lit || !fine) continue;
      block(pen, box, glow(pen, x + across / 2, y + down / 2, across * 0.6, light(0.75), light(0)));
    }
}

/** Guests come in from the top. */
export function drawEntrance(pen: Pen, width: number, height: number): void {
  slab(pen, [0.12, 0.04, width - 0.24, height - 0.1], 0.05, '#b32b3a', '#5d1420');
  slab(pen, [0.19, 0.14, width - 0.38, height - 0.27], 0.03, '#c93847', '#f2c760');
  slab(pen, [0.04, 0.025, width - 0.08, 0.09], 0.02, '#7c4724', '#43240f');
  const middle = width / 2;
  for (const y of [height / 2 - 0.13, height / 2 + 0.07])
    line(pen, [middle - 0.16, y, middle, y + 0.14, middle + 0.16, y], '#fff3d0', 0.065);
  for (const x of [0.1, width - 0.1]) {
    line(pen, [x, 0.16, x, height - 0.14], '#5d1420', 0.05);
    for (const y of [0.16, height - 0.14])
      disc(pen, x, y, 0.07, glow(pen, x - 0.02, y - 0.02, 0.08, '#fff3c4', '#d9a02c'), '#6b4a10');
  }
}

export function drawSpill(pen: Pen, width: number, height: number): void {
  const lobes = 10 + 2 * Math.min(width + height, 20);
  const edge = (i: number): [number, number] => {
    const index = i % lobes;
    const dent = (0.13 + 0.1 * scatter(index, 2)) / Math.sqrt(Math.min(width, height));
    const reach = 0.5 - (index % 2 === 0 ? 0.05 * scatter(index, 1) : dent);
    const angle = (index * TURN) / lobes;
    return [width * (0.5 + Math.cos(angle) * reach), height * (0.5 + Math.sin(angle) * reach)];
  };
  pen.beginPath();
  for (let i = 0; i <= lobes; i++) {
    const [[x, y], [nextX, nextY]] = [edge(i), edge(i + 1)];
    if (i === 0) pen.moveTo((x + nextX) / 2, (y + nextY) / 2);
    else pen.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  }
  finish(pen, 'rgba(158, 36, 92, 0.78)', 'rgba(96, 16, 56, 0.9)');
  disc(pen, 0.12, 0.14, 0.045, 'rgba(158, 36, 92, 0.85)');
  disc(pen, width - 0.11, height - 0.12, 0.035, 'rgba(158, 36, 92, 0.85)');
  ring(pen, width / 2, height / 2, 0.25 * Math.min(width, height), light(0.5), 0.035, 3.3, 4.3);
  at(pen, width / 2 + 0.04, height / 2 + 0.03, -0.6, () => {
    line(pen, [0, 0, 0.2, 0, 0.2, -0.08, 0.2, 0.08], '#ffffff', 0.03);
    slab(pen, [-0.18, -0.085, 0.21, 0.17], 0.06, light(0.6), '#ffffff');
  });
}

/** Points to the right at an `angle` of 0. */
export function drawArrow(pen: Pen, width: number, height: number, angle: number): void {
  const corners = [-0.34, -0.12, 0.02, -0.12, 0.02, -0.3, 0.38, 0, 0.02, 0.3, 0.02, 0.12, -0.34, 0.12];
  at(pen, width / 2, height / 2, angle, () => polygon(pen, corners, '#ffd23f', '#6b4a10'));
}

export function drawHighlight(pen: Pen, width: number, height: number): void {
  slab(pen, [0.08, 0.08, width - 0.16, height - 0.16], 0.14, 'rgba(255, 210, 63, 0.3)');
  pen.setLineDash([0.14, 0.14]);
  trace(pen, '#6b4a10', 0.085);
  trace(pen, '#ffd23f', 0.05);
  pen.setLineDash([]);
  polygon(pen, star(width / 2, height / 2, 0.2, 0.07, 4), '#ffd23f', '#6b4a10');
}

/** The goal of a puzzle, in the unit square. */
export function drawTarget(pen: Pen, colour?: string): void {
  oval(pen, 0.52, 0.54, 0.39, 0.39, SHADOW);
  disc(pen, 0.5, 0.5, 0.39, '#ffffff', INK);
  // A pen ignores a colour that it cannot read, and keeps the one before.
  pen.fillStyle = '#1a9e62';
  disc(pen, 0.5, 0.5, 0.33, colour ?? '#1a9e62');
  polygon(pen, star(0.5, 0.51, 0.27, 0.12, 5), '#ffdf55', INK);
}
