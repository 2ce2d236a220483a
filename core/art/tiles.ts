// Terrain. A tile paints its whole cell and nothing outside it, so equal tiles can share one cached picture.
import type { Cell } from '../level/level';
import { fade, glow, light, scatter } from './paint';
import { block, disc, finish, line, oval, type Pen, polygon, ring, star, trace } from './pen';
import { type Cut, drawSprite } from './pictures';
import type { Theme } from './themes';

export interface Tile {
  /** Absent where the map holds something that is no cell. */
  cell: Cell | undefined;
  /** The neighbours of the same kind, a bit each, clockwise from the one above. */
  joins: number;
  /** The neighbours that are walls and throw a shadow here, in the same bits. */
  shade: number;
  variant: number;
}

export const NEIGHBOURS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;
const [ABOVE, RIGHT, BELOW, LEFT, ABOVE_LEFT] = [1, 4, 16, 64, 128];
const ALL_ROUND = 255;
/** The light comes from the top left. */
export const SHADING = ABOVE | LEFT | ABOVE_LEFT;

type Pair = [x: number, y: number];

const WALL_HEIGHT = 0.26;
/** Joined sides run past the cell's edge, so that no outline or soft pixel shows between neighbours. */
const OVERRUN = 0.3;

/** Starts the outline of this cell's part of a patch, which stands `inset` back from every side where it ends. */
function patch(pen: Pen, joins: number, inset: number, radius: number, insetBelow = inset): void {
  const corners = [
    { signX: 1, signY: 1, across: LEFT, upright: ABOVE, diagonal: 128 },
    { signX: -1, signY: 1, across: RIGHT, upright: ABOVE, diagonal: 2 },
    { signX: -1, signY: -1, across: RIGHT, upright: BELOW, diagonal: 8 },
    { signX: 1, signY: -1, across: LEFT, upright: BELOW, diagonal: 32 },
  ];
  pen.beginPath();
  for (const { signX, signY, across, upright, diagonal } of corners) {
    // Measured inward from the corner. The outline arrives along the side and leaves along the top or bottom, or the reverse.
    const fromCorner = (x: number, y: number): Pair => [signX > 0 ? x : 1 - x, signY > 0 ? y : 1 - y];
    const [x, y] = [inset, signY > 0 ? inset : insetBelow];
    const [joinsAcross, joinsUpright] = [(joins & across) !== 0, (joins & upright) !== 0];
    if (joinsAcross !== joinsUpright || (joinsAcross && joins & diagonal)) {
      pen.lineTo(...fromCorner(joinsAcross ? -OVERRUN : x, joinsUpright ? -OVERRUN : y));
      continue;
    }
    const bend = joinsAcross ? -Math.min(inset, radius) : radius;
    const alongSide = joinsAcross
      ? [fromCorner(-OVERRUN, y), fromCorner(x + bend, y)]
      : [fromCorner(x, y + bend)];
    const alongTop = joinsAcross
      ? [fromCorner(x, -OVERRUN), fromCorner(x, y + bend)]
      : [fromCorner(x + bend, y)];
    const [arriving, leaving] = signX === signY ? [alongSide, alongTop] : [alongTop, alongSide];
    for (const point of arriving) pen.lineTo(...point);
    for (const [i, point] of leaving.toReversed().entries())
      if (i === 0) pen.quadraticCurveTo(...fromCorner(x, y), ...point);
      else pen.lineTo(...point);
  }
  pen.closePath();
}

function drawShade(pen: Pen, shade: number): void {
  const colours = ['rgba(20, 14, 40, 0.3)', 'rgba(20, 14, 40, 0.09)', 'rgba(20, 14, 40, 0)'];
  const reach = 0.2;
  if (shade & ABOVE) block(pen, [0, 0, 1, reach], fade(pen, [0, 0, 0, reach], ...colours));
  if (shade & LEFT) block(pen, [0, 0, reach, 1], fade(pen, [0, 0, reach, 0], ...colours));
  if (shade === ABOVE_LEFT) block(pen, [0, 0, reach, reach], glow(pen, 0, 0, reach, ...colours));
}

function drawWall(pen: Pen, { joins, variant }: Tile, theme: Theme): void {
  const { top, rim, front, edge } = theme.wall;
  if (joins !== ALL_ROUND) {
    block(pen, [0, 0, 1, 1], edge);
    patch(pen, joins, 0.025, 0.05);
    finish(pen, front);
    line(pen, [0, 0.87, 1, 0.87], edge, 0.012);
    for (const x of [0.25, 0.75]) line(pen, [x, 0.74, x, 0.87], edge, 0.012);
    line(pen, [0.5, 0.87, 0.5, 1], edge, 0.012);
    patch(pen, joins, 0.025, 0.07, WALL_HEIGHT);
    finish(pen, rim);
    patch(pen, joins, 0.07, 0.05, WALL_HEIGHT + 0.045);
    pen.clip();
  }
  block(pen, [0, 0, 1, 1], top);
  theme.wallPattern(pen, variant);
}

