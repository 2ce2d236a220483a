import { BUILT_IN_CATALOGUE, furnitureIn } from '../../../level/catalogue';
import { cellAt, isBlocked, isSlippery, isTrap } from '../../../level/cell-kinds';
import { type Rect, rectOf } from '../../../level/grid';
import type { Point, Shift } from '../../../level/level';
import { resolveObjects } from '../defaults';

export const SOLID = 0;
export const TRAP = 1;
export const GROUND = 2;
export const ICE = 3;

/** In a distance field: there is no way from here. */
export const FAR = 0xffff;

/** A set of cells to go to, such as those from which a table is served. */
export interface Area {
  readonly id: number;
  readonly cells: readonly number[];
  /** The cache of `Floor.stepsTo`. */
  steps: Uint16Array | undefined;
}

/** Keeps distance fields until they hold about four million cells in all, and then starts afresh. */
export class FieldCache<Field extends ArrayLike<number>> extends Map<number, Field> {
  keep(key: number, field: Field): Field {
    if (this.size * field.length > 1 << 22) this.clear();
    this.set(key, field);
    return field;
  }
}

/** The map as numbered cells, with a border of wall so that a neighbour needs no bounds check. */
export class Floor {
  readonly stride: number;
  readonly size: number;
  /** What to add to a cell for each of `DIRECTIONS`. */
  readonly offsets: Int32Array;
  readonly kinds: Uint8Array;
  /** 1 for a wall. Furniture is solid too, but only walls block the boss's view. */
  readonly walls: Uint8Array;
  /** The percent of speed lost in placed spills. */
  readonly slow: Uint8Array;
  private readonly detours = new FieldCache<Uint16Array>();
  private readonly cellFields = new FieldCache<Uint16Array>();
  private readonly queue: Int32Array;
  private areas = 0;

  constructor(private readonly level: Pick<Shift, 'width' | 'height' | 'map' | 'objects'>) {
    this.stride = level.width + 2;
    this.size = this.stride * (level.height + 2);
    this.offsets = Int32Array.of(-this.stride, 1, this.stride, -1);
    this.kinds = new Uint8Array(this.size);
    this.walls = new Uint8Array(this.size).fill(1);
    this.slow = new Uint8Array(this.size);
    this.queue = new Int32Array(this.size);
    for (let y = 0; y < level.height; y++)
      for (let x = 0, cell = this.cellOf({ x, y }); x < level.width; x++, cell++) {
        const kind = cellAt(level, { x, y });
        if (isBlocked(kind)) continue;
        this.walls[cell] = 0;
        this.kinds[cell] = isTrap(kind) ? TRAP : isSlippery(kind) ? ICE : GROUND;
      }
    for (const object of furnitureIn(level, BUILT_IN_CATALOGUE))
      for (const cell of this.under(rectOf(object))) this.kinds[cell] = SOLID;
    for (const spill of resolveObjects(level, 'spill'))
      for (const cell of this.under(spill)) this.slow[cell] = Math.max(this.slow[cell]!, spill.slowPercent);
  }

  /** A point off the map is cell 0, which is wall. */
  cellOf({ x, y }: Point): number {
    const onMap = x >= 0 && y >= 0 && x < this.level.width && y < this.level.height;
    return onMap ? (y + 1) * this.stride + x + 1 : 0;
  }

  pointOf(cell: number): Point {
    return { x: (cell % this.stride) - 1, y: Math.floor(cell / this.stride) - 1 };
  }

  canStand(cell: number): boolean {
    return this.kinds[cell]! >= GROUND;
  }

  under({ x, y, width, height }: Rect): number[] {
    const cells: number[] = [];
    for (let row = Math.max(y, 0); row < Math.min(y + height, this.level.height); row++)
      for (let column = Math.max(x, 0); column < Math.min(x + width, this.level.width); column++)
        cells.push((row + 1) * this.stride + column + 1);
    return cells;
  }

  /** The cells in a rectangle, or across one of its edges, that can be stood on. */
  around(rect: Rect): number[] {
    return [
      ...this.under({ ...rect, y: rect.y - 1, height: rect.height + 2 }),
      ...this.under({ ...rect, x: rect.x - 1, width: 1 }),
      ...this.under({ ...rect, x: rect.x + rect.width, width: 1 }),
    ].filter((cell) => this.canStand(cell));
  }

  area(cells: readonly number[]): Area {
    const open = [...new Set(cells)].filter((cell) => this.canStand(cell));
    return { id: this.areas++, cells: open, steps: undefined };
  }

  /** An area of one cell, for a goal that moves. Its distance field is kept only for a while. */
  passingArea(cell: number): Area {
    const area: Area = { id: ~cell, cells: [cell], steps: this.cellFields.get(cell) };
    area.steps ??= this.cellFields.keep(cell, this.flood(area, 0));
    return area;
  }

  /** A distance field: the steps from each cell to an area, for those who do not slide. */
  stepsTo(area: Area): Uint16Array {
    area.steps ??= this.flood(area, 0);
    return area.steps;
  }

  /** As `stepsTo`, but going round one cell. */
  detourTo(area: Area, avoided: number): Uint16Array {
    const key = area.id * this.size + avoided;
    return this.detours.get(key) ?? this.detours.keep(key, this.flood(area, avoided));
  }

  private flood(area: Area, avoided: number): Uint16Array {
    const { queue, kinds, offsets } = this;
    const steps = new Uint16Array(this.size).fill(FAR);
    let end = 0;
    for (const cell of area.cells) {
      if (cell === avoided) continue;
      steps[cell] = 0;
      queue[end++] = cell;
    }
    for (let next = 0; next < end; next++) {
      const cell = queue[next]!;
      for (let direction = 0; direction < 4; direction++) {
        const neighbour = cell + offsets[direction]!;
        if (steps[neighbour] !== FAR || kinds[neighbour]! < GROUND || neighbour === avoided) continue;
        steps[neighbour] = steps[cell]! + 1;
        queue[end++] = neighbour;
      }
    }
    return steps;
  }
}
