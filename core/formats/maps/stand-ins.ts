// Free cells for what a level needs and a map does not have: a start, a target, and what a new level of its kind comes with.
import { CELL_KINDS } from '../../level/cell-kinds';
import { type Point, pointsIn, type Rect, STEPS } from '../../level/grid';
import type { Cell } from '../../level/level';

/** A target this many steps from the start makes a level whose par is soon found. */
const TARGET_STEPS = 8;
/** Furniture is tried on no more cells than this, since each try floods the map. */
const MOST_TRIES = 200;
/** An area of fewer cells is a niche, and no place to start. */
const SMALLEST_ROOM = 16;

interface Reached extends Point {
  steps: number;
}

export function nearestTo(points: readonly Point[], { x, y }: Point): Point[] {
  return points.toSorted((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
}

export class FreeCells {
  private readonly width: number;
  /** Cells that can be walked on without sliding. */
  private readonly open: Uint8Array;
  /** Cells that show an object, and are used only if there is no other. */
  private readonly covered: Uint8Array;
  private readonly taken = new Set<number>();

  constructor(cells: readonly Cell[][], objects: readonly (Rect & { isSolid: boolean })[]) {
    this.width = cells[0]?.length ?? 0;
    this.open = Uint8Array.from(cells.flat(), (cell) => Number(CELL_KINDS[cell].footing === 'firm'));
    this.covered = new Uint8Array(this.open.length);
    for (const object of objects)
      for (const point of pointsIn(object)) {
        this.covered[this.indexOf(point)] = 1;
        if (object.isSolid) this.open[this.indexOf(point)] = 0;
      }
  }

  private indexOf({ x, y }: Point): number {
    return x < 0 || x >= this.width ? -1 : y * this.width + x;
  }

  private pointAt(index: number): Point {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  private around({ x, y }: Point): Point[] {
    return Object.values(STEPS)
      .map((step) => ({ x: x + step.x, y: y + step.y }))
      .filter((point) => this.isOpen(point));
  }

  /** The nearest first. */
  private flood(from: Point, seen = new Uint8Array(this.open.length)): Reached[] {
    const reached = [{ x: from.x, y: from.y, steps: 0 }];
    seen[this.indexOf(from)] = 1;
    for (const point of reached)
      for (const next of this.around(point)) {
        if (!seen[this.indexOf(next)]) reached.push({ ...next, steps: point.steps + 1 });
        seen[this.indexOf(next)] = 1;
      }
    return reached;
  }

  private all(): Point[] {
    const map = { x: 0, y: 0, width: this.width, height: this.open.length / this.width };
    return pointsIn(map).filter((_, index) => this.open[index]);
  }

  /** Those that are not taken, the bare ones first. */
  private usable(points: readonly Point[]): Point[] {
    const cover = (point: Point): number => this.covered[this.indexOf(point)]!;
    return points.filter((point) => !this.taken.has(this.indexOf(point))).sort((a, b) => cover(a) - cover(b));
  }

  isOpen(point: Point): boolean {
    return this.open[this.indexOf(point)] === 1;
  }

  clear(point: Point): void {
    this.open[this.indexOf(point)] = 1;
  }

  /** How many open cells can be walked to from `point`, itself among them. */
  roomAround(point: Point): number {
    return this.flood(point).filter((each) => this.isOpen(each)).length;
  }

  take(point: Point | undefined): Point | undefined {
    if (point) this.taken.add(this.indexOf(point));
    return point && { x: point.x, y: point.y };
  }

  isTaken(point: Point): boolean {
    return this.taken.has(this.indexOf(point));
  }

  nearest(to: Point): Point | undefined {
    return this.take(nearestTo(this.all(), to).find((point) => !this.isTaken(point)));
  }

  /** In the middle of the room that holds most of the objects, or else of the largest open area, which may be outdoors. */
  middle(): Point | undefined {
    const seen = new Uint8Array(this.open.length);
    const areas = this.all().map((point) => (seen[this.indexOf(point)] ? [] : this.flood(point, seen)));
    const objectCells = (cells: readonly Point[]): number =>
      cells.length < SMALLEST_ROOM ? 0 : cells.filter((point) => this.covered[this.indexOf(point)]).length;
    const [area = []] = areas.sort((a, b) => objectCells(b) - objectCells(a) || b.length - a.length);
    const mean = (key: 'x' | 'y'): number => area.reduce((sum, point) => sum + point[key], 0) / area.length;
    return this.take(this.usable(nearestTo(area, { x: mean('x'), y: mean('y') }))[0]);
  }

  /** A short walk from `from` or, if that is shut in, as near as can be. */
  walkFrom(from: Point): Point | undefined {
    const near = this.flood(from).filter(({ steps }) => steps <= TARGET_STEPS);
    return this.take(this.usable(near.reverse())[0]) ?? this.nearest(from);
  }

  nextTo(from: Point): Point | undefined {
    return this.take(this.usable(this.flood(from))[0]);
  }

  /** Near `from`, where something solid cuts nothing off and leaves a way to all that was put there before. */
  forFurniture(from: Point): Point | undefined {
    const reached = this.flood(from);
    const served = [...this.taken]
      .map((index) => this.pointAt(index))
      .filter((other) => this.around(other).length > 0);
    const roomy = [...reached.filter(({ steps }) => steps > 2), ...reached.filter(({ steps }) => steps <= 2)];
    // In a corridor every cell cuts something off, so there it is enough that what was put before stays in reach.
    for (const mayCut of [false, true])
      for (const point of this.usable(roomy).slice(0, MOST_TRIES)) {
        this.open[this.indexOf(point)] = 0;
        const seen = new Uint8Array(this.open.length);
        const isWhole = this.flood(from, seen).length === reached.length - 1;
        const isInReach = (other: Point): boolean =>
          this.around(other).some((next) => seen[this.indexOf(next)]);
        if ((isWhole || mayCut) && served.every(isInReach)) return this.take(point);
        this.open[this.indexOf(point)] = 1;
      }
    return undefined;
  }
}
