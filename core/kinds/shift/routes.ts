// The player's ways through an empty hall, in cycles at a run. Unlike other people's, they allow for ice and spills.
import { type Floor, ICE, type Area, SOLID } from './engine/floor';
import type { Hall } from './engine/hall';
import { NEVER } from './engine/time';
import { slowed } from './mechanics/spills';

/** Fields to single cells are kept until they hold this many cells in all. */
const KEPT_CELLS = 1 << 22;

export class Routes {
  /** For each cell and direction: where the move ends, or 0 at a wall or in a trap, and what it takes. */
  readonly landings: Int32Array;
  readonly moveCycles: Int32Array;
  private readonly floor: Floor;
  private readonly stepCycles: Int32Array;
  private readonly fields: (Int32Array | undefined)[] = [];
  private readonly cellFields = new Map<number, Int32Array>();

  /** Without `slides`, ice is as ground. No run is quicker than that, even with people to stop a slide. */
  constructor(
    hall: Hall,
    private readonly slides = true,
  ) {
    const { floor } = hall;
    this.floor = floor;
    this.stepCycles = new Int32Array(floor.slow).map((percent) => slowed(hall.runCycles, percent));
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

  /** The cycles from each cell to a place; `NEVER` where there is no way. */
  to(area: Area): Int32Array {
    return (this.fields[area.id] ??= this.spread(area.cells));
  }

  cyclesInto(cell: number): number {
    return this.stepCycles[cell]!;
  }

  /** The same to one cell. */
  toCell(cell: number): Int32Array {
    let field = this.cellFields.get(cell);
    if (!field) {
      if (this.cellFields.size * this.floor.size > KEPT_CELLS) this.cellFields.clear();
      field = this.spread([cell]);
      this.cellFields.set(cell, field);
    }
    return field;
  }

  /** The least from any cell of one place to another. */
  between(from: Area, to: Area): number {
    const field = this.to(to);
    let least = NEVER;
    for (const cell of from.cells) least = Math.min(least, field[cell]!);
    return least;
  }

  /** The cells on which the player can come to a stop. */
  reachableFrom(start: number): Set<number> {
    const reached = new Set([start]);
    for (const cell of reached)
      for (let direction = 0; direction < 4; direction++)
        reached.add(this.landings[4 * cell + direction] || cell);
    return reached;
  }

  private isSlippery(cell: number): boolean {
    return this.slides && this.floor.kinds[cell] === ICE;
  }

  /** Works back from the ends. A cell is queued again if a cheaper way turns up, which only spills and ice can cause. */
  private spread(ends: readonly number[]): Int32Array {
    const { floor, landings, moveCycles } = this;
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
