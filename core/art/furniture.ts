// Solid objects. Each is drawn from the origin, within its width and height, with its front toward the bottom.
import { cycled, fade, glow, INK, light, SHADOW } from './paint';
import { at, block, type Box, disc, line, oval, type Pen, polygon, ring, slab, star, TURN } from './pen';

const WOOD = { light: '#b9793f', dark: '#7c4724', edge: '#43240f' };
const STEEL = { light: '#e3e8ee', dark: '#aab4c2', edge: '#4a5363' };
const VELVET = '#c8414b';

function counter(pen: Pen, [x, y, width, height]: Box, material: typeof WOOD): void {
  slab(pen, [x + 0.025, y + 0.04, width, height], 0.07, SHADOW);
  slab(pen, [x, y, width, height], 0.07, material.dark, material.edge);
  slab(pen, [x + 0.015, y + 0.015, width - 0.03, height - 0.08], 0.06, material.light);
}

export function drawPlate(pen: Pen, x: number, y: number, radius: number, food?: string): void {
  disc(pen, x, y, radius, '#ffffff', '#9aa3b4');
  disc(pen, x, y, radius * 0.6, food ?? '#e6eaf1');
}

interface Seat {
  x: number;
  y: number;
  /** The way that someone on it faces. */
  angle: number;
}

/** The chairs round a table, from its top left. Each pair in the list faces one another. */
export function seatsOf(width: number, height: number): Seat[] {
  const side = Math.min(width, height);
  const reach = side / 2 - (side === 1 ? 0.09 : 0.23);
  const [runX, runY] = [width - side, height - side];
  const perEnd = side === 1 ? 2 : Math.round(side * 1.5);
  const half: Seat[] = [];
  // A long table is two half circles with straight sides between them.
  for (let i = 0; i < perEnd; i++) {
    const outward = (runY > 0 ? TURN / 2 : TURN / 4) + ((i + 0.5) * Math.PI) / perEnd;
    const [x, y] = [side / 2 + Math.cos(outward) * reach, side / 2 + Math.sin(outward) * reach];
    half.push({ x, y, angle: outward + Math.PI });
  }
  const edge = side === 1 ? 0.17 : 0.23;
  for (let i = 0; i < runX; i++) half.push({ x: side / 2 + i + 0.5, y: edge, angle: TURN / 4 });
  for (let i = 0; i < runY; i++) half.push({ x: edge, y: side / 2 + i + 0.5, angle: 0 });
  return half.flatMap((seat) => [
    seat,
    { x: width - seat.x, y: height - seat.y, angle: seat.angle + Math.PI },
  ]);
}

export function drawTable(pen: Pen, width: number, height: number): void {
  const side = Math.min(width, height);
  const seats = seatsOf(width, height);
  const chair = side === 1 ? 1 : 1.35;
  for (const { x, y, angle } of seats)
    at(pen, x, y, angle, () => {
      pen.scale(chair, chair);
      slab(pen, [-0.12, -0.13, 0.26, 0.26], 0.1, VELVET, WOOD.edge);
      ring(pen, 0.02, 0, 0.15, WOOD.edge, 0.05, 2.1, TURN - 2.1);
    });
  // The top stands back from the edges of its cells, to leave room for chairs.
  const margin = side === 1 ? 0.19 : 0.33;
  const top = (inset: number): Box => [inset, inset, width - inset * 2, height - inset * 2];
  slab(pen, [margin + 0.03, margin + 0.05, width - margin * 2, height - margin * 2], side, SHADOW);
  slab(pen, top(margin), side, WOOD.light, WOOD.edge);
  slab(pen, top(margin + 0.05), side, fade(pen, [0, 0, width, height], '#ffffff', '#fffdf8', '#dcd8e2'));
  const toPlate = side === 1 ? 0.255 : 0.32;
  for (const { x, y, angle } of seats)
    drawPlate(pen, x + Math.cos(angle) * toPlate, y + Math.sin(angle) * toPlate, side === 1 ? 0.055 : 0.11);
  at(pen, width / 2, height / 2, 0, () => {
    const size = side === 1 ? 0.035 : 0.09;
    for (let i = 0; i < 5; i++)
      disc(pen, Math.cos((i * TURN) / 5) * size, Math.sin((i * TURN) / 5) * size, size * 0.8, '#e8607a');
    disc(pen, 0, 0, size * 0.6, '#ffd45e');
  });
}

const COCKTAILS = ['#7fe0e8', '#ff9db0', '#ffe27a'] as const;
const DISHES = ['#c2622f', '#6dbb5a', '#f2b632'] as const;
const BOTTLES = ['#4fb477', '#f0a93b', '#6cb8ee', '#d9485c', '#e9e4d4'] as const;