function drawIce(pen: Pen, { joins, variant }: Tile, theme: Theme): void {
  patch(pen, joins, 0.03, 0.16);
  finish(pen, theme.ice);
  pen.clip();
  trace(pen, light(0.75), 0.11);
  trace(pen, 'rgba(30, 110, 170, 0.75)', 0.035);
  // The bands meet the cell's edges at equal offsets, so they run on across a whole rink.
  for (const shift of [0, 1]) {
    line(pen, [shift + 0.62, -0.2, shift - 0.78, 1.2], light(0.34), 0.15);
    line(pen, [shift + 0.84, -0.2, shift - 0.56, 1.2], light(0.42), 0.04);
  }
  const [x, y] = [0.3 + 0.4 * scatter(variant, 6), 0.3 + 0.4 * scatter(variant, 7)];
  polygon(pen, star(x, y, variant % 2 === 0 ? 0.15 : 0.09, 0.028, 4), '#ffffff');
}

function drawLava(pen: Pen, { joins, variant }: Tile): void {
  patch(pen, joins, 0.11, 0.3);
  trace(pen, 'rgba(255, 120, 20, 0.25)', 0.22);
  trace(pen, 'rgba(255, 120, 20, 0.3)', 0.15);
  finish(pen, '#ee5a16', '#45201a', 0.08);
  pen.clip();
  block(pen, [0, 0, 1, 1], glow(pen, 0.5, 0.5, 0.5, '#ffe866', '#ffa023', 'rgba(238, 90, 22, 0)'));
  const flip = variant % 2 === 0 ? (x: number): number => x : (x: number): number => 1 - x;
  const crust = (corners: number[]): void => polygon(pen, corners, '#7a2616', '#c8400f');
  crust([flip(0.22), 0.66, flip(0.33), 0.6, flip(0.42), 0.7, flip(0.31), 0.78]);
  crust([flip(0.62), 0.23, flip(0.74), 0.25, flip(0.75), 0.35, flip(0.66), 0.33]);
  ring(pen, flip(0.62), 0.6, 0.065, '#fff6b8', 0.025);
  disc(pen, flip(0.37), 0.37, 0.035, '#fff6b8');
}

function drawHole(pen: Pen): void {
  const crack = 'rgba(25, 16, 20, 0.55)';
  line(pen, [0.75, 0.25, 0.84, 0.2, 0.87, 0.1], crack, 0.022);
  line(pen, [0.24, 0.72, 0.15, 0.78, 0.12, 0.88], crack, 0.022);
  line(pen, [0.2, 0.32, 0.09, 0.25], crack, 0.022);
  oval(pen, 0.5, 0.52, 0.41, 0.39, light(0.35));
  oval(pen, 0.5, 0.5, 0.39, 0.37, fade(pen, [0, 0.1, 0, 0.6], '#8a6f5c', '#3a2b28'), '#2a1e1e');
  pen.clip();
  oval(pen, 0.5, 0.59, 0.37, 0.33, '#261b1e');
  oval(pen, 0.5, 0.66, 0.32, 0.28, '#0a070c');
}

function drawUnknown(pen: Pen): void {
  block(pen, [0, 0, 1, 1], '#3a2140');
  for (let x = 0; x <= 2; x += 0.5) line(pen, [x + 0.1, -0.1, x - 1.1, 1.1], '#7c2d78', 0.16);
  ring(pen, 0.5, 0.38, 0.14, '#ffffff', 0.08, Math.PI, Math.PI * 2.5);
  line(pen, [0.5, 0.52, 0.5, 0.6], '#ffffff', 0.08);
  disc(pen, 0.5, 0.76, 0.055, '#ffffff');
}

interface TileArt {
  /** Draws on top of the ground; a wall is drawn without any. */
  draw?: (pen: Pen, tile: Tile, theme: Theme) => void;
  /** Whether neighbours of this kind are drawn as one patch. */
  merges: boolean;
}

export const TILE_ART: Readonly<Record<Cell, TileArt>> = {
  ground: { merges: false },
  wall: { draw: drawWall, merges: true },
  ice: { draw: drawIce, merges: true },
  lava: { draw: drawLava, merges: true },
  hole: { draw: drawHole, merges: false },
};

/** Of 16 sprites, the one for the walls that this one joins. */
function wallCut({ joins }: Tile, { wallCuts = [] }: Theme): Cut | undefined {
  const index = [ABOVE, RIGHT, BELOW, LEFT].reduce(
    (sum, side, bit) => sum + (joins & side ? 1 << bit : 0),
    0,
  );
  return wallCuts[wallCuts.length === 1 ? 0 : index];
}

function drawGround(pen: Pen, { variant }: Tile, { ground, groundPattern, groundCut }: Theme): void {
  block(pen, [0, 0, 1, 1], ground);
  if (groundCut) drawSprite(pen, groundCut, [0, 0, 1, 1]);
  else groundPattern(pen, variant);
}

/** Fills the unit square. */
export function drawTile(pen: Pen, tile: Tile, themeOf: (cell: Cell) => Theme): void {
  const { cell } = tile;
  pen.save();
  pen.beginPath();
  pen.roundRect(0, 0, 1, 1, 0);
  pen.clip();
  if (cell === undefined) drawUnknown(pen);
  else if (cell === 'wall' && themeOf(cell).wallCuts) {
    // A wall's sprite may let the ground show through.
    drawGround(pen, tile, themeOf('ground'));
    drawSprite(pen, wallCut(tile, themeOf(cell)), [0, 0, 1, 1]);
  } else if (cell === 'wall') drawWall(pen, tile, themeOf(cell));
  else {
    drawGround(pen, tile, themeOf('ground'));
    pen.save();
    TILE_ART[cell].draw?.(pen, tile, themeOf(cell));
    pen.restore();
    drawShade(pen, tile.shade);
  }
  pen.restore();
}
