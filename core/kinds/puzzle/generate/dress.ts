// Turns a bare route into a place. Only cells that the program never asks for are opened, so its run stays as it is.
import type { Rect, Size } from '../../../level/grid';
import type { Dice } from '../../../dice';
import type { Judge } from './judge';
import {
  boundsOf,
  clutterAt,
  copyOf,
  framed,
  GROUND,
  ICE,
  isOpen,
  openCells,
  openSides,
  type Sketch,
  stridesOf,
  UNDECIDED,
  WALL,
} from './sketch';
import { track } from './walker';

/** The map's size or, unless it is fixed, the least room that its side ways are given. */
export interface Frame extends Size {
  isFixed: boolean;
}

/** The side of a room, which is that of a dancefloor. */
const ROOM_SIDE = 3;
/** The share of a frame that side ways fill, with the route. */
const OPEN_SHARE = 0.56;
const MOST_DUG = 400;
const LEAST_FORKS = 2;

/** The route in its frame, which may grow to leave some room around it. Cells that must stay closed are wall. */
export function placed(route: Sketch, judge: Judge, dice: Dice, frame: Frame): Sketch {
  const bounds = boundsOf(route);
  const isCrowded = openCells(route).length > 0.42 * bounds.width * bounds.height;
  const grown = (side: 'width' | 'height'): number =>
    frame.isFixed
      ? frame[side]
      : Math.max(frame[side], bounds[side] + dice.pick(isCrowded ? [0, 2, 2] : [0, 0, 0, 2]));
  // A corridor beside another needs a wall between them, so margins of an even width are of most use.
  const margin = (spare: number): number => (spare > 8 ? spare >> 1 : 2 * dice.between(0, spare >> 1));
  const [width, height] = [grown('width'), grown('height')];
  const [x, y] = [bounds.x - margin(width - bounds.width), bounds.y - margin(height - bounds.height)];
  const sketch = framed(route, { x, y, width, height });
  for (const cell of track(sketch, judge.code).looked) sketch.cells[cell] ||= WALL;
  return sketch;
}

class Digger {
  private readonly strides: number[];
  private readonly hasIce: boolean;
  private readonly open: number[];
  /** How many side ways leave the route. */
  forks = 0;
  dug = 0;
  private hasRoom = false;
  /** Whether a side way may begin in the crook of a bend, which is the only way off a staircase. */
  private usesCrooks = false;
  private readonly routeCells: Set<number>;

  constructor(
    readonly sketch: Sketch,
    private readonly judge: Judge,
    private readonly dice: Dice,
  ) {
    this.strides = stridesOf(sketch);
    this.hasIce = sketch.cells.includes(ICE);
    this.open = openCells(sketch);
    this.routeCells = new Set(this.open);
  }

  /** Digs side ways until `most` cells are dug or there is no more room. */
  dig(most: number): void {
    const { dice, sketch } = this;
    // A side way that the program sees and passes by should lead somewhere.
    const stops = new Set([sketch.start, ...track(sketch, this.judge.code).stops]);
    for (const stub of this.open.filter((cell) => !stops.has(cell) && openSides(sketch, cell) === 1))
      for (const way of dice.shuffled([0, 1, 2, 3])) if (this.corridor(stub, way, 1)) break;
    const forksAtStart = stops.size < 4 || dice.chance(0.25);
    const allTries = 10 * (this.open.length + most);
    for (let tries = allTries; tries > 0 && this.dug < most; tries--) {
      this.usesCrooks = tries < allTries / 2 && this.forks < LEAST_FORKS;
      const from = dice.pick(this.open);
      if (from === sketch.target || (from === sketch.start && !forksAtStart)) continue;
      const way = dice.below(4);
      if (this.hasRoom || !dice.chance(0.3) || !this.room(from, way))
        this.corridor(from, way, this.usesCrooks ? 3 : 2);
    }
  }