export function drawBar(pen: Pen, width: number, height: number): void {
  const front = height - 0.3;
  for (let x = 0.25; x < width; x += 0.5) {
    disc(pen, x + 0.02, front + 0.14, 0.14, SHADOW);
    disc(pen, x, front + 0.11, 0.145, STEEL.dark, INK);
    disc(pen, x, front + 0.11, 0.11, glow(pen, x - 0.03, front + 0.08, 0.14, '#ee7077', VELVET));
  }
  slab(pen, [0.04, 0.03, width - 0.08, front - 0.2], 0.05, '#38221a', WOOD.edge);
  for (let y = 0.15; y < front - 0.4; y += 0.5)
    for (let i = 0; i < width * 5 - 1; i++) {
      disc(pen, 0.2 + i * 0.2, y, 0.065, cycled(BOTTLES, i * 3));
      disc(pen, 0.2 + i * 0.2, y, 0.025, '#fff7dd');
    }
  counter(pen, [0.03, front - 0.43, width - 0.07, 0.43], WOOD);
  line(pen, [0.12, front - 0.37, width - 0.12, front - 0.37], 'rgba(255, 235, 200, 0.4)', 0.025);
  for (let i = 0; i < width; i++)
    at(pen, i + 0.5, front - 0.23, 0, () => {
      line(pen, [0, 0, 0, 0.11, -0.05, 0.11, 0.05, 0.11], '#ffffff', 0.022);
      polygon(pen, [-0.11, -0.11, 0.11, -0.11, 0, 0.02], cycled(COCKTAILS, i), '#ffffff');
    });
}

function drawDeck(pen: Pen, x: number, y: number, radius: number, label: string): void {
  disc(pen, x, y, radius, '#0e0d14', '#8d8aa5');
  ring(pen, x, y, radius * 0.7, light(0.35), 0.016, 3.4, 4.7);
  ring(pen, x, y, radius * 0.7, light(0.2), 0.016, 0.3, 1.5);
  disc(pen, x, y, radius * 0.34, label);
  const arm = [x + radius, y - radius * 0.9, x + radius * 0.9, y + radius * 0.1];
  line(pen, [...arm, x + radius * 0.5, y + radius * 0.45], STEEL.light, 0.022);
}

export function drawDj(pen: Pen, width: number, height: number): void {
  const [middle, desk] = [width / 2, height - 0.36];
  slab(pen, [0.06, 0.08, width - 0.08, height - 0.09], 0.1, SHADOW);
  slab(pen, [0.04, 0.04, width - 0.08, height - 0.1], 0.1, '#42346b', INK);
  if (width > 1)
    for (const x of [0.25, width - 0.25]) {
      slab(pen, [x - 0.17, 0.09, 0.34, height - 0.22], 0.05, '#191723', '#0b0a10');
      for (let y = 0.28; y < height - 0.2; y += 0.38) {
        disc(pen, x, y, 0.125, glow(pen, x, y, 0.125, '#0b0a10', '#55526b'), '#8d8aa5');
        disc(pen, x, y, 0.04, '#b9b6cf');
      }
    }
  const half = Math.max(0.42, middle - 0.46);
  oval(pen, middle, desk - 0.37, 0.25, 0.12, '#22c3a6', INK);
  slab(pen, [middle - half, desk - 0.24, half * 2, 0.48], 0.05, '#2a2838', '#0b0a10');
  disc(pen, middle, desk - 0.38, 0.115, '#5b3a29', INK);
  line(pen, [middle - 0.12, desk - 0.38, middle + 0.12, desk - 0.38], '#f5f5fa', 0.04);
  for (const side of [-1, 1]) {
    oval(pen, middle + side * 0.125, desk - 0.38, 0.04, 0.065, '#ff5fa8', INK);
    drawDeck(pen, middle + side * (width > 1 ? 0.32 : 0.22), desk, 0.175, side < 0 ? '#ff5fa8' : '#4fd8ff');
    if (width > 1) {
      line(pen, [middle + side * 0.04, desk - 0.14, middle + side * 0.04, desk + 0.14], '#8d8aa5', 0.016);
      block(pen, [middle + side * 0.04 - 0.028, desk + side * 0.06, 0.056, 0.04], '#ffe27a');
    }
  }
  const neon = fade(pen, [0, 0, width, 0], '#ff5fa8', '#b07cff', '#4fd8ff');
  slab(pen, [0.14, height - 0.115, width - 0.28, 0.045], 0.02, neon);
}

function drawHob(pen: Pen, x: number, y: number, withPot: boolean): void {
  slab(pen, [x - 0.4, y - 0.22, 0.8, 0.44], 0.04, '#343946', INK);
  ring(pen, x - 0.2, y, 0.13, '#ff7a33', 0.035);
  ring(pen, x - 0.2, y, 0.06, '#ffc14d', 0.03);
  line(pen, withPot ? [x + 0.01, y, x + 0.37, y] : [x + 0.19, y, x + 0.36, y + 0.17], STEEL.dark, 0.055);
  disc(pen, x + 0.19, y, 0.15, withPot ? STEEL.light : '#15161c', STEEL.dark);
  disc(pen, x + 0.19, y, withPot ? 0.11 : 0.09, withPot ? '#e0622e' : '#ffffff');
  disc(pen, x + 0.2, y - 0.01, 0.04, '#ffcb3d');
}

