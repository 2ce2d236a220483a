// The signs over the hall: captions, tags, meters and speech bubbles.
import { INK, SHADOW } from '../../../../core/art/paint';
import { at, disc, polygon, ring, slab, trace, TURN } from '../../../../core/art/pen';
import type { Pictures } from '../../../../core/art/pictures';
import { clamp } from '../../../../core/clamp';
import { CYCLES_PER_SECOND } from '../../../../core/kinds/shift/engine/time';
import type { Point } from '../../../../core/level/level';
import type { HallInfo } from '../run/hall-info';
import type { Frame } from '../run/realtime-run';
import { BLUE, drawIcon, GOLD, GREEN, type IconName, RED } from './icons';

export type Pen = CanvasRenderingContext2D;

/** All that one drawing of a shift depends on. The pen is in cell units. */
export interface Drawing extends Frame {
  pen: Pen;
  hall: HallInfo;
  pictures: Pictures;
  /** How much signs are enlarged, to stay legible where cells are small. */
  zoom: number;
  /** The user has asked for less motion, so nothing pulses, sways or sweeps. */
  reducesMotion: boolean;
}

/** A sine wave from -1 to 1. It goes by the run's own clock, so that a paused run is a still picture. */
export function wave({ view, fraction, reducesMotion }: Drawing, perSecond: number, phase = 0): number {
  const seconds = (view.cycle + fraction) / CYCLES_PER_SECOND;
  return reducesMotion ? 0 : Math.sin(seconds * perSecond * TURN + phase);
}

/** Draws round a point, at the size of signs. */
export function sign({ pen, zoom }: Drawing, { x, y }: Point, draw: () => void): void {
  at(pen, x, y, 0, () => {
    pen.scale(zoom, zoom);
    draw();
  });
}

/** Browsers lay out a font of a fraction of a pixel badly, so text is set large and scaled down. */
const FONT_PIXELS = 20;
const FONT = `700 ${FONT_PIXELS}px system-ui, sans-serif`;

export function write(pen: Pen, text: string, { x, y }: Point, size: number, colour = INK): void {
  at(pen, x, y, 0, () => {
    pen.scale(size / FONT_PIXELS, size / FONT_PIXELS);
    Object.assign(pen, { font: FONT, textAlign: 'center', textBaseline: 'middle', fillStyle: colour });
    pen.fillText(text, 0, 1);
  });
}

interface CaptionLook {
  icon?: IconName;
  fill?: string;
  colour?: string;
}

export const HIGHLIGHTED: CaptionLook = { fill: GOLD, colour: INK };

/** A line of text on a plate, kept within the hall. */
export function caption(drawing: Drawing, text: string, point: Point, look: CaptionLook = {}): void {
  const { pen, zoom, hall } = drawing;
  const { icon, fill = INK, colour = '#ffffff' } = look;
  const [size, lead] = [0.26, icon ? 0.36 : 0];
  pen.font = FONT;
  const half = ((pen.measureText(text).width * size) / FONT_PIXELS + lead) / 2 + 0.13;
  const x = clamp(point.x, half * zoom, hall.layout.width - half * zoom);
  sign(drawing, { x, y: Math.max(point.y, 0.22 * zoom) }, () => {
    slab(pen, [-half, -0.21, half * 2, 0.42], 0.14, fill, colour);
    if (icon) drawIcon(pen, icon, 0.26 - half, 0, 0.32);
    write(pen, text, { x: lead / 2, y: 0 }, size, colour);
  });
}

/** A table's or a waiter's tag. The player's are round and numbered; a waiter's are square and lettered. */
export function tag(pen: Pen, text: string, { x, y }: Point, isOwn = true): void {
  if (isOwn) disc(pen, x, y, 0.165, BLUE, '#ffffff');
  else slab(pen, [x - 0.13, y - 0.13, 0.26, 0.26], 0.03, '#4b4d5c', '#ffffff');
  write(pen, text, { x, y }, isOwn ? 0.24 : 0.2, '#ffffff');
}