  /** A corridor of at least `least` cells that touches no other, unless its end joins one. */
  private corridor(from: number, firstWay: number, least: number): boolean {
    const { dice, sketch, strides } = this;
    const { cells } = sketch;
    const path: number[] = [];
    const length = dice.pick([2, 2, 3, 4, 4, 6]);
    const isIcy = this.hasIce && length > 2 && dice.chance(0.7);
    const mayJoin = dice.chance(0.25);
    for (let cell = from, way = firstWay; path.length < length; ) {
      const side = dice.pick([1, 3]);
      const turns =
        path.length === 0 || path.length % 2 ? [0] : dice.chance(0.5) ? [0, side] : [side, 4 - side, 0];
      const turn = turns.find((each) => {
        const stride = strides[(way + each) & 3]!;
        const next = cell + stride;
        if (cells[next] !== UNDECIDED) return false;
        if (this.usesCrooks && path.length < 2) return openSides(sketch, next) <= 2 - path.length;
        if (clutterAt(sketch, next) > 0) return false;
        const joins =
          mayJoin && path.length > 1 && next + stride !== sketch.target && isOpen(cells[next + stride]);
        return openSides(sketch, next) === (joins ? 2 : 1);
      });
      if (turn === undefined) break;
      way = (way + turn) & 3;
      cell += strides[way]!;
      cells[cell] = GROUND;
      path.push(cell);
      if (path.length > 1 && openSides(sketch, cell) > 1) break;
    }
    if (isIcy && path.length > 2) for (const cell of path.slice(0, -1)) cells[cell] = ICE;
    return this.keep(from, path, path.length >= least);
  }

  /** A room behind a doorway. */
  private room(from: number, way: number): boolean {
    const { sketch, strides, dice } = this;
    const [ahead, across] = [strides[way]!, strides[(way + 1) & 3]!];
    const shift = dice.between(1 - ROOM_SIDE, 0);
    const path = [from + ahead];
    for (let row = 0; row < ROOM_SIDE; row++)
      for (let column = 0; column < ROOM_SIDE; column++)
        path.push(from + (2 + row) * ahead + (shift + column) * across);
    const isApart = (cell: number, index: number): boolean =>
      sketch.cells[cell] === UNDECIDED &&
      openSides(sketch, cell) === (index === 0 ? 1 : 0) &&
      clutterAt(sketch, cell) === 0;
    if (!path.every(isApart)) return false;
    for (const cell of path) sketch.cells[cell] = GROUND;
    return (this.hasRoom = this.keep(from, path, true));
  }

  private keep(from: number, path: readonly number[], isWanted: boolean): boolean {
    if (!isWanted || this.judge.spoilers(this.sketch).length > 0) {
      for (const cell of path) this.sketch.cells[cell] = UNDECIDED;
      return false;
    }
    this.open.push(...path);
    this.dug += path.length;
    if (this.routeCells.has(from)) this.forks++;
    return true;
  }
}

/** How many blocks of two by two cells are all wall. */
function bareWalls(sketch: Sketch, { x, y, width, height }: Rect): number {
  let count = 0;
  for (let row = y; row < y + height - 1; row++) {
    for (let cell = row * sketch.width + x; cell < row * sketch.width + x + width - 1; cell++)
      if (![0, 1, sketch.width, sketch.width + 1].some((step) => isOpen(sketch.cells[cell + step]))) count++;
  }
  return count;
}

export interface Dressed {
  sketch: Sketch;
  /** Higher for more side ways and less bare wall. */
  looks: number;
}

/** `zeal`, from 0 to 1, is the share of the usual side ways that are dug. */
export function withDecoys(bare: Sketch, judge: Judge, dice: Dice, zeal: number, frame: Frame): Dressed {
  const digger = new Digger(copyOf(bare), judge, dice);
  const routeCells = openCells(bare).length;
  digger.dig(
    zeal * Math.max(routeCells, Math.min(MOST_DUG, OPEN_SHARE * frame.width * frame.height - routeCells)),
  );
  const { sketch, forks } = digger;
  const bounds = boundsOf(sketch);
  const area = bounds.width * bounds.height;
  const thinness = Math.max(0, Math.min(frame.width, frame.height) - Math.min(bounds.width, bounds.height));
  const sprawl = frame.isFixed ? 0 : area / 50 + Math.abs(bounds.width - 0.5 - bounds.height) / 3;
  const looks = Math.min(3, forks) - (14 * bareWalls(sketch, bounds)) / area - thinness / 2 - sprawl;
  return { sketch, looks };
}
