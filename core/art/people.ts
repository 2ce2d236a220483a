// People, seen from above. Each is drawn round the origin and facing right, and has an outline of their own.
import type { Point } from '../level/grid';
import type { Direction } from '../level/level';
import { drawPlate } from './furniture';
import { cycled, INK, light, SHADOW } from './paint';
import {
  at,
  disc,
  finish,
  line,
  oval,
  type Pen,
  polygon,
  ring,
  slab,
  star,
  through,
  trace,
  TURN,
} from './pen';

/** `x` and `y` are the cell stood on, and may lie between cells. */
export interface Figure extends Point {
  /** Clockwise from facing right, in radians. */
  angle: number;
  /** Of the clothes: any CSS colour. */
  colour?: string;
  /** Picks among guests' looks. */
  variant?: number;
  /** 1 fills a cell. */
  size?: number;
}

export const ANGLES: Readonly<Record<Direction, number>> = {
  right: 0,
  down: TURN / 4,
  left: TURN / 2,
  up: -TURN / 4,
};

const SKIN = '#f2c49b';
const HAIR = ['#5b3a29', '#2a2230', '#d9a441', '#a8482a', '#c9c9d2'] as const;
const SHIRTS = ['#4f9d8f', '#d9822b', '#7b6fd0', '#c95c7a', '#5d8fd1', '#8aa53f'] as const;

function body(pen: Pen, clothes: string, breadth: number): void {
  for (const side of [-1, 1]) disc(pen, 0.13, side * (breadth - 0.06), 0.06, SKIN, INK);
  oval(pen, -0.04, 0, breadth * 0.58, breadth, clothes, INK);
}

function head(pen: Pen, hair: string, skin = SKIN): void {
  disc(pen, 0.165, 0, 0.035, skin, INK);
  disc(pen, 0.01, 0, 0.155, skin, INK);
  pen.beginPath();
  pen.ellipse(0.01, 0, 0.16, 0.16, 0, 1.1, TURN - 1.1);
  pen.quadraticCurveTo(0.02, 0, 0.083, 0.143);
  finish(pen, hair, INK);
}

const PLAYER_COLOUR = '#2f7df0';

function player(pen: Pen, { colour = PLAYER_COLOUR }: Figure): void {
  polygon(pen, [-0.4, -0.4, 0.48, 0, -0.4, 0.4, -0.27, 0], '#ffd23f', INK);
  at(pen, -0.07, 0, 0, () => {
    for (const side of [-1, 1]) disc(pen, 0.14, side * 0.25, 0.065, SKIN, INK);
    // A pen ignores a colour that it cannot read, and keeps the one before.
    pen.fillStyle = PLAYER_COLOUR;
    slab(pen, [-0.19, -0.32, 0.3, 0.64], 0.15, colour, INK);
    slab(pen, [0.02, -0.115, 0.25, 0.23], 0.09, colour, INK);
    disc(pen, 0, 0, 0.165, '#ffffff', INK);
    disc(pen, 0, 0, 0.035, colour);
  });
}

function boss(pen: Pen): void {
  for (const side of [-1, 1]) disc(pen, 0.19, side * 0.33, 0.07, SKIN, INK);
  slab(pen, [-0.27, -0.42, 0.47, 0.84], 0.16, '#6e1f2e', INK);
  for (const side of [-1, 1]) slab(pen, [-0.14, side * 0.335 - 0.045, 0.2, 0.09], 0.03, '#f2c760', INK);
  line(pen, [0.2, 0.04, 0.4, 0.11], '#7c4724', 0.06);
  disc(pen, 0.41, 0.113, 0.033, '#ff7a33');
  oval(pen, 0, 0, 0.27, 0.245, '#1b1922', '#77738c');
  disc(pen, -0.01, 0, 0.17, '#d83a45');
  disc(pen, -0.02, 0, 0.135, '#2f2c3b');
  ring(pen, -0.02, 0, 0.085, light(0.35), 0.025, 3.4, 4.8);
}

function waiter(pen: Pen, { colour = '#2f3140' }: Figure): void {
  body(pen, '#ffffff', 0.32);
  slab(pen, [-0.21, -0.21, 0.36, 0.42], 0.1, colour, INK);
  head(pen, HAIR[1]);
  disc(pen, 0.25, 0.24, 0.19, '#c3cad6', INK);
  drawPlate(pen, 0.25, 0.24, 0.12, '#e0862e');
}

function dancer(pen: Pen, { colour = '#ff4f9f' }: Figure): void {
  polygon(pen, star(0, 0, 0.43, 0.35, 10), '#ffffff', INK);
  polygon(pen, star(0, 0, 0.32, 0.24, 10), colour);
  through(pen, [0.24, -0.38, 0.02, -0.24, -0.02, 0.24, -0.22, 0.39]);
  trace(pen, INK, 0.11);
  trace(pen, SKIN, 0.07);
  disc(pen, -0.18, 0, 0.08, HAIR[2], INK);
  head(pen, HAIR[2]);
}

const dizzyStar = (x: number, y: number, size: number): number[] => star(x, y, size, size * 0.45, 5);
const DIZZY_STARS = [
  dizzyStar(-0.27, -0.3, 0.1),
  dizzyStar(0.02, -0.38, 0.085),
  dizzyStar(0.29, -0.3, 0.075),
];

function drunk(pen: Pen, { colour = '#8a9a3b' }: Figure): void {
  at(pen, 0.2, 0.27, -0.5, () => {
    slab(pen, [0.04, -0.028, 0.2, 0.056], 0.02, '#2f9a5b', INK);
    slab(pen, [-0.11, -0.065, 0.23, 0.13], 0.05, '#2f9a5b', INK);
  });
  at(pen, -0.03, 0, 0.35, () => body(pen, colour, 0.33));
  at(pen, 0.03, -0.05, -0.4, () => {
    head(pen, HAIR[3], '#f5a98f');
    disc(pen, 0.18, 0, 0.05, '#e0383f', INK);
  });
  for (const corners of DIZZY_STARS) polygon(pen, corners, '#ffdf55', INK);
}

function guest(pen: Pen, { variant = 0, colour = cycled(SHIRTS, variant) }: Figure): void {
  body(pen, colour, 0.29);
  head(pen, cycled(HAIR, variant));
}

const ROLES = { player, boss, waiter, dancer, drunk, guest };
export type Role = keyof typeof ROLES;

export function drawPerson(pen: Pen, role: Role, figure: Figure): void {
  const { x, y, angle, size = 1 } = figure;
  disc(pen, x + 0.52, y + 0.55, 0.33 * size, SHADOW);
  at(pen, x + 0.5, y + 0.5, angle, () => {
    pen.scale(size, size);
    ROLES[role](pen, figure);
  });
}
