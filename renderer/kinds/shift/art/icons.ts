// Small pictures, each round the origin and about a unit across. No two differ by colour alone.
import { INK } from '../../../../core/art/paint';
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
} from '../../../../core/art/pen';
import { valueAt } from '../../../../core/json/value';
import type { MenuIcon } from '../../../../core/level/level';
import shiftSchema from '../../../../schemas/shift.schema.json';

export const GOLD = '#ffd23f';
export const RED = '#e0383f';
export const GREEN = '#1f9d55';
export const BLUE = '#1f66d0';
const STEEL = '#cfd6e0';
const EDGE = 0.07;

function shape(pen: Pen, points: readonly number[], fill: string): void {
  polygon(pen, points, fill);
  trace(pen, INK, EDGE);
}

function round(pen: Pen, x: number, y: number, radius: number, fill: string): void {
  disc(pen, x, y, radius, fill);
  trace(pen, INK, EDGE);
}

function rod(pen: Pen, points: readonly number[], colour: string, width: number): void {
  through(pen, points);
  trace(pen, INK, width + 2 * EDGE);
  trace(pen, colour, width);
}

function heart(pen: Pen): void {
  pen.beginPath();
  pen.ellipse(-0.22, -0.15, 0.24, 0.24, 0, TURN * 0.38, TURN * 0.93);
  pen.ellipse(0.22, -0.15, 0.24, 0.24, 0, TURN * 0.57, TURN * 0.12);
  pen.lineTo(0, 0.44);
  pen.closePath();
  finish(pen, RED, INK, EDGE);
}

function steam(pen: Pen, across: readonly number[], foot: number): void {
  for (const x of across) line(pen, [x, foot, x + 0.05, foot - 0.1, x, foot - 0.22], '#7d8594', 0.07);
}

function bowl(pen: Pen, rim: number, depth: number, fill: string): void {
  pen.beginPath();
  pen.ellipse(0, rim, 0.44, depth, 0, 0, TURN / 2);
  pen.closePath();
  finish(pen, fill, INK, EDGE);
}

