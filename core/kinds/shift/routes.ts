// Distance fields for the player: running cycles through an empty hall. Unlike other people's, they allow for ice and spills.
import type { Shift } from '../../level/level';
import { type Area, FieldCache, ICE, SOLID } from './engine/floor';
import { Hall } from './engine/hall';
import { NEVER } from './engine/time';
import { slowed } from './mechanics/spills';

export class Routes {
  /** For each cell and direction: where the move ends, or 0 at a wall or in a trap, and the cycles that it takes. */
  readonly landings: Int32Array;
  readonly moveCycles: Int32Array;
  /** For each cell, the cycles of a step into it. */
  readonly stepCycles: Int32Array;
  private readonly fields: (Int32Array | undefined)[] = [];
  private readonly cellFields = new FieldCache<Int32Array>();

  /** Without `slides`, ice counts as ground. No run is quicker than that, even with people to stop a slide. */
  constructor(
    readonly hall: Hall,
    private readonly slides = true,
  ) {
    const { floor } = hall;
    this.stepCycles = new Int32Array(floor.size);
    for (let cell = 0; cell < floor.size; cell++)
      this.stepCycles[cell] = slowed(hall.runCycles, floor.slow[cell]!);
    this.landings = new Int32Array(4 * floor.size);
    this.moveCycles = new Int32Array(4 * floor.size);
    for (let direction = 0; direction < 4; direction++) {
      const offset = floor.offsets[direction]!;
      // Against the direction of the move, so that the rest of a slide is known before its start.
      for (let count = 0; count < floor.size; count++) {
        const cell = offset < 0 ? count : floor.size - 1 - count;
        const next = cell + offset;
        if (!floor.canStand(cell) || !floor.canStand(next)) continue;
        const goesOn = this.isSlippery(next) && floor.kinds[next + offset] !== SOLID;
        this.landings[4 * cell + direction] = goesOn ? this.landings[4 * next + direction]! : next;
        this.moveCycles[4 * cell + direction] =
          this.stepCycles[next]! + (goesOn ? this.moveCycles[4 * next + direction]! : 0);
      }
    }
  }

  /** The cycles from each cell to an area; `NEVER` where there is no way. */
  to(area: Area): Int32Array {
    return (this.fields[area.id] ??= this.fieldTo(area.cells));
  }

  /** As `to`, for one cell. */
  toCell(cell: number): Int32Array {
    return this.cellFields.get(cell) ?? this.cellFields.keep(cell, this.fieldTo([cell]));
  }

  /** The fewest cycles from any cell of one area to another area. */
  between(from: Area, to: Area): number {
    const field = this.to(to);
    let least = NEVER;
    for (const cell of from.cells) least = Math.min(least, field[cell]!);
    return least;
  }

  /** 1 for each cell on which the player can come to a stop. */
  reachableFrom(start: number): Uint8Array {
    const isReached = new Uint8Array(this.hall.floor.size);
    const queue = [start];
    isReached[start] = 1;
    for (const cell of queue)
      for (let direction = 0; direction < 4; direction++) {
        const landing = this.landings[4 * cell + direction] || cell;
        if (!isReached[landing]) queue.push(landing);
        isReached[landing] = 1;
      }
    return isReached;
  }

  private isSlippery(cell: number): boolean {
    return this.slides && this.hall.floor.kinds[cell] === ICE;
  }

  /** Works back from the ends. A cell is queued again if a cheaper way turns up, which only spills and ice can cause. */
  private fieldTo(ends: readonly number[]): Int32Array {
    const { landings, moveCycles } = this;
    const { floor } = this.hall;
    const field = new Int32Array(floor.size).fill(NEVER);
    const isQueued = new Uint8Array(floor.size);
    for (const cell of ends) field[cell] = 0;
    const queue = [...ends];
    for (let next = 0; next < queue.length; next++) {
      const cell = queue[next]!;
      isQueued[cell] = 0;
      for (let direction = 0; direction < 4; direction++) {
        const offset = floor.offsets[direction]!;
        for (let from = cell - offset; landings[4 * from + direction] === cell; from -= offset) {
          const cycles = field[cell]! + moveCycles[4 * from + direction]!;
          if (cycles >= field[from]!) continue;
          field[from] = cycles;
          if (!isQueued[from]) queue.push(from);
          isQueued[from] = 1;
        }
      }
    }
    return field;
  }
}

let last: { key: string; routes: Routes } | undefined;

/** A worker gets a fresh copy of the level with each task, so the last level's hall and routes are cached. */
export function cachedRoutes(level: Shift): Routes {
  const { width, height, map, player, objects, rules, formatVersion } = level;
  const key = JSON.stringify([width, height, map, player, objects, rules, formatVersion]);
  if (last?.key !== key) last = { key, routes: new Routes(new Hall(level)) };
  return last.routes;
}
