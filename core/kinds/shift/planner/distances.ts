import type { Area } from '../engine/floor';
import type { Hall } from '../engine/hall';
import { NEVER } from '../engine/time';
import { Routes } from '../routes';

/** The least cycles between things, in any run: at full speed, with nobody in the way. */
export class Distances extends Routes {
  constructor(hall: Hall) {
    super(hall, false);
  }

  /** At least 1, since the player uses nothing before the end of the first cycle. */
  fromStart(area: Area): number {
    return Math.max(1, this.to(area)[this.hall.floor.cellOf(this.hall.level.player)]!);
  }

  fromTable(table: number, area: Area): number {
    return this.between(this.hall.tables[table]!.area, area);
  }

  /**
   * A step costs what the cell that it enters does, so the way back differs from the way there only at its ends.
   * That saves making a distance field for each table.
   */
  toTable(area: Area, table: number): number {
    const field = this.to(area);
    const slowest = Math.max(...area.cells.map((cell) => this.stepCycles[cell]!));
    let least = NEVER;
    for (const cell of this.hall.tables[table]!.area.cells) {
      const back = field[cell]!;
      const there = back === 0 || back === NEVER ? back : back + this.stepCycles[cell]! - slowest;
      least = Math.min(least, there);
    }
    return Math.max(0, least);
  }

  /** The counters that hold any of some items. */
  sourcesOf(items: number): Area[] {
    return this.hall.counters.filter(({ stock }) => stock & items).map(({ area }) => area);
  }
}