const ICONS = {
  water(pen) {
    pen.beginPath();
    pen.ellipse(0, 0.14, 0.32, 0.32, 0, -0.55, TURN / 2 + 0.55);
    pen.lineTo(0, -0.48);
    pen.closePath();
    finish(pen, '#4fb8ff', INK, EDGE);
    ring(pen, 0, 0.14, 0.18, '#ffffff', 0.07, 1.7, 3);
  },
  meat(pen) {
    at(pen, 0, 0, TURN / 8, () => {
      rod(pen, [0, 0, 0.42, 0], '#fff6e0', 0.1);
      for (const y of [-0.08, 0.08]) round(pen, 0.46, y, 0.09, '#fff6e0');
      oval(pen, -0.15, 0, 0.37, 0.29, '#c2622f');
      trace(pen, INK, EDGE);
      oval(pen, -0.22, -0.08, 0.15, 0.07, '#e89a5c');
    });
  },
  dessert(pen) {
    shape(pen, [-0.34, 0.06, 0.34, 0.06, 0.23, 0.45, -0.23, 0.45], '#dc9c55');
    pen.beginPath();
    pen.ellipse(0, 0.08, 0.41, 0.36, 0, TURN / 2, TURN);
    pen.closePath();
    finish(pen, '#ff9cc4', INK, EDGE);
    round(pen, 0, -0.34, 0.12, RED);
  },
  drink(pen) {
    line(pen, [0, 0, 0, 0.42, -0.22, 0.42, 0.22, 0.42], INK, 0.1);
    round(pen, 0.3, -0.32, 0.15, GOLD);
    shape(pen, [-0.4, -0.32, 0.36, -0.32, 0, 0.1], '#5fe0a0');
  },
  fish(pen) {
    shape(pen, [0.14, 0, 0.47, -0.25, 0.4, 0, 0.47, 0.25], '#3f8fd6');
    pen.beginPath();
    pen.moveTo(-0.48, 0);
    pen.quadraticCurveTo(-0.16, -0.54, 0.26, 0);
    pen.quadraticCurveTo(-0.16, 0.54, -0.48, 0);
    finish(pen, '#8fd0f5', INK, EDGE);
    disc(pen, -0.28, -0.04, 0.05, INK);
    ring(pen, -0.3, 0, 0.2, INK, 0.05, -0.7, 0.7);
  },
  soup(pen) {
    steam(pen, [-0.2, -0.02], -0.22);
    rod(pen, [0.14, 0, 0.38, -0.38], STEEL, 0.05);
    bowl(pen, 0, 0.42, '#ffffff');
    oval(pen, 0, 0, 0.44, 0.12, '#f0702e');
    trace(pen, INK, EDGE);
  },
  salad(pen) {
    for (const [x, y] of [
      [-0.26, -0.04],
      [0.26, -0.04],
      [0, -0.2],
    ] as const)
      round(pen, x, y, 0.21, '#6fcf5a');
    round(pen, 0.07, -0.02, 0.13, RED);
    bowl(pen, 0.08, 0.34, '#a8692c');
  },
  pizza(pen) {
    shape(pen, [-0.37, -0.3, 0.37, -0.3, 0, 0.47], GOLD);
    rod(pen, [-0.36, -0.32, 0, -0.37, 0.36, -0.32], '#dc9c55', 0.08);
    for (const [x, y] of [
      [-0.12, -0.11],
      [0.12, -0.07],
      [-0.01, 0.15],
    ] as const)
      disc(pen, x, y, 0.08, RED);
  },
  'ice-cream'(pen) {
    shape(pen, [-0.22, -0.02, 0.22, -0.02, 0, 0.48], '#e8b067');
    line(pen, [-0.11, 0.12, 0.06, 0.24], INK, 0.04);
    round(pen, 0, -0.29, 0.18, '#ff9cc4');
    for (const [x, fill] of [
      [-0.14, '#fff6e0'],
      [0.14, '#8a5230'],
    ] as const)
      round(pen, x, -0.09, 0.16, fill);
  },
  coffee(pen) {
    steam(pen, [-0.2, 0.02], -0.24);
    ring(pen, 0.28, 0.08, 0.14, INK, 0.09);
    shape(pen, [-0.36, -0.12, 0.24, -0.12, 0.18, 0.32, -0.3, 0.32], '#ffffff');
    shape(pen, [-0.36, -0.12, 0.24, -0.12, 0.22, 0.02, -0.34, 0.02], '#6b3d1f');
    line(pen, [-0.42, 0.41, 0.32, 0.41], INK, 0.09);
  },
  cutlery(pen) {
    line(pen, [-0.22, -0.42, -0.22, 0.44], INK, 0.1);
    line(pen, [-0.39, -0.42, -0.39, -0.14, -0.22, -0.02, -0.05, -0.14, -0.05, -0.42], INK, 0.08);
    line(pen, [0.21, 0, 0.21, 0.44], INK, 0.11);
    shape(pen, [0.19, -0.45, 0.39, -0.22, 0.39, 0.08, 0.19, 0.08], STEEL);
  },
  'cigar-cutter'(pen) {
    for (const x of [-0.32, 0.32]) ring(pen, x, 0.18, 0.14, INK, 0.09);
    shape(pen, [-0.2, -0.02, 0.2, -0.02, 0.2, 0.38, -0.2, 0.38], STEEL);
    disc(pen, 0, 0.18, 0.1, INK);
    rod(pen, [-0.34, -0.28, 0.34, -0.28], '#b9793f', 0.13);
    line(pen, [-0.14, -0.31, -0.14, -0.25], GOLD, 0.09);
  },
  dish(pen) {
    round(pen, 0, -0.27, 0.08, GOLD);
    pen.beginPath();
    pen.ellipse(0, 0.22, 0.39, 0.43, 0, TURN / 2, TURN);
    finish(pen, STEEL, INK, EDGE);
    ring(pen, 0, 0.2, 0.26, '#ffffff', 0.07, 3.5, 4.4);
    rod(pen, [-0.43, 0.27, 0.43, 0.27], '#ffffff', 0.05);
  },
  pot(pen) {
    steam(pen, [-0.18, 0, 0.18], -0.2);
    line(pen, [-0.44, 0.04, 0.44, 0.04], INK, 0.11);
    shape(pen, [-0.32, -0.07, 0.32, -0.07, 0.28, 0.36, -0.28, 0.36], '#e0622e');
  },
  menu(pen) {
    for (const side of [-1, 1]) {
      shape(pen, [0, -0.24, side * 0.44, -0.34, side * 0.44, 0.26, 0, 0.36], '#fff1c9');
      for (const y of [-0.1, 0.1]) line(pen, [side * 0.13, y + 0.02, side * 0.31, y - 0.02], INK, 0.05);
    }
  },
  order(pen) {
    shape(pen, [-0.36, -0.42, 0.22, -0.42, 0.22, 0.42, -0.36, 0.42], '#fff1c9');
    for (const y of [-0.2, 0, 0.2]) line(pen, [-0.23, y, 0.06, y], INK, 0.05);
    rod(pen, [0.42, -0.26, 0.12, 0.2], RED, 0.08);
  },
  payment(pen) {
    shape(pen, [-0.47, -0.28, 0.47, -0.28, 0.47, 0.28, -0.47, 0.28], '#7fd08a');
    round(pen, 0, 0, 0.15, '#e6f7df');
    for (const x of [-0.32, 0.32]) disc(pen, x, 0, 0.05, INK);
  },
  coin(pen) {
    round(pen, 0, 0, 0.42, GOLD);
    polygon(pen, star(0, 0.01, 0.27, 0.12, 5), '#c98a12');
  },
  vip(pen) {
    shape(pen, [-0.36, 0.32, -0.46, -0.26, -0.2, -0.02, 0, -0.38, 0.2, -0.02, 0.46, -0.26, 0.36, 0.32], GOLD);
    disc(pen, 0, 0.14, 0.08, RED);
  },
  impatient: (pen) =>
    shape(pen, [0.18, -0.48, -0.32, 0.08, -0.04, 0.08, -0.16, 0.48, 0.32, -0.12, 0.05, -0.12], '#ff8a33'),
  calm(pen) {
    pen.beginPath();
    pen.moveTo(-0.32, 0.32);
    pen.quadraticCurveTo(-0.46, -0.42, 0.38, -0.38);
    pen.quadraticCurveTo(0.42, 0.46, -0.32, 0.32);
    finish(pen, '#7fd08a', INK, EDGE);
    line(pen, [-0.42, 0.42, 0.12, -0.12], INK, EDGE);
  },
  tick: (pen) => rod(pen, [-0.32, 0.02, -0.1, 0.26, 0.34, -0.26], '#4fdc84', 0.17),
  heartbreak(pen) {
    heart(pen);
    line(pen, [0, -0.24, -0.1, -0.04, 0.09, 0.08, -0.02, 0.38], INK, 0.09);
  },
  eye(pen) {
    pen.beginPath();
    pen.moveTo(-0.48, 0);
    pen.quadraticCurveTo(0, -0.6, 0.48, 0);
    pen.quadraticCurveTo(0, 0.6, -0.48, 0);
    finish(pen, '#ffffff', INK, EDGE);
    round(pen, 0, 0, 0.19, RED);
    disc(pen, 0, 0, 0.08, INK);
  },
  note(pen) {
    line(pen, [0.04, 0.24, 0.04, -0.4, 0.34, -0.22], INK, 0.11);
    round(pen, -0.12, 0.25, 0.17, '#b07cff');
  },
  polish(pen) {
    slab(pen, [-0.34, -0.34, 0.44, 0.74], 0.08, '#d5f0ff');
    trace(pen, INK, EDGE);
    shape(pen, [-0.14, 0, 0.3, -0.06, 0.38, 0.34, -0.06, 0.4], '#ffffff');
    shape(pen, star(0.26, -0.3, 0.22, 0.08, 4), GOLD);
  },
} satisfies Record<string, (pen: Pen) => void>;

export type IconName = keyof typeof ICONS;

export function drawIcon(pen: Pen, name: IconName, x: number, y: number, size: number): void {
  at(pen, x, y, 0, () => {
    pen.scale(size, size);
    ICONS[name](pen);
  });
}

export const MENU_ICONS = shiftSchema.definitions.menuItem.properties.icon.enum as MenuIcon[];

/** The picture of an entry of a menu, however it is written. */
export function menuIconOf(entry: unknown): MenuIcon {
  return MENU_ICONS.find((icon) => icon === valueAt(entry, ['icon'])) ?? 'dish';
}

/** The picture of an item, which is of the level's own menu or one of the usual ones. */
export function iconOfItem(menu: readonly unknown[], name: string): IconName {
  const own = menu.find((entry) => valueAt(entry, ['name']) === name);
  return !own && Object.hasOwn(ICONS, name) ? (name as IconName) : menuIconOf(own);
}