/** A ring that is `share` complete, clockwise from the top. */
export function dial(pen: Pen, radius: number, share: number, colour: string): void {
  ring(pen, 0, 0, radius, INK, 0.1);
  if (share > 0) ring(pen, 0, 0, radius, colour, 0.06, -TURN / 4, TURN * (share - 0.25));
}

export const COOKING = '#ffc233';
const URGENT = 1 / 3;

/** The bar is centred on the origin. */
export function patienceBar(pen: Pen, width: number, share: number): void {
  slab(pen, [-width / 2, -0.06, width, 0.12], 0.05, INK);
  const colour = share < URGENT ? '#ff6b66' : share < 2 * URGENT ? '#ffc233' : '#4fdc84';
  slab(pen, [0.02 - width / 2, -0.04, (width - 0.04) * share, 0.08], 0.035, colour);
  if (share >= URGENT) return;
  disc(pen, width / 2 + 0.1, 0, 0.14, RED, '#ffffff');
  write(pen, '!', { x: width / 2 + 0.1, y: 0 }, 0.24, '#ffffff');
}

interface Bubble {
  icons: readonly IconName[];
  /** For each of `icons` that cannot be fetched yet, how far its cooking has got. */
  cooked?: readonly (number | undefined)[];
  /** Shown smaller, after an arrow. */
  later?: readonly IconName[];
  patience?: number;
  badge?: IconName;
  /** The player carries something that the bubble asks for. */
  isAnswered?: boolean;
  /** The middles of the people in the hall, from the tail. The bubble is see-through where it would hide one. */
  people: readonly Point[];
}

/** A speech bubble whose tail is at the origin. */
export function bubble(pen: Pen, contents: Bubble): void {
  const { icons, cooked = [], later = [], patience, badge, isAnswered, people } = contents;
  const inner = icons.length * 0.46 + (later.length > 0 ? 0.16 + later.length * 0.32 : 0);
  const width = Math.max(inner + 0.14, patience === undefined ? 0 : 0.76);
  const top = patience === undefined ? -0.62 : -0.76;
  const isClear = people.some(({ x, y }) => Math.abs(x) < width / 2 + 0.15 && y > top - 0.15 && y < 0);
  if (!isClear) slab(pen, [0.03 - width / 2, top + 0.04, width, -top - 0.08], 0.13, SHADOW);
  polygon(pen, [-0.1, -0.1, 0.1, -0.1, 0, 0.05], INK);
  slab(pen, [-width / 2, top, width, -top - 0.08], 0.13, isClear ? '#ffffff40' : '#ffffff');
  if (isClear) pen.globalAlpha = 0.65;
  trace(pen, isAnswered ? GREEN : INK, isAnswered ? 0.06 : 0.03);
  const [left, y] = [-inner / 2, top + 0.28];
  icons.forEach((icon, index) =>
    at(pen, left + 0.23 + index * 0.46, y, 0, () => {
      const share = cooked[index];
      if (share !== undefined) dial(pen, 0.19, share, COOKING);
      drawIcon(pen, icon, 0, 0, share === undefined ? 0.42 : 0.26);
    }),
  );
  const arrow = left + icons.length * 0.46 + 0.02;
  if (later.length > 0) polygon(pen, [arrow, y - 0.08, arrow + 0.11, y, arrow, y + 0.08], INK);
  later.forEach((icon, index) => drawIcon(pen, icon, arrow + 0.29 + index * 0.32, y, 0.29));
  if (patience !== undefined) at(pen, 0, -0.18, 0, () => patienceBar(pen, width - 0.14, patience));
  if (badge) drawIcon(pen, badge, -width / 2, top + 0.02, 0.36);
  if (isAnswered) drawIcon(pen, 'tick', width / 2, top + 0.02, 0.3);
}