function drawChoppingBoard(pen: Pen, x: number, y: number): void {
  slab(pen, [x - 0.4, y - 0.2, 0.36, 0.4], 0.07, '#8fb6cf', STEEL.edge);
  disc(pen, x - 0.22, y + 0.04, 0.035, STEEL.edge);
  line(pen, [x - 0.22, y - 0.22, x - 0.22, y - 0.08], '#ffffff', 0.045);
  slab(pen, [x + 0.04, y - 0.19, 0.36, 0.38], 0.04, '#e0b070', WOOD.dark);
  disc(pen, x + 0.15, y - 0.06, 0.06, '#e04a3f');
  disc(pen, x + 0.17, y + 0.08, 0.055, '#5db55a');
  line(pen, [x + 0.31, y - 0.12, x + 0.31, y + 0.12], STEEL.edge, 0.035);
}

export function drawKitchen(pen: Pen, width: number, height: number): void {
  counter(pen, [0.03, 0.03, width - 0.07, height - 0.08], STEEL);
  for (let row = 0; row < height; row++)
    for (let column = 0; column < width; column++) {
      if ((column + row) % 2 === 0) drawHob(pen, column + 0.5, row + 0.32, (column + row) % 4 === 0);
      else drawChoppingBoard(pen, column + 0.5, row + 0.32);
    }
  slab(pen, [0.07, height - 0.4, width - 0.15, 0.28], 0.04, '#f6cf86', '#b98a3c');
  for (let i = 0; i < width * 2; i++)
    drawPlate(pen, 0.28 + (i * (width - 0.56)) / (width * 2 - 1), height - 0.26, 0.11, cycled(DISHES, i));
}

export function drawCutleryStation(pen: Pen): void {
  counter(pen, [0.08, 0.1, 0.84, 0.8], WOOD);
  slab(pen, [0.17, 0.18, 0.66, 0.58], 0.05, '#2f5d62', WOOD.edge);
  line(pen, [0.32, 0.25, 0.32, 0.69], STEEL.light, 0.035);
  line(pen, [0.265, 0.25, 0.265, 0.37, 0.32, 0.43, 0.375, 0.37, 0.375, 0.25], STEEL.light, 0.026);
  line(pen, [0.49, 0.25, 0.49, 0.69], STEEL.light, 0.035);
  polygon(pen, [0.49, 0.23, 0.56, 0.33, 0.56, 0.49, 0.49, 0.49], STEEL.light);
  line(pen, [0.69, 0.4, 0.69, 0.69], STEEL.light, 0.035);
  oval(pen, 0.69, 0.33, 0.06, 0.095, STEEL.light);
}

export function drawCigarStation(pen: Pen): void {
  counter(pen, [0.08, 0.1, 0.84, 0.8], WOOD);
  slab(pen, [0.17, 0.18, 0.66, 0.58], 0.05, '#5a2030', WOOD.edge);
  line(pen, [0.27, 0.31, 0.73, 0.31], '#c98b52', 0.1);
  block(pen, [0.36, 0.26, 0.07, 0.1], '#ffd45e');
  for (const x of [0.3, 0.7]) ring(pen, x, 0.57, 0.07, STEEL.light, 0.035);
  slab(pen, [0.37, 0.46, 0.26, 0.22], 0.05, STEEL.light, INK);
  disc(pen, 0.5, 0.57, 0.06, INK);
}

export function drawSnack(pen: Pen, dessert: boolean): void {
  disc(pen, 0.52, 0.54, 0.41, SHADOW);
  disc(pen, 0.5, 0.5, 0.41, WOOD.light, WOOD.edge);
  disc(pen, 0.5, 0.5, 0.32, '#ffffff', '#6f6780');
  if (!dessert) {
    polygon(pen, [0.29, 0.36, 0.73, 0.38, 0.49, 0.76], '#6dbb5a', '#3c7a35');
    polygon(pen, [0.3, 0.32, 0.7, 0.34, 0.49, 0.69], '#f6dca4', '#a8692c');
    disc(pen, 0.5, 0.45, 0.04, '#e04a3f');
    return;
  }
  disc(pen, 0.5, 0.5, 0.245, '#dc9c55', '#8c5522');
  polygon(pen, star(0.5, 0.5, 0.215, 0.185, 9), '#ff7fb0');
  disc(pen, 0.5, 0.5, 0.07, '#ffffff', '#8c5522');
  for (let i = 0; i < 7; i++)
    at(pen, 0.5, 0.5, (i * TURN) / 7, () =>
      line(pen, [0.125, -0.015, 0.155, 0.02], cycled(['#ffffff', '#ffe25e', '#4fd8ff'], i), 0.025),
    );
}
